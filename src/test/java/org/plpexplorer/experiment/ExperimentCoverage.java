package org.plpexplorer.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Coverage;
import org.plpexplorer.data.Examples;
import org.plpexplorer.model.Model;
import org.plpexplorer.task.Progress;

/**
 * How often an experiment's intervals hold the truth, on tables drawn from a known population. A learner's truth is the
 * accuracy on new items that its models have on average over the tables.
 *
 * @param ofMeans for each learner, the share of the tables
 * @param ofDifferences the same for its difference from the next learner; the last has the first as its next
 */
public record ExperimentCoverage(List<Double> ofMeans, List<Double> ofDifferences) {

    /** Each table has its own, so that their luck averages out. */
    private static final int NEW_ITEMS = 1_000;

    /** The tables' seeds begin at the plan's. */
    public static ExperimentCoverage of(Coverage.Design design, int items, Experiment plan, int tables) {
        int learners = plan.contenders().size();
        double[] truth = new double[learners];
        List<Readings> runs = new ArrayList<>();
        for (long seed = plan.seed(); seed < plan.seed() + tables; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Subject subject = Subject.of("", design.draw(items, random));
            Examples population = design.draw(NEW_ITEMS, random);
            // With the table's own seed, the splits would be made of the numbers that made its rows.
            Experiment experiment = new Experiment(
                    plan.kind(), plan.contenders(), plan.protocol(), plan.sizes(), plan.repeats(), tables + seed);
            Readings readings = new Runner(experiment, List.of(subject)).run(Progress.NONE);
            runs.add(readings);
            for (int entry = 0; entry < learners; entry++) {
                Model model = Runner.modelOf(
                                experiment, subject, readings.last(0, entry).get(0), Progress.NONE)
                        .model();
                truth[entry] += 100 * Accuracy.of(model, population).accuracy() / tables;
            }
        }
        return new ExperimentCoverage(
                shares(
                        runs,
                        learners,
                        (run, entry) ->
                                Math.abs(Measure.ACCURACY.of(run.last(0, entry)).mean() - truth[entry])
                                        <= run.reach(run.last(0, entry), Measure.ACCURACY)),
                shares(runs, learners, (run, entry) -> {
                    int next = (entry + 1) % learners;
                    double lead = Readings.difference(run.last(0, entry), run.last(0, next), Measure.ACCURACY)
                            .mean();
                    return Math.abs(lead - truth[entry] + truth[next])
                            <= run.marginOfDifference(run.last(0, entry), run.last(0, next));
                }));
    }

    private static List<Double> shares(List<Readings> runs, int learners, BiPredicate<Readings, Integer> holds) {
        return IntStream.range(0, learners)
                .mapToObj(entry -> (double) runs.stream()
                                .filter(run -> holds.test(run, entry))
                                .count()
                        / runs.size())
                .toList();
    }
}
