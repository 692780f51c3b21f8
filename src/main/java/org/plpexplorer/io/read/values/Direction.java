package org.plpexplorer.io.read.values;

import java.util.Optional;
import java.util.stream.IntStream;
import org.plpexplorer.model.Order;

/** Which end of some ordered values is the better. */
public enum Direction {
    UNKNOWN,
    LOWER,
    HIGHER;

    /** The order that this end gives to values of which the first so many rise; empty if no end is known. */
    Optional<Order> order(int ordered, int size) {
        return this == UNKNOWN ? Optional.empty() : Optional.of(Order.startingWith(bestFirst(ordered), size));
    }

    /** The first so many values, which rise, best first. */
    public int[] bestFirst(int ordered) {
        return IntStream.range(0, ordered)
                .map(rank -> this == HIGHER ? ordered - 1 - rank : rank)
                .toArray();
    }
}
