package org.plpexplorer.io.revise;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Values;

/**
 * A column of a table and of its newer version, with a code for each cell. Two cells have one code if they are the same number,
 * or the same text apart from letter case. Nobody changes the arrays.
 */
record SharedColumn(Column before, Column after, int[] old, int[] fresh) {
    static final int BLANK = 0;

    static SharedColumn of(Column before, Column after) {
        Map<Object, Integer> codes = new HashMap<>(Map.of("", BLANK));
        boolean numbers = before.isNumeric() && after.isNumeric();
        return new SharedColumn(before, after, coded(before, numbers, codes), coded(after, numbers, codes));
    }

    private static int[] coded(Column column, boolean numbers, Map<Object, Integer> codes) {
        int[] ofEntry = new int[column.entries()];
        Arrays.setAll(ofEntry, entry -> {
            double number = numbers ? column.entryNumber(entry) : Double.NaN;
            // A long id has more digits than a double holds.
            Object key = Math.abs(number) < 1e15 ? Double.valueOf(number + 0.0) : Values.key(column.entry(entry));
            return codes.computeIfAbsent(key, any -> codes.size());
        });
        return IntStream.range(0, column.size())
                .map(row -> ofEntry[column.entryOf(row)])
                .toArray();
    }

    boolean agrees(int oldRow, int newRow) {
        return old[oldRow] == fresh[newRow];
    }

    /** Whether no two rows of either version have one text, and most have some. */
    boolean isUnique() {
        return Stream.of(old, fresh).allMatch(codes -> {
            int[] filled = Arrays.stream(codes).filter(code -> code != BLANK).toArray();
            return 2 * filled.length > codes.length && setOf(filled).cardinality() == filled.length;
        });
    }

    /** Tests whether no other row of the old version has a row's text. */
    IntPredicate aloneInOld() {
        int[] counts = new int[Arrays.stream(old).max().orElse(0) + 1];
        Arrays.stream(old).forEach(code -> counts[code]++);
        return row -> counts[old[row]] == 1;
    }

    /** The share of the old version's different texts that the new one has too. */
    double overlap() {
        BitSet texts = setOf(old);
        texts.clear(BLANK);
        int all = texts.cardinality();
        texts.and(setOf(fresh));
        return (double) texts.cardinality() / Math.max(1, all);
    }

    private static BitSet setOf(int[] codes) {
        BitSet set = new BitSet();
        Arrays.stream(codes).forEach(set::set);
        return set;
    }
}
