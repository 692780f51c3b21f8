package org.plpexplorer.data;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws strict examples at random, in proportion to their weights, without listing the pairs that ratings imply. */
public final class PairSampler {
    private final Examples examples;

    /** For each run of equal ratings: its start, its end and its group's end. */
    private final int[] runs;

    /** The running total of weight over the runs and then over the listed pairs. */
    private final double[] cumulative;

    public PairSampler(Examples examples) {
        this.examples = examples;
        IntStream.Builder bounds = IntStream.builder();
        DoubleStream.Builder weights = DoubleStream.builder();
        examples.ratings().forEachRun((from, to, end) -> {
            if (to < end) {
                bounds.add(from).add(to).add(end);
                weights.add((double) (to - from) * (end - to));
            }
        });
        runs = bounds.build().toArray();
        cumulative = DoubleStream.concat(weights.build(), examples.strict().weights())
                .toArray();
        for (int i = 1; i < cumulative.length; i++) {
            cumulative[i] += cumulative[i - 1];
        }
    }

    /** Draws with replacement; each drawn pair has weight 1. Any thread may call this. */
    public Examples draw(int count, RandomGenerator random) {
        Pairs.Builder drawn = new Pairs.Builder(count);
        int[] rows = examples.ratings().rows;
        for (int n = 0; n < count && cumulative.length > 0; n++) {
            int found = Arrays.binarySearch(cumulative, random.nextDouble() * cumulative[cumulative.length - 1]);
            int index = Math.min(found < 0 ? -found - 1 : found + 1, cumulative.length - 1);
            if (3 * index < runs.length) {
                int to = runs[3 * index + 1];
                drawn.add(rows[random.nextInt(runs[3 * index], to)], rows[random.nextInt(to, runs[3 * index + 2])], 1);
            } else {
                int pair = index - runs.length / 3;
                drawn.add(examples.strict().first(pair), examples.strict().second(pair), 1);
            }
        }
        return Examples.listed(examples.outcomes(), drawn.build());
    }
}
