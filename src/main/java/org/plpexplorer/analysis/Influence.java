package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Split;
import org.plpexplorer.figure.Mean;

/**
 * How far each block of a table's items moves an accuracy, in millionths. The blocks are the same in every split, so
 * what a block does in split after split is the luck of the table, which more splits do not average away.
 *
 * @param observations about how many independent ones the test had
 */
public record Influence(int observations, int[] ofBlock) {
    public static final int BLOCKS = 32;

    /** Where the items were not held out, and in older files. */
    public static final Influence UNKNOWN = new Influence(0, new int[0]);

    private static final double UNIT = 1e-6;
    private static final double TEST_SHARE = 1 - Split.TRAIN_SHARE;

    /**
     * A table's luck also reaches the models through their training items, which no test shows. These allow for it, and
     * were chosen on other simulated tables than the benchmark's.
     */
    private static final double FOR_TRAINING = 3;

    private static final double FOR_NOISE = 0.5;
    private static final double LEAST_OVERLAP = 0.1;

    private static final double MOST_OVERLAP = 1.25;

    /** How much the models of a table leave undecided is its luck too. This share of the spread of that counts. */
    private static final double FOR_TIES = 0.4;

    /** The squares of the blocks' parts add up to about the variance that {@link Margin} finds. */
    static Influence of(double[] ofItem, double variance, double total, double observations) {
        double squares = Margin.sumOfSquares(ofItem);
        double scale = squares == 0 ? 0 : Math.sqrt(variance / squares) / total / UNIT;
        double[] sums = new double[BLOCKS];
        // Tables are often sorted, and blocks that took rows in turn would be more alike than chance makes them.
        SplittableRandom dealing = new SplittableRandom(1);
        for (double part : ofItem) {
            sums[dealing.nextInt(BLOCKS)] += part;
        }
        return new Influence(
                (int) Math.round(observations),
                Arrays.stream(sums)
                        .mapToInt(sum -> (int) Math.round(sum * scale))
                        .toArray());
    }

    private boolean isKnown() {
        return ofBlock.length == BLOCKS;
    }

    /** The influence on the difference of two accuracies on one split. */
    public Influence minus(Influence other) {
        return isKnown() && other.isKnown()
                ? new Influence(
                        observations,
                        IntStream.range(0, BLOCKS)
                                .map(block -> ofBlock[block] - other.ofBlock[block])
                                .toArray())
                : UNKNOWN;
    }

    /**
     * Half the width of the 95% interval for a mean over splits, in points, as an estimate for other such tables. It is
     * Nadeau and Bengio's corrected resampled t, whose correction is for splits that err alike on the items they share.
     * Models from a few pairs, and the differences between learners, hardly do, so it is scaled by how far they do.
     *
     * @param undecided the mean over the same splits of what is left undecided
     * @param drawn how many pairs were drawn to learn from, or 0 if the models had all
     * @param difference whether the mean is of differences between two learners
     */
    public static double margin(Mean mean, Mean undecided, List<Influence> splits, int drawn, boolean difference) {
        if (mean.count() < 2) {
            return Double.NaN;
        }
        double correction = mean.count() * TEST_SHARE / Split.TRAIN_SHARE;
        if (!splits.stream().allMatch(Influence::isKnown)) {
            return mean.margin() * Math.sqrt(1 + correction);
        }
        double observations = Math.max(
                1, splits.stream().mapToInt(Influence::observations).average().orElse(0) / TEST_SHARE);
        // A few pairs carry little of the training items' luck, and two learners share much of it.
        double luck = drawn == 0 ? 1 : drawn / (drawn + observations);
        double noise = difference ? 0 : Margin.noise(mean.mean(), 100 - mean.mean() - undecided.mean());
        double overlap = (1 + luck * FOR_NOISE * noise * noise)
                * Math.min(MOST_OVERLAP, (difference ? 0 : luck * LEAST_OVERLAP) + FOR_TRAINING * agreement(splits));
        double ties = luck * FOR_TIES * undecided.margin() / (difference ? 2 : 1);
        // Near 100% few items fail, and splits may well agree on none of them.
        double unseen = difference
                ? 0
                : Math.min(1, Math.max(overlap, mean.mean() / 50 - 1)) * 100 * Margin.UNSEEN_FAILURES / observations;
        return Math.sqrt(
                Math.pow(mean.margin(), 2) * (1 + overlap * correction) + ties * ties * correction + unseen * unseen);
    }

    /** The correlation of an item's influence between two splits that both test it, from 0 to about 1. */
    private static double agreement(List<Influence> splits) {
        double products = 0;
        double squares = 0;
        for (int block = 0; block < BLOCKS; block++) {
            double sum = 0;
            for (Influence split : splits) {
                double part = split.ofBlock[block];
                products += 2 * sum * part;
                squares += part * part;
                sum += part;
            }
        }
        return squares == 0 ? 1 : Math.max(0, products) / (splits.size() - 1) / squares / TEST_SHARE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Influence that
                && observations == that.observations
                && Arrays.equals(ofBlock, that.ofBlock);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(ofBlock);
    }
}
