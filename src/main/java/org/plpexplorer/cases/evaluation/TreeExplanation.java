package org.plpexplorer.cases.evaluation;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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
 * @param dataset the best solutions, rated by their chances, on which the tree's agreement with the ranking shows
 */
public record TreeExplanation(Tree tree, Dataset dataset) {
    private static final int MOST_ROWS = 10;

    /**
     * An attribute's values come in the order in which the ranking first has them. The surest attribute is the most
     * important, and of equally sure items one that is recommended.
     */
    public static TreeExplanation of(Recommendation recommendation) {
        Domain domain = recommendation.space().domain();
        List<Outcome> ranked = recommendation.estimate().ranking().stream()
                .map(each -> each.solution().values())
                .toList();
        double[] doubts = IntStream.range(0, domain.size())
                .mapToDouble(attribute -> doubt(recommendation, attribute))
                .toArray();
        List<LocalPreference> preferences = IntStream.range(0, domain.size())
                .filter(attribute -> domain.get(attribute).size() > 1)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(attribute -> doubts[attribute])
                        .thenComparing(attribute -> !recommendation.holds(attribute)))
                .map(attribute -> preference(domain, ranked, attribute))
                .toList();
        return new TreeExplanation(Tree.chain(domain, preferences), dataset(recommendation));
    }

    /** The chance of the best solution that has another value than the recommended one; 0 if none was met. */
    private static double doubt(Recommendation recommendation, int attribute) {
        Solution best = recommendation.best();

        return recommendation.estimate().ranking().stream()
                .filter(other -> other.solution().values().differsFrom(best.values(), attribute))
                .mapToDouble(Inference.Ranked::probability)
                .findFirst()
                .orElse(0);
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

    private static Dataset dataset(Recommendation recommendation) {
        List<Inference.Ranked> top = recommendation.top(MOST_ROWS);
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
