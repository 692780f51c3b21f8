package org.plpexplorer.learn.compact;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The pairs of rows by which trees are judged, in random order. Weights are whole numbers, so that sums can be kept up
 * to date without drift. Nobody changes the arrays.
 *
 * @param rows how many rows there are
 */
record Contests(int rows, int[] better, int[] worse, int[] weights) {
    /** The weight of all pairs if each is certain. Twice as much still fits an {@code int}. */
    static final int TOTAL = 1 << 29;

    /** @param shares by pair its share of {@link #TOTAL}; negative if the second row is the better */
    static Contests of(int rows, int[] first, int[] second, double[] shares) {
        int[] better = new int[shares.length];
        int[] worse = new int[shares.length];
        int[] weights = new int[shares.length];
        for (int i = 0; i < shares.length; i++) {
            better[i] = shares[i] >= 0 ? first[i] : second[i];
            worse[i] = shares[i] >= 0 ? second[i] : first[i];
            weights[i] = (int) (Math.abs(shares[i]) * TOTAL);
        }
        return new Contests(rows, better, worse, weights);
    }

    /** The pairs whose index passes a test. */
    Contests where(IntPredicate test) {
        int[] kept = new int[size()];
        int count = 0;
        for (int pair = 0; pair < kept.length; pair++) {
            kept[count] = pair;
            count += test.test(pair) ? 1 : 0;
        }
        Contests some = new Contests(rows, new int[count], new int[count], new int[count]);
        for (int i = 0; i < count; i++) {
            some.better[i] = better[kept[i]];
            some.worse[i] = worse[kept[i]];
            some.weights[i] = weights[kept[i]];
        }
        return some;
    }

    /** At most so many of the pairs, which weigh as much as all. */
    Contests thinned(int count) {
        if (size() <= count) {
            return this;
        }
        double kept = Arrays.stream(weights, 0, count).sum();
        return of(
                rows,
                better,
                worse,
                Arrays.stream(weights, 0, count)
                        .mapToDouble(weight -> weight / kept)
                        .toArray());
    }

    /** The pairs that keys leave undecided. */
    Contests tiedBy(long[] keys) {
        return where(pair -> verdict(pair, keys) == 0);
    }

    int size() {
        return better.length;
    }

    long weight() {
        return Arrays.stream(weights).sum();
    }

    /** 1 if a pair's better row has the lower key, -1 if it has the higher, and 0 for a tie. */
    int verdict(int pair, long[] keys) {
        return Long.signum(keys[worse[pair]] - keys[better[pair]]);
    }

    /** The weight of the pairs that keys order rightly, less that of those that they order wrongly. */
    long lead(long[] keys) {
        long lead = 0;
        for (int i = 0; i < weights.length; i++) {
            lead += (long) weights[i] * verdict(i, keys);
        }
        return lead;
    }

    /** The share of the pairs that keys order wrongly, a tie counting half. */
    double error(long[] keys) {
        return (weight() - lead(keys)) / 2.0 / TOTAL;
    }
}
