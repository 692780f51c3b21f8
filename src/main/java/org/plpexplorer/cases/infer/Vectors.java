package org.plpexplorer.cases.infer;

import java.util.function.IntFunction;

/** Arithmetic on arrays of equal length, without the copies that a matrix library makes. */
final class Vectors {
    private Vectors() {}

    static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }

    /** Adds a multiple of a vector to a sum. */
    static void add(double[] sum, double factor, double[] vector) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * vector[i];
        }
    }

    /** The weighted mean of one vector for each weight; zero if there are none. */
    static double[] mean(int length, double[] weights, IntFunction<double[]> vectors) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        double[] mean = new double[length];
        for (int i = 0; i < weights.length; i++) {
            add(mean, weights[i] / total, vectors.apply(i));
        }
        return mean;
    }
}
