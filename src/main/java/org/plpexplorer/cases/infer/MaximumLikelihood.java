package org.plpexplorer.cases.infer;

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

    /** The best of many candidates fits even coin tosses a little, so it must beat them by the size of the space. */
    @Override
    public Optional<String> doubt() {
        return candidates.get(0).score().support() > Math.log(space.size())
                ? Optional.empty()
                : Optional.of("The neighbours' preferences are too few or too mixed to tell from chance.");
    }
}
