package org.plpexplorer.cases.infer;

import java.util.Arrays;
import java.util.List;

/**
 * How problems are compared: a weight for each feature, and some linear combinations of features that count as further
 * numeric ones.
 *
 * @param directions for each combination, a coefficient for each term
 */
record Metric(double[] weights, List<Term> terms, double[][] directions) {
    /** A number, or whether a nominal feature has one value, less its mean. */
    record Term(int feature, int value, double mean) {
        static final int NUMBER = -1;

        double of(float scaled) {
            return (value == NUMBER ? scaled : scaled == value ? 1 : 0) - mean;
        }
    }

    static Metric plain(int features) {
        double[] weights = new double[features];
        Arrays.fill(weights, 1);
        return new Metric(weights, List.of(), new double[0][]);
    }
}
