package org.plpexplorer.ui.state;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.ChainLayout;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.Picture;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Importance;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;

/** Everything that one layout needs, taken on the JavaFX thread. */
record LayoutRequest(
        Subject subject,
        TreeForm view,
        @Nullable Folding folding,
        List<NodeAddress> revealed,
        double width,
        double height,
        @Nullable ShownTree last) {
    /** A tree to draw. While the key stays the same it is one tree being edited, and the user keeps their place in it. */
    record Subject(Object key, Tree tree, Dataset dataset, List<Double> scores) {}

    ShownTree layOut() {
        Tree tree = subject.tree();
        Optional<Tree> collapsed = view == TreeForm.COLLAPSED ? Collapse.asShown(tree) : Optional.empty();
        List<Importance.Precedence> conflict =
                view == TreeForm.COLLAPSED && collapsed.isEmpty() ? new Importance(tree).cycle() : List.of();
        // All else is folded away at first, so that the paths of a conflict stand side by side.
        boolean newConflict =
                !conflict.isEmpty() && (last == null || last.conflict().isEmpty());
        Tree drawn = collapsed.orElse(tree);
        Evidence evidence = evidenceFor(drawn);
        Folding open = (newConflict
                        ? Folding.toDepth(1)
                        : folding == null ? view.style().foldToFit(tree, width, height, evidence) : folding)
                .revealing(revealed)
                .revealing(ShownTree.spotsOf(tree, conflict));
        Picture picture = collapsed.isPresent()
                ? ChainLayout.of(drawn, evidence)
                : view.style().layOut(drawn, open, evidence);
        return new ShownTree(
                subject.key(),
                tree,
                subject.dataset(),
                subject.scores(),
                picture.withScores(subject.scores()),
                evidence,
                open,
                view.style(),
                collapsed.isPresent(),
                conflict);
    }

    private Evidence evidenceFor(Tree drawn) {
        if (last != null && last.dataset() == subject.dataset()) {
            return last.picture().tree() == drawn
                    ? last.evidence()
                    : last.evidence().ofEdited(drawn);
        }
        return new Evidence(drawn, subject.dataset().examples());
    }
}
