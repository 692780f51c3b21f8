package org.plpexplorer.ui.state;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.Picture;
import org.plpexplorer.drawing.Style;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Importance;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;

/**
 * A finished layout.
 *
 * @param scores those on the leaves, if the tree is a boosted forest's
 *
 * @param conflict if the collapsed view was asked for and there is none, the paths that prevent it
 */
public record ShownTree(
        Object key,
        Tree tree,
        Dataset dataset,
        List<Double> scores,
        Picture picture,
        Evidence evidence,
        Folding folding,
        Style style,
        boolean collapsed,
        List<Importance.Precedence> conflict) {
    /** The nodes on the paths that prevent collapsing. */
    public Set<NodeAddress> conflictSpots() {
        return spotsOf(tree, conflict);
    }

    static Set<NodeAddress> spotsOf(Tree tree, List<Importance.Precedence> conflict) {
        Set<NodeAddress> spots = new HashSet<>();
        for (Importance.Precedence edge : conflict) {
            Condition path = Condition.ALWAYS;
            for (Turn turn : tree.pathWhere(edge.where())) {
                spots.add(new NodeAddress.Reached(path));
                if (turn.question().equals(edge.later())) {
                    break;
                }
                path = path.and(turn.question(), turn.group());
            }
        }
        return spots;
    }
}
