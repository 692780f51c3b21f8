package org.plpexplorer.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known of a column before the user says anything. Each part is worked out once, when first asked for. */
public final class Profile {
    private final Column column;
    private final List<String> declared;
    private volatile @Nullable Values values;
    private volatile double @Nullable [] numbers;

    /** @param declared the values that the file lists for the column, or none */
    public Profile(Column column, List<String> declared) {
        this.column = column;
        this.declared = declared;
    }

    public Column column() {
        return column;
    }

    /** Whether the file lists the column's values, so that they are categories whatever they look like. */
    public boolean isDeclared() {
        return !declared.isEmpty();
    }

    public Values values() {
        Values known = values;
        if (known == null) {
            known = Values.of(column, declared);
            values = known;
        }
        return known;
    }

    /** The column's numbers, rising; of a long column, a sample. Do not change the array. */
    public double[] numbers() {
        double[] known = numbers;
        if (known == null) {
            known = column.sampleRows(Ranges.SAMPLE)
                    .mapToDouble(row -> column.spelling().parse(column.text(row)))
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray();
            numbers = known;
        }
        return known;
    }

    /** How many different values there are among so many cells that have one. */
    public record Census(int values, int cells) {}

    /** Counts the whole column, or a sample of a long one. */
    public Census census() {
        if (column.isNumeric()) {
            double[] sorted = numbers();
            return new Census(Values.distinct(sorted).length, sorted.length);
        }
        int[] entries = column.sampleRows(Ranges.SAMPLE).map(column::entryOf).toArray();
        BitSet filled = new BitSet();
        Set<String> keys = new HashSet<>();
        for (int entry : entries) {
            if (!filled.get(entry) && !column.entry(entry).isEmpty()) {
                filled.set(entry);
                keys.add(Values.key(column.entry(entry)));
            }
        }
        return new Census(
                keys.size(), (int) Arrays.stream(entries).filter(filled::get).count());
    }

    /** How many different values the census finds. */
    public int variety() {
        return census().values();
    }

    /** Cuts for so many ranges of about equal size. */
    public List<Double> evenCuts(int ranges) {
        return Ranges.even(numbers(), ranges, column.spelling().notation());
    }
}
