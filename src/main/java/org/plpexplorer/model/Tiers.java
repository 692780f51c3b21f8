package org.plpexplorer.model;

import org.plpexplorer.task.Progress;

/** Ranks many outcomes at once by sorting them down the tree, in time linear in the rows times the depth. */
final class Tiers {
    private static final int ROWS_BETWEEN_CHECKS = 50_000;

    private final Outcomes outcomes;
    private final Progress progress;
    private final Answered answered;
    private final RankSort sort;
    private final int[] rows;

    private final int[] tiers;

    /** Empty unless Borda's points are wanted. */
    private final double[] sharesBelow;

    private int nextTier;
    private int sortedSinceCheck;

    private Tiers(Tree tree, Outcomes outcomes, RankSort sort, boolean withShares, Progress progress) {
        this.outcomes = outcomes;
        this.progress = progress;
        this.answered = new Answered(tree.domain());
        this.sort = sort;
        this.rows = sort.rows;
        this.tiers = new int[outcomes.size()];
        this.sharesBelow = new double[withShares ? rows.length : 0];

        if (rows.length > 0) {
            rank(tree.root(), 0, rows.length, 1, 1);
        }
    }

    static int[] of(Tree tree, Outcomes outcomes, Progress progress) {
        return new Tiers(tree, outcomes, new RankSort(outcomes), false, progress).tiers;
    }

    /** By row, the tiers of only some rows among themselves. It reorders them. */
    static int[] of(Tree tree, Outcomes outcomes, int[] rows, Progress progress) {
        return new Tiers(tree, outcomes, new RankSort(outcomes, rows), false, progress).tiers;
    }

    /**
     * For each outcome, the share of the domain's outcomes that the tree ranks lower, plus half of those that it ranks
     * the same. An unseen value is lower than everything else at its node.
     */
    static double[] shareBelow(Tree tree, Outcomes outcomes) {
        return new Tiers(tree, outcomes, new RankSort(outcomes), true, Progress.NONE).sharesBelow;
    }

    /**
     * Ranks a stretch of rows that took the same path to this node.
     *
     * @param top the share of the domain that reaches this node or ranks lower
     * @param width the share that reaches it
     */
    private void rank(Node node, int from, int to, double top, double width) {
        if (to - from == 1 && sharesBelow.length == 0) {
            tiers[rows[from]] = nextTier++;
        } else if (node instanceof Node.Branch branch) {
            divide(branch, branch.question(), branch.order(), from, to, top, width);
        } else if (node instanceof Node.Chain chain) {
            Order order = answered.orderAt(chain);
            if (order == null) {
                rank(chain.next(), from, to, top, width);
            } else {
                divide(chain, chain.question(), order, from, to, top, width);
            }
        } else {
            for (int i = from; i < to; i++) {
                tiers[rows[i]] = nextTier;
                if (sharesBelow.length > 0) {
                    sharesBelow[rows[i]] = top - width / 2;
                }
            }
            nextTier++;
        }
    }

    private void divide(Node node, Question question, Order order, int from, int to, double top, double width) {
        sortedSinceCheck += to - from;
        if (sortedSinceCheck > ROWS_BETWEEN_CHECKS) {
            sortedSinceCheck = 0;
            progress.check();
        }
        sort.sort(from, to, question, order);
        double each = width / order.size();
        for (int start = from, end; start < to; start = end) {
            end = sort.endOfRun(start, to);
            int group = question.groupOf(outcomes, rows[start]);
            Node next = node instanceof Node.Branch branch ? branch.child(group) : ((Node.Chain) node).next();
            answered.add(question, group);
            if (question instanceof Scale scale && sharesBelow.length > 0) {
                double[] shares = scale.shares(outcomes.domain(), outcomes.number(rows[start], scale.attribute()));
                rank(next, start, end, top - width * shares[0], width * (shares[1] - shares[0]));
            } else {
                rank(next, start, end, top - each * order.rankOf(group), group == Attribute.UNSEEN ? 0 : each);
            }
            answered.remove(question);
        }
    }
}
