package org.plpexplorer.bench;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.learn.Learned;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** Exact UIUP on 250 examples of each reference table against clingo, which gets the better of its two strategies. */
public final class ClingoBench {
    private static final int EXAMPLES = 250;
    private static final int MOST_SECONDS = 20;

    private ClingoBench() {}

    public static void main(String[] args) throws IOException {
        TreeLearner learner = Fixtures.learner(Settings.of(Shape.UIUP, Settings.Method.EXACT));
        List<Examples> samples = Reference.TABLES.stream()
                .map(table -> Split.ofPairs(Reference.table(table), EXAMPLES, new SplittableRandom(1))
                        .train())
                .toList();
        System.out.println("table  optimum  ours ms  clingo found  clingo s  proved  ratio");
        double logRatios = 0;
        for (int i = 0; i < samples.size(); i++) {
            Examples sample = samples.get(i);
            Learned<Tree> learned = learner.learn(sample, 1, Progress.NONE);
            double correct =
                    sample.tally(learned.model().tiers(sample.outcomes())).correct();
            double ours = Stopwatch.median(101, () -> learner.learn(sample, 1, Progress.NONE));
            Clingo.Answer cores = Clingo.solve(sample, "usc", MOST_SECONDS);
            Clingo.Answer descent = Clingo.solve(sample, "bb", Math.min(MOST_SECONDS, (int) cores.seconds() + 1));
            Clingo.Answer peer =
                    cores.proved() && (!descent.proved() || cores.seconds() < descent.seconds()) ? cores : descent;
            double found = EXAMPLES - peer.lost();
            if (!learned.optimal() || found > correct || (peer.proved() && found != correct)) {
                throw new IllegalStateException("The optima differ on " + Reference.TABLES.get(i));
            }
            logRatios += Math.log(peer.seconds() / ours);
            System.out.printf(
                    "%-5s %8.0f %8.3f %13.0f %9.3f %7s %6.0f%n",
                    Reference.TABLES.get(i),
                    correct,
                    1e3 * ours,
                    found,
                    peer.seconds(),
                    peer.proved(),
                    peer.seconds() / ours);
        }
        System.out.printf("Geometric mean of the ratios: %.0f%n", Math.exp(logRatios / samples.size()));
    }
}
