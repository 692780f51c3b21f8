package org.plpexplorer.bench;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.Reference;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Split;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Forest;
import org.plpexplorer.task.Progress;

/**
 * The boosted forest against general-purpose learners, on the same splits of unseen outcomes, and on the paper's
 * protocol.
 */
public final class BoostBench {
    private static final int SPLITS = 20;

    /** On tables this small, more threads slow XGBoost down unless the machine is otherwise idle. */
    private static final int THREADS = Integer.getInteger("xgboost.threads", 1);

    /** The best of ten settings on the twelve tables, with split seeds from 101. */
    private static final Map<String, Object> TUNED = Map.of(
            "lambdarank_pair_method",
            "mean",
            "nthread",
            THREADS,
            "eta",
            0.05,
            "min_child_weight",
            0,
            "colsample_bynode",
            0.3,
            "subsample",
            0.7);

    private BoostBench() {}

    public static void main(String[] arguments) {
        Map<String, Examples> tables = new LinkedHashMap<>();
        Reference.TABLES.forEach(name -> tables.put(name, Reference.table(name)));
        Map<String, Peers.Ranker> rankers = new LinkedHashMap<>();
        rankers.put("Boosted forest", ours(Settings.Ensemble.BOOSTED));
        rankers.put("Additive model", ours(Settings.Ensemble.ADDITIVE));
        rankers.put("RandomForest", Peers::randomForest);
        // XGBoost's own default forms pairs only with the 32 best rows, which suits search results but not these
        // tables.
        rankers.put("XGBoost", Peers.xgboost(Map.of("lambdarank_pair_method", "mean", "nthread", THREADS)));
        rankers.put("XGBoost, tuned", Peers.xgboost(TUNED));
        unseenOutcomes(tables, rankers);
        papersProtocol(tables);
    }

    static Forest learn(Settings.Ensemble kind, Examples train, int seed) {
        return Learners.learn(train, Settings.DEFAULT.asForest(kind, 0), seed, Progress.NONE)
                .model()
                .asForest()
                .orElseThrow();
    }

    private static Peers.Ranker ours(Settings.Ensemble kind) {
        return (train, seed) -> {
            Forest forest = learn(kind, train, seed);
            return () -> forest.tiers(train.outcomes());
        };
    }

    private static void unseenOutcomes(Map<String, Examples> tables, Map<String, Peers.Ranker> named) {
        List<Peers.Ranker> rankers = List.copyOf(named.values());
        for (Examples examples : tables.values()) {
            rankers.forEach(ranker -> ranker.learn(examples, 0));
        }
        System.out.println("| Accuracy, % (learning, ms) | " + String.join(" | ", named.keySet()) + " |");
        double[][] means = new double[2][rankers.size()];
        tables.forEach((name, examples) -> {
            double[][] accuracy = new double[rankers.size()][SPLITS];
            double[][] seconds = new double[rankers.size()][SPLITS];
            for (int seed = 1; seed <= SPLITS; seed++) {
                Split split = Split.ofOutcomes(
                        examples, Items.of(examples, Items.UNNAMED, Progress.NONE), new SplittableRandom(seed));
                for (int i = 0; i < rankers.size(); i++) {
                    long start = System.nanoTime();
                    Supplier<int[]> tiers = rankers.get(i).learn(split.train(), seed);
                    seconds[i][seed - 1] = (System.nanoTime() - start) / 1e9;
                    accuracy[i][seed - 1] =
                            split.corrected(split.test().tally(tiers.get())).accuracy();
                }
            }
            double[][] row = new double[2][rankers.size()];
            for (int i = 0; i < rankers.size(); i++) {
                // A split with only one label among its test rows has no accuracy.
                row[0][i] = Arrays.stream(accuracy[i])
                        .filter(Double::isFinite)
                        .average()
                        .orElseThrow();
                row[1][i] = Stopwatch.median(seconds[i]);
                means[0][i] += row[0][i] / tables.size();
                means[1][i] += row[1][i] / tables.size();
            }
            print(name, row);
        });
        print("Mean", means);
    }

    private static void print(String name, double[][] row) {
        System.out.println(IntStream.range(0, row[0].length)
                .mapToObj(i -> "%.2f (%.1f)".formatted(100 * row[0][i], 1000 * row[1][i]))
                .collect(Collectors.joining(" | ", "| " + name + " | ", " |")));
    }

    private static void papersProtocol(Map<String, Examples> tables) {
        double sum = 0;
        for (Map.Entry<String, Examples> table : tables.entrySet()) {
            double accuracy = IntStream.rangeClosed(1, SPLITS)
                    .mapToDouble(seed -> {
                        Split split = Split.ofPairs(table.getValue(), new SplittableRandom(seed));
                        return split.corrected(Accuracy.of(
                                        learn(Settings.Ensemble.BOOSTED, split.train(), seed), split.test()))
                                .accuracy();
                    })
                    .average()
                    .orElseThrow();
            System.out.printf("70/30 of pairs, %s: %.2f%n", table.getKey(), 100 * accuracy);
            sum += accuracy;
        }
        System.out.printf("70/30 of pairs, mean: %.2f%n", 100 * sum / tables.size());
    }
}
