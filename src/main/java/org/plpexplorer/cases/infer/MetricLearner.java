package org.plpexplorer.cases.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.task.Progress;

/**
 * Learns a metric under which problems with like ideals are near. A feature's relevance is the variance of the inferred
 * ideals that it explains, less what chance would. The directions come from a ridge regression of the ideals on the
 * most relevant terms, which sees what features say together, and make up half of the distance.
 */
final class MetricLearner {
    private static final int MOST_TERMS = 100;
    private static final int MOST_DIRECTIONS = 32;
    private static final double RIDGE_PER_TERM = 8;

    private final List<Feature> features;
    private final Retrieval table;
    private final int[] rows;
    private final double[] relevance;
    private final List<Evidence> terms = new ArrayList<>();

    /** A term with its variance and, for each trait, the sum of its products with the deviations. */
    private record Evidence(Metric.Term term, double variance, double[] products) {
        double strength() {
            return Vectors.dot(products, products) / variance;
        }
    }

    /** Learns from some rows of a table. Deviations are by row and trait. */
    MetricLearner(List<Feature> features, Retrieval table, double[][] deviations, int[] rows, Progress progress) {
        this.features = features;
        this.table = table;
        this.rows = rows;
        int traits = deviations[0].length;
        double[] ones = new double[rows.length];
        Arrays.fill(ones, 1);
        double[] mean = Vectors.mean(traits, ones, i -> deviations[rows[i]]);
        double noise = Arrays.stream(rows)
                        .mapToDouble(row -> Vectors.dot(deviations[row], deviations[row]))
                        .average()
                        .orElse(0)
                - Vectors.dot(mean, mean);
        relevance = new double[features.size()];
        for (int f = 0; f < relevance.length; f++) {
            progress.check();
            relevance[f] =
                    features.get(f).isIgnored() ? 0 : Math.max(0, examine(f, features.get(f), deviations, mean, noise));
        }
        double most = Arrays.stream(relevance).max().orElse(0);
        Arrays.setAll(relevance, f -> most > 1e-9 ? relevance[f] / most : 1);
    }

    /** Collects a feature's terms, and returns its explained sum of squares above that of noise. */
    private double examine(int f, Feature feature, double[][] deviations, double[] mean, double noise) {
        float[] column = table.column(f);
        boolean numeric = feature.isNumeric();
        double[][] products = new double[feature.values().size() + 1][mean.length];
        double[] sums = new double[products.length];
        double[] squares = new double[products.length];
        for (int row : rows) {
            int group = numeric ? 0 : (int) column[row] + 1;
            double x = numeric ? column[row] : 1;
            sums[group] += x;
            squares[group] += x * x;
            Vectors.add(products[group], x, deviations[row]);
        }
        double explained = numeric ? 0 : noise;
        for (int group = 0; group < products.length; group++) {
            Vectors.add(products[group], -sums[group], mean);
            explained +=
                    squares[group] > 0 ? Vectors.dot(products[group], products[group]) / squares[group] - noise : 0;
            double average = sums[group] / rows.length;
            double variance = squares[group] / rows.length - average * average;
            if (variance > 1e-9 && (numeric || group > 0)) {
                terms.add(new Evidence(
                        new Metric.Term(f, numeric ? Metric.Term.NUMBER : group - 1, average),
                        variance,
                        products[group]));
            }
        }
        return explained;
    }

    /**
     * The metric in which a feature's weight is the user's, or else its relevance to a power. For 0, distances are the
     * plain ones. Where the user has given a weight the directions stay out of the distance, as they would undo it.
     */
    Metric metric(double power) {
        double[] weights = new double[relevance.length];
        Arrays.setAll(weights, f -> features.get(f).weight().orElse(Math.pow(relevance[f], power)));
        boolean given = features.stream().anyMatch(feature -> feature.weight().isPresent());
        List<Evidence> chosen = terms.stream()
                .filter(evidence -> weights[evidence.term().feature()] > 0)
                .sorted(Comparator.comparingDouble(Evidence::strength).reversed())
                .limit(MOST_TERMS)
                .toList();
        double spread = terms.stream()
                .mapToDouble(e -> weights[e.term().feature()] * e.variance())
                .sum();
        return chosen.isEmpty()
                ? new Metric(weights, List.of(), List.of(), 0)
                : regress(chosen, weights, power == 0 || given ? 0 : spread);
    }

    /** Keeps the directions of the best-explained traits, weighted so that they add a given variance to distances. */
    private Metric regress(List<Evidence> chosen, double[] weights, double spread) {
        double[][] values = chosen.stream()
                .map(e -> Arrays.stream(rows)
                        .mapToDouble(row -> e.term().of(table.column(e.term().feature())[row]))
                        .toArray())
                .toArray(double[][]::new);
        int size = values.length;
        RealMatrix gram = new Array2DRowRealMatrix(size, size);
        for (int a = 0; a < size; a++) {
            for (int b = 0; b <= a; b++) {
                gram.setEntry(a, b, Vectors.dot(values[a], values[b]));
                gram.setEntry(b, a, gram.getEntry(a, b));
            }
        }
        double penalty = RIDGE_PER_TERM
                * chosen.stream()
                        .mapToDouble(e -> weights[e.term().feature()] * e.variance())
                        .sum();
        RealMatrix penalised = gram.copy();
        for (int a = 0; a < size; a++) {
            penalised.addToEntry(a, a, penalty / weights[chosen.get(a).term().feature()]);
        }
        RealMatrix products =
                new Array2DRowRealMatrix(chosen.stream().map(Evidence::products).toArray(double[][]::new));
        double[][] all = new CholeskyDecomposition(penalised)
                .getSolver()
                .solve(products)
                .transpose()
                .getData();
        double[] variances = Arrays.stream(all)
                .mapToDouble(d -> Vectors.dot(d, gram.operate(d)) / rows.length)
                .toArray();
        List<Integer> kept = IntStream.range(0, all.length)
                .filter(trait -> variances[trait] > 1e-18)
                .boxed()
                .sorted(Comparator.comparingDouble(trait -> -variances[trait]))
                .limit(MOST_DIRECTIONS)
                .toList();
        return new Metric(
                weights,
                chosen.stream().map(Evidence::term).toList(),
                kept.stream()
                        .map(trait -> new Metric.Direction(trait, all[trait]))
                        .toList(),
                kept.isEmpty()
                        ? 0
                        : spread
                                / kept.stream()
                                        .mapToDouble(trait -> variances[trait])
                                        .sum());
    }
}
