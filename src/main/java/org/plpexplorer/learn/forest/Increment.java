package org.plpexplorer.learn.forest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Adds two regression trees to the scores of all training rows. Each leaf is a bit, and each code of an attribute rules
 * some out. The two bits that none of a row's codes rules out are its leaves, so no row walks down a tree.
 */
final class Increment {
    private static final int ROWS_AT_ONCE = 2_048;

    private final Map<Bins, long[]> leavesByCode = new LinkedHashMap<>();
    private final double[] scores = new double[Long.SIZE];
    private int leaves;

    /** The trees may have 64 leaves between them. */
    Increment(List<Sketch> two) {
        two.forEach(this::enter);
    }

    /** Returns the bits of a subtree's leaves. */
    private long enter(Sketch sketch) {
        Sketch.Fork fork = sketch.fork;
        if (fork == null) {
            scores[leaves] = sketch.score;
            return 1L << leaves++;
        }
        long better = enter(fork.better());
        long worse = enter(fork.worse());
        long[] ruledOut = leavesByCode.computeIfAbsent(fork.bins(), bins -> new long[bins.size]);
        for (int code = 0; code < ruledOut.length; code++) {
            ruledOut[code] |= better ^ ((better ^ worse) & -fork.toBetter()[code]);
        }
        return better | worse;
    }

    void addTo(double[] total) {
        IntStream.range(0, (total.length + ROWS_AT_ONCE - 1) / ROWS_AT_ONCE)
                .parallel()
                .forEach(part -> add(total, part * ROWS_AT_ONCE, Math.min(total.length, (part + 1) * ROWS_AT_ONCE)));
    }

    private void add(double[] total, int from, int to) {
        long[] out = new long[to - from];
        leavesByCode.forEach((bins, ruledOut) -> {
            for (int i = 0; i < out.length; i++) {
                out[i] |= ruledOut[bins.codes[from + i]];
            }
        });
        for (int i = 0; i < out.length; i++) {
            long left = ~out[i];
            total[from + i] +=
                    scores[Long.numberOfTrailingZeros(left)] + scores[Long.numberOfTrailingZeros(left & (left - 1))];
        }
    }
}
