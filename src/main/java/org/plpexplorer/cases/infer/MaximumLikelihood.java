package org.plpexplorer.cases.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plpexplorer.cases.Logit;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.space.DistanceCounts;
import org.plpexplorer.cases.space.LocalSearch;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.task.Progress;

/**
 * Searches for the ideal under which the neighbours' preferences are most likely, each candidate with its own best
 * beta. A candidate costs one distance for each solution mentioned. Of equally likely candidates, the one that is the
 * better generalised median wins.
 */
final class MaximumLikelihood implements Inference {
    private final SolutionSpace space;
    private final List<Neighbour> neighbours;
    private final List<Preference> preferences;
    private final List<Solution> known;
    private final List<LocalSearch.Scored<Fit>> candidates;
    private final List<Ranked> ranking;

    private record Fit(double beta, double support, double margin) implements Comparable<Fit> {
        @Override
        public int compareTo(Fit other) {
            return support != other.support
                    ? Double.compare(other.support, support)
                    : Double.compare(other.margin, margin);
        }
    }

    MaximumLikelihood(SolutionSpace space, List<Neighbour> neighbours, Progress progress) {
        this.space = space;
        this.neighbours = neighbours;
        preferences = neighbours.stream()
                .flatMap(n -> n.stored().preferences().stream())
                .toList();
        known = neighbours.stream().flatMap(n -> n.stored().known().stream()).toList();
        candidates =
                LocalSearch.run(space, () -> SlidesMethod.median(space, neighbours, progress), this::fit, progress);
        ranking = Shares.of(candidates, Fit::support);
    }

    private Fit fit(Solution ideal) {
        DistanceCounts margins = new DistanceCounts();
        double total = 0;
        for (Preference preference : preferences) {
            double margin = preference.margin(space, ideal);
            margins.add(margin, 1);
            total += margin;
        }
        double distance = 0;
        for (Solution chosen : known) {
            distance += space.distance(chosen, ideal);
        }
        Precision precision = Precision.fit(
                margins,
                known.isEmpty()
                        ? Precision.Choices.NONE
                        : new Precision.Choices(known.size(), distance, space.spread(ideal)));
        return new Fit(
                precision.beta(), LocalSearch.rounded(precision.support()), LocalSearch.rounded(total - distance));
    }

    @Override
    public List<Ranked> ranking() {
        return ranking;
    }

    @Override
    public double beta() {
        return candidates.get(0).score().beta();
    }

    /** Averaged over the candidates by their likelihood, since one with an infinite beta would claim certainty. */
    @Override
    public double chance(Solution first, Solution second) {
        double chance = 0;
        for (int i = 0; i < candidates.size(); i++) {
            Solution ideal = candidates.get(i).solution();
            double margin = space.distance(second, ideal) - space.distance(first, ideal);
            chance += ranking.get(i).probability()
                    * (Logit.chance(candidates.get(i).score().beta(), margin) - 0.5);
        }
        return 0.5 + chance;
    }

    /** Each preference and known solution adds its log-likelihood under the first as the ideal, less that under the second. */
    @Override
    public Duel weigh(Solution first, Solution second) {
        double one = fit(first).beta();
        double other = fit(second).beta();
        List<Duel.Voice> voices = new ArrayList<>();
        for (Neighbour neighbour : neighbours) {
            List<Duel.Statement> statements = new ArrayList<>();
            neighbour
                    .stored()
                    .known()
                    .ifPresent(chosen -> statements.add(new Duel.Statement(
                            Optional.empty(),
                            Duel.POINTS_PER_NAT * (support(chosen, first, one) - support(chosen, second, other)))));
            for (Preference pair : neighbour.stored().preferences()) {
                double lead = Precision.support(one, pair.margin(space, first))
                        - Precision.support(other, pair.margin(space, second));
                statements.add(new Duel.Statement(Optional.of(pair), Duel.POINTS_PER_NAT * lead));
            }
            voices.add(new Duel.Voice(neighbour, statements));
        }
        return new Duel(0, 0, voices);
    }

    private double support(Solution chosen, Solution ideal, double beta) {
        return new Precision.Choices(1, space.distance(chosen, ideal), space.spread(ideal)).support(beta);
    }

    /** The best of many candidates fits even coin tosses a little, so it must beat them by the size of the space. */
    @Override
    public Optional<String> doubt() {
        return candidates.get(0).score().support() > Math.log(space.size())
                ? Optional.empty()
                : Optional.of("The neighbours' preferences are too few or too mixed to tell from chance.");
    }
}
