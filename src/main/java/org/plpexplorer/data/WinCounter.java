package org.plpexplorer.data;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Outcomes;

/** Counts the {@link Wins} of one attribute, in time linear in the rated rows and the listed pairs. */
final class WinCounter {
    /** An attribute with up to this many values gets a slot for each, which saves a pass to see which occur. */
    private static final int FEW_VALUES = 8;

    private static final int[][] NATURAL = IntStream.rangeClosed(0, FEW_VALUES)
            .mapToObj(size -> IntStream.range(0, size).toArray())
            .toArray(int[][]::new);

    private final Outcomes outcomes;
    private final int attribute;
    private final Ratings rated;
    private final Pairs listed;
    private final int[] slotOfValue;
    private final Wins wins;

    WinCounter(Outcomes outcomes, int attribute, Ratings rated, Pairs listed) {
        this.outcomes = outcomes;
        this.attribute = attribute;
        this.rated = rated;
        this.listed = listed;
        Attribute counted = outcomes.domain().get(attribute);
        int size = counted.size();
        int[] values = size <= FEW_VALUES ? NATURAL[size] : occurringValues();
        slotOfValue = size <= FEW_VALUES ? values : new int[size];
        for (int slot = 0; size > FEW_VALUES && slot < values.length; slot++) {
            slotOfValue[values[slot]] = slot;
        }
        wins = new Wins(size, values, counted.isNumeric() ? counted.values().indexOf("") : Attribute.UNSEEN);
    }

    private int[] occurringValues() {
        BitSet present = new BitSet();
        for (int row : rated.rows) {
            present.set(outcomes.value(row, attribute));
        }
        for (int i = 0; i < listed.size(); i++) {
            present.set(outcomes.value(listed.first(i), attribute));
            present.set(outcomes.value(listed.second(i), attribute));
        }
        return present.stream().toArray();
    }

    private int slotOf(int row) {
        return slotOfValue[outcomes.value(row, attribute)];
    }

    /** @param runStarts where each run of equal ratings starts, and then where the last ends */
    Wins count(int[] runStarts) {
        for (int i = 0; i < listed.size(); i++) {
            wins.add(slotOf(listed.first(i)), slotOf(listed.second(i)), listed.weight(i));
        }
        if (rated.size() > 0) {
            countRated(runStarts);
        }
        return wins;
    }

    /** Each run of equal ratings beats all rows after it in its group, so two histograms give its counts. */
    private void countRated(int[] runStarts) {
        int[] rows = rated.rows;
        Histogram worse = new Histogram(wins.slots());
        Histogram run = new Histogram(wins.slots());
        int next = runStarts.length - 1;
        for (int group = rated.groups() - 1; group >= 0; group--) {
            for (; runStarts[next] > rated.start(group); next--) {
                int from = runStarts[next - 1];
                if (from + 1 == runStarts[next]) {
                    int slot = slotOf(rows[from]);
                    worse.loseTo(slot, 1, wins);
                    worse.add(slot, 1);
                } else {
                    for (int i = from; i < runStarts[next]; i++) {
                        run.add(slotOf(rows[i]), 1);
                    }
                    for (int i = 0; i < run.used; i++) {
                        worse.loseTo(run.slots[i], run.counts[run.slots[i]], wins);
                    }
                    for (int i = 0; i < run.used; i++) {
                        worse.add(run.slots[i], run.counts[run.slots[i]]);
                    }
                    run.clear();
                }
            }
            worse.clear();
        }
    }

    /** Counts by slot that are read and cleared in the time of the slots used, not of all slots. */
    private static final class Histogram {
        final int[] counts;
        final int[] slots;
        int used;

        Histogram(int size) {
            counts = new int[size];
            slots = new int[size];
        }

        void add(int slot, int count) {
            if (counts[slot] == 0) {
                slots[used++] = slot;
            }
            counts[slot] += count;
        }

        /** Adds the wins of so many rows with one value over all rows counted here. */
        void loseTo(int winner, double rows, Wins wins) {
            for (int i = 0; i < used; i++) {
                wins.add(winner, slots[i], rows * counts[slots[i]]);
            }
        }

        void clear() {
            while (used > 0) {
                counts[slots[--used]] = 0;
            }
        }
    }
}
