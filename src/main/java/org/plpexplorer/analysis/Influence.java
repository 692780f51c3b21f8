package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How far each block of a table's items moves an accuracy, in millionths. The blocks are the same in every split, so
 * what a block does in split after split is peculiar to the table, and more splits do not average it away.
 *
 * @param observations about how many independent ones the test had
 */
public record Influence(int observations, int[] ofBlock) {
    public static final int BLOCKS = 32;

    /** Where the items were not held out, and in older files. */
    public static final Influence UNKNOWN = new Influence(0, new int[0]);

    private static final double UNIT = 1e-6;
    private static final double POINTS = 100 * UNIT;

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

    boolean isKnown() {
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

    /** The variance that the choice of test items gives one split's accuracy, in squared points. */
    static double variance(List<Influence> splits) {
        return splits.stream()
                .mapToDouble(split -> Margin.sumOfSquares(Arrays.stream(split.ofBlock)
                        .mapToDouble(part -> part * POINTS)
                        .toArray()))
                .average()
                .orElse(0);
    }

    /** The covariance that shared test items give the accuracies of two splits, in squared points. */
    static double covariance(List<Influence> splits) {
        double[] sums = IntStream.range(0, BLOCKS)
                .mapToDouble(block -> splits.stream()
                        .mapToDouble(split -> split.ofBlock[block] * POINTS)
                        .sum())
                .toArray();
        return (Margin.sumOfSquares(sums) / splits.size() - variance(splits)) / (splits.size() - 1);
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
