package org.plpexplorer.bench;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.plpexplorer.data.Examples;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Outcomes;

/** Runs {@code src/bench/peers.py} with the Python that {@code PLP_PYTHON} names, on the rows that our learners get. */
final class PythonPeers {
    private PythonPeers() {}

    /** One learner on one of the {@link RealTables#fold folds}, with the scores of its held-out rows. */
    record Result(double learning, double scoring, long bytes, double[] scores) {}

    /** For each learner in turn, the first so many folds. Each time is the least of so many runs. */
    static List<Result> run(Examples examples, int folds, int runs, List<String> learners)
            throws IOException, InterruptedException {
        Path file = Files.createTempFile("plp-peers", ".csv");
        try {
            write(examples, file);
            List<String> command = new ArrayList<>(List.of(
                    System.getenv().getOrDefault("PLP_PYTHON", "python3"),
                    "src/bench/peers.py",
                    file.toString(),
                    "" + folds,
                    "" + runs));
            command.addAll(learners);
            Process python = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (BufferedReader lines = python.inputReader()) {
                List<Result> results = lines.lines()
                        .map(line -> Pattern.compile(" ")
                                .splitAsStream(line)
                                .mapToDouble(Double::parseDouble)
                                .toArray())
                        .map(all -> new Result(all[0], all[1], (long) all[2], Arrays.copyOfRange(all, 3, all.length)))
                        .toList();
                if (python.waitFor() != 0) {
                    throw new IllegalStateException(
                            "PLP_PYTHON must name a Python with lightgbm, pandas and scikit-learn");
                }
                return results;
            }
        } finally {
            Files.delete(file);
        }
    }

    private static void write(Examples examples, Path file) throws IOException {
        Outcomes outcomes = examples.outcomes();
        List<Attribute> attributes = examples.domain().attributes();
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            for (int a = 0; a < attributes.size(); a++) {
                out.write((attributes.get(a).isNumeric() ? "n" : "v") + a + ",");
            }
            out.write("level\n");
            for (int row = 0; row < outcomes.size(); row++) {
                for (int a = 0; a < attributes.size(); a++) {
                    out.write((attributes.get(a).isNumeric() ? outcomes.number(row, a) : outcomes.value(row, a)) + ",");
                }
                out.write(examples.ratings().levels()[row] + "\n");
            }
        }
    }
}
