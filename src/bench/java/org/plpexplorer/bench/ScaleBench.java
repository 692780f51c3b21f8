package org.plpexplorer.bench;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Forest;
import org.plpexplorer.task.Progress;

/** The boosted forest beside LightGBM on large tables: any of {@code diamonds}, {@code friedman} and {@code values}. */
public final class ScaleBench {
    private static final int VALUES = 500;

    private ScaleBench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.println("| Table | Learner | Accuracy, % | Learning, s | Of all cores, s | Scoring, s | File, KB |");
        for (String name : arguments.length == 0 ? List.of("diamonds", "friedman", "values") : List.of(arguments)) {
            Examples examples = switch (name) {
                case "diamonds" ->
                    RealTables.read(Reference.path("real/diamonds-all.csv"), LabelOrder.of(Direction.HIGHER));
                case "friedman" -> generated(1_000_000, 12, ScaleBench::friedman);
                case "values" -> generated(54_000, 6, values());
                default -> throw new IllegalArgumentException("There is no table " + name);
            };
            compare(name, examples, examples.outcomes().size() > 100_000 ? 3 : 15);
        }
    }

    /** Each time is the least of so many runs. */
    private static void compare(String name, Examples examples, int runs) throws IOException, InterruptedException {
        Split split = RealTables.fold(examples, 0);
        List<Forest> forests = new ArrayList<>();
        double[] learning = new double[runs];
        double[] cpu = new double[runs];
        for (int run = 0; run < runs; run++) {
            long before = cpuNanos();
            learning[run] =
                    Stopwatch.once(() -> forests.add(BoostBench.learn(Settings.Ensemble.BOOSTED, split.train(), 1)));
            cpu[run] = (cpuNanos() - before) / 1e9;
        }
        Supplier<double[]> scores = () -> forests.get(0).scores(split.test().outcomes(), Progress.NONE);
        double scoring = DoubleStream.generate(() -> Stopwatch.once(scores::get))
                .limit(runs)
                .min()
                .orElseThrow();
        Path file = Files.createTempFile("plp-forest", ".json");
        new ModelFile(forests.get(0), null).write(file);
        print(
                name,
                "Boosted forest",
                split,
                new LightGbm.Result(
                        Arrays.stream(learning).min().orElseThrow(),
                        Arrays.stream(cpu).min().orElseThrow(),
                        scoring,
                        Files.size(file),
                        scores.get()));
        Files.delete(file);
        print(name, "LightGBM", split, LightGbm.run(examples, runs));
        System.out.printf("The forest's first run took %.3f s.%n", learning[0]);
    }

    private static long cpuNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }

    private static void print(String name, String learner, Split split, LightGbm.Result result) {
        System.out.printf(
                "| %s | %s | %.2f | %.3f | %.2f | %.3f | %d |%n",
                name,
                learner,
                RealTables.accuracy(split, result.scores()),
                result.learning(),
                result.cpu(),
                result.scoring(),
                result.bytes() / 1000);
    }

    /** Friedman's first function of five uniform numbers, with seven that do not matter and normal noise. */
    private static String friedman(SplittableRandom random) {
        double[] x = random.doubles(12).map(ScaleBench::rounded).toArray();
        double y = 10 * Math.sin(Math.PI * x[0] * x[1])
                + 20 * Math.pow(x[2] - 0.5, 2)
                + 10 * x[3]
                + 5 * x[4]
                + random.nextGaussian();
        return Arrays.stream(x).mapToObj(String::valueOf).collect(Collectors.joining(",")) + "," + rounded(y);
    }

    /** Five attributes of 500 values, of which two matter, and a number whose slope depends on the first. */
    private static Function<SplittableRandom, String> values() {
        SplittableRandom drawing = new SplittableRandom(2);
        double[] effects =
                DoubleStream.generate(drawing::nextGaussian).limit(3 * VALUES).toArray();
        return random -> {
            int[] values = random.ints(5, 0, VALUES).toArray();
            double x = rounded(random.nextDouble());
            double y = effects[values[0]]
                    + effects[VALUES + values[1]] / 2
                    + 2 * x
                    + 2 * effects[2 * VALUES + values[0]] * (x - 0.5)
                    + random.nextGaussian() / 2;
            return Arrays.stream(values)
                            .mapToObj(value -> "shop " + value + " east,")
                            .collect(Collectors.joining()) + x + "," + rounded(y);
        };
    }

    private static double rounded(double number) {
        return Math.rint(number * 1e3) / 1e3;
    }

    private static Examples generated(int rows, int columns, Function<SplittableRandom, String> line)
            throws IOException {
        Path file = Files.createTempFile("plp-scale", ".csv");
        try {
            SplittableRandom random = new SplittableRandom(1);
            try (BufferedWriter out = Files.newBufferedWriter(file)) {
                out.write(
                        IntStream.range(0, columns)
                                        .mapToObj(column -> "X" + column + ",")
                                        .collect(Collectors.joining()) + "Y\n");
                for (int row = 0; row < rows; row++) {
                    out.write(line.apply(random) + "\n");
                }
            }
            return RealTables.read(file, LabelOrder.of(Direction.HIGHER));
        } finally {
            Files.delete(file);
        }
    }
}
