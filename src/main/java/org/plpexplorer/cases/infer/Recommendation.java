package org.plpexplorer.cases.infer;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.space.LocalSearch;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.table.Words;

/** The solutions for a problem, best first, with the evidence behind them. */
public record Recommendation(SolutionSpace space, Problem problem, List<Neighbour> neighbours, Inference estimate) {
    /** A runner-up with this share of the best probability makes a close call. */
    private static final double CLOSE = 0.9;

    public Recommendation {
        neighbours = List.copyOf(neighbours);
    }

    /** The problem's own case, if anything is stored for it. */
    public Optional<Case> own() {
        return Neighbour.ownAmong(neighbours).map(Neighbour::stored);
    }

    public Solution best() {
        return estimate.best();
    }

    /** Whether the solutions are sets, and the best has an item. */
    public boolean holds(int item) {
        return space instanceof Subsets && best().has(item);
    }

    /** The items of the best set with the chance of each, such as "Surest first: tent 97%, boots 80%."; else empty. */
    public String surestItems() {
        List<String> items = IntStream.range(0, space.domain().size())
                .filter(this::holds)
                .mapToObj(item -> Map.entry(space.domain().get(item).name(), chanceOf(item)))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(item -> item.getKey() + " " + Words.roughPercent(item.getValue()))
                .toList();
        return items.isEmpty() ? "" : "Surest first: " + Words.list(items) + ".";
    }

    private double chanceOf(int item) {
        return estimate.ranking().stream()
                .filter(ranked -> ranked.solution().has(item))
                .mapToDouble(Inference.Ranked::probability)
                .sum();
    }

    public List<Inference.Ranked> top(int count) {
        return estimate.ranking().subList(0, Math.min(count, estimate.ranking().size()));
    }

    /** Whether every solution was examined. If not, probabilities are shares among those that the search met. */
    public boolean exhaustive() {
        return LocalSearch.exhaustive(space);
    }

    /** Why the evidence is too weak to rely on, in a sentence, if it is. */
    public Optional<String> doubt() {
        if (neighbours.isEmpty()) {
            return Optional.of("No case has a preference or a known solution yet.");
        }
        if (own().isEmpty() && IntStream.range(0, problem.size()).allMatch(f -> Double.isNaN(problem.get(f)))) {
            return Optional.of("Nothing is known about the problem, so no case is nearer to it than another.");
        }
        List<Inference.Ranked> top = top(2);
        boolean tied =
                top.size() == 2 && top.get(1).probability() > CLOSE * top.get(0).probability();
        return estimate.doubt().or(() -> tied ? Optional.of("The best solutions are nearly tied.") : Optional.empty());
    }

    public Duel compare(Solution first, Solution second) {
        return estimate.weigh(first, second);
    }

    /** The solution after the best, or the best if there is no other. */
    public Solution runnerUp() {
        List<Inference.Ranked> two = top(2);
        return two.get(two.size() - 1).solution();
    }

    /** A solution against the best one, or the best against the runner-up. */
    public Duel standing(Solution solution) {
        return compare(solution, solution.equals(best()) ? runnerUp() : best());
    }
}
