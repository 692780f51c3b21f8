package org.plpexplorer.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A strict order of the groups of a question, which are its values here, best first. */
public final class Order {
    private final int[] values;
    private final int[] ranks;

    private Order(int[] values) {
        this.values = values;
        this.ranks = new int[values.length];
        Arrays.fill(ranks, -1);
        for (int rank = 0; rank < values.length; rank++) {
            int value = values[rank];
            if (value < 0 || value >= values.length || ranks[value] >= 0) {
                throw new IllegalArgumentException("Not a permutation: " + Arrays.toString(values));
            }
            ranks[value] = rank;
        }
    }

    public static Order of(int... bestFirst) {
        return new Order(bestFirst.clone());
    }

    /** The values in the order in which their attribute lists them. */
    public static Order natural(int size) {
        return new Order(IntStream.range(0, size).toArray());
    }

    /** The given values, then the attribute's other values as it lists them. */
    public static Order startingWith(int[] bestFirst, int size) {
        if (bestFirst.length == size) {
            return of(bestFirst);
        }
        return new Order(IntStream.concat(Arrays.stream(bestFirst), IntStream.range(0, size))
                .distinct()
                .toArray());
    }

    public int size() {
        return values.length;
    }

    public int valueAt(int rank) {
        return values[rank];
    }

    /** A value's place, from 0 for the best. {@link Attribute#UNSEEN} comes after all. */
    public int rankOf(int value) {
        return value == Attribute.UNSEEN ? values.length : ranks[value];
    }

    public boolean prefers(int value, int other) {
        return rankOf(value) < rankOf(other);
    }

    /** The values, best first. */
    public IntStream values() {
        return Arrays.stream(values);
    }

    /** This order with a value taken out and put back at another rank. */
    public Order moved(int value, int rank) {
        List<Integer> list =
                new ArrayList<>(values().filter(other -> other != value).boxed().toList());
        list.add(rank, value);
        return new Order(list.stream().mapToInt(Integer::intValue).toArray());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Order order && Arrays.equals(values, order.values);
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
