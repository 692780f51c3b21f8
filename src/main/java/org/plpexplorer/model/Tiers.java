package org.plpexplorer.model;

import java.util.Arrays;

/** Ranks many outcomes at once by sorting them down the tree, in time linear in the rows times the depth. */
final class Tiers {
    private final Outcomes outcomes;
    private final Node plainOrder;
    private final int[] rows;
    private final int[] scratch;
    private final int[] tiers;
    private int nextTier;

    private Tiers(Tree tree, Outcomes outcomes) {
        this.outcomes = outcomes;
        this.plainOrder = Node.Chain.of(tree.plainOrder());
        this.rows = new int[outcomes.size()];
        this.scratch = new int[rows.length];
        this.tiers = new int[rows.length];
        Arrays.setAll(rows, row -> row);
    }

    static int[] of(Tree tree, Outcomes outcomes) {
        Tiers ranking = new Tiers(tree, outcomes);
        if (outcomes.size() > 0) {
            ranking.rank(tree.root(), false, 0, outcomes.size());
        }
        return ranking.tiers;
    }

    /** Ranks a stretch of rows that took the same path to this node. */
    private void rank(Node node, boolean plain, int from, int to) {
        if (to - from == 1 || (plain && node instanceof Node.Leaf)) {
            for (int i = from; i < to; i++) {
                tiers[rows[i]] = nextTier;
            }
            nextTier++;
        } else if (node instanceof Node.Branch branch) {
            divide(branch, branch.attribute(), branch.order(), plain, from, to);
        } else if (node instanceof Node.Chain chain) {
            int any = rows[from];
            Order order = chain.table().orderFor(attribute -> outcomes.value(any, attribute));
            if (order == null) {
                rank(chain.next(), plain, from, to);
            } else {
                divide(chain, chain.attribute(), order, plain, from, to);
            }
        } else {
            rank(plainOrder, true, from, to);
        }
    }

    private void divide(Node node, int attribute, Order order, boolean plain, int from, int to) {
        short[] column = outcomes.column(attribute);
        RowSort.byRank(rows, from, to, column, order, scratch);
        for (int start = from, end; start < to; start = end) {
            end = RowSort.endOfRun(rows, start, to, column);
            Node next =
                    node instanceof Node.Branch branch ? branch.child(column[rows[start]]) : ((Node.Chain) node).next();
            rank(next, plain, start, end);
        }
    }
}
