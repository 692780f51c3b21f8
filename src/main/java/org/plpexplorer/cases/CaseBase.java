package org.plpexplorer.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/**
 * Problems with what was preferred for each. It never changes: an answer gives a new one that shares the rest.
 *
 * @param simulated present if the preferences were made up from known solutions
 */
public record CaseBase(
        String name, List<Feature> features, SolutionSpace space, List<Case> cases, Optional<Simulated> simulated) {
    private static final int MAX_PREFERENCES = 10_000_000;

    /**
     * How preferences were made up.
     *
     * @param truths the solutions behind them, one for each of the first cases. Only evaluation reads them.
     */
    public record Simulated(Simulation simulation, List<Solution> truths) {
        public Simulated {
            truths = List.copyOf(truths);
        }
    }

    public CaseBase {
        features = List.copyOf(features);
        cases = List.copyOf(cases);
        if (features.stream().allMatch(Feature::isIgnored)) {
            throw new BadInputException("The problems need at least one feature to be compared by.");
        }
        for (Case stored : cases) {
            stored.problem().requireFits(features);
        }
        if (simulated.isPresent() && simulated.get().truths().size() > cases.size()) {
            throw new BadInputException("There are more true solutions than cases.");
        }
    }

    public CaseBase(String name, List<Feature> features, SolutionSpace space, List<Case> cases) {
        this(name, features, space, cases, Optional.empty());
    }

    static void requireRoom(long preferences) {
        if (preferences > MAX_PREFERENCES) {
            throw new BadInputException("That makes %s; the limit is %s."
                    .formatted(Words.count((double) preferences, "preference"), Words.number(MAX_PREFERENCES)));
        }
    }

    public int size() {
        return cases.size();
    }

    public long preferenceCount() {
        return cases.stream().mapToLong(c -> c.preferences().size()).sum();
    }

    /** The case with exactly this problem, name included, or -1. */
    public int indexOf(Problem problem) {
        return IntStream.range(0, size())
                .filter(i -> cases.get(i).problem().equals(problem))
                .findFirst()
                .orElse(-1);
    }

    /** With a preference for a problem, in the place of any on the same two solutions. The problem becomes a case. */
    public CaseBase withAnswer(Problem problem, Preference answer) {
        List<Case> changed = new ArrayList<>(cases);
        int index = indexOf(problem);
        if (index < 0) {
            changed.add(Case.of(problem, List.of(answer)));
        } else {
            Case old = cases.get(index);
            changed.set(
                    index,
                    new Case(
                            problem,
                            Stream.concat(
                                            old.preferences().stream()
                                                    .filter(earlier -> !earlier.equals(answer)
                                                            && !(earlier.better()
                                                                            .equals(answer.worse())
                                                                    && earlier.worse()
                                                                            .equals(answer.better()))),
                                            Stream.of(answer))
                                    .toList(),
                            old.known()));
        }
        return new CaseBase(name, features, space, changed, simulated);
    }

    /**
     * A problem with these values, called by the name, or by the name and a number if another problem has it. So it is
     * a stored problem again whenever it was stored that way before.
     */
    public Problem problem(String wanted, double[] values) {
        Map<String, List<Problem>> namesakes = cases.stream()
                .map(Case::problem)
                .filter(stored -> stored.name().startsWith(wanted))
                .collect(Collectors.groupingBy(Problem::name));
        return Stream.iterate(1, n -> n + 1)
                .map(n -> new Problem(n == 1 ? wanted : wanted + " " + n, values))
                .filter(named ->
                        namesakes.getOrDefault(named.name(), List.of(named)).contains(named))
                .findFirst()
                .orElseThrow();
    }

    /** The same cases, with another distance between solutions. */
    public CaseBase under(Distance distance) {
        SolutionSpace other = space.under(distance);
        Map<Solution, Solution> made = new HashMap<>();
        UnaryOperator<Solution> anew = old -> made.computeIfAbsent(old, solution -> other.solution(solution.values()));
        List<Case> changed = cases.stream()
                .map(old -> new Case(
                        old.problem(),
                        old.preferences().stream()
                                .map(pair -> new Preference(anew.apply(pair.better()), anew.apply(pair.worse())))
                                .toList(),
                        old.known().map(anew)))
                .toList();
        return new CaseBase(
                name,
                features,
                other,
                changed,
                simulated.map(old -> new Simulated(
                        old.simulation(), old.truths().stream().map(anew).toList())));
    }

    /** The same cases, described by features that differ only in their weights. */
    public CaseBase withFeatures(List<Feature> weighted) {
        return new CaseBase(name, weighted, space, cases, simulated);
    }

    public CaseBase named(String newName) {
        return new CaseBase(newName, features, space, cases, simulated);
    }

    /** Other cases of the same kind, with no trace of a simulation's true solutions. */
    public CaseBase withCases(List<Case> others) {
        return new CaseBase(name, features, space, others);
    }

    /** The problems whose true solution is at hand, each with that alone: what losses and curves are measured on. */
    public List<Case> solved() {
        List<Solution> truths = simulated.map(Simulated::truths).orElse(List.of());
        return IntStream.range(0, size())
                .boxed()
                .flatMap(i -> (i < truths.size()
                                ? Optional.of(truths.get(i))
                                : cases.get(i).known())
                        .map(truth -> Case.solved(cases.get(i).problem(), truth)).stream())
                .toList();
    }

    /** Such as "150 cases with 4 features and 1,800 preferences". */
    public String contents() {
        long known = cases.stream().filter(c -> c.known().isPresent()).count();
        List<String> held = new ArrayList<>(List.of(Words.count(features.size(), "feature")));
        if (known > 0) {
            held.add(Words.count((double) known, "known solution"));
        }
        if (known == 0 || preferenceCount() > 0) {
            held.add(Words.count((double) preferenceCount(), "preference"));
        }
        return Words.count(size(), "case") + " with " + Words.list(held);
    }

    /** What it holds, in a sentence or two. */
    public String summary() {
        return "%s. Solutions are %s (%s distance).%s"
                .formatted(
                        contents(),
                        space.words(),
                        space.measure().words(),
                        simulated
                                .map(s -> " Made up from true solutions: "
                                        + s.simulation().words() + ".")
                                .orElse(""));
    }
}
