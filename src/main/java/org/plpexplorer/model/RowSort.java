package org.plpexplorer.model;

/** The stable sort of row numbers by one attribute on which ranking and counting both rest. */
public final class RowSort {
    private static final int FEW = 12;

    private RowSort() {}

    /** Sorts a stretch of rows by the rank of their value. The scratch array is at least as long as the stretch. */
    public static void byRank(int[] rows, int from, int to, short[] column, Order order, int[] scratch) {
        if (to - from <= FEW) {
            for (int i = from + 1; i < to; i++) {
                int row = rows[i];
                int rank = order.rankOf(column[row]);
                int at = i;
                for (; at > from && order.rankOf(column[rows[at - 1]]) > rank; at--) {
                    rows[at] = rows[at - 1];
                }
                rows[at] = row;
            }
            return;
        }
        int[] starts = new int[order.size() + 2];
        for (int i = from; i < to; i++) {
            starts[order.rankOf(column[rows[i]]) + 1]++;
        }
        for (int rank = 1; rank < starts.length; rank++) {
            starts[rank] += starts[rank - 1];
        }
        for (int i = from; i < to; i++) {
            scratch[starts[order.rankOf(column[rows[i]])]++] = rows[i];
        }
        System.arraycopy(scratch, 0, rows, from, to - from);
    }

    /** Where the run of equal values that begins at {@code start} ends. */
    public static int endOfRun(int[] rows, int start, int to, short[] column) {
        int end = start + 1;
        while (end < to && column[rows[end]] == column[rows[start]]) {
            end++;
        }
        return end;
    }
}
