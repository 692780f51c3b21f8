package org.plpexplorer.bench;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.plpexplorer.data.Examples;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Outcomes;

/** Runs {@code src/bench/lightgbm_peer.py} with the Python that {@code PLP_PYTHON} names, on the rows that our learners get. */
final class LightGbm {
    private LightGbm() {}

    /** What a learner did on the first {@link RealTables#fold fold}, with the scores of the held-out rows. */
    record Result(double learning, double cpu, double scoring, long bytes, double[] scores) {}

    /** Each time is the least of so many runs. */
    static Result run(Examples examples, int runs) throws IOException, InterruptedException {
        Path file = Files.createTempFile("plp-peers", ".csv");
        try {
            write(examples, file);
            List<String> command = List.of(
                    System.getenv().getOrDefault("PLP_PYTHON", "python3"),
                    "src/bench/lightgbm_peer.py",
                    file.toString(),
                    "" + runs);
            Process python = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (BufferedReader lines = python.inputReader()) {
                double[] all = lines.lines().mapToDouble(Double::parseDouble).toArray();
                if (python.waitFor() != 0) {
                    throw new IllegalStateException("PLP_PYTHON must name a Python with lightgbm and pandas");
                }
                return new Result(all[0], all[1], all[2], (long) all[3], Arrays.copyOfRange(all, 4, all.length));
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
                out.write(examples.ratings().level(row) + "\n");
            }
        }
    }
}
