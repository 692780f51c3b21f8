package org.plpexplorer.learn.forest;

/**
 * The shapes from which a number's part in an additive model is made, as heights by band. The first is a line, halfway
 * between straight in the number and straight in its rank. The second leans that towards either. The others are ever
 * shorter and lower waves over the ranks, as in a random walk. The line is taken out of all others.
 */
final class CurveBasis {
    private static final int WAVES = 16;

    /** Numbers more standard deviations than this from the mean count as that far. */
    private static final double OUTLYING = 3;

    private static final double LEAN = 2;

    private CurveBasis() {}

    /** For bands with the given ascending numbers and rows; none if the rows are all in one. */
    static double[][] over(double[] numbers, int[] counts) {
        int bands = numbers.length;
        double[] ranks = new double[bands];
        double rows = 0;
        for (int band = 0; band < bands; band++) {
            ranks[band] = rows + counts[band] / 2.0;
            rows += counts[band];
        }
        if (!(covariance(ranks, ranks, counts) > 1e-9)) {
            return new double[0][];
        }
        double[] byRank = standardised(ranks.clone(), counts);
        double[] byNumber = new double[bands];
        double largest = Math.max(-numbers[0], numbers[bands - 1]) + Double.MIN_NORMAL;
        for (int band = 0; band < bands; band++) {
            byNumber[band] = numbers[band] / largest;
        }
        standardised(byNumber, counts);
        for (int band = 0; band < bands; band++) {
            byNumber[band] = Math.max(-OUTLYING, Math.min(OUTLYING, byNumber[band]));
        }
        standardised(byNumber, counts);
        double[][] curves = new double[bands == 2 ? 1 : 2 + Math.min(WAVES, bands - 1)][bands];
        for (int band = 0; band < bands; band++) {
            curves[0][band] = byNumber[band] + byRank[band];
            double first = StrictMath.cos(Math.PI * ranks[band] / rows);
            double before = 1;
            double wave = first;
            for (int curve = 1; curve < curves.length; curve++) {
                curves[curve][band] =
                        curve == 1 ? LEAN * (byNumber[band] - byRank[band]) : Math.sqrt(2) * wave * 2 / curve;
                // Chebyshev's step from the cosine of one multiple to that of the next.
                double next = 2 * first * wave - before;
                before = wave;
                wave = next;
            }
        }
        double[] line = standardised(curves[0], counts);
        for (int curve = 1; curve < curves.length; curve++) {
            double mean = mean(curves[curve], counts);
            double slope = covariance(curves[curve], line, counts);
            for (int band = 0; band < bands; band++) {
                curves[curve][band] -= mean + slope * line[band];
            }
        }
        return curves;
    }

    private static double[] standardised(double[] heights, int[] counts) {
        double mean = mean(heights, counts);
        double deviation = Math.sqrt(covariance(heights, heights, counts));
        for (int band = 0; band < heights.length; band++) {
            heights[band] = deviation > 0 ? (heights[band] - mean) / deviation : 0;
        }
        return heights;
    }

    private static double mean(double[] heights, int[] counts) {
        double sum = 0;
        double rows = 0;
        for (int band = 0; band < heights.length; band++) {
            sum += counts[band] * heights[band];
            rows += counts[band];
        }
        return sum / Math.max(1, rows);
    }

    /** Over the rows, of which each band has so many. */
    static double covariance(double[] one, double[] other, int[] counts) {
        double mean = mean(one, counts);
        double otherMean = mean(other, counts);
        double[] products = new double[one.length];
        for (int band = 0; band < one.length; band++) {
            products[band] = (one[band] - mean) * (other[band] - otherMean);
        }
        return mean(products, counts);
    }
}
