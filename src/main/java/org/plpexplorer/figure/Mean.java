package org.plpexplorer.figure;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/**
 * The mean of some repeats.
 *
 * @param spread their sample standard deviation
 */
public record Mean(double mean, double spread, int count) {
    private static final Map<Integer, Double> QUANTILES = new ConcurrentHashMap<>();

    /** Repeats that are NaN measured nothing and are left out. With none left, the mean is NaN. */
    public static Mean of(double... repeats) {
        double[] values = Arrays.stream(repeats).filter(Double::isFinite).toArray();
        return new Mean(
                StatUtils.mean(values), values.length < 2 ? 0 : Math.sqrt(StatUtils.variance(values)), values.length);
    }

    /** Half the width of the mean's 95% confidence interval, by Student's t; 0 for a single repeat. */
    public double margin() {
        if (count < 2) {
            return 0;
        }
        double quantile =
                QUANTILES.computeIfAbsent(count, n -> new TDistribution(n - 1).inverseCumulativeProbability(0.975));
        return quantile * spread / Math.sqrt(count);
    }
}
