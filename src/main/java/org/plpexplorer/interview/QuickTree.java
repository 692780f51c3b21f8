package org.plpexplorer.interview;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Outcomes;

/** A tree made quick for one pool of rows: each node has every row's rank ready. */
final class QuickTree {
    private final int attribute;
    private final double[] ranks;

    /** By rank if the node branches, and otherwise just one. */
    private final @Nullable QuickTree[] below;

    private QuickTree(int attribute, double[] ranks, @Nullable QuickTree[] below) {
        this.attribute = attribute;
        this.ranks = ranks;
        this.below = below;
    }

    /** No tree, but somebody to whom each row has a cost. */
    static QuickTree byCost(double[] costs) {
        return new QuickTree(0, costs, new QuickTree[1]);
    }

    /** Makes the quick trees of one pool, which share what they can. */
    static final class Maker {
        private final Outcomes pool;
        private final Map<LocalPreference, double[]> known = new HashMap<>();

        Maker(Outcomes pool) {
            this.pool = pool;
        }

        QuickTree of(Node root) {
            QuickTree tree = compile(root);
            return tree == null ? byCost(new double[pool.size()]) : tree;
        }

        private @Nullable QuickTree compile(Node node) {
            if (node instanceof Node.Branch branch) {
                // A value that the node does not know ranks after the others, and ends the path.
                @Nullable QuickTree[] below = new QuickTree[branch.order().size() + 1];
                for (int rank = 0; rank < branch.order().size(); rank++) {
                    below[rank] = compile(branch.child(branch.order().valueAt(rank)));
                }
                return new QuickTree(branch.attribute(), ranks(branch.preference()), below);
            }
            return node instanceof Node.Chain chain
                    ? new QuickTree(chain.attribute(), ranks(chain), new @Nullable QuickTree[] {compile(chain.next())})
                    : null;
        }

        /** The interview's tables have one row, or a row for each value of one parent. */
        private double[] ranks(Node.Chain chain) {
            List<Cpt.Row> rows = chain.table().rows();
            if (rows.get(0).when().isAlways()) {
                return ranks(chain.preference(0));
            }
            double[][] byParent = new double[rows.size()][];
            Arrays.setAll(byParent, row -> ranks(chain.preference(row)));
            short[] parents = pool.copyOfValues(rows.get(0).when().question(0).attribute());
            double[] ranks = new double[pool.size()];
            Arrays.setAll(ranks, row -> parents[row] < 0 ? 0 : byParent[parents[row]][row]);
            return ranks;
        }

        private double[] ranks(LocalPreference preference) {
            return known.computeIfAbsent(preference, any -> {
                int attribute = preference.attribute();
                double[] ranks = new double[pool.size()];
                Arrays.setAll(
                        ranks,
                        row -> preference
                                .question()
                                .rankOf(preference.order(), pool.value(row, attribute), pool.number(row, attribute)));
                return ranks;
            });
        }
    }

    /** One more than the attribute that decides between two rows, negative if the second wins; 0 if none does. */
    int verdict(int first, int second) {
        for (QuickTree node = this; node != null; ) {
            double rank = node.ranks[first];
            if (rank != node.ranks[second]) {
                return rank < node.ranks[second] ? node.attribute + 1 : -node.attribute - 1;
            }
            node = node.below[(int) Math.min(node.below.length - 1, Math.max(0, rank))];
        }
        return 0;
    }

    /** The best rows, the earlier of two equal ones first. */
    int[] leaders(int most) {
        int[] best = new int[Math.min(most, ranks.length)];
        for (int row = 0; row < ranks.length; row++) {
            int place = Math.min(row, best.length);
            for (; place > 0 && verdict(row, best[place - 1]) > 0; place--) {
                if (place < best.length) {
                    best[place] = best[place - 1];
                }
            }
            if (place < best.length) {
                best[place] = row;
            }
        }
        return best;
    }
}
