package org.plpexplorer.explain;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;

/**
 * The numbers of the rows that reach a node. Of a long table they are a sample.
 *
 * @param numbers rising, without blanks
 */
public record Spread(double[] numbers) {
    private static final int MOST_ROWS = 20_000;

    /** Finds the spreads at the nodes of one tree. Not thread-safe. */
    static final class Finder {
        private final Tree tree;
        private final Outcomes outcomes;
        private final Map<Condition, int[]> reaching = new HashMap<>();

        private final Map<Integer, Spread> ofAllRows = new HashMap<>();

        Finder(Tree tree, Outcomes outcomes) {
            this.tree = tree;
            this.outcomes = outcomes;
            int stretch = Math.max(1, (outcomes.size() + MOST_ROWS - 1) / MOST_ROWS);
            reaching.put(
                    Condition.ALWAYS,
                    IntStream.range(0, outcomes.size() / stretch)
                            .map(i -> i * stretch)
                            .toArray());
        }

        /** At a node of the full form, the rows on its path; at a table, those that have a row in it. */
        Spread at(NodeAddress address, int attribute) {
            int[] rows = rows(address instanceof NodeAddress.Reached reached ? reached.path() : Condition.ALWAYS);
            if (address instanceof NodeAddress.Tabled tabled) {
                Cpt table = tree.table(tabled).orElseThrow().table();
                return table.parents().isEmpty()
                        ? ofAllRows.computeIfAbsent(attribute, any -> of(outcomes, Arrays.stream(rows), attribute))
                        : of(
                                outcomes,
                                Arrays.stream(rows)
                                        .filter(row -> table.rowFor(question -> question.groupOf(outcomes, row))
                                                != Cpt.NO_ROW),
                                attribute);
            }
            return of(outcomes, Arrays.stream(rows), attribute);
        }

        /** Reuses the spreads over all rows from a finder for the same rows. They do not depend on the tree. */
        void reuse(Finder other) {
            ofAllRows.putAll(other.ofAllRows);
        }

        private int[] rows(Condition path) {
            int[] rows = reaching.get(path);
            if (rows == null) {
                rows = Arrays.stream(rows(path.parent()))
                        .filter(row -> path.lastQuestion().groupOf(outcomes, row) == path.lastGroup())
                        .toArray();
                reaching.put(path, rows);
            }
            return rows;
        }
    }

    /** The numbers that some rows have in an attribute. */
    public static Spread of(Outcomes outcomes, IntStream rows, int attribute) {
        return new Spread(rows.mapToDouble(row -> outcomes.number(row, attribute))
                .filter(Double::isFinite)
                .sorted()
                .toArray());
    }

    /** The numbers at one node of a tree. */
    public static Spread of(Tree tree, Outcomes outcomes, NodeAddress address, int attribute) {
        return new Finder(tree, outcomes).at(address, attribute);
    }

    public boolean isEmpty() {
        return numbers.length == 0;
    }

    /** The number below which a share of them lie. */
    public double quantile(double share) {
        return numbers[(int) Math.round(share * (numbers.length - 1))];
    }

    /** How many lie in each of some bars of equal width. Those beyond the ends count in the outer bars. */
    public int[] bars(double low, double high, int count) {
        int[] bars = new int[count];
        for (double number : numbers) {
            bars[
                    high > low
                            ? (int) Math.max(0, Math.min(count - 1, (number - low) / (high - low) * count))
                            : count / 2]++;
        }
        return bars;
    }
}
