package org.plpexplorer.cases.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.cases.infer.Retrieval;
import org.plpexplorer.cases.infer.SlidesMethod;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/**
 * How far the recommended solutions are from the true ones, on held-out cases.
 *
 * @param baseline of the median of the three nearest cases' true solutions
 */
public record CaseLoss(Loss method, Loss baseline) {
    static final int BASELINE_NEIGHBOURS = 3;

    /** A mean distance with its 95% margin. */
    public record Loss(double mean, double margin) {}

    /** By ten-fold cross-validation. The method sees simulated preferences but never the solutions behind them. */
    public static CaseLoss of(CaseBase base, MethodChoice choice, long seed, Progress progress) {
        return new CaseLoss(
                loss(base, choice, Integer.MAX_VALUE, seed, progress.part(0, 0.9)),
                baseline(base, Integer.MAX_VALUE, seed, progress.part(0.9, 1)));
    }

    /** The loss with at most so many of each fold's training cases. */
    static Loss loss(CaseBase base, MethodChoice choice, int most, long seed, Progress progress) {
        List<Case> solved = solved(base);
        Set<Problem> problems = solved.stream().map(Case::problem).collect(Collectors.toSet());
        List<Case> seen = base.cases().stream()
                .filter(c -> problems.contains(c.problem()))
                .toList();
        return crossValidate(base.space(), solved, most, seed, progress, train -> {
            CaseBase stored = base.withCases(CaseFolds.pick(seen, train));
            Recommender recommender = new Recommender(stored, choice.fit(stored, progress.silent()));
            return problem -> recommender.recommend(problem, progress).best();
        });
    }

    static Loss baseline(CaseBase base, int most, long seed, Progress progress) {
        List<Case> solved = solved(base);
        return crossValidate(base.space(), solved, most, seed, progress, train -> {
            List<Case> stored = CaseFolds.pick(solved, train);
            Retrieval retrieval = new Retrieval(base.features(), stored, Retrieval.Scaling.STANDARD_DEVIATION);
            return problem -> nearestMedian(base.space(), retrieval, stored, problem, any -> true, progress);
        });
    }

    /** What plain nearest neighbours answer from known solutions. */
    public static Solution nearestMedian(
            SolutionSpace space,
            Retrieval retrieval,
            List<Case> solved,
            Problem problem,
            IntPredicate eligible,
            Progress progress) {
        progress.check();
        return SlidesMethod.median(
                space,
                new SlidesMethod(BASELINE_NEIGHBOURS).neighbours(retrieval, solved, problem, eligible),
                progress);
    }

    static List<Case> solved(CaseBase base) {
        List<Case> solved = base.solved();
        if (solved.isEmpty()) {
            throw new BadInputException(
                    "A loss is measured against known solutions, and " + base.name() + " has only preferences.");
        }
        return solved;
    }

    private static Loss crossValidate(
            SolutionSpace space,
            List<Case> solved,
            int most,
            long seed,
            Progress progress,
            Function<int[], Function<Problem, Solution>> learner) {
        List<double[]> losses = CaseFolds.map(solved.size(), seed, progress, fold -> {
            Function<Problem, Solution> solver =
                    learner.apply(Arrays.copyOf(fold.train(), Math.min(most, fold.train().length)));
            return CaseFolds.pick(solved, fold.test()).stream()
                    .mapToDouble(held -> space.distance(
                            solver.apply(held.problem()), held.known().orElseThrow()))
                    .toArray();
        });
        // A distance is from 0 to 1, so it counts as the part of an answer that is wrong.
        Estimate right = Estimate.ofHeldOut(losses.stream()
                .flatMapToDouble(Arrays::stream)
                .mapToObj(loss -> new Tally(1 - loss, loss, 0))
                .toList());
        return new Loss(right.tally().wrong() / right.tally().total(), right.margin());
    }
}
