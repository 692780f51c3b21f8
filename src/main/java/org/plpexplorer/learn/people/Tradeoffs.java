package org.plpexplorer.learn.people;

import java.util.Arrays;
import org.plpexplorer.model.Outcomes;

/** One person's choices as the logit model sees them: what each rival has more of than the row that was chosen. */
final class Tradeoffs {
    /** No lead counts for more, so that products of odds stay finite. */
    private static final double GREATEST_LEAD = 40;

    private static final double LARGE = 1e200;

    private final int terms;
    private final float[] gaps;

    /** By set, where its rivals end. */
    private final int[] ends;

    Tradeoffs(ChoiceSets choices, Outcomes outcomes, Features features) {
        terms = features.size();
        gaps = new float[choices.rivals() * terms];
        ends = new int[choices.size()];
        int rival = 0;
        for (int set = 0; set < ends.length; set++) {
            int[] rows = choices.sets()[set];
            double[] chosen = features.of(outcomes, rows[0]);
            for (int i = 1; i < rows.length; i++, rival++) {
                double[] other = features.of(outcomes, rows[i]);
                for (int term = 0; term < terms; term++) {
                    gaps[rival * terms + term] = (float) (other[term] - chosen[term]);
                }
            }
            ends[set] = rival;
        }
    }

    int sets() {
        return ends.length;
    }

    /** About how many multiplications one likelihood costs. */
    long cost() {
        return gaps.length + 20L * gaps.length / terms + (long) terms * (terms + 30) / 2;
    }

    /** The log-likelihood of some weights. The chance of each answer is left in an array. */
    double likelihood(double[] weights, double[] chances) {
        double log = 0;
        double product = 1;
        int rival = 0;
        for (int set = 0; set < ends.length; set++) {
            double odds = 1;

            while (rival < ends[set]) {
                odds += odds(rival++, weights);
            }

            chances[set] = 1 / odds;
            product *= odds;
            if (product > LARGE) {
                log -= Math.log(product);
                product = 1;
            }
        }
        return log - Math.log(product);
    }

    double likelihood(double[] weights) {
        return likelihood(weights, new double[ends.length]);
    }

    private double odds(int rival, double[] weights) {
        return Math.exp(Math.min(GREATEST_LEAD, lead(rival, weights)));
    }

    /** Most of the time is spent here. Two sums run side by side, so that neither waits for the last addition. */
    private double lead(int rival, double[] weights) {
        int at = rival * terms;
        double even = terms % 2 == 0 ? 0 : gaps[at + terms - 1] * weights[terms - 1];
        double odd = 0;
        for (int term = 0; term + 1 < terms; term += 2) {
            even += gaps[at + term] * weights[term];
            odd += gaps[at + term + 1] * weights[term + 1];
        }
        return even + odd;
    }

    /** The mean square of the leads that some weights give the rivals. */
    double spread(double[] weights) {
        int rivals = gaps.length / terms;
        double sum = 0;
        for (int rival = 0; rival < rivals; rival++) {
            double lead = lead(rival, weights);
            sum += lead * lead;
        }
        return sum / rivals;
    }

    /** The gradient of the log-likelihood. A share of its curvature is added to the lower half of a matrix. */
    double[] slopes(double[] weights, double share, double[][] curvature) {
        double[] gradient = new double[terms];
        double[] odds = new double[ChoiceSets.MOST_RIVALS];
        double[] mean = new double[terms];
        double[] gap = new double[terms];
        for (int set = 0, first = 0; set < ends.length; first = ends[set++]) {
            double total = 1;
            for (int rival = first; rival < ends[set]; rival++) {
                odds[rival - first] = odds(rival, weights);
                total += odds[rival - first];
            }
            Arrays.fill(mean, 0);
            for (int rival = first; rival < ends[set]; rival++) {
                double chance = odds[rival - first] / total;
                for (int term = 0; term < terms; term++) {
                    gap[term] = gaps[rival * terms + term];
                    mean[term] += chance * gap[term];
                }
                Triangles.addSquare(curvature, gap, share * chance);
            }
            Triangles.addSquare(curvature, mean, -share);
            for (int term = 0; term < terms; term++) {
                gradient[term] -= mean[term];
            }
        }
        return gradient;
    }
}
