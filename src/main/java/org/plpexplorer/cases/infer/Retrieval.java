package org.plpexplorer.cases.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;

/**
 * Finds the nearest problems by weighted Euclidean distance. Numbers are scaled, and a missing one counts as the mean.
 * Nominal values that differ add 2 to the square, as two standardised numbers do on average. Features that a query
 * leaves unknown are left out. It scans by column, which the JIT vectorises: O(problems × features) a query.
 */
public final class Retrieval {
    private final List<Feature> features;
    private final float[][] columns;
    private final double[] centres;
    private final double[] units;
    private final int size;
    private final Metric metric;
    private final float[][] projected;

    /** What a difference between numbers is measured in. */
    public enum Scaling {
        STANDARD_DEVIATION,
        RANGE
    }

    /** A problem that was found. The distance is the root of a weighted mean over the features. */
    public record Hit(int index, double distance) {}

    public Retrieval(List<Feature> features, List<Case> cases, Scaling scaling) {
        this.features = features;
        size = cases.size();
        metric = Metric.plain(features);
        projected = new float[0][];
        columns = new float[features.size()][size];
        centres = new double[features.size()];
        units = new double[features.size()];
        Moments[] seen = new Moments[features.size()];
        Arrays.setAll(seen, f -> new Moments());
        for (Case stored : cases) {
            for (int f = 0; f < seen.length; f++) {
                seen[f].add(stored.problem().get(f));
            }
        }
        for (int f = 0; f < seen.length; f++) {
            centres[f] = seen[f].mean;
            units[f] = scaling == Scaling.RANGE
                    ? seen[f].most - seen[f].least
                    : Math.sqrt(seen[f].squares / seen[f].count);
        }
        for (int row = 0; row < size; row++) {
            for (int f = 0; f < seen.length; f++) {
                columns[f][row] = scaled(f, cases.get(row).problem().get(f));
            }
        }
    }

    private Retrieval(Retrieval plain, Metric metric) {
        features = plain.features;
        columns = plain.columns;
        centres = plain.centres;
        units = plain.units;
        size = plain.size;
        this.metric = metric;
        projected = new float[metric.directions().size()][size];
        float[] values = new float[size];
        for (int t = 0; t < metric.terms().size(); t++) {
            Metric.Term term = metric.terms().get(t);
            for (int row = 0; row < size; row++) {
                values[row] = (float) term.of(columns[term.feature()][row]);
            }
            for (int d = 0; d < projected.length; d++) {
                float coefficient = (float) metric.directions().get(d).coefficients()[t];
                float[] sums = projected[d];
                for (int row = 0; row < sums.length; row++) {
                    sums[row] += coefficient * values[row];
                }
            }
        }
    }

    /** The same problems under another metric. */
    Retrieval under(Metric other) {
        return new Retrieval(this, other);
    }

    private float scaled(int feature, double value) {
        if (!features.get(feature).isNumeric()) {
            return Double.isNaN(value) ? -1 : (float) value;
        }
        return Double.isNaN(value) || !(units[feature] > 0)
                ? 0
                : (float) Math.max(-1e9, Math.min(1e9, (value - centres[feature]) / units[feature]));
    }

    /** A feature of every problem: scaled numbers, or nominal values with -1 for unknown. Do not change it. */
    float[] column(int feature) {
        return columns[feature];
    }

    /** The nearest problems among those that pass a test, nearest first; of equally near ones, the earlier. */
    List<Hit> nearest(Problem query, int count, IntPredicate eligible) {
        float[] squares = new float[size];
        double total = 0;
        for (int f = 0; f < columns.length; f++) {
            float weight = (float) metric.weights()[f];
            if (weight > 0 && !Double.isNaN(query.get(f))) {
                total += weight;
                if (features.get(f).isNumeric()) {
                    addNumeric(squares, columns[f], scaled(f, query.get(f)), weight);
                } else {
                    addNominal(squares, columns[f], scaled(f, query.get(f)), 2 * weight);
                }
            }
        }
        if (metric.directionWeight() > 0) {
            double[] position = project(query);
            for (int d = 0; d < position.length; d++) {
                addNumeric(squares, projected[d], (float) position[d], (float) metric.directionWeight());
            }
            total *= 2;
        }
        List<Hit> hits = new ArrayList<>();
        for (int row : least(squares, Math.min(count, size), eligible)) {
            hits.add(new Hit(row, total == 0 ? 0 : Math.sqrt(squares[row] / total)));
        }
        return hits;
    }

    private double[] project(Problem query) {
        double[] terms = new double[metric.terms().size()];
        for (int t = 0; t < terms.length; t++) {
            Metric.Term term = metric.terms().get(t);
            double value = query.get(term.feature());
            terms[t] = Double.isNaN(value) ? 0 : term.of(scaled(term.feature(), value));
        }
        double[] position = new double[projected.length];
        Arrays.setAll(position, d -> Vectors.dot(metric.directions().get(d).coefficients(), terms));
        return position;
    }

    /** By trait, how much likelier the metric's directions make it for a query than for a weighted mean of some rows. */
    double[] difference(Problem query, int traits, double[] weights, IntUnaryOperator rows) {
        double[] position = project(query);
        double total = Arrays.stream(weights).sum();
        double[] difference = new double[traits];
        for (int d = 0; d < position.length; d++) {
            int trait = metric.directions().get(d).trait();
            for (int i = 0; i < weights.length; i++) {
                difference[trait] += weights[i] / total * (position[d] - projected[d][rows.applyAsInt(i)]);
            }
        }
        return difference;
    }

    private static void addNumeric(float[] squares, float[] column, float value, float weight) {
        for (int row = 0; row < squares.length; row++) {
            float gap = column[row] - value;
            squares[row] += weight * gap * gap;
        }
    }

    private static void addNominal(float[] squares, float[] column, float value, float weight) {
        for (int row = 0; row < squares.length; row++) {
            squares[row] += weight * Math.min(1f, Math.abs(column[row] - value));
        }
    }

    /**
     * Collects rows in a buffer that is sorted and halved whenever it fills. The bits of a float that is not negative
     * sort as it does, so a square and its row make one key.
     */
    private static int[] least(float[] squares, int count, IntPredicate eligible) {
        long[] keys = new long[2 * count + 1];
        int held = 0;
        float bound = Float.POSITIVE_INFINITY;
        for (int row = 0; row < squares.length; row++) {
            if (squares[row] < bound && eligible.test(row)) {
                keys[held++] = (long) Float.floatToRawIntBits(squares[row]) << 32 | row;
                if (held == keys.length) {
                    Arrays.sort(keys);
                    held = count;
                    bound = squares[(int) keys[count]];
                }
            }
        }
        Arrays.sort(keys, 0, held);
        int[] rows = new int[Math.min(held, count)];
        Arrays.setAll(rows, i -> (int) keys[i]);
        return rows;
    }

    /** Welford's running mean and sum of squares, with the range. */
    private static final class Moments {
        int count;
        double mean;
        double squares;
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;

        void add(double value) {
            if (!Double.isNaN(value)) {
                double gap = value - mean;
                mean += gap / ++count;
                squares += gap * (value - mean);
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
        }
    }
}
