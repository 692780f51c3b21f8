package org.plpexplorer.learn.forest;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;

/**
 * The scores that a node of a boosted tree gives the values of one attribute: a Newton step from the node's own score,
 * shrunk where the evidence is thin. Each instance is scratch space for its attribute, and is fitted again and again.
 */
final class ValueScores {
    /** Added to the stiffness, as in ridge regression. */
    private static final double RIDGE = 0.3;

    /** A step is halved when its squared z-score is this, so that noisy data is fitted more slowly than clean data. */
    private static final double HALVING = 50;

    /** Newton's method overshoots where the loss is nearly straight. */
    private static final double LONGEST_STEP = 4;

    /** How much a range of numbers borrows from the next range, which is likely to behave much the same. */
    private static final double BORROWED = 0.5;

    private static final int VALUE_BITS = Short.SIZE;
    private static final double SORTING_UNIT = 0x1p-30;

    private final Question question;
    private final short[] column;
    private final int ranges;
    private final @Nullable Order pinned;
    private final double[] pull;
    private final double[] stiffness;
    private final double[] noise;
    private final double[] scores;

    ValueScores(Outcomes outcomes, int attribute, @Nullable Order pinned) {
        Attribute described = outcomes.domain().get(attribute);
        this.question = outcomes.domain().question(attribute);
        this.column = outcomes.column(attribute);
        this.ranges =
                described.isNumeric() ? described.size() - (described.values().contains("") ? 1 : 0) : 1;
        this.pinned = pinned;
        this.pull = new double[described.size()];
        this.stiffness = new double[pull.length];
        this.noise = new double[pull.length];
        this.scores = new double[pull.length];
    }

    Question question() {
        return question;
    }

    short[] column() {
        return column;
    }

    /** The scores of the last fit, by value. */
    double[] scores() {
        return scores.clone();
    }

    /** Fits scores within bounds to the first so many rows, and returns by how much they lower the loss. */
    double fit(Residuals residuals, int[] rows, int count, double base, double lowest, double highest) {
        for (int value = 0; value < pull.length; value++) {
            pull[value] = 0;
            stiffness[value] = 0;
            noise[value] = 0;
        }
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            int value = column[row];
            pull[value] += residuals.pull()[row] - base * residuals.stiffness()[row];
            stiffness[value] += residuals.stiffness()[row];
            noise[value] += residuals.noise()[row];
        }
        if (ranges > 2) {
            borrow(pull, BORROWED);
            borrow(stiffness, BORROWED);
            borrow(noise, BORROWED * BORROWED);
        }
        for (int value = 0; value < pull.length; value++) {
            double signal = pull[value] * pull[value];
            double divisor = (signal + HALVING * noise[value]) * (stiffness[value] + RIDGE);
            scores[value] = divisor > 0 ? signal * pull[value] / divisor : 0;
        }
        if (pinned != null) {
            poolViolators(pinned);
        }
        double floor = Math.max(lowest, base - LONGEST_STEP);
        double ceiling = Math.min(highest, base + LONGEST_STEP);
        double gain = 0;
        for (int value = 0; value < pull.length; value++) {
            scores[value] = Math.max(floor, Math.min(ceiling, base + scores[value]));
            double step = scores[value] - base;
            gain += step * (2 * pull[value] - step * (stiffness[value] + RIDGE));
        }
        return gain;
    }

    /** Adds to each range a share of its neighbours' sums, less for each further step. */
    private void borrow(double[] sums, double share) {
        double fromBelow = 0;
        for (int range = 0; range < ranges; range++) {
            scores[range] = fromBelow;
            fromBelow = share * (fromBelow + sums[range]);
        }
        double fromAbove = 0;
        for (int range = ranges - 1; range >= 0; range--) {
            double own = sums[range];
            sums[range] += scores[range] + fromAbove;
            fromAbove = share * (fromAbove + own);
        }
    }

    /** Isotonic regression by pooling adjacent violators: the nearest scores that never rise along an order. */
    private void poolViolators(Order order) {
        double[] means = new double[order.size()];
        double[] weights = new double[order.size()];
        int[] starts = new int[order.size() + 1];
        int pools = 0;
        for (int rank = 0; rank < order.size(); rank++) {
            double mean = scores[order.valueAt(rank)];
            double weight = stiffness[order.valueAt(rank)] + RIDGE;
            while (pools > 0 && means[pools - 1] < mean) {
                pools--;
                mean = (mean * weight + means[pools] * weights[pools]) / (weight + weights[pools]);
                weight += weights[pools];
            }
            means[pools] = mean;
            weights[pools++] = weight;
            starts[pools] = rank + 1;
        }
        for (int pool = 0; pool < pools; pool++) {
            for (int rank = starts[pool]; rank < starts[pool + 1]; rank++) {
                scores[order.valueAt(rank)] = means[pool];
            }
        }
    }

    /** The values by falling score. Scores closer than a billionth may come in either order. */
    Order order() {
        if (pinned != null) {
            return pinned;
        }
        long[] keys = new long[scores.length];
        Arrays.setAll(keys, value -> (long) (-scores[value] / SORTING_UNIT) << VALUE_BITS | value);
        Arrays.sort(keys);
        int[] values = new int[keys.length];
        Arrays.setAll(values, rank -> (short) keys[rank]);
        return Order.of(values);
    }
}
