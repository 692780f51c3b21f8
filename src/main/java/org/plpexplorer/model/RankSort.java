package org.plpexplorer.model;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Sorts stretches of rows by a local preference, stably, and tells where the runs of equal rank end. Not thread-safe. */
public final class RankSort {
    private static final int FEW = 12;

    /** The rows, as far as they have been sorted. */
    final int[] rows;

    private final Outcomes outcomes;

    /** By place in the rows, its rank in the last sort of a stretch that held it. */
    private final int[] ranks;

    private final int[] scratch;

    RankSort(Outcomes outcomes) {
        this(outcomes, IntStream.range(0, outcomes.size()).toArray());
    }

    /** Sorts the given rows in place. */
    public RankSort(Outcomes outcomes, int[] rows) {
        this.outcomes = outcomes;
        this.rows = rows;
        this.ranks = new int[rows.length];
        this.scratch = new int[rows.length];
    }

    /** By an attribute's values as it lists them, with unseen ones last. */
    public void sortByValue(int from, int to, int attribute) {
        short[] values = outcomes.column(attribute);
        int size = outcomes.domain().get(attribute).size();
        for (int i = from; i < to; i++) {
            ranks[i] = values[rows[i]] == Attribute.UNSEEN ? size : values[rows[i]];
        }
        sortByRanks(from, to, size + 1);
    }

    void sort(int from, int to, Question question, Order order) {
        sortByRanks(
                from,
                to,
                question instanceof Groups groups ? rank(from, to, groups, order) : rank(from, to, (Scale) question));
    }

    private void sortByRanks(int from, int to, int bound) {
        if (to - from <= FEW) {
            for (int i = from + 1; i < to; i++) {
                int row = rows[i];
                int rank = ranks[i];
                int at = i;
                for (; at > from && ranks[at - 1] > rank; at--) {
                    rows[at] = rows[at - 1];
                    ranks[at] = ranks[at - 1];
                }
                rows[at] = row;
                ranks[at] = rank;
            }
            return;
        }
        int[] starts = new int[bound + 1];
        for (int i = from; i < to; i++) {
            starts[ranks[i] + 1]++;
        }
        for (int rank = 1; rank < bound; rank++) {
            starts[rank] += starts[rank - 1];
        }
        for (int i = from; i < to; i++) {
            scratch[starts[ranks[i]]++] = rows[i];
        }
        System.arraycopy(scratch, 0, rows, from, to - from);
        for (int rank = 0; rank < bound; rank++) {
            Arrays.fill(ranks, from + (rank == 0 ? 0 : starts[rank - 1]), from + starts[rank], rank);
        }
    }

    /** Where the run that begins at {@code start} ends. Ask before sorting any part of it again. */
    public int endOfRun(int start, int to) {
        int end = start + 1;
        while (end < to && ranks[end] == ranks[start]) {
            end++;
        }
        return end;
    }

    /** Notes each row's rank, and returns a number that is above them all. */
    private int rank(int from, int to, Groups question, Order order) {
        short[] values = outcomes.column(question.attribute());
        double[] numbers = outcomes.numbers(question.attribute());
        for (int i = from; i < to; i++) {
            ranks[i] = order.rankOf(
                    question.groupOf(values[rows[i]], numbers.length == 0 ? Double.NaN : numbers[rows[i]]));
        }
        return order.size() + 1;
    }

    private int rank(int from, int to, Scale scale) {
        double[] keys = new double[to - from];
        for (int i = from; i < to; i++) {
            keys[i - from] = scale.rankOf(outcomes.number(rows[i], scale.attribute()));
        }
        double[] sorted = keys.clone();
        Arrays.sort(sorted);
        int distinct = 0;
        for (double key : sorted) {
            if (distinct == 0 || key != sorted[distinct - 1]) {
                sorted[distinct++] = key;
            }
        }
        for (int i = from; i < to; i++) {
            ranks[i] = Arrays.binarySearch(sorted, 0, distinct, keys[i - from]);
        }
        return distinct;
    }
}
