package org.plpexplorer.cases.infer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.space.LocalSearch;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.table.Words;

/** The solutions for a problem, best first, with the evidence behind them. */
public record Recommendation(SolutionSpace space, Problem problem, List<Neighbour> neighbours, Inference estimate) {
    /** A runner-up with this share of the best probability makes a close call. */
    private static final double CLOSE = 0.9;

    public Recommendation {
        neighbours = List.copyOf(neighbours);
    }

    /** One thing that a neighbour says. */
    public record Statement(Neighbour neighbour, Preference preference) {}

    /** The statements that speak for and against something, nearest neighbour first. The rest are silent on it. */
    public record Evidence(List<Statement> supporting, List<Statement> contradicting) {}

    /**
     * Two solutions side by side.
     *
     * @param chance that the first is preferred
     * @param evidence for and against the first, as opposed to the second
     */
    public record Duel(double chance, Evidence evidence) {
        /** The result in a sentence or two, with what the two solutions are called. */
        public String words(String first, String second) {
            if (Math.abs(chance - 0.5) < 0.005) {
                return "The neighbours give no reason to prefer either.";
            }
            return "There is a chance of %s that %s is preferred. Of the neighbours' preferences, %s %s and %s %s."
                    .formatted(
                            Words.percent(Math.min(0.999, Math.max(chance, 1 - chance))),
                            chance > 0.5 ? first : second,
                            favour(evidence.supporting()),
                            first,
                            favour(evidence.contradicting()),
                            second);
        }

        private static String favour(List<Statement> statements) {
            return Words.number(statements.size()) + (statements.size() == 1 ? " favours" : " favour");
        }
    }

    /** The problem's own case, if anything is stored for it. */
    public Optional<Case> own() {
        return neighbours.stream().filter(Neighbour::own).map(Neighbour::stored).findFirst();
    }

    public Solution best() {
        return estimate.best();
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

    /** Every preference of the neighbours. A known solution appears as better than some that differ little from it. */
    public List<Statement> statements() {
        return neighbours.stream()
                .flatMap(neighbour ->
                        neighbour.stored().asPairs(space).stream().map(pair -> new Statement(neighbour, pair)))
                .toList();
    }

    /** A preference supports a solution if its better side is the nearer to it, and contradicts it if the farther. */
    public Evidence evidence(Solution solution) {
        return sorted(preference -> preference.margin(space, solution));
    }

    /** A preference favours the solution that, taken as the ideal, explains it better. */
    public Duel compare(Solution first, Solution second) {
        return new Duel(
                estimate.chance(first, second),
                sorted(preference -> preference.margin(space, first) - preference.margin(space, second)));
    }

    private Evidence sorted(ToDoubleFunction<Preference> lean) {
        Map<Double, List<Statement>> sides = statements().stream()
                .collect(Collectors.groupingBy(
                        s -> Math.signum(LocalSearch.rounded(lean.applyAsDouble(s.preference())))));
        return new Evidence(sides.getOrDefault(1.0, List.of()), sides.getOrDefault(-1.0, List.of()));
    }
}
