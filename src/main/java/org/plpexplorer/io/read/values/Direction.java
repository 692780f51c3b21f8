package org.plpexplorer.io.read.values;

import java.util.stream.IntStream;

/** Which end of some ordered values is the better. */
public enum Direction {
    UNKNOWN,
    LOWER,
    HIGHER;

    /** The first so many values, which rise, best first. */
    public int[] bestFirst(int ordered) {
        return IntStream.range(0, ordered)
                .map(rank -> this == HIGHER ? ordered - 1 - rank : rank)
                .toArray();
    }
}
