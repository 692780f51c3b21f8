package org.plpexplorer.data;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Rated rows, which imply their pairs without listing them: within a group, a row is better than each row of a higher
 * level and equivalent to each row of its own.
 */
public final class Ratings {
    public static final int UNRATED = -1;
    public static final Ratings NONE = levelsOnly(new int[0]);

    /** A stretch of {@code rows} with one group and one level. It is better than all from its end to the group's. */
    public interface RunVisitor {
        void visit(int from, int to, int groupEnd);
    }

    /** Read directly by the hot loops of this package, which never write to it. */
    final int[] rows;

    private final int[] starts;
    private final int[] levels;

    /**
     * Takes over the arrays, which the caller must not change afterwards.
     *
     * @param rows the rated rows, group after group, and within a group by level
     * @param starts where each group starts in {@code rows}, and then where the last ends
     * @param levels by row of the outcomes: 0 for the best label, or {@link #UNRATED}
     */
    public Ratings(int[] rows, int[] starts, int[] levels) {
        this.rows = rows;
        this.starts = starts;
        this.levels = levels;
    }

    /** Levels with no row in any group yet, to be {@link #regrouped}. */
    public static Ratings levelsOnly(int[] levels) {
        return new Ratings(new int[0], new int[] {0}, levels);
    }

    /** Ratings in which any two rated rows are compared. */
    public static Ratings of(int[] levels) {
        return of(levels, new int[levels.length]);
    }

    /** Ratings in which only rows with the same group number, from 0, are compared. */
    public static Ratings of(int[] levels, int[] groups) {
        int[] rated = IntStream.range(0, levels.length)
                .filter(row -> levels[row] != UNRATED)
                .toArray();
        int[] rows = sortedBy(sortedBy(rated, levels), groups);
        int[] starts = IntStream.rangeClosed(0, rows.length)
                .filter(i -> i == 0 || i == rows.length || groups[rows[i]] != groups[rows[i - 1]])
                .toArray();
        return new Ratings(rows, starts, levels);
    }

    /** The rows, stably sorted by a key from 0 that is not much larger than their number. */
    public static int[] sortedBy(int[] rows, int[] keyOfRow) {
        int[] starts =
                new int[Arrays.stream(rows).map(row -> keyOfRow[row]).max().orElse(0) + 2];
        for (int row : rows) {
            starts[keyOfRow[row] + 1]++;
        }
        for (int key = 1; key < starts.length; key++) {
            starts[key] += starts[key - 1];
        }
        int[] sorted = new int[rows.length];
        for (int row : rows) {
            sorted[starts[keyOfRow[row]]++] = row;
        }
        return sorted;
    }

    /** Other rows or groups, with the same levels. Takes over the arrays. */
    public Ratings regrouped(int[] newRows, int[] newStarts) {
        return new Ratings(newRows, newStarts, levels);
    }

    /** Whether both come from one label column, as one person's ratings and everybody's do. */
    public boolean sharesLevelsWith(Ratings other) {
        return levels == other.levels;
    }

    /** How many rows are rated. */
    public int size() {
        return rows.length;
    }

    /** The rated row at a place. Places run group after group, and within a group by level. */
    public int row(int place) {
        return rows[place];
    }

    /** The place at which a group starts, which is where the one before it ends. */
    public int start(int group) {
        return starts[group];
    }

    /** A row's level: 0 for the best label, or {@link #UNRATED}. */
    public int level(int row) {
        return row < levels.length ? levels[row] : UNRATED;
    }

    /** Whether the outcomes have a label at all, even if no row of these has one. */
    public boolean hasLevels() {
        return levels.length > 0;
    }

    public IntStream rows() {
        return Arrays.stream(rows);
    }

    public IntStream starts() {
        return Arrays.stream(starts);
    }

    public IntStream levels() {
        return Arrays.stream(levels);
    }

    public int groups() {
        return starts.length - 1;
    }

    public void forEachRun(RunVisitor visitor) {
        for (int group = 0; group < groups(); group++) {
            int end = starts[group + 1];
            for (int from = starts[group], to; from < end; from = to) {
                to = endOfRun(from, end);
                visitor.visit(from, to, end);
            }
        }
    }

    private int endOfRun(int from, int end) {
        int to = from + 1;
        while (to < end && levels[rows[to]] == levels[rows[from]]) {
            to++;
        }
        return to;
    }

    long strictCount() {
        long[] count = {0};
        forEachRun((from, to, end) -> count[0] += (long) (to - from) * (end - to));
        return count[0];
    }

    public long equivalentCount() {
        long[] count = {0};
        forEachRun((from, to, end) -> count[0] += (long) (to - from) * (to - from - 1) / 2);
        return count[0];
    }

    /** The ratings of the rows that pass a test. */
    public Ratings filter(IntPredicate keepRow) {
        int[] kept = new int[rows.length];
        IntStream.Builder keptStarts = IntStream.builder().add(0);
        int size = 0;
        for (int group = 0; group < groups(); group++) {
            int before = size;
            for (int i = starts[group]; i < starts[group + 1]; i++) {
                if (keepRow.test(rows[i])) {
                    kept[size++] = rows[i];
                }
            }
            if (size > before) {
                keptStarts.add(size);
            }
        }
        return regrouped(Arrays.copyOf(kept, size), keptStarts.build().toArray());
    }

    /**
     * Judges the implied strict pairs by each row's tier, in n log n: a Fenwick tree counts the better-rated rows by
     * tier.
     */
    public Tally tally(int[] tiers) {
        int[] fenwick = new int[Arrays.stream(rows).map(row -> tiers[row]).max().orElse(0) + 2];
        int[] atTier = new int[fenwick.length];
        long correct = 0;
        long undecided = 0;
        for (int group = 0; group < groups(); group++) {
            int end = starts[group + 1];
            int from = starts[group];
            for (int to; from < end; from = to) {
                to = endOfRun(from, end);
                for (int i = from; i < to; i++) {
                    undecided += atTier[tiers[rows[i]]];
                    for (int at = tiers[rows[i]]; at > 0; at -= at & -at) {
                        correct += fenwick[at];
                    }
                }
                count(from, to, 1, tiers, fenwick, atTier);
            }
            if (group + 1 < groups()) {
                count(starts[group], end, -1, tiers, fenwick, atTier);
            }
        }
        return new Tally((double) correct, (double) (strictCount() - correct - undecided), (double) undecided);
    }

    private void count(int from, int to, int change, int[] tiers, int[] fenwick, int[] atTier) {
        for (int i = from; i < to; i++) {
            atTier[tiers[rows[i]]] += change;
            for (int at = tiers[rows[i]] + 1; at < fenwick.length; at += at & -at) {
                fenwick[at] += change;
            }
        }
    }

    /** How many of the implied equivalent pairs share a tier. */
    long equivalentsKept(int[] tiers) {
        int[] atTier = new int[Arrays.stream(rows).map(row -> tiers[row]).max().orElse(0) + 1];
        long[] kept = {0};
        forEachRun((from, to, end) -> {
            for (int i = from; i < to; i++) {
                kept[0] += atTier[tiers[rows[i]]]++;
            }
            for (int i = from; i < to; i++) {
                atTier[tiers[rows[i]]] = 0;
            }
        });
        return kept[0];
    }
}
