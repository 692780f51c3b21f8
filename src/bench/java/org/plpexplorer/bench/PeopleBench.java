package org.plpexplorer.bench;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.plpexplorer.Reference;
import org.plpexplorer.Shoppers;
import org.plpexplorer.analysis.ChoiceScores;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.explain.people.MarketShare;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.people.CrowdLearner;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

/**
 * A model of each person against bayesm's hierarchical Bayes, with every fourth task of each person held out. Needs
 * Rscript with bayesm. The arguments are other studies; {@code alone} leaves bayesm out, {@code seeds} gives the estimate under three seeds, and {@code large} learns
 * and tests 10,000 generated people with 20 tasks each instead.
 */
public final class PeopleBench {
    private static final List<String> STUDIES = List.of("train", "electricity", "cars-us", "yogurt");

    private PeopleBench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(arguments));
        if (words.remove("large")) {
            large();
            return;
        }
        boolean alone = words.remove("alone");
        boolean seeds = words.remove("seeds");
        List<Path> files = words.isEmpty()
                ? STUDIES.stream()
                        .map(name -> Reference.path("choices/" + name + ".csv"))
                        .toList()
                : words.stream().map(Path::of).toList();
        if (seeds) {
            files.forEach(file -> seeds(read(file)));
            return;
        }
        System.out.println(
                "| Study | Pooled | Trees alone | Ours | Seconds | Processor | bayesm | Seconds | Processor |");
        double[] means = new double[8];
        for (Path file : files) {
            Dataset study = read(file);
            double[] row = DoubleStream.concat(
                            Arrays.stream(ours(study)), Arrays.stream(alone ? new double[3] : bayesm(study)))
                    .toArray();
            print(study.name(), row);
            Arrays.setAll(means, i -> means[i] + row[i] / files.size());
        }
        print("Mean", means);
    }

    private static Dataset read(Path file) {
        return Draft.open(file, Dialect.GUESS, Progress.NONE)
                .recognised(Progress.NONE)
                .build(Progress.NONE)
                .dataset();
    }

    /** The program's own estimate of first choices, for each person's model and for one compact tree. */
    private static void seeds(Dataset study) {
        List<Recipe> recipes = LongStream.rangeClosed(1, 3)
                .mapToObj(seed -> new Recipe(Settings.DEFAULT, Protocol.TASKS, seed))
                .toList();
        print(
                study.name(),
                Stream.concat(
                                recipes.stream()
                                        .map(recipe ->
                                                Trained.eachPerson(study, recipe, CrowdLearner.AUTO, Progress.NONE)),
                                recipes.stream().map(recipe -> Trained.learn(study, recipe, Progress.NONE)))
                        .mapToDouble(trained -> trained.provenance()
                                .choices()
                                .map(scores -> 100 * scores.own().first().accuracy())
                                .orElse(Double.NaN))
                        .toArray());
    }

    private static void print(String name, double[] row) {
        System.out.println(Arrays.stream(row)
                .mapToObj(figure -> TextTable.decimal(figure, 2))
                .collect(Collectors.joining(" | ", "| " + name + " | ", " |")));
    }

    private static boolean isHeldOut(int task) {
        return task % 4 == 3;
    }

    private static List<Person> side(Dataset study, boolean heldOut) {
        return study.people().stream()
                .map(person -> new Person(
                        person.name(),
                        Examples.chosen(
                                study.outcomes(),
                                person.examples().tasks().filter(task -> isHeldOut(task) == heldOut))))
                .toList();
    }

    /** The time includes the search for segments, and in the first study the JVM's warming up. */
    private static double[] ours(Dataset study) {
        List<Person> train = side(study, false);
        double busy = processorSeconds();
        long start = System.nanoTime();
        Crowd crowd = CrowdLearner.learn(train, Pins.NONE, CrowdLearner.AUTO, Settings.DEFAULT_SEED, Progress.NONE)
                .asCrowd()
                .orElseThrow();
        double seconds = (System.nanoTime() - start) / 1e9;
        busy = processorSeconds() - busy;
        ChoiceScores scores = ChoiceScores.of(crowd, side(study, true));
        return new double[] {
            100 * scores.pooled().first().accuracy(),
            100 * scores.chains().first().accuracy(),
            100 * scores.own().first().accuracy(),
            seconds,
            busy
        };
    }

    private static double processorSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    private static double[] bayesm(Dataset study) throws IOException, InterruptedException {
        Path file = Files.createTempFile("plp-peers", ".csv");
        try {
            write(study, file);
            Process r = new ProcessBuilder("Rscript", "src/bench/bayesm_peer.R", file.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (BufferedReader lines = r.inputReader()) {
                double[] found = lines.lines().mapToDouble(Double::parseDouble).toArray();
                if (r.waitFor() != 0) {
                    throw new IllegalStateException("bayesm must be installed, and all tasks of one size");
                }
                return new double[] {100 * found[0], found[1], found[2]};
            }
        } finally {
            Files.delete(file);
        }
    }

    /** A number is one column, and any other attribute one for each value but its first. */
    private static void write(Dataset study, Path file) throws IOException {
        Outcomes outcomes = study.outcomes();
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            int number = 0;
            for (int person = 0; person < study.people().size(); person++) {
                Tasks tasks = study.people().get(person).examples().tasks();
                for (int task = 0; task < tasks.size(); task++, number++) {
                    for (int row : tasks.rowsOf(task)) {
                        out.write(person + "," + number + (isHeldOut(task) ? ",1" : ",0")
                                + (row == tasks.chosen(task) ? ",1" : ",0"));
                        for (int a = 0; a < outcomes.domain().size(); a++) {
                            Attribute attribute = outcomes.domain().get(a);
                            out.write(attribute.isNumeric() ? "," + outcomes.number(row, a) : "");
                            for (int value = 1; value < attribute.size(); value++) {
                                out.write(outcomes.value(row, a) == value ? ",1" : ",0");
                            }
                        }
                        out.write("\n");
                    }
                }
            }
        }
    }

    private static void large() throws IOException {
        Dataset study =
                Shoppers.study(Shoppers.table(10_000, 20, 1, Shoppers.BY_PRICE, Shoppers.BY_BRAND, Shoppers.ADDITIVE));
        double busy = processorSeconds();
        long start = System.nanoTime();
        Trained trained = Trained.eachPerson(study, Recipe.DEFAULT, CrowdLearner.AUTO, Progress.NONE);
        System.out.printf(
                "Learning %.1f s, with the test %.1f s; processor %.1f s%n",
                trained.provenance().seconds(), (System.nanoTime() - start) / 1e9, processorSeconds() - busy);
        Path file = Files.createTempFile("plp-people", ".json");
        new ModelFile(trained.model(), trained.provenance()).write(file);
        Crowd crowd = ModelFile.read(file).model().asCrowd().orElseThrow();
        Outcomes products = study.outcomes().select(new int[] {0, 1, 2, 3, 4});
        System.out.printf(
                "%d segments; %s; file %.1f MB; shares of five products in %.0f ms%n",
                crowd.segments().size(),
                Findings.heldOut(trained.provenance()),
                Files.size(file) / 1e6,
                1e3 * Stopwatch.median(5, () -> MarketShare.of(crowd, products, Progress.NONE)));
        Files.delete(file);
    }
}
