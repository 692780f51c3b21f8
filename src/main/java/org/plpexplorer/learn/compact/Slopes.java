package org.plpexplorer.learn.compact;

import java.util.Arrays;

/** By row, the slope and the curvature of the pairs' log-likelihood, if the row with the higher score tends to win. */
final class Slopes {
    private static final int SMALLEST_BATCH = 3_000;

    /** The cap on the {@link #dispersion}, reached by ratings with two labels. More would only reflect repeated items. */
    private static final double MOST_DISPERSION = 2;

    final double[] slope;
    final double[] curvature;
    private final Contests pairs;
    private final int batch;
    private final double scale;
    private int next;

    private Slopes(Testimony testimony, int batch) {
        this.pairs = testimony.pairs();
        this.slope = new double[pairs.rows()];
        this.curvature = new double[pairs.rows()];
        this.batch = Math.min(batch, pairs.size());
        this.scale = testimony.observations() / Contests.TOTAL * pairs.size() / this.batch;
    }

    /** Slopes that are measured on all pairs. */
    static Slopes exact(Testimony testimony) {
        return new Slopes(testimony, Integer.MAX_VALUE);
    }

    /** Slopes that are measured on another batch of the pairs each time. */
    static Slopes inBatches(Testimony testimony) {
        return new Slopes(
                testimony, Math.max(SMALLEST_BATCH, 2 * testimony.pairs().rows()));
    }

    /** How much more often a row wins than loses with such a lead: close to tanh(lead / 2), and much quicker. */
    static double margin(double lead) {
        double stretched = lead * (0.5 + lead * lead * 0.02);
        return stretched / Math.sqrt(1 + stretched * stretched);
    }

    void measure(double[] scores) {
        Arrays.fill(slope, 0);
        Arrays.fill(curvature, 0);
        for (int n = 0; n < batch; n++) {
            int better = pairs.better()[next];
            int worse = pairs.worse()[next];
            double upset = 0.5 - 0.5 * margin(scores[better] - scores[worse]);
            double pull = scale * pairs.weights()[next] * upset;
            slope[better] += pull;
            slope[worse] -= pull;
            curvature[better] += pull * (1 - upset);
            curvature[worse] += pull * (1 - upset);
            next = next + 1 == pairs.size() ? 0 : next + 1;
        }
    }

    /** The variance of a sum of slopes, for each unit of curvature. It is not 1, because pairs share their rows. */
    double dispersion() {
        double squares = Double.MIN_NORMAL;
        double bends = Double.MIN_NORMAL;
        for (int row = 0; row < slope.length; row++) {
            squares += slope[row] * slope[row];
            bends += curvature[row];
        }
        return Math.min(MOST_DISPERSION, squares / bends);
    }
}
