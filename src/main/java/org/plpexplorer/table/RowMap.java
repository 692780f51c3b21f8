package org.plpexplorer.table;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Which rows of a table are which rows of an earlier one. Each row has at most one partner. */
public final class RowMap {
    /** What a new row was, and what a row that is gone is now. */
    public static final int NONE = -1;

    private final int[] was;
    private final int[] now;

    /**
     * Takes over the array.
     *
     * @param was for each row, the earlier row that it is, or {@link #NONE}
     */
    public RowMap(int earlierRows, int[] was) {
        this.was = was;
        this.now = new int[earlierRows];
        Arrays.fill(now, NONE);
        for (int row = 0; row < was.length; row++) {
            if (was[row] != NONE) {
                now[was[row]] = row;
            }
        }
    }

    /** Rows that stay where they are, and perhaps more below them. */
    public static RowMap growing(int earlierRows, int rows) {
        return new RowMap(
                earlierRows,
                IntStream.range(0, rows)
                        .map(row -> row < earlierRows ? row : NONE)
                        .toArray());
    }

    public int was(int row) {
        return was[row];
    }

    /** What an earlier row is now. {@link #NONE} stays that. */
    public int now(int earlierRow) {
        return earlierRow == NONE ? NONE : now[earlierRow];
    }

    public int size() {
        return was.length;
    }

    public int[] added() {
        return IntStream.range(0, was.length).filter(row -> was[row] == NONE).toArray();
    }

    /** The earlier rows that are no more. */
    public int[] gone() {
        return IntStream.range(0, now.length).filter(row -> now[row] == NONE).toArray();
    }
}
