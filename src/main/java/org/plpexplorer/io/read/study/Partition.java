package org.plpexplorer.io.read.study;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Values;

/**
 * The rows of a table in parts, such as its tasks, numbered as they first occur.
 *
 * @param rows the rows, part after part
 * @param starts where each part begins among those, and one more for the end
 */
record Partition(int[] ofRow, int[] rows, int[] starts) {
    static Partition whole(int rows) {
        return of(new int[rows]);
    }

    /** A part for each value of a column. */
    static Partition by(Column column) {
        Map<String, Integer> parts = new HashMap<>();
        int[] ofEntry = new int[column.entries()];
        Arrays.setAll(ofEntry, entry -> parts.computeIfAbsent(Values.key(column.entry(entry)), key -> parts.size()));
        return of(IntStream.range(0, column.size())
                .map(row -> ofEntry[column.entryOf(row)])
                .toArray());
    }

    /** Stretches of the rows, with a new one wherever a row passes a test. The rows are tested in order. */
    static Partition stretches(int size, IntPredicate begins) {
        int[] ofRow = new int[size];
        for (int row = 1; row < size; row++) {
            ofRow[row] = ofRow[row - 1] + (begins.test(row) ? 1 : 0);
        }
        return of(ofRow);
    }

    private static Partition of(int[] ofRow) {
        int count = Arrays.stream(ofRow).max().orElse(-1) + 1;
        int[] starts = new int[count + 1];
        Arrays.stream(ofRow).forEach(part -> starts[part + 1]++);
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] next = starts.clone();
        int[] rows = new int[ofRow.length];
        for (int row = 0; row < ofRow.length; row++) {
            rows[next[ofRow[row]]++] = row;
        }
        return new Partition(ofRow, rows, starts);
    }

    int count() {
        return starts.length - 1;
    }

    int first(int part) {
        return rows[starts[part]];
    }

    int[] rowsOf(int part) {
        return Arrays.copyOfRange(rows, starts[part], starts[part + 1]);
    }

    /** Rows stay together if they are together in both. */
    Partition and(Partition other) {
        Map<Long, Integer> parts = new HashMap<>();
        int[] both = new int[ofRow.length];
        Arrays.setAll(
                both,
                row -> parts.computeIfAbsent(
                        (long) ofRow[row] * other.count() + other.ofRow[row], key -> parts.size()));
        return of(both);
    }

    /** Rows stay together only if they follow each other. */
    Partition runs() {
        return stretches(ofRow.length, row -> ofRow[row] != ofRow[row - 1]);
    }

    /** A new part begins wherever one of these parts comes round again, as in 1, 2, 3, 1, 2, 1. */
    Partition rounds() {
        BitSet seen = new BitSet();
        seen.set(0);
        return stretches(ofRow.length, row -> {
            boolean again = seen.get(ofRow[row]);
            if (again) {
                seen.clear();
            }
            seen.set(ofRow[row]);
            return again;
        });
    }

    /** Whether the rows of each part follow each other. */
    boolean isInOnePiece() {
        return IntStream.range(1, ofRow.length).allMatch(row -> ofRow[row] >= ofRow[row - 1]);
    }

    int largest() {
        return IntStream.range(0, count())
                .map(part -> starts[part + 1] - starts[part])
                .max()
                .orElse(0);
    }

    /** Whether each part lies within one part of another partition. */
    boolean refines(Partition other) {
        return IntStream.range(0, ofRow.length).allMatch(row -> other.ofRow[row] == other.ofRow[first(ofRow[row])]);
    }

    /** Whether a column has the same cell throughout each part. */
    boolean settles(Column column) {
        return IntStream.range(0, ofRow.length).allMatch(row -> same(column, row, first(ofRow[row])));
    }

    /** The same, but for slips in at most a share of the parts. */
    boolean mostlySettles(Column column, double slips) {
        return and(by(column)).count() <= (1 + slips) * count();
    }

    static boolean same(Column column, int row, int other) {
        return column.entryOf(row) == column.entryOf(other)
                || Values.key(column.text(row)).equals(Values.key(column.text(other)));
    }
}
