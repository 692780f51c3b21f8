package org.plpexplorer.cases.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.plpexplorer.cases.Logit;
import org.plpexplorer.cases.space.LocalSearch;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.task.Progress;

/**
 * What the tuned method concludes for one problem, in its three steps: the neighbours' mean deviation from the prior,
 * the correction, and the problem's own case. {@link #weigh} retraces those steps, one preference at a time.
 */
final class TunedInference implements Inference {
    private final SolutionSpace space;
    private final Population population;
    private final List<Neighbour> neighbours;
    private final double gain;
    private final double beta;
    private final Optional<String> doubt;
    private final double[] deviation;
    private final Belief expected;
    private final Belief belief;
    private final List<Ranked> ranking;

    /** @param correction by trait, what is added to the neighbours' mean deviation before the gain multiplies it */
    TunedInference(
            SolutionSpace space,
            Population population,
            List<Neighbour> neighbours,
            double[] correction,
            double gain,
            double beta,
            Optional<String> doubt,
            Progress progress) {
        this.space = space;
        this.population = population;
        this.neighbours = neighbours;
        this.gain = gain;
        this.beta = beta;
        this.doubt = doubt;
        List<Neighbour> others = others(neighbours);
        deviation = Vectors.mean(space.traits(), weights(others), i -> {
            progress.check();
            return population.deviation(others.get(i).stored());
        });
        Vectors.add(deviation, 1, correction);
        expected = population.shifted(deviation, gain);
        belief = Neighbour.ownAmong(neighbours)
                .map(own -> Belief.about(own.stored(), space, expected.chances(), population.beta()))
                .orElse(expected);
        List<LocalSearch.Scored<Double>> scored = LocalSearch.run(
                space,
                () -> space.random(new SplittableRandom(0)),
                solution -> LocalSearch.rounded(belief.distance(solution)),
                progress);
        ranking = Shares.of(scored, distance -> -beta * distance);
    }

    static List<Neighbour> others(List<Neighbour> neighbours) {
        return neighbours.stream().filter(neighbour -> !neighbour.own()).toList();
    }

    static double[] weights(List<Neighbour> neighbours) {
        return neighbours.stream().mapToDouble(Neighbour::weight).toArray();
    }

    @Override
    public List<Ranked> ranking() {
        return ranking;
    }

    @Override
    public double beta() {
        return beta;
    }

    @Override
    public Optional<String> doubt() {
        return doubt;
    }

    @Override
    public double chance(Solution first, Solution second) {
        return Logit.chance(beta, belief.distance(second) - belief.distance(first));
    }

    @Override
    public Duel weigh(Solution first, Solution second) {
        Account account = new Account(first, second);
        double[] prior = population.prior();
        double general = account.moveTo(prior);
        double[] kept = keptShares();
        List<Neighbour> others = others(neighbours);
        double total = Arrays.stream(weights(others)).sum();
        List<Duel.Voice> voices = new ArrayList<>();
        for (Neighbour neighbour : others) {
            double[] before = account.chances;
            double share = gain * neighbour.weight() / total;
            voices.add(account.hear(neighbour, prior, own -> {
                double[] moved = new double[prior.length];
                Arrays.setAll(moved, trait -> before[trait] + share * kept[trait] * (own[trait] - prior[trait]));
                return moved;
            }));
        }
        double correction = account.moveTo(expected.chances());
        Neighbour.ownAmong(neighbours)
                .ifPresent(own -> voices.add(0, account.hear(own, expected.chances(), double[]::clone)));
        return new Duel(general, correction, voices);
    }

    /** By trait, the share of its move from the prior that is made before it meets 0 or 1. All causes lose alike. */
    private double[] keptShares() {
        double[] kept = new double[deviation.length];
        for (int trait = 0; trait < kept.length; trait++) {
            double wanted = gain * deviation[trait];
            double made = expected.chances()[trait] - population.prior()[trait];
            kept[trait] = Math.abs(wanted) < 1e-9 ? 1 : Math.max(0, Math.min(1, made / wanted));
        }
        return kept;
    }

    /** The lead of one solution over another, as the chances of the traits change step by step. */
    private final class Account {
        private final Solution first;
        private final Solution second;
        private double[] chances = {};
        private double lead;

        Account(Solution first, Solution second) {
            this.first = first;
            this.second = second;
        }

        /** Returns the points that the step adds. */
        double moveTo(double[] next) {
            double traits = Arrays.stream(next).sum();
            double before = lead;
            chances = next;
            lead = Duel.POINTS_PER_NAT
                    * beta
                    * (space.distance(second.sum(next), second.traitCount(), traits)
                            - space.distance(first.sum(next), first.traitCount(), traits));
            return lead - before;
        }

        /** @param effect from the belief about the neighbour's ideal to that about the problem's */
        Duel.Voice hear(Neighbour neighbour, double[] prior, UnaryOperator<double[]> effect) {
            List<Duel.Statement> statements = new ArrayList<>();
            Belief.about(
                    neighbour.stored(),
                    space,
                    prior,
                    population.beta(),
                    (heard, own) -> statements.add(new Duel.Statement(heard, moveTo(effect.apply(own)))));
            return new Duel.Voice(neighbour, statements);
        }
    }
}
