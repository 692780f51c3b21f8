package org.plpexplorer.bench;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.Reference;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Split;
import org.plpexplorer.io.read.values.Coding;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Scores;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Profile;
import org.plpexplorer.task.Progress;
import weka.core.Instances;

/**
 * The boosted forest against general-purpose learners, on the same splits of unseen outcomes, and on the paper's
 * protocol. With the folder of Weka's example files as its argument it runs on those instead of the twelve tables.
 */
public final class BoostBench {
    private static final int SPLITS = 20;
    private static final int RANGES = 5;

    /** On tables this small, more threads slow XGBoost down unless the machine is otherwise idle. */
    private static final int THREADS = Integer.getInteger("xgboost.threads", 1);

    /**
     * Weka's examples with a class and 50 rows or more, without text collections, second copies, and the sources of two
     * of the twelve tables.
     */
    private static final List<String> OTHER_TABLES = List.of(
            "breast-cancer",
            "cpu.with.vendor",
            "diabetes",
            "glass",
            "iris",
            "labor",
            "segment-challenge",
            "soybean",
            "supermarket",
            "unbalanced",
            "vote");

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

    public static void main(String[] arguments) throws IOException {
        Map<String, Examples> tables = new LinkedHashMap<>();
        for (String name : arguments.length == 0 ? Reference.TABLES : OTHER_TABLES) {
            tables.put(
                    name, arguments.length == 0 ? Reference.table(name) : read(Path.of(arguments[0], name + ".arff")));
        }
        Map<String, Peers.Ranker> rankers = new LinkedHashMap<>();
        rankers.put("Boosted forest", (train, seed) -> {
            Model forest = boost(train, seed);
            return () -> forest.tiers(train.outcomes());
        });
        rankers.put("RandomForest", Peers::randomForest);
        // XGBoost's own default forms pairs only with the 32 best rows, which suits search results but not these
        // tables.
        rankers.put("XGBoost", Peers.xgboost(Map.of("lambdarank_pair_method", "mean", "nthread", THREADS)));
        rankers.put("XGBoost, tuned", Peers.xgboost(TUNED));
        unseenOutcomes(tables, rankers);
        if (arguments.length == 0) {
            papersProtocol(tables);
        }
    }

    private static Model boost(Examples train, int seed) {
        return Learners.learn(train, Settings.DEFAULT.asForest(Settings.Ensemble.BOOSTED, 0), seed, Progress.NONE)
                .model();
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
                Split split = Split.ofOutcomes(examples, new SplittableRandom(seed), Progress.NONE);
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
                        return Trained.test(boost(split.train(), seed), split, Progress.NONE)
                                .accuracy();
                    })
                    .average()
                    .orElseThrow();
            System.out.printf("70/30 of pairs, %s: %.2f%n", table.getKey(), 100 * accuracy);
            sum += accuracy;
        }
        System.out.printf("70/30 of pairs, mean: %.2f%n", 100 * sum / tables.size());
    }

    /** The last column is the rating, in the order in which the file lists its labels; numbers are cut into ranges. */
    private static Examples read(Path file) throws IOException {
        Instances rows = new Instances(new StringReader(Files.readString(file)));
        int label = rows.numAttributes() - 1;
        List<Coding.Coded> coded = IntStream.range(0, label)
                .mapToObj(a -> {
                    List<String> cells = rows.stream()
                            .map(row -> row.isMissing(a) ? "" : row.toString(a))
                            .toList();
                    Profile profile = new Profile(Column.of("A" + a, cells), List.of());
                    boolean cut = rows.attribute(a).isNumeric()
                            && Arrays.stream(profile.numbers()).distinct().count() > RANGES;
                    return Coding.PLAIN
                            .withCuts(cut ? profile.evenCuts(RANGES) : List.of())
                            .apply(profile);
                })
                .toList();
        Domain domain = new Domain(coded.stream().map(Coding.Coded::attribute).toList());
        return Examples.rated(
                new Outcomes(domain, coded.stream().map(Coding.Coded::rows).toArray(short[][]::new)),
                Ratings.of(Scores.tiers(rows.attributeToDoubleArray(label))));
    }
}
