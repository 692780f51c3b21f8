package org.plpexplorer.io.read.values;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Column;

/** What is known of a column before the user says anything. Each part is worked out once, when first asked for. */
public final class Profile {
    private static final int SAMPLE = 20_000;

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
            known = column.sampleRows(SAMPLE)
                    .mapToDouble(row -> column.spelling().parse(column.text(row)))
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray();
            numbers = known;
        }
        return known;
    }

    /** How many different values there are, not counting missing ones; of a long column, in a sample. */
    public int variety() {
        if (!column.isNumeric()) {
            return (int) filled().map(Values::key).distinct().count();
        }
        double[] sorted = numbers();
        return (int) IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
                .count();
    }

    /** How many cells {@link #variety} looked at. */
    public int looked() {
        return column.isNumeric() ? numbers().length : (int) filled().count();
    }

    private Stream<String> filled() {
        return column.sample(SAMPLE).stream().filter(cell -> !cell.isEmpty());
    }

    /** Cuts for so many ranges of about equal size. */
    public List<Double> evenCuts(int ranges) {
        return Ranges.even(numbers(), ranges, column.spelling().notation());
    }
}
