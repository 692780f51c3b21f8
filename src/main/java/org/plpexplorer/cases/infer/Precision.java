package org.plpexplorer.cases.infer;

import org.plpexplorer.cases.Logit;
import org.plpexplorer.cases.space.DistanceCounts;

/**
 * The beta that makes some evidence most likely for one ideal. The log-likelihood is concave in beta, so Newton's
 * method inside a bracket finds it in a few passes over the bins.
 *
 * @param support the log-likelihood above that of beta = 0, at which every choice is a toss of a coin
 */
record Precision(double beta, double support) {
    private static final double LOG_2 = Math.log(2);

    /**
     * Known solutions, each chosen out of the whole space.
     *
     * @param distance the sum of their distances from the ideal
     * @param spread how many solutions lie at each distance from the ideal
     */
    record Choices(double count, double distance, DistanceCounts spread) {
        static final Choices NONE = new Choices(0, 0, new DistanceCounts());

        /** What they add to the support. With an infinite beta they are all the ideal. */
        double support(double beta) {
            double atRandom = count * Math.log(moments(0)[0]);
            return Double.isInfinite(beta) ? atRandom : atRandom - beta * distance - count * Math.log(moments(beta)[0]);
        }

        /** The sum over the space of exp(-beta d), and the mean and variance of d under it. */
        double[] moments(double beta) {
            if (count == 0) {
                return new double[] {1, 0, 0};
            }
            double[] sums = new double[3];
            for (int bin = 0; bin < spread.size(); bin++) {
                double d = spread.value(bin);
                double mass = spread.weight(bin) * Math.exp(-beta * d);
                sums[0] += mass;
                sums[1] += mass * d;
                sums[2] += mass * d * d;
            }
            double mean = sums[1] / sums[0];
            return new double[] {sums[0], mean, Math.max(0, sums[2] / sums[0] - mean * mean)};
        }
    }

    /** Beta is never negative: under Hamming's distance the opposite ideal with -beta would be just as likely. */
    static Precision fit(DistanceCounts margins, Choices choices) {
        double decided = 0;
        boolean contradicted = choices.distance() > 0;
        for (int bin = 0; bin < margins.size(); bin++) {
            contradicted |= margins.value(bin) < 0;
            decided += margins.value(bin) > 0 ? margins.weight(bin) : 0;
        }

        if (!contradicted) {
            double limit = decided * LOG_2 + choices.support(Double.POSITIVE_INFINITY);
            return new Precision(limit > 0 ? Double.POSITIVE_INFINITY : 0, limit);
        }
        double beta = solve(margins, choices);
        if (beta == 0) {
            return new Precision(0, 0);
        }
        double support = choices.support(beta);
        for (int bin = 0; bin < margins.size(); bin++) {
            support += margins.weight(bin) * support(beta, margins.value(bin));
        }
        return new Precision(beta, support);
    }

    /** What one preference adds to the support. With an infinite beta its margin is not negative. */
    static double support(double beta, double margin) {
        double lead = Math.abs(margin) < 1e-12 ? 0 : beta * margin;
        return LOG_2 + Math.min(lead, 0) - Math.log(1 + Math.exp(-Math.abs(lead)));
    }

    private static double solve(DistanceCounts margins, Choices choices) {
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        double beta = 0;
        for (int round = 0; round < 200; round++) {
            double[] moments = choices.moments(beta);
            double slope = choices.count() * moments[1] - choices.distance();
            double bend = choices.count() * moments[2];
            for (int bin = 0; bin < margins.size(); bin++) {
                double margin = margins.value(bin);
                double against = beta == 0 ? 0.5 : Logit.chance(beta, -margin);
                slope += margins.weight(bin) * margin * against;
                bend += margins.weight(bin) * margin * margin * against * (1 - against);
            }
            if (beta == 0 && slope < 1e-9) {
                return 0;
            }
            double next = beta + slope / bend;
            if (Math.abs(next - beta) < 1e-4 * beta) {
                return next;
            }
            if (slope > 0) {
                low = beta;
            } else {
                high = beta;
            }
            beta = next > low && next < high ? next : Math.min((low + high) / 2, 2 * low + 1);
        }
        return beta;
    }
}
