package org.plpexplorer.cases.infer;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Logit;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;

/**
 * For each trait, the chance that a problem's ideal solution has it. Preferences update it one at a time by Bayes'
 * rule, with the other traits' part in the margin taken as Gaussian (assumed density filtering; Minka, UAI 2001).
 * That costs O(traits) a preference, however large the space.
 */
final class Belief {
    /** No chance is nearer to 0 or 1 than this before a preference is heard, so that one can still change it. */
    private static final double OPEN = 0.002;

    private final SolutionSpace space;
    private final double[] chances;
    private double expectedTraits;
    private double logEvidence;

    Belief(SolutionSpace space, double[] chances) {
        this.space = space;
        this.chances = new double[chances.length];
        for (int trait = 0; trait < chances.length; trait++) {
            this.chances[trait] = Math.max(OPEN, Math.min(1 - OPEN, chances[trait]));
            expectedTraits += this.chances[trait];
        }
    }

    /** The belief about a case: a prior, then its known solution, then its preferences. */
    static Belief about(Case stored, SolutionSpace space, double[] prior, double beta) {
        return about(stored, space, prior, beta, (heard, chances) -> {});
    }

    /** The same, telling a listener the chances after the known solution, if any, and after each preference. */
    static Belief about(
            Case stored,
            SolutionSpace space,
            double[] prior,
            double beta,
            BiConsumer<Optional<Preference>, double[]> listener) {
        double[] start = prior;
        if (stored.known().isPresent()) {
            Solution known = stored.known().get();
            double doubt = stored.preferences().isEmpty() ? 0 : 0.1;
            start = IntStream.range(0, prior.length)
                    .mapToDouble(trait -> known.has(trait) ? 1 - doubt : doubt)
                    .toArray();
        }
        Belief belief = new Belief(space, start);
        stored.known().ifPresent(known -> listener.accept(Optional.empty(), belief.chances));
        for (Preference preference : stored.preferences()) {
            belief.hear(preference, beta);
            listener.accept(Optional.of(preference), belief.chances);
        }
        return belief;
    }

    /** It is the array itself. */
    double[] chances() {
        return chances;
    }

    /** The log of the chance that it gave to the preferences before hearing each. */
    double logEvidence() {
        return logEvidence;
    }

    /** The expected distance of a solution from the ideal; for F and Jaccard, the distance at the expected counts. */
    double distance(Solution solution) {
        return space.distance(solution.sum(chances), solution.traitCount(), expectedTraits);
    }

    private void hear(Preference preference, double beta) {
        Solution better = preference.better();
        Solution worse = preference.worse();
        double[] toBetter = effects(better);
        double[] toWorse = effects(worse);
        double mean = distance(worse) - distance(better);
        double[] effects = new double[chances.length];
        double variance = 0;
        for (int trait = 0; trait < chances.length; trait++) {
            effects[trait] = toWorse[worse.has(trait) ? 1 : 0] - toBetter[better.has(trait) ? 1 : 0];
            variance += effects[trait] * effects[trait] * chances[trait] * (1 - chances[trait]);
        }
        logEvidence += Math.log(likelihood(blurred(beta, variance), mean));
        expectedTraits = 0;
        for (int trait = 0; trait < chances.length; trait++) {
            double effect = effects[trait];
            double chance = chances[trait];
            if (Math.abs(effect) > 1e-9) {
                double sharpness = blurred(beta, variance - effect * effect * chance * (1 - chance));
                double with = chance * likelihood(sharpness, mean + effect * (1 - chance));
                chances[trait] = with / (with + (1 - chance) * likelihood(sharpness, mean - effect * chance));
            }
            expectedTraits += chances[trait];
        }
    }

    /** How a solution's distance changes when the ideal gains a trait that the solution lacks, or one that it has. */
    private double[] effects(Solution solution) {
        double shared = solution.sum(chances);
        int count = solution.traitCount();
        double now = space.distance(shared, count, expectedTraits);
        return new double[] {
            space.distance(shared, count, expectedTraits + 1) - now,
            space.distance(shared + 1, count, expectedTraits + 1) - now
        };
    }

    /** The logit model averaged over a Gaussian margin is close to one with this lower beta (MacKay, 1992). */
    private static double blurred(double beta, double variance) {
        return beta / Math.sqrt(1 + Math.PI / 8 * beta * beta * Math.max(0, variance));
    }

    /** Anyone slips now and then, so no preference is impossible. */
    private static double likelihood(double beta, double margin) {
        return 0.001 + 0.998 * Logit.chance(beta, margin);
    }
}
