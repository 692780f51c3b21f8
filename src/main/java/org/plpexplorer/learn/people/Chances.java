package org.plpexplorer.learn.people;

import java.util.random.RandomGenerator;

/** Small lists of probabilities. */
final class Chances {
    private Chances() {}

    /** The first place of the greatest. */
    static int likeliest(double[] weights) {
        int best = 0;
        for (int i = 1; i < weights.length; i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        return best;
    }

    /** Probabilities in proportion to the numbers whose logarithms are given. */
    static double[] ofLogs(double[] logs) {
        double most = logs[likeliest(logs)];
        double[] chances = new double[logs.length];
        double sum = 0;
        for (int i = 0; i < logs.length; i++) {
            chances[i] = Math.exp(logs[i] - most);
            sum += chances[i];
        }
        for (int i = 0; i < logs.length; i++) {
            chances[i] /= sum;
        }
        return chances;
    }

    /** A place, with a chance in proportion to its weight. */
    static int draw(double[] weights, RandomGenerator random) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        return draw(weights, total, random);
    }

    static int draw(double[] weights, double total, RandomGenerator random) {
        double left = random.nextDouble() * total;
        int place = 0;
        while (place + 1 < weights.length && left >= weights[place]) {
            left -= weights[place++];
        }
        return place;
    }
}
