package org.plpexplorer.cases.infer;

import java.util.Arrays;
import java.util.List;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.space.Catalogue;
import org.plpexplorer.cases.space.Combinations;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.task.Progress;

/**
 * What the cases have in common, estimated from them all (empirical Bayes): for each trait the share of ideal
 * solutions that have it, and how precise a case's preferences are about its own ideal.
 */
final class Population {
    private static final int MOST_CASES = 1_000;
    private static final int ROUNDS = 5;

    private final SolutionSpace space;
    private final double[] prior;
    private final double beta;

    private Population(SolutionSpace space, double[] prior, double beta) {
        this.space = space;
        this.prior = prior;
        this.beta = beta;
    }

    /** Takes turns at improving the prior, and beta by steps that shrink. */
    static Population fit(CaseBase base, Progress progress) {
        SolutionSpace space = base.space();
        List<Case> cases = Arrays.stream(Tuner.sample(base.size(), MOST_CASES))
                .mapToObj(base.cases()::get)
                .toList();
        double[] prior = new double[space.traits()];
        boolean oneValueEach = space instanceof Combinations || space instanceof Catalogue;
        Arrays.fill(prior, oneValueEach ? (double) space.domain().size() / space.traits() : 0.5);
        Population fitted =
                new Population(space, prior, 5 * Math.sqrt(space.domain().size()));
        for (int round = 0; round < ROUNDS && !cases.isEmpty(); round++) {
            progress.report((double) round / ROUNDS, "Reading each case's preferences");
            List<Belief> beliefs = fitted.beliefs(cases, progress);
            double step = Math.pow(2, Math.pow(0.7, round));
            for (double factor : new double[] {step, 1 / step}) {
                Population other = new Population(space, fitted.prior, fitted.beta * factor);
                List<Belief> others = other.beliefs(cases, progress);
                // A few preferences fit almost any beta, so a change has to earn its place.
                if (logEvidence(others) > logEvidence(beliefs) + 1) {
                    fitted = other;
                    beliefs = others;
                    break;
                }
            }
            fitted = fitted.improved(beliefs);
        }
        return fitted;
    }

    private static double logEvidence(List<Belief> beliefs) {
        return beliefs.stream().mapToDouble(Belief::logEvidence).sum();
    }

    /**
     * Moving the prior to the mean belief (EM) crawls when each case says little. Dividing the step by how much the
     * cases do say (Fisher scoring) gets there in a few rounds. One imaginary case either way keeps it off 0 and 1.
     */
    private Population improved(List<Belief> beliefs) {
        double[] next = new double[prior.length];
        for (int trait = 0; trait < prior.length; trait++) {
            double now = prior[trait];
            double pull = 1 - 2 * now;
            double said = 2;
            for (Belief belief : beliefs) {
                double change = belief.chances()[trait] - now;
                pull += change;
                said += change * change / (now * (1 - now));
            }
            double step = pull / Math.min(said, beliefs.size() + 2);
            next[trait] = Math.max(now / 3, Math.min(1 - (1 - now) / 3, now + step));
        }
        return new Population(space, next, beta);
    }

    List<Belief> beliefs(List<Case> cases, Progress progress) {
        return cases.stream()
                .map(stored -> {
                    progress.check();
                    return Belief.about(stored, space, prior, beta);
                })
                .toList();
    }

    /** It is the array itself. */
    double[] prior() {
        return prior;
    }

    double beta() {
        return beta;
    }

    /** How far a case's own evidence moves each trait from the prior. */
    double[] deviation(Case stored) {
        double[] deviation = Belief.about(stored, space, prior, beta).chances();
        Arrays.setAll(deviation, trait -> deviation[trait] - prior[trait]);
        return deviation;
    }

    /** The belief that lies a multiple of some deviation away from the prior. */
    Belief shifted(double[] deviation, double gain) {
        double[] chances = new double[prior.length];
        Arrays.setAll(chances, trait -> prior[trait] + gain * deviation[trait]);
        return new Belief(space, chances);
    }

    /** The variance of the ideals, summed over the traits. */
    double variance() {
        return Arrays.stream(prior).map(chance -> chance * (1 - chance)).sum();
    }
}
