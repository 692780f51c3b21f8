package org.plpexplorer.model;

import java.util.function.IntToDoubleFunction;

/**
 * Gives outcomes points by the place of their leaf, visiting the leaves best first and expanding only what it visits.
 * An unseen value ranks last at its node, so it gets what the last leaf below that node gets.
 */
final class Points {
    private final Outcomes outcomes;
    private final int earning;
    private final IntToDoubleFunction ofLeaf;
    private final int[] rows;
    private final RankSort sort;
    private final double[] points;

    /** The leaves passed so far. After the last leaf that earns points, a whole subtree is counted as one leaf. */
    private int leaves;

    private Points(Tree tree, Outcomes outcomes, int earning, IntToDoubleFunction ofLeaf) {
        this.outcomes = outcomes;
        this.earning = earning;
        this.ofLeaf = ofLeaf;
        this.sort = new RankSort(outcomes);
        this.rows = sort.rows;
        this.points = new double[rows.length];

        visit(tree.root(), 0, rows.length);
    }

    /** Each outcome's points, when the first so many leaves earn what a function says and the others nothing. */
    static double[] byLeaf(Tree tree, Outcomes outcomes, int earning, IntToDoubleFunction ofLeaf) {
        return new Points(tree, outcomes, earning, ofLeaf).points;
    }

    /** Whether the expanded tree has exactly so many leaves, in time bounded by that number. */
    static boolean hasLeaves(Tree tree, int count) {
        Outcomes none = new Outcomes(tree.domain(), new short[0][]);
        return new Points(tree, none, count, leaf -> 0).leaves == count;
    }

    private void visit(Node node, int from, int to) {
        int start = from;
        if (leaves < earning && node.opened() instanceof Node.Branch branch) {
            Order order = branch.order();
            if (from < to) {
                sort.sort(from, to, branch.question(), order);
            }
            for (int rank = 0; rank < order.size(); rank++) {
                int end = start;
                while (end < to && branch.question().groupOf(outcomes, rows[end]) == order.valueAt(rank)) {
                    end++;
                }
                visit(branch.child(order.valueAt(rank)), start, end);
                start = end;
            }
        } else {
            leaves++;
        }
        if (leaves <= earning && start < to) {
            double earned = ofLeaf.applyAsDouble(leaves - 1);
            for (int i = start; i < to; i++) {
                points[rows[i]] = earned;
            }
        }
    }
}
