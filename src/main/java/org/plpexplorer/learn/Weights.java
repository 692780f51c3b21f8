package org.plpexplorer.learn;

import java.util.random.RandomGenerator;

/** The chances of some alternatives. They are given as logarithms, because products of many probabilities underflow. */
public final class Weights {
    private final double[] shares;
    private final double logTotal;

    public Weights(double... logs) {
        double most = logs[heaviest(logs)];
        shares = new double[logs.length];
        double total = 0;
        for (int i = 0; i < logs.length; i++) {
            shares[i] = Math.exp(logs[i] - most);
            total += shares[i];
        }
        for (int i = 0; i < logs.length; i++) {
            shares[i] /= total;
        }
        logTotal = most + Math.log(total);
    }

    public double logTotal() {
        return logTotal;
    }

    public double share(int alternative) {
        return shares[alternative];
    }

    /** They add up to 1. */
    public double[] shares() {
        return shares.clone();
    }

    /** The alternative at a point from 0 to 1 when the shares are laid end to end. A random point draws one. */
    public int at(double point) {
        return at(shares, point);
    }

    /** The same for plain weights, and a point from 0 to their sum. */
    public static int at(double[] weights, double point) {
        double left = point;
        int alternative = 0;
        while (alternative + 1 < weights.length && left >= weights[alternative]) {
            left -= weights[alternative++];
        }
        return alternative;
    }

    /** An alternative, with a chance in proportion to its plain weight. */
    public static int draw(double[] weights, RandomGenerator random) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        return at(weights, random.nextDouble() * total);
    }

    public int heaviest() {
        return heaviest(shares);
    }

    /** The first place of the greatest number. */
    public static int heaviest(double[] weights) {
        int best = 0;
        for (int i = 1; i < weights.length; i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        return best;
    }
}
