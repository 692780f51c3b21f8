package org.plpexplorer.drawing;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;

/** The ways to draw the full form of a tree. */
public enum Style {
    /** From left to right, the best outcomes at the top. It stays narrow however many leaves there are. */
    SIDEWAYS,

    /** As in the paper: from the top down, the best outcomes on the left. */
    TOP_DOWN;

    /** The least scale at which a picture is still easy to read. */
    public static final double MOST_SHRUNK = 0.75;

    private static final int MOST_TRIES = 80;
    /** A tree of so few cards shrinks before it is folded. */
    private static final int FEW_CARDS = 12;

    /** Refuses more than {@link TreeLayout#MAX_BOXES}. Without evidence, the cards show none. */
    public Picture layOut(Tree tree, Folding folding, @Nullable Evidence evidence) {
        Picture sideways = TreeLayout.of(tree, folding, evidence);
        return this == SIDEWAYS ? sideways : TopDownLayout.of(sideways);
    }

    /** A chain as its tables, and any other tree unfolded as far as fits the room. */
    public Picture overview(Tree tree, double width, double height, @Nullable Evidence evidence) {
        return tree.isChain()
                ? ChainLayout.of(tree, evidence)
                : layOut(tree, foldToFit(tree, width, height, evidence), evidence);
    }

    /** Unfolds single nodes, level by level and from the best down, for as long as the picture fits the room. */
    public Folding foldToFit(Tree tree, double width, double height, @Nullable Evidence evidence) {
        if (tree.expandedSize() <= FEW_CARDS) {
            Picture whole = layOut(tree, Folding.NONE, evidence);
            if (MOST_SHRUNK * whole.width() <= width && MOST_SHRUNK * whole.height() <= height) {
                return Folding.NONE;
            }
        }
        Folding fitting = Folding.toDepth(1);
        Picture fitted = layOut(tree, fitting, evidence);
        double wide = Math.max(width, fitted.width());
        double high = Math.max(height, fitted.height());
        Set<NodeAddress> tried = new HashSet<>();
        while (tried.size() < MOST_TRIES) {
            Optional<Box.Fold> next = fitted.boxes().stream()
                    .filter(box -> box instanceof Box.Fold && !tried.contains(box.address()))
                    .map(Box.Fold.class::cast)
                    .min(Comparator.comparingInt(fold -> fold.address().path().size()));
            if (next.isEmpty()) {
                break;
            }
            tried.add(next.get().address());
            Folding more = fitting.revealing(next.get().address().path());
            Picture larger = layOut(tree, more, evidence);
            if (larger.width() <= wide && larger.height() <= high) {
                fitting = more;
                fitted = larger;
            }
        }
        return fitted.boxes().stream().anyMatch(Box.Fold.class::isInstance) ? fitting : Folding.NONE;
    }
}
