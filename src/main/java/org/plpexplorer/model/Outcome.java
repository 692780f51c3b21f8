package org.plpexplorer.model;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value or a number for each attribute of a domain. */
public final class Outcome {
    private final int[] values;
    private final double[] numbers;

    private Outcome(int[] values, double[] numbers) {
        this.values = values;
        this.numbers = numbers;
    }

    /** An outcome without numbers. */
    public static Outcome of(int... values) {
        double[] none = new double[values.length];
        Arrays.fill(none, Double.NaN);
        return new Outcome(values.clone(), none);
    }

    /** Where an attribute has a number, its value is {@link Attribute#UNSEEN}; elsewhere its number is NaN. */
    public static Outcome of(int[] values, double[] numbers) {
        return new Outcome(values.clone(), numbers.clone());
    }

    public int size() {
        return values.length;
    }

    public int get(int attribute) {
        return values[attribute];
    }

    public double number(int attribute) {
        return numbers[attribute];
    }

    public Outcome with(int attribute, int value) {
        return with(attribute, value, Double.NaN);
    }

    public Outcome withNumber(int attribute, double number) {
        return with(attribute, Attribute.UNSEEN, number);
    }

    /** With another outcome's value or number. */
    public Outcome with(int attribute, Outcome from) {
        return with(attribute, from.get(attribute), from.number(attribute));
    }

    private Outcome with(int attribute, int value, double number) {
        Outcome changed = of(values, numbers);
        changed.values[attribute] = value;
        changed.numbers[attribute] = number;
        return changed;
    }

    public boolean differsFrom(Outcome other, int attribute) {
        return values[attribute] != other.values[attribute]
                || Double.compare(numbers[attribute], other.numbers[attribute]) != 0;
    }

    public String label(Domain domain, int attribute) {
        return domain.get(attribute).label(values[attribute], numbers[attribute]);
    }

    /** Its values in a row, such as "sedan, Ford, $9,500". */
    public String describe(Domain domain) {
        return IntStream.range(0, size()).mapToObj(a -> label(domain, a)).collect(joining(", "));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome outcome
                && Arrays.equals(values, outcome.values)
                && Arrays.equals(numbers, outcome.numbers);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(values) + Arrays.hashCode(numbers);
    }

    @Override
    public String toString() {
        return IntStream.range(0, size())
                .mapToObj(a -> Double.isNaN(numbers[a]) ? "#" + values[a] : String.valueOf(numbers[a]))
                .collect(joining(", ", "[", "]"));
    }
}
