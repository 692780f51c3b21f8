package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.distribution.continuous.TDistribution;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Tally;

/**
 * Half the width of a 95% interval for an accuracy. Pairs that share a row stand or fall together, so 100 rated rows are
 * about 100 observations and not 4,950. The variance is that of a sum over items and, where rows come in groups, over
 * groups too: the cluster-robust one for dyads.
 */
final class Margin {

    /** After n successes and no failure, 3/n is the failure rate that can still not be ruled out. */
    static final double UNSEEN_FAILURES = 3;

    /** Of the pairs that one model ties and another decides, the other gets from half to all right. */
    private static final double FOR_TIES = 0.75;

    private Margin() {}

    /** What is known of an accuracy's error: each item's part in it, its weight, and the variance of their sum. */
    private record Errors(double[] ofItem, double[] asked, double variance, double total) {}

    static double of(RowTallies marks, Items items, Ratings ratings) {
        Errors errors = errors(marks, items, ratings);
        return errors.total == 0 ? Double.NaN : of(errors.variance, errors.asked, errors.total);
    }

    /**
     * For the pooled folds of a cross-validation, as an estimate for the model that learned from everything.
     *
     * @param fitted that model's tally on its own examples
     */
    static double ofFolds(RowTallies marks, Items items, Ratings ratings, Tally fitted) {
        Errors errors = errors(marks, items, ratings);
        Tally tally = marks.tally();
        if (errors.total == 0) {
            return Double.NaN;
        }
        // Each item also trains the other folds' models, so the folds err together. With pure noise that doubles the
        // variance.
        double noise = noise(tally.correct(), tally.wrong());
        // The final model may tie more or fewer pairs than the folds' models do. Its training pairs show how many.
        double ties = Math.abs(fitted.undecided() / fitted.total() - tally.undecided() / tally.total());
        return Math.min(1, Math.hypot(of((1 + noise) * errors.variance, errors.asked, errors.total), FOR_TIES * ties));
    }

    /** From 0 for a model that is never wrong, to 1 for one that does no better than a coin. */
    static double noise(double right, double wrong) {
        return right == 0 ? 1 : Math.min(1, 2 * wrong / (right + wrong));
    }

    static Influence influence(RowTallies marks, Items items, Ratings ratings) {
        Errors errors = errors(marks, items, ratings);
        return errors.total == 0
                ? Influence.UNKNOWN
                : Influence.of(errors.ofItem, errors.variance, errors.total, observations(errors.asked));
    }

    private static Errors errors(RowTallies marks, Items items, Ratings ratings) {
        double total = Arrays.stream(marks.asked()).sum() / 2;
        double share = Arrays.stream(marks.right()).sum() / 2 / total;
        double[] ofRow = new double[marks.asked().length];
        double[] ofItem = new double[items.count()];
        double[] asked = new double[items.count()];
        for (int row = 0; row < ofRow.length; row++) {
            ofRow[row] = marks.right()[row] - share * marks.asked()[row];
            ofItem[items.ofRow()[row]] += ofRow[row];
            asked[items.ofRow()[row]] += marks.asked()[row];
        }
        Tally squares = marks.squares();
        double ofPairs =
                squares.correct() * (1 - share) * (1 - share) + (squares.total() - squares.correct()) * share * share;
        double variance = once(ofItem, ofPairs) + Math.max(0, byGroups(ofRow, ratings) - once(ofRow, ofPairs));
        return new Errors(ofItem, asked, variance, total);
    }

    /** For sets of pairs that have nothing in common. */
    static double ofIndependent(List<Tally> parts, Tally sum) {
        return sum.total() == 0 ? Double.NaN : of(variance(parts, sum), totals(parts), sum.total());
    }

    /** For cases that are held out in turn. As in {@link #ofFolds}, each also helps to predict the others. */
    static double ofHeldOut(List<Tally> parts, Tally sum) {
        if (sum.total() == 0) {
            return Double.NaN;
        }
        double observations = observations(totals(parts));
        double variance = (1 + noise(sum.correct(), sum.wrong())) * variance(parts, sum);
        return Math.min(1, Math.max(byStudent(variance, observations) / sum.total(), UNSEEN_FAILURES / observations));
    }

    private static double variance(List<Tally> parts, Tally sum) {
        return sumOfSquares(parts.stream()
                .mapToDouble(part -> part.correct() - sum.accuracy() * part.total())
                .toArray());
    }

    private static double[] totals(List<Tally> parts) {
        return parts.stream().mapToDouble(Tally::total).toArray();
    }

    private static double of(double variance, double[] asked, double total) {
        double observations = observations(asked);
        return Math.min(1, Math.hypot(byStudent(variance, observations) / total, UNSEEN_FAILURES / observations));
    }

    private static double byStudent(double variance, double observations) {
        return new TDistribution(observations - 1).inverseCumulativeProbability(0.975)
                * Math.sqrt(variance * observations / (observations - 1));
    }

    /** A few rows of a rare label are in most pairs, and then there are hardly more observations than those. */
    private static double observations(double[] asked) {
        return Math.max(2, Math.pow(Arrays.stream(asked).sum(), 2) / sumOfSquares(asked));
    }

    /** A pair is in the sums of both its ends, and its own variance must count only once. */
    private static double once(double[] sums, double ofPairs) {
        double twice = sumOfSquares(sums);
        return Math.max(twice - ofPairs, twice / 2);
    }

    private static double byGroups(double[] ofRow, Ratings ratings) {
        double[] ofGroup = new double[ratings.groups()];
        for (int group = 0; group < ofGroup.length; group++) {
            for (int i = ratings.start(group); i < ratings.start(group + 1); i++) {
                ofGroup[group] += ofRow[ratings.row(i)] / 2;
            }
        }
        return ofGroup.length < 2 ? 0 : sumOfSquares(ofGroup) * ofGroup.length / (ofGroup.length - 1);
    }

    static double sumOfSquares(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value * value;
        }
        return sum;
    }
}
