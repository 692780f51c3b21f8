package org.plpexplorer.learn.forest;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Shuffle;

/**
 * Each training row's score so far, and how the logistic loss would change with it. No implied pair is ever listed: a
 * rated row is one observation, whose score is to predict the share of its group that it beats. Each of the {@link Runs} has an offset
 * of its own, so that only differences within a group count. A listed pair is one observation too.
 */
final class Residuals {
    private static final double LEAST_STIFFNESS = 1e-4;
    private static final double LEAST_DISPERSION = 1e-9;
    private static final int FEWEST_PAIRS_SEEN = 20_000;
    private static final int PAIRS_SEEN_PER_ROW = 4;

    final double[] score;

    /** Minus the loss's first derivative. */
    final double[] pull;

    /** Its second derivative. */
    final double[] stiffness;

    /** The variance that chance alone would give the pull. */
    final double[] noise;

    private final Runs runs;
    private final double[] offsets;
    private final double[] noiseOfRun;
    private final double[] stiffnessOfRun;
    private final Pairs pairs;
    private final int pairsSeen;
    private int nextPair;
    private double allNoise;
    private double allStiffness;

    /** The rows of the runs become the training rows 0, 1 and so on. */
    Residuals(Examples examples, Runs runs, RandomGenerator random) {
        int rows = runs.rows().length;
        this.runs = runs;
        score = new double[rows];
        pull = new double[rows];
        stiffness = new double[rows];
        noise = new double[rows];
        offsets = new double[runs.starts().length - 1];
        noiseOfRun = new double[offsets.length];
        stiffnessOfRun = new double[offsets.length];
        for (int run = 0; run < offsets.length; run++) {
            double won = 0.5;
            double lost = 0.5;
            for (int row = runs.starts()[run]; row < runs.starts()[run + 1]; row++) {
                won += runs.targets()[row];
                lost += 1 - runs.targets()[row];
            }
            offsets[run] = StrictMath.log(won / lost);
        }
        pairs = examples.strict().size() == 0 ? Pairs.NONE : shuffled(examples, runs.rows(), random);
        pairsSeen = Math.min(pairs.size(), Math.max(FEWEST_PAIRS_SEEN, PAIRS_SEEN_PER_ROW * rows));
    }

    private static Pairs shuffled(Examples examples, int[] rows, RandomGenerator random) {
        Pairs pairs = examples.strict();
        int[] place = new int[examples.outcomes().size()];
        for (int i = 0; i < rows.length; i++) {
            place[rows[i]] = i;
        }
        // Weights are counts, unless they are so small that they can only be shares.
        double unit = Math.max(1, pairs.size() / pairs.weight());
        Pairs.Builder shuffled = new Pairs.Builder(pairs.size());
        for (int i : Shuffle.permutation(pairs.size(), random)) {
            shuffled.add(place[pairs.first(i)], place[pairs.second(i)], unit * pairs.weight(i));
        }
        return shuffled.build();
    }

    /** How many ratings and pairs an update of all rows sees. */
    int observations() {
        return runs.rated() + pairsSeen;
    }

    /** The noise for each unit of stiffness at the last update: about 1 for a yes or no, and less for a fine scale. */
    double dispersion() {
        return allNoise / (allStiffness + LEAST_STIFFNESS) + LEAST_DISPERSION;
    }

    /** Where a stretch from the first row must end to hold so many rows, and whatever they are compared with. */
    int closed(int rows) {
        return pairsSeen > 0 ? score.length : runs.starts()[runAt(rows - 1) + 1];
    }

    private int runAt(int row) {
        int found = Arrays.binarySearch(runs.starts(), row);
        return found < 0 ? -found - 2 : found;
    }

    /** Brings pull, stiffness and noise up to date with the scores, at least for a stretch of rows. */
    void update(int from, int to) {
        int first = pairsSeen > 0 ? 0 : runAt(from);
        int end = pairsSeen > 0 ? offsets.length : runAt(to - 1) + 1;
        IntStream.range(first, end).parallel().forEach(this::updateRun);
        allNoise = Arrays.stream(noiseOfRun, first, end).sum();
        allStiffness = Arrays.stream(stiffnessOfRun, first, end).sum();
        Stream.of(pull, stiffness, noise).forEach(sums -> Arrays.fill(sums, runs.rated(), sums.length, 0));
        for (int seen = 0; seen < pairsSeen; seen++, nextPair = nextPair + 1 == pairs.size() ? 0 : nextPair + 1) {
            int better = pairs.first(nextPair);
            int worse = pairs.second(nextPair);
            double doubt = logistic(score[worse] - score[better]);
            double force = pairs.weight(nextPair) * doubt;
            // Each row gets twice the pair's curvature, since both rows take a step.
            double spread = 2 * (force * (1 - doubt) + LEAST_STIFFNESS);
            add(better, force, spread, force * doubt);
            add(worse, -force, spread, force * doubt);
        }
    }

    /** Also takes Newton's step for the run's offset, which the pull allows for. */
    private void updateRun(int run) {
        int from = runs.starts()[run];
        int to = runs.starts()[run + 1];
        double offset = offsets[run];
        double[] targets = runs.targets();
        // A loop this plain runs on several rows at once.
        for (int row = from; row < to; row++) {
            pull[row] = logistic(score[row] + offset);
        }
        double force = 0;
        double spread = 0;
        for (int row = from; row < to; row++) {
            stiffness[row] = pull[row] * (1 - pull[row]) + LEAST_STIFFNESS;
            force += targets[row] - pull[row];
            spread += stiffness[row];
        }
        double step = Math.max(-1, Math.min(1, force / spread));
        double variance = 0;
        for (int row = from; row < to; row++) {
            double own = targets[row] - pull[row] - step * stiffness[row];
            pull[row] = own;
            noise[row] = own * own;
            variance += own * own;
        }
        offsets[run] += step;
        noiseOfRun[run] = variance;
        stiffnessOfRun[run] = spread;
    }

    private void add(int row, double force, double spread, double variance) {
        pull[row] += force;
        stiffness[row] += spread;
        noise[row] += variance;
        allNoise += variance;
        allStiffness += spread;
    }

    /** A series for the hyperbolic sine stands in for the exponential: it is far quicker, and the same on every platform. */
    private static double logistic(double lead) {
        double square = lead * lead;
        double sine = lead * (0.5 + square * (1.0 / 48 + square * (1.0 / 3_000)));
        return 0.5 + 0.5 * sine / Math.sqrt(1 + sine * sine);
    }
}
