package org.plpexplorer.analysis;

import java.util.List;
import org.plpexplorer.data.Split;
import org.plpexplorer.figure.Mean;

/**
 * Half the width of the 95% interval, in points, for a mean over splits of one table, as an estimate for other such
 * tables. It is Nadeau and Bengio's corrected resampled t. Their correction assumes that the spread between splits comes
 * from the table's items, which all splits share. That of models from a few pairs, and of the differences between
 * learners, mostly does not, so the correction is scaled by an overlap that is measured from the {@link Influence}s.
 *
 * <p>The factors were fitted on simulated tables, with other seeds than the benchmark's.
 */
public final class SplitMargin {
    private static final double TEST_SHARE = 1 - Split.TRAIN_SHARE;

    /** Tests show only a part of what an item does, for it also trains the models of other splits. */
    private static final double FOR_SHARED = 1.5;

    private static final double FOR_SHARED_IN_DIFFERENCES = 4.5;
    private static final double FOR_TRAINING = 0.3;
    private static final double FOR_UNSTABLE = 6;
    private static final double FOR_NOISE = 0.5;
    private static final double FOR_TIES = 0.4;
    private static final double FOR_EQUAL_SPLITS = 1.5;
    private static final double MOST_OVERLAP = 1.6;

    private SplitMargin() {}

    /**
     * For an accuracy.
     *
     * @param undecided the percentage that is left undecided
     * @param drawn how many pairs were drawn to learn from, or 0 if the models had all
     */
    public static double of(Mean accuracy, Mean undecided, List<Influence> splits, double drawn) {
        if (!splits.stream().allMatch(Influence::isKnown)) {
            return corrected(accuracy, 1);
        }
        double carried = carried(drawn, splits);
        // Spread beyond what the test items cause shows a learner that depends much on its training items.
        double unstable = 1 - shareOfSpread(Influence.variance(splits), accuracy, splits);
        double noise = Margin.noise(accuracy.mean(), 100 - accuracy.mean() - undecided.mean());
        double overlap = (1 + FOR_NOISE * carried * noise * noise)
                * Math.min(
                        MOST_OVERLAP,
                        FOR_SHARED * shared(accuracy, splits)
                                + carried * (FOR_TRAINING + FOR_UNSTABLE * carried * carried * unstable));
        // Near 100% few items fail, and the splits may have met none of them.
        double unseen =
                Math.min(1, Math.max(overlap, accuracy.mean() / 50 - 1)) * 100 * Margin.UNSEEN_FAILURES / items(splits);
        return Math.hypot(Math.hypot(corrected(accuracy, overlap), unseen), ofTies(undecided, carried));
    }

    /**
     * For the difference between two learners on the same splits.
     *
     * @param equal the share of the splits on which the two are level. Even if all are, the next might not be.
     * @param spread the standard deviation of their own accuracies, which is taken for the size of such a surprise
     */
    public static double ofDifference(
            Mean difference, Mean undecided, List<Influence> splits, double drawn, double equal, double spread) {
        if (!splits.stream().allMatch(Influence::isKnown)) {
            return corrected(difference, 1);
        }
        double overlap = Math.min(MOST_OVERLAP, FOR_SHARED_IN_DIFFERENCES * shared(difference, splits));
        return Math.hypot(
                Math.hypot(corrected(difference, overlap), FOR_EQUAL_SPLITS * equal * spread / difference.count()),
                ofTies(undecided, carried(drawn, splits)));
    }

    private static double items(List<Influence> splits) {
        return Math.max(
                1, splits.stream().mapToInt(Influence::observations).average().orElse(0) / TEST_SHARE);
    }

    /** From 0 to 1: a few pairs carry little of what is peculiar to the training items. */
    private static double carried(double drawn, List<Influence> splits) {
        return drawn == 0 ? 1 : drawn / (drawn + items(splits));
    }

    /** Whether a learner finds enough to decide by depends on the table too, and no test item shows that. */
    private static double ofTies(Mean undecided, double carried) {
        return FOR_TIES
                * carried
                * carried
                * undecided.margin()
                * Math.sqrt(undecided.count() * TEST_SHARE / Split.TRAIN_SHARE);
    }

    /** With an overlap of 1, Nadeau and Bengio's own. */
    private static double corrected(Mean mean, double overlap) {
        return mean.margin() * Math.sqrt(1 + overlap * mean.count() * TEST_SHARE / Split.TRAIN_SHARE);
    }

    /** About 1 if all the spread comes from test items that do the same in every split that has them. */
    private static double shared(Mean mean, List<Influence> splits) {
        return shareOfSpread(Math.max(0, Influence.covariance(splits)) / TEST_SHARE, mean, splits);
    }

    private static double shareOfSpread(double variance, Mean mean, List<Influence> splits) {
        double whole = Math.max(Influence.variance(splits), mean.spread() * mean.spread());
        return whole == 0 ? 1 : variance / whole;
    }
}
