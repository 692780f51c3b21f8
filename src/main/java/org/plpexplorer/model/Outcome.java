package org.plpexplorer.model;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One value for each attribute of a domain. */
public final class Outcome {
    private final int[] values;

    private Outcome(int[] values) {
        this.values = values;
    }

    public static Outcome of(int... values) {
        return new Outcome(values.clone());
    }

    public int size() {
        return values.length;
    }

    public int get(int attribute) {
        return values[attribute];
    }

    public Outcome with(int attribute, int value) {
        int[] changed = values.clone();
        changed[attribute] = value;
        return new Outcome(changed);
    }

    /** Its values in a row, such as "sedan, Ford, medium". */
    public String describe(Domain domain) {
        return IntStream.range(0, size())
                .mapToObj(a -> domain.get(a).label(values[a]))
                .collect(joining(", "));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome outcome && Arrays.equals(values, outcome.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.toString(values);
    }
}
