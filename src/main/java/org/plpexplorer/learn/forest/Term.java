package org.plpexplorer.learn.forest;

import java.util.Arrays;

/**
 * What one attribute adds to the score in an additive model. A number adds a straight line and some waves, and each named
 * value or blank a constant. Each part is shrunk as far as the data says that parts of its kind are small.
 */
final class Term {
    /** The variance of the longest wave and of a named value, against that of a slope, before any evidence. */
    private static final double WAVE_VARIANCE = 0.05;

    private static final double VALUE_VARIANCE = 2;

    /** What the other attributes say of this one's variances counts as so many observations. */
    private static final double BORROWED = 8;

    final Bins bins;

    /** By code. */
    final double[] scores;

    private final int[] counts;
    private final double[][] curves;
    private final double[] heights;
    private final Part plain = new Part();
    private final Part waves = new Part();

    /** Some coefficients with one variance, and what the last fit says of that. */
    private static final class Part {
        double variance;
        double squares;
        double freedom;

        void expect(double usual) {
            variance = (squares + BORROWED * usual) / (freedom + BORROWED);
        }

        void forget() {
            squares = 0;
            freedom = 0;
        }
    }

    Term(Bins bins, int rows, double variance) {
        this.bins = bins;
        this.scores = new double[bins.size];
        this.counts = new int[bins.size];
        for (int row = 0; row < rows; row++) {
            counts[bins.codes[row]]++;
        }
        this.curves = CurveBasis.over(bins.numbers, counts);
        this.heights = new double[curves.length];
        expect(variance);
    }

    /** Takes the variance of slopes among all attributes as a guide to its own. */
    void expect(double variance) {
        plain.expect(variance);
        waves.expect(WAVE_VARIANCE * variance);
    }

    double plainSquares() {
        return plain.squares;
    }

    double plainFreedom() {
        return plain.freedom;
    }

    /** The effective number of coefficients. */
    double freedom() {
        return plain.freedom + waves.freedom;
    }

    /** Goes a share of the way to the best scores for the first so many rows, given the other attributes'. */
    void refit(Residuals residuals, int rows, double dispersion, double share) {
        double[] sums = new double[scores.length];
        double[] weights = new double[scores.length];
        short[] codes = bins.codes;
        for (int row = 0; row < rows; row++) {
            sums[codes[row]] += residuals.pull[row];
            weights[codes[row]] += residuals.stiffness[row];
        }
        for (int code = 0; code < sums.length; code++) {
            sums[code] += weights[code] * scores[code];
        }
        double[] steps = fitted(sums, weights, dispersion);
        if (bins.pinned) {
            rising(steps, weights);
        }
        for (int code = 0; code < steps.length; code++) {
            double before = scores[code];
            scores[code] = (1 - share) * before + share * steps[code];
            steps[code] = scores[code] - before;
        }
        for (int row = 0; row < rows; row++) {
            residuals.score[row] += steps[codes[row]];
            residuals.pull[row] -= residuals.stiffness[row] * steps[codes[row]];
        }
    }

    /** One round of coordinate descent on the sums by code: the level, the named values, and then each curve. */
    private double[] fitted(double[] sums, double[] weights, double dispersion) {
        plain.forget();
        waves.forget();
        int bands = bins.numbers.length;
        double[] fit = new double[sums.length];
        for (int curve = 0; curve < curves.length; curve++) {
            raise(fit, curves[curve], heights[curve]);
        }
        double ridge = dispersion / (VALUE_VARIANCE * plain.variance);
        double sum = 0;
        double weight = Double.MIN_NORMAL;
        for (int code = 0; code < fit.length; code++) {
            double say = code < bands ? 1 : ridge / (weights[code] + ridge);
            sum += say * (sums[code] - weights[code] * fit[code]);
            weight += say * weights[code];
        }
        double level = sum / weight;
        for (int code = 0; code < fit.length; code++) {
            fit[code] += level;
            if (code >= bands) {
                double own = (sums[code] - level * weights[code]) / (weights[code] + ridge);
                double trust = weights[code] / (weights[code] + ridge);
                fit[code] += own;
                plain.squares += own * own / VALUE_VARIANCE;
                plain.freedom += trust * (1 - trust * ridge / weight);
            }
        }
        for (int curve = 0; curve < curves.length; curve++) {
            Part part = curve == 0 ? plain : waves;
            double[] shape = curves[curve];
            double penalty = dispersion / part.variance;
            double along = 0;
            double length = 0;
            for (int code = 0; code < bands; code++) {
                along += shape[code] * (sums[code] - weights[code] * fit[code]);
                length += shape[code] * shape[code] * weights[code];
            }
            double step = (along - penalty * heights[curve]) / (length + penalty);
            heights[curve] += step;
            raise(fit, shape, step);
            part.squares += heights[curve] * heights[curve];
            part.freedom += length / (length + penalty);
        }
        return fit;
    }

    private static void raise(double[] fit, double[] shape, double height) {
        for (int code = 0; code < shape.length; code++) {
            fit[code] += height * shape[code];
        }
    }

    /** Isotonic regression by pooling adjacent violators: the nearest scores that never fall up the ladder. */
    private void rising(double[] fit, double[] weights) {
        double[] means = new double[bins.ladder];
        double[] masses = new double[means.length];
        int[] starts = new int[means.length + 1];
        int pools = 0;
        for (int code = 0; code < means.length; code++) {
            double mean = fit[code];
            double mass = weights[code] + 1e-9;
            while (pools > 0 && means[pools - 1] > mean) {
                pools--;
                mean = (mean * mass + means[pools] * masses[pools]) / (mass + masses[pools]);
                mass += masses[pools];
            }
            means[pools] = mean;
            masses[pools++] = mass;
            starts[pools] = code + 1;
        }
        for (int pool = 0; pool < pools; pool++) {
            Arrays.fill(fit, starts[pool], starts[pool + 1], means[pool]);
        }
    }

    /** The variance of its scores over the rows. */
    double variance() {
        return CurveBasis.covariance(scores, scores, counts);
    }
}
