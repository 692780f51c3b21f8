package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * How the crowd's additive weights are spread: a Student distribution around the mean of each segment, with one full covariance, drawn again in each round
 * of a Gibbs sampler. Each term has a scale of its own (Huang and Wand, 2013), so that a term on which people agree
 * costs little.
 */
final class WeightPrior {
    /** The higher, the nearer to zero correlations are held. */
    private static final double FIRMNESS = 6;

    private static final double USUAL_DEVIATION = 1;
    private static final double MEAN_VARIANCE = 9;

    /** The prior on the variance between the segments' means: its degrees of freedom, and its sum of squares. */
    private static final double APART_FIRMNESS = 4;

    private static final double USUALLY_APART = 2;

    private final RandomGenerator random;
    private final int terms;
    private final double[] scales;
    private final double[] centre;
    private final double[] apart;
    private double[][] means;

    /** By segment its mean and its number of people, and the Cholesky factor of the covariance, by which the means are also divided. */
    record Spread(double[][] means, double[] sizes, double[][] root, double[][] whitened) {
        Spread(double[][] means, double[] sizes, double[][] root) {
            this(
                    means,
                    sizes,
                    root,
                    Arrays.stream(means)
                            .map(mean -> Triangles.solve(root, mean))
                            .toArray(double[][]::new));
        }
    }

    WeightPrior(double[][] start, RandomGenerator random) {
        this.random = random;
        this.terms = start[0].length;
        this.means = start;
        this.scales = new double[terms];
        Arrays.fill(scales, FIRMNESS);
        centre = new double[terms];
        apart = new double[terms];
        Arrays.fill(apart, MEAN_VARIANCE);
    }

    Spread next(List<WeightWalker> people) {
        double[][] squares = Triangles.diagonal(terms, 0);
        double[][] sums = new double[means.length][terms];
        double[] totals = new double[means.length];
        double[] sizes = new double[means.length];
        double[] gap = new double[terms];
        Arrays.fill(sizes, 1);
        for (WeightWalker person : people) {
            int segment = person.segment();
            for (int term = 0; term < terms; term++) {
                gap[term] = person.weight(term) - means[segment][term];
                sums[segment][term] += person.typicality() * person.weight(term);
            }
            Triangles.addSquare(squares, gap, person.typicality());
            totals[segment] += person.typicality();
            sizes[segment]++;
        }
        for (int term = 0; term < terms; term++) {
            squares[term][term] += scales[term];
        }
        double[][] root = inverseWishart(Triangles.root(squares), people.size() + FIRMNESS + terms - 1);
        double[][] precision = precision(root);
        Arrays.setAll(
                scales,
                term -> chiSquare(FIRMNESS + terms, random)
                        / (precision[term][term] + 1 / (FIRMNESS * USUAL_DEVIATION * USUAL_DEVIATION)));
        means = IntStream.range(0, means.length)
                .mapToObj(k -> mean(root, precision, sums[k], totals[k]))
                .toArray(double[][]::new);
        drawCentre();
        return new Spread(means, sizes, root);
    }

    /** By Bartlett's decomposition, in the form whose result is a lower triangle again. */
    private double[][] inverseWishart(double[][] scale, double freedom) {
        double[][] bartlett = Triangles.diagonal(terms, 0);
        for (int i = 0; i < terms; i++) {
            Arrays.setAll(bartlett[i], j -> random.nextGaussian());
            bartlett[i][i] = Math.sqrt(chiSquare(freedom - terms + 1 + i, random));
        }
        return Arrays.stream(scale)
                .map(row -> Triangles.solveTransposed(bartlett, row))
                .toArray(double[][]::new);
    }

    private double[][] precision(double[][] root) {
        double[][] precision = Triangles.diagonal(terms, 0);
        for (int term = 0; term < terms; term++) {
            double[] unit = new double[terms];
            unit[term] = 1;
            Triangles.addSquare(precision, Triangles.solveTransposed(root, unit), 1);
        }
        return precision;
    }

    private double[] mean(double[][] root, double[][] precision, double[] sum, double total) {
        double[][] joint = Arrays.stream(precision)
                .map(row -> Arrays.stream(row).map(one -> one * total).toArray())
                .toArray(double[][]::new);
        double[] pull = Triangles.solveTransposed(root, Triangles.solve(root, sum));
        for (int term = 0; term < terms; term++) {
            joint[term][term] += 1 / apart[term];
            pull[term] += centre[term] / apart[term];
        }
        double[][] factor = Triangles.root(joint);
        double[] whitened = Triangles.solve(factor, pull);
        Arrays.setAll(whitened, term -> whitened[term] + random.nextGaussian());
        return Triangles.solveTransposed(factor, whitened);
    }

    /** The segments' means lie around a centre, so that a small segment borrows from the others where they agree. */
    private void drawCentre() {
        for (int term = 0; term < terms; term++) {
            double precision = means.length / apart[term] + 1 / MEAN_VARIANCE;
            double sum = 0;
            for (double[] mean : means) {
                sum += mean[term];
            }
            centre[term] = sum / apart[term] / precision + random.nextGaussian() / Math.sqrt(precision);
            double squares = USUALLY_APART;
            for (double[] mean : means) {
                squares += (mean[term] - centre[term]) * (mean[term] - centre[term]);
            }
            apart[term] = squares / chiSquare(APART_FIRMNESS + means.length, random);
        }
    }

    /** By Wilson and Hilferty's cube, which is close from five degrees of freedom on. */
    static double chiSquare(double freedom, RandomGenerator random) {
        double variance = 2 / (9 * freedom);
        double side = Math.max(0.1, 1 - variance + Math.sqrt(variance) * random.nextGaussian());
        return freedom * side * side * side;
    }
}
