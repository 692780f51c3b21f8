package org.plpexplorer.data;

import java.util.Arrays;

/** Collects groups of rated rows, to make new {@link Ratings} of them. */
final class RatedGroups {
    private int[] rows = new int[0];
    private int[] starts = new int[2];
    private int count;

    /** Adds a stretch of some rows as one group. */
    void add(int[] source, int from, int to) {
        int end = starts[count] + to - from;
        if (end > rows.length) {
            rows = Arrays.copyOf(rows, Math.max(end, 2 * rows.length));
        }
        if (count + 2 > starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        System.arraycopy(source, from, rows, starts[count], to - from);
        starts[++count] = end;
    }

    /** The groups, with the levels that their rows have in other ratings. */
    Ratings build(Ratings levels) {
        return count == 0
                ? Ratings.NONE
                : levels.regrouped(Arrays.copyOf(rows, starts[count]), Arrays.copyOf(starts, count + 1));
    }
}
