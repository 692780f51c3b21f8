package org.plpexplorer.learn.exact;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Attribute;

/** The attributes above a node, each with the value taken there, in no order. That alone decides which examples reach it. */
final class Route {
    /** The value taken at a chain node, which has one successor for all values. */
    static final int EVERY_VALUE = Attribute.MAX_VALUES;

    static final Route EMPTY = new Route(new int[0], 0);

    private static final int BASE = EVERY_VALUE + 1;

    private final int[] turns;
    private final int hash;

    private Route(int[] turns, int hash) {
        this.turns = turns;
        this.hash = hash;
    }

    Route then(int attribute, int value) {
        int turn = attribute * BASE + value;
        int[] longer = Arrays.copyOf(turns, turns.length + 1);
        int at = turns.length;
        for (; at > 0 && longer[at - 1] > turn; at--) {
            longer[at] = longer[at - 1];
        }
        longer[at] = turn;
        long mixed = (turn + 1L) * 0x9E3779B97F4A7C15L;
        return new Route(longer, hash + Long.hashCode((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L));
    }

    int length() {
        return turns.length;
    }

    BitSet attributes() {
        BitSet attributes = new BitSet();
        for (int turn : turns) {
            attributes.set(turn / BASE);
        }
        return attributes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Route route && Arrays.equals(turns, route.turns);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
