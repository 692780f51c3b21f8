package org.plpexplorer.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.SingleColumns;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Split;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Role;
import org.plpexplorer.task.Progress;

/**
 * What estimating and measuring add to learning, on generated tables of 12 columns. Each figure is the second of two runs,
 * in seconds on the clock and of all cores together. {@code src/bench/run EstimateBench [ROWS...]}
 */
public final class EstimateBench {
    private EstimateBench() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Files.createTempFile("offers", ".csv");
        try {
            for (String rows : arguments.length > 0 ? arguments : new String[] {"3000", "750000", "1000000"}) {
                Draft draft = Draft.open(
                        GeneratedTable.write(file, Integer.parseInt(rows), 12), Dialect.GUESS, Progress.NONE);
                System.out.println(rows + " rows");
                measure(draft.withRole(draft.sheet().width() - 1, Role.LABEL)
                        .withOrder(LabelOrder.of(Direction.HIGHER))
                        .build(Progress.NONE)
                        .dataset());
            }
        } finally {
            Files.delete(file);
        }
    }

    private static void measure(Dataset dataset) {
        Examples examples = dataset.examples();
        Settings patient = Settings.DEFAULT.withTimeLimit(600);
        time(
                "default tree, estimate and baselines",
                () -> Trained.learn(dataset, new Recipe(patient, Protocol.CV, 1), Progress.NONE));
        Model tree = time(
                "  learning alone",
                () -> Learners.learn(examples, patient, 1, Progress.NONE).model());
        Model additive = time(
                "  additive model alone",
                () -> Learners.learn(examples, patient.asForest(Settings.Ensemble.ADDITIVE, 0), 1, Progress.NONE)
                        .model());
        Items items = time("  finding items", () -> Items.of(examples, Items.namesOf(dataset), Progress.NONE));
        time("  splitting", () -> Split.folds(examples, items, 5, new SplittableRandom(1)));
        time("  fingerprint", () -> Fingerprint.of(examples));
        time("  repeated label", () -> SingleColumns.repeatingTheLabel(examples, Pins.NONE));
        time("  tree's accuracy", () -> Accuracy.of(tree, examples));
        time("  additive model's accuracy", () -> Accuracy.of(additive, examples));
        Settings boosted = patient.asForest(Settings.Ensemble.BOOSTED, 0);
        Model forest = time(
                "boosted forest, learning alone",
                () -> Learners.learn(examples, boosted, 1, Progress.NONE).model());
        time("  its accuracy", () -> Accuracy.of(forest, examples));
        time("  its equivalences", () -> Accuracy.equivalentsKept(forest, examples, Progress.NONE));
    }

    private static <T> T time(String what, Supplier<T> work) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        T result = work.get();
        long before = system.getProcessCpuTime();
        double seconds = Stopwatch.once(work::get);
        System.out.printf(
                Locale.US, "  %-40s %6.2f %6.2f%n", what, seconds, (system.getProcessCpuTime() - before) / 1e9);
        return result;
    }
}
