package org.plpexplorer.cases.evaluation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.cases.infer.Inference;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.LastUpdate;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;

/**
 * A recommendation as a PLP-tree over the attributes of the solutions. The tree is read off the ranking, so its best
 * outcome is the recommended solution.
 *
 * @param dataset the best solutions and those that give each attribute its place, rated by their chances
 */
public record TreeExplanation(Tree tree, Dataset dataset) {
    private static final int BEST_ROWS = 10;

    /**
     * An attribute's values come in the order in which the ranking first has them. The surest attribute is the most
     * important, and of equally sure items one that is recommended.
     */
    public static TreeExplanation of(Recommendation recommendation) {
        Domain domain = recommendation.space().domain();
        List<Outcome> ranked = recommendation.estimate().ranking().stream()
                .map(each -> each.solution().values())
                .toList();
        List<Optional<Inference.Ranked>> rivals = IntStream.range(0, domain.size())
                .mapToObj(attribute -> rival(recommendation, attribute))
                .toList();
        List<LocalPreference> preferences = IntStream.range(0, domain.size())
                .filter(attribute -> domain.get(attribute).size() > 1)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(attribute -> rivals.get(attribute)
                                .map(Inference.Ranked::probability)
                                .orElse(0.0))
                        .thenComparing(attribute -> !recommendation.holds(attribute)))
                .map(attribute -> preference(domain, ranked, attribute))
                .toList();
        List<Inference.Ranked> shown = Stream.concat(
                        recommendation.top(BEST_ROWS).stream(), rivals.stream().flatMap(Optional::stream))
                .distinct()
                .sorted(Comparator.comparingDouble(each -> -each.probability()))
                .toList();
        return new TreeExplanation(Tree.chain(domain, preferences), dataset(recommendation, shown));
    }

    /** The best solution that has another value than the recommended one, if any was met. */
    private static Optional<Inference.Ranked> rival(Recommendation recommendation, int attribute) {
        Solution best = recommendation.best();
        return recommendation.estimate().ranking().stream()
                .filter(other -> other.solution().values().differsFrom(best.values(), attribute))
                .findFirst();
    }

    private static LocalPreference preference(Domain domain, List<Outcome> ranked, int attribute) {
        int[] values = ranked.stream()
                .mapToInt(outcome -> outcome.get(attribute))
                .distinct()
                .toArray();
        return new LocalPreference(
                domain.question(attribute),
                Order.startingWith(values, domain.get(attribute).size()));
    }

    private static Dataset dataset(Recommendation recommendation, List<Inference.Ranked> top) {
        int[] levels = new int[top.size()];
        for (int row = 1; row < levels.length; row++) {
            levels[row] = levels[row - 1]
                    + (top.get(row).probability() < top.get(row - 1).probability() ? 1 : 0);
        }
        String problem = recommendation.problem().name();
        return new Dataset(
                "Solutions for " + (problem.isBlank() ? "the problem" : problem),
                new Source(
                        new Table(List.of(Column.of(
                                "Solution",
                                top.stream()
                                        .map(each -> recommendation.space().describe(each.solution()))
                                        .toList()))),
                        List.of(Role.NAME),
                        List.of(),
                        List.of(),
                        LastUpdate.NONE),
                Examples.rated(
                        Outcomes.of(
                                recommendation.space().domain(),
                                top.stream()
                                        .map(each -> each.solution().values())
                                        .toList()),
                        Ratings.of(levels)));
    }
}
