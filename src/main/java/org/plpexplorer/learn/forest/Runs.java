package org.plpexplorer.learn.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Shuffle;

/**
 * The training rows in an order in which any long stretch is a fair sample. Rated rows come in runs, in random order. A run is a
 * group of ratings, or every n-th row of a large group (a hand). The rows that are only in listed pairs follow.
 *
 * @param rows those of the outcomes
 * @param starts where each run starts, and then where the last ends
 * @param targets by place in a run, the row's mean rank in its group, from 0 for the worst label to 1 for the best
 */
record Runs(int[] rows, int[] starts, double[] targets) {
    private static final int LONGEST = 2_048;

    /** Every {@code stride}-th of the ratings' rows between two places. */
    private record Hand(int from, int to, int stride) {}

    static Runs of(Examples examples, RandomGenerator random) {
        Ratings ratings = examples.ratings();
        List<Hand> hands = new ArrayList<>();
        for (int group = 0; group < ratings.groups(); group++) {
            int start = ratings.start(group);
            int end = ratings.start(group + 1);
            if (start < end && ratings.level(ratings.row(start)) != ratings.level(ratings.row(end - 1))) {
                int stride = (end - start + LONGEST - 1) / LONGEST;
                for (int hand = 0; hand < stride; hand++) {
                    hands.add(new Hand(start + hand, end, stride));
                }
            }
        }
        double[] ranks = ranks(ratings);
        int[] rows = new int[examples.outcomes().size()];
        int[] starts = new int[hands.size() + 1];
        double[] targets = new double[ranks.length];
        BitSet listed = new BitSet();
        examples.strict().firsts().forEach(listed::set);
        examples.strict().seconds().forEach(listed::set);
        int count = 0;
        int run = 0;
        for (int next : Shuffle.permutation(hands.size(), random)) {
            Hand hand = hands.get(next);
            for (int i = hand.from; i < hand.to; i += hand.stride) {
                listed.clear(ratings.row(i));
                targets[count] = ranks[i];
                rows[count++] = ratings.row(i);
            }
            starts[++run] = count;
        }
        int[] others = listed.stream().toArray();
        for (int next : Shuffle.permutation(others.length, random)) {
            rows[count++] = others[next];
        }
        return new Runs(Arrays.copyOf(rows, count), starts, targets);
    }

    /** By place in the ratings' rows. */
    private static double[] ranks(Ratings ratings) {
        double[] ranks = new double[ratings.size()];
        ratings.forEachRun((from, to, end) -> Arrays.fill(ranks, from, to, from + to));
        for (int group = 0; group < ratings.groups() && ranks.length > 0; group++) {
            double best = ranks[ratings.start(group)];
            double worst = ranks[ratings.start(group + 1) - 1];
            for (int i = ratings.start(group); i < ratings.start(group + 1); i++) {
                ranks[i] = (worst - ranks[i]) / (worst - best);
            }
        }
        return ranks;
    }

    /** How many rows are in runs. */
    int rated() {
        return starts[starts.length - 1];
    }
}
