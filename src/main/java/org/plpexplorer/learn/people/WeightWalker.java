package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.plpexplorer.learn.Weights;

/** Draws one person's additive weights, by Metropolis steps that leave the crowd's prior as it is (Crank-Nicolson). */
final class WeightWalker implements Sweeps.Walker<WeightPrior.Spread> {
    static final int STEPS = 5;

    /** The degrees of freedom of the crowd's distribution. Few let some people be far from all others. */
    private static final double TAILS = 12;

    /** A model of many people is flatter than each one's own, so the walk starts from a multiple of its weights. */
    private static final double SHARPER = 1.5;

    /** What the variance of a lead counts for. MacKay's is π/8; a little less fitted held-out choices better. */
    private static final double DOUBT = 0.28;

    private static final double ACCEPTED = 0.3;
    private static final double ADAPTING = 0.15;

    private final Tradeoffs choices;
    private final RandomGenerator random;
    private final double[] sum;
    private final double[] surprise;
    private double[] weights;
    private double[] tried;
    private double[] chances;
    private double[] triedChances;
    private double likelihood;
    private double typicality = 1;
    private double stride = 0.5;
    private double spread;
    private int draws;
    private int segment;

    WeightWalker(Tradeoffs choices, int segment, double[] start, RandomGenerator random) {
        this.segment = segment;
        this.choices = choices;
        this.random = random;
        weights = Arrays.stream(start)
                .map(weight -> SHARPER * weight + random.nextGaussian())
                .toArray();
        tried = new double[start.length];
        sum = new double[start.length];
        chances = new double[choices.sets()];
        triedChances = new double[choices.sets()];
        surprise = new double[choices.sets()];
        likelihood = choices.likelihood(weights, chances);
    }

    int segment() {
        return segment;
    }

    double weight(int term) {
        return weights[term];
    }

    /** What the crowd's covariance is divided by for this person. */
    double typicality() {
        return typicality;
    }

    @Override
    public void walk(WeightPrior.Spread prior, boolean kept) {
        double[] noise = Triangles.solve(prior.root(), weights);
        double[] distances = new double[prior.means().length];
        double[] logs = new double[distances.length];
        for (int k = 0; k < logs.length; k++) {
            distances[k] = TAILS;
            for (int term = 0; term < noise.length; term++) {
                double gap = noise[term] - prior.whitened()[k][term];
                distances[k] += gap * gap;
            }
            logs[k] = Math.log(prior.sizes()[k]) - (TAILS + noise.length) / 2 * Math.log(distances[k]);
        }
        segment = new Weights(logs).at(random.nextDouble());
        typicality = WeightPrior.chiSquare(TAILS + noise.length, random) / distances[segment];
        jump(prior);
        for (int step = 0; step < STEPS; step++) {
            boolean moved = step(prior, noise);
            if (!kept) {
                stride = Math.min(1, stride * (1 + ADAPTING * ((moved ? 1 : 0) - ACCEPTED)));
            }
        }
        if (kept) {
            draws++;
            Triangles.add(sum, weights, 1);
            for (int set = 0; set < chances.length; set++) {
                surprise[set] += 1 / chances[set];
            }
            spread += choices.spread(weights);
        }
    }

    /** Tries the same place relative to another segment's mean, which small steps would seldom reach. */
    private void jump(WeightPrior.Spread prior) {
        int other = Weights.draw(prior.sizes(), random);
        if (other != segment) {
            System.arraycopy(weights, 0, tried, 0, tried.length);
            Triangles.add(tried, prior.means()[segment], -1);
            Triangles.add(tried, prior.means()[other], 1);
            segment = accept() ? other : segment;
        }
    }

    private boolean step(WeightPrior.Spread prior, double[] noise) {
        double stay = Math.sqrt(1 - stride * stride);
        double reach = stride / Math.sqrt(typicality);
        for (int term = 0; term < noise.length; term++) {
            noise[term] = random.nextGaussian();
            double mean = prior.means()[segment][term];
            tried[term] =
                    mean + stay * (weights[term] - mean) + reach * Triangles.dot(prior.root()[term], noise, term + 1);
        }
        return accept();
    }

    private boolean accept() {
        double found = choices.likelihood(tried, triedChances);
        if (found + random.nextExponential() < likelihood) {
            return false;
        }
        likelihood = found;
        double[] spare = weights;
        weights = tried;
        tried = spare;
        spare = chances;
        chances = triedChances;
        triedChances = spare;
        return true;
    }

    /** The mean of the draws, shrunk so that its odds are about the mean of theirs (MacKay, 1992). */
    double[] weights() {
        double[] mean = Arrays.stream(sum).map(total -> total / draws).toArray();
        double doubt = Math.max(0, spread / draws - choices.spread(mean));
        return Arrays.stream(mean)
                .map(weight -> weight / Math.sqrt(1 + DOUBT * doubt))
                .toArray();
    }

    /** The chance of each answer if it had been left out: the harmonic mean of its chances under the draws. */
    double[] heldOut() {
        return Arrays.stream(surprise).map(total -> draws / total).toArray();
    }
}
