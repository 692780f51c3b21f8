package org.plpexplorer.cases.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.infer.Method;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Retrieval;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.task.Progress;

/**
 * A case base that starts empty and meets the problems in random order. It answers each, and then stores it with
 * simulated preferences between that answer and the true solutions of randomly drawn cases. Numbers are scaled by
 * their range over all the problems, except for the tuned method, which has its own metric.
 */
final class GrowingCaseBase {
    private final CaseBase solved;
    private final Optional<Simulation> simulation;
    private final MethodChoice choice;
    private final Progress progress;
    private final SplittableRandom random;
    private final Retrieval retrieval;
    private final List<Case> stored = new ArrayList<>();
    private double lossSum;

    /** Without a simulation it stores the true solutions, and is the baseline. */
    GrowingCaseBase(CaseBase base, Optional<Simulation> simulation, MethodChoice choice, long seed, Progress progress) {
        this.random = new SplittableRandom(seed);
        this.solved = base.withCases(CaseFolds.pick(base.cases(), Shuffle.permutation(base.size(), random)));
        this.simulation = simulation;
        this.choice = choice;
        this.progress = progress;
        this.retrieval = new Retrieval(
                solved.features(),
                solved.cases(),
                simulation.isPresent() && choice.kind() == MethodChoice.Kind.TUNED
                        ? Retrieval.Scaling.STANDARD_DEVIATION
                        : Retrieval.Scaling.RANGE);
    }

    /** Fits the method to the cases so far, goes on to a size, and returns the mean loss of all its answers. */
    double growTo(int size) {
        SolutionSpace space = solved.space();
        Method method = (simulation.isPresent() ? choice : MethodChoice.SLIDES).fit(solved.withCases(stored), progress);
        Retrieval adapted = method.adapt(retrieval);
        IntPredicate earlier = index -> index < stored.size();
        while (stored.size() < size) {
            Case next = solved.cases().get(stored.size());
            Solution truth = next.known().orElseThrow();
            Solution answer;
            if (simulation.isPresent()) {
                answer = method.estimate(
                                space,
                                adapted,
                                next.problem(),
                                method.neighbours(adapted, stored, next.problem(), earlier),
                                progress)
                        .best();
                stored.add(Case.of(next.problem(), feedback(simulation.get(), answer, truth)));
            } else {
                answer = CaseLoss.nearestMedian(space, retrieval, stored, next.problem(), earlier, progress);
                stored.add(next);
            }
            lossSum += space.distance(answer, truth);
        }
        return lossSum / size;
    }

    /** A drawn solution that is the answer itself yields no preference. */
    private List<Preference> feedback(Simulation judge, Solution answer, Solution truth) {
        List<Preference> preferences = new ArrayList<>();
        for (int i = 0; i < judge.preferences(); i++) {
            Solution other =
                    solved.cases().get(random.nextInt(solved.size())).known().orElseThrow();
            judge.judge(solved.space(), truth, answer, other, random).ifPresent(preferences::add);
        }
        return preferences;
    }
}
