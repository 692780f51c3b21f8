package org.plpexplorer.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.plpexplorer.Reference;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Source;
import org.plpexplorer.data.Split;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Synthetic;
import org.plpexplorer.learn.compact.PlantedRule;
import org.plpexplorer.model.Model;
import org.plpexplorer.task.Progress;

/**
 * The compact tree: accuracy and size on the reference tables, a planted rule, and time with the estimate. With the
 * argument "accuracy", "time" or "few" it does only that.
 */
public final class CompactBench {
    private static final int SEEDS = 5;
    private static final int RULES = 100;

    private CompactBench() {}

    public static void main(String[] arguments) throws IOException {
        List<String> asked = arguments.length == 0 ? List.of("time", "few", "accuracy") : List.of(arguments);
        if (asked.contains("time")) {
            times();
        }
        if (asked.contains("few")) {
            few();
        }
        if (asked.contains("accuracy")) {
            folds(RealTables.NAMES, RealTables::table);
            folds(Reference.TABLES, Reference::table);
            planted();
        }
    }

    private static void folds(List<String> names, Function<String, Examples> tables) {
        System.out.printf(
                "%-20s %8s %8s   (four folds, a tie counting half; seeds 1 to %d)%n", "", "accuracy", "size", SEEDS);
        DoubleSummaryStatistics accuracies = new DoubleSummaryStatistics();
        DoubleSummaryStatistics sizes = new DoubleSummaryStatistics();
        for (String name : names) {
            Examples examples = tables.apply(name);
            DoubleSummaryStatistics accuracy = new DoubleSummaryStatistics();
            DoubleSummaryStatistics size = new DoubleSummaryStatistics();
            for (int run = 0; run < SEEDS * RealTables.FOLDS; run++) {
                Split split = RealTables.fold(examples, run % RealTables.FOLDS);
                Model tree = learn(split.train(), 1 + run / RealTables.FOLDS);
                int[] tiers = tree.tiers(split.test().outcomes());
                accuracy.accept(RealTables.accuracy(
                        split, Arrays.stream(tiers).mapToDouble(tier -> -tier).toArray()));
                size.accept((double) tree.size());
            }
            System.out.printf("%-20s %8.2f %8.1f%n", name, accuracy.getAverage(), size.getAverage());
            accuracies.combine(accuracy);
            sizes.combine(size);
        }
        System.out.printf("%-20s %8.2f %8.1f%n%n", "mean", accuracies.getAverage(), sizes.getAverage());
    }

    private static void planted() {
        DoubleSummaryStatistics accuracy = new DoubleSummaryStatistics();
        LongSummaryStatistics size = new LongSummaryStatistics();
        int found = 0;
        for (int seed = 1; seed <= RULES; seed++) {
            SplittableRandom random = new SplittableRandom(1_000 + seed);
            PlantedRule rule = PlantedRule.drawn(random);
            Model tree = learn(rule.rated(random, 300), Settings.DEFAULT_SEED);
            double share = Accuracy.of(tree, rule.rated(random, 3_000)).accuracy();
            accuracy.accept(100 * share);
            size.accept(tree.size());
            found += share >= 0.985 && tree.size() <= 6 ? 1 : 0;
        }
        System.out.printf(
                "%d planted rules, 300 rows each: %.2f%% on new rows (worst %.2f) with %.1f preferences (most %d); %d reach 98.5%% in at most 6%n",
                RULES, accuracy.getAverage(), accuracy.getMin(), size.getAverage(), size.getMax(), found);
    }

    /** One tree from a few pairs, as in a learning curve. The first round warms up. */
    private static void few() throws IOException {
        Path file = Files.createTempFile("offers", ".csv");
        PairSampler pairs =
                new PairSampler(RealTables.read(GeneratedTable.write(file, 2_000, 6), LabelOrder.of(Direction.HIGHER)));
        Files.delete(file);
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        for (String round : List.of("cold", "warm")) {
            for (int size : new int[] {30, 100, 300, 1_000}) {
                long start = threads.getCurrentThreadCpuTime();
                for (int seed = 1; seed <= 100; seed++) {
                    learn(pairs.draw(size, new SplittableRandom(seed)), seed);
                }
                System.out.printf(
                        "%,6d pairs, %s: %5.1f ms of CPU a tree%n",
                        size, round, (threads.getCurrentThreadCpuTime() - start) / 1e8);
            }
        }
    }

    private static void times() throws IOException {
        System.out.printf(
                "%-40s %8s %8s %8s %6s  %s%n",
                "With the estimate, seconds", "first", "again", "CPU", "size", "accuracy");
        for (String name : List.of("credit", "diamonds", "computers")) {
            time(name + ", 3,000 rows", RealTables.table(name), Settings.DEFAULT);
        }
        Path file = Files.createTempFile("offers", ".csv");
        try {
            time(
                    "a million rows of 12 columns",
                    RealTables.read(GeneratedTable.write(file, 1_000_000, 12), LabelOrder.of(Direction.HIGHER)),
                    Settings.DEFAULT);
        } finally {
            Files.delete(file);
        }
        SplittableRandom random = new SplittableRandom(1);
        time("a planted rule, a million rows", PlantedRule.drawn(random).rated(random, 1_000_000), Settings.DEFAULT);
        time(
                "2,000 columns, 3,000 rows",
                Synthetic.scored(random, Synthetic.uniform(2_000, 4), 3_000, 5),
                Settings.DEFAULT);
        time(
                "10 columns of 5,000 values, limit 2 s",
                Synthetic.scored(random, Synthetic.uniform(10, 5_000), 100_000, 5),
                Settings.DEFAULT.withTimeLimit(2));
        System.out.println();
    }

    /** As the window and the command line learn: with five folds, and the baselines on them. */
    private static void time(String name, Examples examples, Settings settings) {
        Dataset dataset = new Dataset(name, Source.NONE, examples);
        Recipe recipe = new Recipe(settings, Protocol.CV, Settings.DEFAULT_SEED);
        double first = Stopwatch.once(() -> Trained.learn(dataset, recipe, Progress.NONE));
        Duration before = used();
        long start = System.nanoTime();
        Trained trained = Trained.learn(dataset, recipe, Progress.NONE);
        System.out.printf(
                "%-40s %8.2f %8.2f %8.2f %6d  %s%n",
                name,
                first,
                (System.nanoTime() - start) / 1e9,
                used().minus(before).toMillis() / 1e3,
                trained.model().size(),
                trained.provenance().estimate().words());
    }

    private static Duration used() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static Model learn(Examples examples, long seed) {
        return Learners.learn(examples, Settings.DEFAULT, seed, Progress.NONE).model();
    }
}
