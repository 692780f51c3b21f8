package org.plpexplorer.cases.space;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;

/**
 * The possible solutions and the distance between them. Every distance is a function of how many traits two solutions
 * have and share, which lets inference treat all spaces alike.
 */
public sealed interface SolutionSpace permits Subsets, Rankings, Combinations, Catalogue {
    /** The attributes of a solution: whether each item is in, the place of each item, or an outcome's own. */
    Domain domain();

    Distance measure();

    /** The distances that apply to these solutions. */
    default List<Distance> measures() {
        return List.of(measure());
    }

    /** The same solutions under one of the {@link #measures}. They must be made anew from their values. */
    default SolutionSpace under(Distance other) {
        other.requireAmong("outcomes", measures());
        return this;
    }

    /** How many solutions there are. */
    double size();

    /** How many traits there are. */
    int traits();

    /** The solution with these values, or an error if there is none. */
    Solution solution(Outcome values);

    /** Every solution. Only for a space that is small enough to list. */
    default List<Solution> all() {
        Outcomes outcomes = Outcomes.all(domain());
        return IntStream.range(0, outcomes.size())
                .mapToObj(row -> solution(outcomes.get(row)))
                .toList();
    }

    /** A solution drawn uniformly. */
    default Solution random(RandomGenerator random) {
        int[] values = new int[domain().size()];
        Arrays.setAll(
                values, attribute -> random.nextInt(domain().get(attribute).size()));
        return solution(Outcome.of(values));
    }

    /** How many small changes {@link #move} knows. */
    int moves();

    /** A solution after one small change, which may leave it as it is. */
    Solution move(Solution from, int move);

    /** The distance from counts of traits, which may be expected counts. */
    double distance(double shared, double first, double second);

    default double distance(Solution first, Solution second) {
        return distance(first.shared(second), first.traitCount(), second.traitCount());
    }

    /** How many solutions lie at each distance from one. Nobody changes the result. */
    DistanceCounts spread(Solution centre);

    /** The solution with the least weighted sum of distances, where no search is needed. Weights may be negative. */
    default Optional<Solution> exactMedian(Map<Solution, Double> votes) {
        return Optional.empty();
    }

    /** A solution in words that {@link #parse} reads back. */
    String describe(Solution solution);

    Solution parse(String words);

    /** What the solutions are, such as "sets of 6 items". */
    String words();
}
