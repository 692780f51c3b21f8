package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.plpexplorer.learn.Weights;

/** How far each person's predictions should go by their chains, judged by the answers that were left out in turn. */
final class Strictness {
    private static final double[] LEVELS = {0.05, 0.25, 0.5, 0.75, 0.95};
    private static final int ROUNDS = 20;

    private Strictness() {}

    /** For each of some levels, the log-likelihood of one person's answers from their chances by chains and by scores. */
    static double[] fits(double[] votes, double[] additive) {
        return Arrays.stream(LEVELS)
                .map(level -> IntStream.range(0, votes.length)
                        .mapToDouble(set -> Math.log(level * votes[set] + (1 - level) * additive[set]))
                        .sum())
                .toArray();
    }

    /** Each person's mean level, given how common the levels are among all. */
    static double[] of(double[][] fits) {
        double[] common = new double[LEVELS.length];
        Arrays.fill(common, 1);
        double[] means = new double[fits.length];
        for (int round = 0; round < ROUNDS; round++) {
            double[] counts = new double[LEVELS.length];
            Arrays.fill(counts, 1);
            for (int person = 0; person < fits.length; person++) {
                double[] logs = fits[person].clone();
                for (int level = 0; level < logs.length; level++) {
                    logs[level] += Math.log(common[level]);
                }
                double[] chances = new Weights(logs).shares();
                Arrays.setAll(counts, level -> counts[level] + chances[level]);
                means[person] = Triangles.dot(chances, LEVELS, LEVELS.length);
            }
            common = counts;
        }
        return means;
    }
}
