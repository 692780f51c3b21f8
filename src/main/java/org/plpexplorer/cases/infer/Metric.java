package org.plpexplorer.cases.infer;

import java.util.List;
import org.plpexplorer.cases.Feature;

/**
 * How problems are compared: a weight for each feature, and some directions in which the ideal changes with them.
 *
 * @param directionWeight the weight of each direction, which counts as one more numeric feature
 */
record Metric(double[] weights, List<Term> terms, List<Direction> directions, double directionWeight) {
    /** A linear prediction of the chance of one trait, with a coefficient for each term. */
    record Direction(int trait, double[] coefficients) {}

    /** A number, or whether a nominal feature has one value, less its mean. */
    record Term(int feature, int value, double mean) {
        static final int NUMBER = -1;

        double of(float scaled) {
            return (value == NUMBER ? scaled : scaled == value ? 1 : 0) - mean;
        }
    }

    /** Every feature has the weight that the user gave it, or else 1. */
    static Metric plain(List<Feature> features) {
        return new Metric(
                features.stream()
                        .mapToDouble(feature -> feature.weight().orElse(1))
                        .toArray(),
                List.of(),
                List.of(),
                0);
    }
}
