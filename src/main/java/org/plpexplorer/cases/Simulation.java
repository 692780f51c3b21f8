package org.plpexplorer.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/**
 * Preferences made up from known solutions. Two different solutions are drawn uniformly, and the logit model says
 * which is better: the one nearer to the known solution, the more surely the higher beta is.
 *
 * @param preferences how many each case gets
 */
public record Simulation(int preferences, double beta, long seed) {
    public static final Simulation DEFAULT = new Simulation(15, 10, 1);

    private static final int MAX_PER_CASE = 1_000;

    public Simulation {
        if (preferences < 1 || preferences > MAX_PER_CASE) {
            throw new BadInputException("The number of preferences for each case must be between 1 and "
                    + Words.number(MAX_PER_CASE) + ".");
        }
        if (!(beta >= 0) || Double.isInfinite(beta)) {
            throw new BadInputException("Beta must be a number of 0 or more, such as 10.");
        }
    }

    /** A case base in which simulated preferences take the place of the known solutions. Unsolved cases come last. */
    public CaseBase applyTo(CaseBase base) {
        List<Case> solved = base.solved();
        SolutionSpace space = base.space();
        if (solved.isEmpty() || space.size() < 2) {
            throw new BadInputException(
                    "Preferences are simulated from known solutions, and " + base.name() + " has none to tell apart.");
        }
        CaseBase.requireRoom((long) solved.size() * preferences);
        SplittableRandom random = new SplittableRandom(seed);
        Map<Solution, Solution> shared = new HashMap<>();
        Supplier<Solution> uniform = () -> shared.computeIfAbsent(space.random(random), Function.identity());
        List<Case> cases = new ArrayList<>();
        List<Solution> truths =
                solved.stream().map(c -> c.known().orElseThrow()).toList();
        for (int i = 0; i < solved.size(); i++) {
            List<Preference> pairs = new ArrayList<>();
            while (pairs.size() < preferences) {
                judge(space, truths.get(i), uniform.get(), uniform.get(), random)
                        .ifPresent(pairs::add);
            }
            cases.add(Case.of(solved.get(i).problem(), pairs));
        }
        base.cases().stream()
                .filter(each -> each.known().isEmpty())
                .forEach(open -> cases.add(Case.of(open.problem(), List.of())));
        return new CaseBase(
                base.name(), base.features(), space, cases, Optional.of(new CaseBase.Simulated(this, truths)));
    }

    /** What someone with this ideal says of two solutions; nothing if they are the same. */
    public Optional<Preference> judge(
            SolutionSpace space, Solution ideal, Solution first, Solution second, RandomGenerator random) {
        if (first.equals(second)) {
            return Optional.empty();
        }
        Preference stated = new Preference(first, second);
        boolean kept = random.nextDouble() < Logit.chance(beta, stated.margin(space, ideal));
        return Optional.of(kept ? stated : new Preference(second, first));
    }

    /** "15 simulated preferences a case, beta 10". */
    public String words() {
        return Words.count(preferences, "simulated preference") + " a case, beta " + Words.number(beta);
    }
}
