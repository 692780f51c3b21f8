package org.plpexplorer.bench;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.plpexplorer.Reference;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Runner;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.experiment.paper.Reproducer;
import org.plpexplorer.experiment.paper.ReproductionSize;
import org.plpexplorer.io.results.PaperClone;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.task.Progress;

/** A learning curve on Car Evaluation, cold and warm, and the paper's reproduction. The argument "full" adds its full size. */
public final class ExperimentBench {
    private ExperimentBench() {}

    public static void main(String[] arguments) {
        List<Subject> cars = List.of(Subject.of("CE", Reference.table("CE")));
        List<Contender> learners = Contender.all("compact", "greedy-uiup", "greedy-uicp", "greedy-cicp", "exact-uiup");
        Experiment curve = new Experiment(
                Experiment.Kind.TRAINING_SIZE, learners, Protocol.OUTCOMES, Sizes.DEFAULT, 20, Settings.DEFAULT_SEED);
        for (String state : List.of("cold", "warm", "warm")) {
            long start = System.nanoTime();
            AtomicLong first = new AtomicLong();
            double seconds = Stopwatch.once(
                    () -> new Runner(curve, cars).run((fraction, doing) -> first.compareAndSet(0, System.nanoTime())));
            System.out.printf(
                    Locale.US,
                    "Curve of 5 learners, 20 sizes, 20 repeats, %s: %.2f s, first point after %.3f s%n",
                    state,
                    seconds,
                    (first.get() - start) / 1e9);
        }
        reproduce("quick", ReproductionSize.QUICK);
        if (List.of(arguments).contains("full")) {
            reproduce("the paper's own tables at full size", ReproductionSize.FULL.paperOnly());
        }
    }

    private static void reproduce(String name, ReproductionSize scale) {
        double seconds = Stopwatch.once(() -> new Reproducer(
                        PaperClone.load(Reference.path("preflearnlib"), Progress.NONE), scale, Settings.DEFAULT_SEED)
                .run(Progress.NONE));
        System.out.printf(Locale.US, "Reproduction, %s: %.1f s%n", name, seconds);
    }
}
