package org.plpexplorer.drawing;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Tree;

/**
 * A tree's picture as it is exported, from the window and the command line alike.
 *
 * @param collapsed whether to draw it as one chain of tables, which the tree must then be
 * @param scores those on the leaves, if the tree is a boosted forest's
 */
public record TreePicture(
        Tree tree,
        boolean collapsed,
        Style style,
        Folding folding,
        @Nullable Evidence evidence,
        List<Double> scores,
        Palette palette) {

    public Poster plain() {
        return new Poster(layOut(folding), palette);
    }

    /** With the paths of two outcomes unfolded and marked, and the reason above. */
    public Poster comparing(NamedOutcome first, NamedOutcome second) {
        Comparison comparison = tree.compare(first.outcome(), second.outcome());
        return new Poster(
                layOut(folding.revealing(Trail.whole(comparison))),
                palette,
                Trail.of(comparison, comparison.shared(), collapsed),
                first,
                second);
    }

    private Picture layOut(Folding shown) {
        return collapsed
                ? ChainLayout.of(tree, evidence)
                : style.layOut(tree, shown, evidence).withScores(scores);
    }
}
