package org.plpexplorer.bench;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.Synthetic;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** The compact tree: accuracy and size on unseen outcomes of the reference tables, and time on hard tables. */
public final class CompactBench {
    private static final int SPLITS = 20;
    private static final List<Settings> LEARNERS = List.of(
            Settings.DEFAULT,
            Settings.of(Shape.UIUP, Settings.Method.EXACT),
            Settings.of(Shape.CICP, Settings.Method.GREEDY));

    private CompactBench() {}

    public static void main(String[] args) {
        System.out.println("Accuracy and size of: "
                + LEARNERS.stream().map(Settings::title).toList());
        Reference.TABLES.forEach(table -> compare(table, splits(Reference.table(table))));
        compare(
                "mean",
                Reference.TABLES.stream()
                        .flatMap(table -> splits(Reference.table(table)).stream())
                        .toList());

        System.out.println("Generated tables, one split each:");
        SplittableRandom random = new SplittableRandom(1);
        time(
                "200 columns",
                Synthetic.scored(random, Fixtures.outcomes(random, Synthetic.uniform(200, 4), 3_000), 0.9, 5));
        time("2,000 sparse columns", Synthetic.scored(random, Synthetic.sparse(random, 2_000, 3_000, 0.003), 0.998, 2));
        time("a column of 1,000 values", Synthetic.scored(random, Synthetic.domain(4, 1_000, 4, 4, 4, 4), 30_000, 5));
        time("a continuous rating", Synthetic.scored(random, Synthetic.uniform(20, 5), 50_000, 50_000));
        time("a million rows to learn from", Synthetic.scored(random, Synthetic.uniform(12, 4), 1_430_000, 5));
    }

    private static List<Split> splits(Examples examples) {
        return IntStream.rangeClosed(1, SPLITS)
                .mapToObj(seed -> Split.ofOutcomes(examples, new SplittableRandom(seed), Progress.NONE))
                .toList();
    }

    private static void time(String name, Examples examples) {
        Split split = Split.ofOutcomes(examples, new SplittableRandom(1), Progress.NONE);
        compare(name, List.of(split));
        System.out.printf("    compact tree in %.2f s%n", Stopwatch.once(() -> learn(Settings.DEFAULT, split)));
    }

    private static void compare(String name, List<Split> splits) {
        System.out.printf("%-30s", name);
        for (Settings settings : LEARNERS) {
            double accuracy = 0;
            double size = 0;
            for (Split split : splits) {
                Tree tree = learn(settings, split);
                accuracy += 100 * Trained.test(tree, split, Progress.NONE).accuracy();
                size += (double) tree.size();
            }
            System.out.printf(" %8.2f %8.1f", accuracy / splits.size(), size / splits.size());
        }
        System.out.println();
    }

    private static Tree learn(Settings settings, Split split) {
        return Fixtures.learner(settings)
                .learn(split.train(), Settings.DEFAULT_SEED, Progress.NONE)
                .model();
    }
}
