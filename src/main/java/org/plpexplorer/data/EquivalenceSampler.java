package org.plpexplorer.data;

import java.util.random.RandomGenerator;

/** Lists or draws equivalence examples, both those that equal ratings imply and the listed ones. */
public final class EquivalenceSampler {
    private final Examples examples;

    /** Draws a listed pair, or a run of equal ratings as its start and its end. */
    private final PairSampler sampler;

    public EquivalenceSampler(Examples examples) {
        this.examples = examples;
        // A run is written as negative numbers, to tell it from a pair of rows.
        Pairs.Builder choices = new Pairs.Builder().addAll(examples.equivalent());
        examples.ratings().forEachRun((from, to, end) -> {
            if (to - from > 1) {
                choices.add(~from, ~to, (to - from) * (to - from - 1.0) / 2);
            }
        });
        sampler = new PairSampler(Examples.listed(examples.outcomes(), choices.build()));
    }

    /** Every equivalent pair. The caller sees to it that they are few enough. */
    public Pairs all() {
        Pairs.Builder all = new Pairs.Builder().addAll(examples.equivalent());
        int[] rows = examples.ratings().rows;
        examples.ratings().forEachRun((from, to, end) -> {
            for (int one = from; one < to; one++) {
                for (int other = one + 1; other < to; other++) {
                    all.add(rows[one], rows[other], 1);
                }
            }
        });
        return all.build();
    }

    /** Draws in proportion to weight, with replacement; each drawn pair has weight 1. Any thread may call this. */
    public Pairs draw(int count, RandomGenerator random) {
        Pairs chosen = sampler.draw(count, random).strict();
        Pairs.Builder drawn = new Pairs.Builder(chosen.size());
        int[] rows = examples.ratings().rows;
        for (int i = 0; i < chosen.size(); i++) {
            if (chosen.first(i) >= 0) {
                drawn.add(chosen.first(i), chosen.second(i), 1);
            } else {
                int from = ~chosen.first(i);
                int length = ~chosen.second(i) - from;
                int one = random.nextInt(length);
                drawn.add(rows[from + one], rows[from + (one + random.nextInt(1, length)) % length], 1);
            }
        }
        return drawn.build();
    }
}
