package org.plpexplorer.experiment;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.integration.IterativeLegendreGaussIntegrator;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.hipparchus.distribution.continuous.ChiSquaredDistribution;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.ranking.NaturalRanking;

/** The tests that Demšar (2006) recommends for comparing learners over datasets. Ties share their average rank. */
final class RankTests {
    static final double LEVEL = 0.05;

    /** Means that are equal but for the order of their sums must tie. */
    private static final double GRAIN = 1e-9;

    /** Beyond so many standard deviations, a normal distribution has nothing to add. */
    private static final double FAR = 9;

    private RankTests() {}

    /** Friedman's test that all learners rank alike, corrected for ties. */
    record Friedman(List<Double> ranks, double chiSquared, double p) {}

    /** @param costs for each dataset, a number for each of two or more learners; the lowest ranks first */
    static Friedman friedman(List<double[]> costs) {
        int learners = costs.get(0).length;
        double middle = (learners + 1) / 2.0;
        double[] sums = new double[learners];
        double within = 0;
        for (double[] dataset : costs) {
            double[] ranks = ranks(Arrays.stream(dataset));
            for (int learner = 0; learner < learners; learner++) {
                sums[learner] += ranks[learner];
                within += Math.pow(ranks[learner] - middle, 2);
            }
        }
        double between = Arrays.stream(sums)
                .map(sum -> Math.pow(sum - costs.size() * middle, 2))
                .sum();
        double chiSquared = within == 0 ? 0 : (learners - 1) * between / within;
        return new Friedman(
                Arrays.stream(sums).mapToObj(sum -> sum / costs.size()).toList(),
                chiSquared,
                1 - new ChiSquaredDistribution(learners - 1).cumulativeProbability(chiSquared));
    }

    /** Nemenyi's critical difference of average ranks, from the distribution of the range of normal variables. */
    static double criticalDifference(int learners, int datasets) {
        NormalDistribution normal = new NormalDistribution();
        UnivariateFunction within = range -> new IterativeLegendreGaussIntegrator(32, 1e-8, 1e-8)
                .integrate(
                        Integer.MAX_VALUE,
                        least -> learners
                                * normal.density(least)
                                * Math.pow(normal.probability(least, least + range), learners - 1),
                        -FAR,
                        FAR);
        double range = new BrentSolver().solve(Integer.MAX_VALUE, x -> within.value(x) - (1 - LEVEL), 2, FAR);
        return range * Math.sqrt(learners * (learners + 1) / (12.0 * datasets));
    }

    /**
     * The two-sided p of Wilcoxon's signed-rank test. Zeros are left out. It is exact with ties too, which the
     * library's is not: doubled ranks are whole, so the chance of each sum can be counted.
     */
    static double wilcoxon(double... differences) {
        double[] signed = Arrays.stream(differences)
                .filter(difference -> Math.abs(difference) > GRAIN)
                .toArray();
        if (signed.length == 0) {
            return 1;
        }
        double[] ranks = ranks(Arrays.stream(signed).map(Math::abs));
        int above = IntStream.range(0, ranks.length)
                .map(i -> signed[i] > 0 ? (int) (2 * ranks[i]) : 0)
                .sum();
        double[] chances = new double[1 + Math.min(above, ranks.length * (ranks.length + 1) - above)];
        chances[0] = 1;
        for (double rank : ranks) {
            int step = (int) (2 * rank);
            for (int sum = chances.length - 1; sum >= 0; sum--) {
                chances[sum] = (chances[sum] + (sum < step ? 0 : chances[sum - step])) / 2;
            }
        }
        return Math.min(1, 2 * Arrays.stream(chances).sum());
    }

    /** One of some p-values as Holm adjusts it for their number. */
    static double holm(double p, double[] all) {
        double[] sorted = Arrays.stream(all).sorted().toArray();
        return IntStream.range(0, sorted.length)
                .filter(i -> sorted[i] <= p)
                .mapToDouble(i -> Math.min(1, (sorted.length - i) * sorted[i]))
                .max()
                .orElseThrow();
    }

    /** How many of some differences are above zero. */
    static long above(DoubleStream differences) {
        return differences.filter(difference -> difference > GRAIN).count();
    }

    private static double[] ranks(DoubleStream values) {
        return new NaturalRanking()
                .rank(values.map(value -> Math.rint(value / GRAIN) + 0.0).toArray());
    }
}
