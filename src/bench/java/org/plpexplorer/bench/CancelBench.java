package org.plpexplorer.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Poster;
import org.plpexplorer.drawing.Style;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Runner;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.explain.advice.BestEdit;
import org.plpexplorer.explain.advice.Relearning;
import org.plpexplorer.explain.forest.Imitation;
import org.plpexplorer.explain.forest.MajorityCycle;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.io.read.Conflicts;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.io.report.Report;
import org.plpexplorer.io.report.ReportRows;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.kit.WindowScheduler;

/** The time from Cancel until the work has really stopped, for each kind of job. Takes the rows of its table. */
public final class CancelBench {
    private static final int MOMENTS = 8;
    private static final double LATEST_SECONDS = 4;

    private CancelBench() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("plp-cancel");
        Path table = GeneratedTable.write(
                folder.resolve("offers.csv"), arguments.length == 0 ? 1_000_000 : Integer.parseInt(arguments[0]), 12);
        Path output = folder.resolve("output");
        try {
            measureAll(table, output);
        } finally {
            for (Path file : List.of(table, output, folder)) {
                Files.deleteIfExists(file);
            }
        }
    }

    private static void measureAll(Path table, Path output) {
        System.out.println("| Job | Median, ms | Slowest, ms |\n|---|--:|--:|");
        measure("Read the table", progress -> read(table, progress));
        Dataset data = read(table, Progress.NONE);
        measure("Find its conflicts", progress -> Conflicts.in(data, progress));
        Settings greedy = Settings.of(Shape.CICP, Settings.Method.GREEDY);
        for (Settings settings : List.of(
                Settings.DEFAULT,
                greedy,
                Settings.of(Shape.CICP, Settings.Method.EXACT),
                greedy.asForest(Settings.Ensemble.BAGGED, 0),
                greedy.asForest(Settings.Ensemble.BOOSTED, 0))) {
            measure(
                    "Learn: " + settings.title(),
                    progress -> Trained.learn(data, new Recipe(settings, Protocol.CV, 1), progress));
        }
        Tree tree = (Tree)
                Learners.learn(data.given(), Settings.DEFAULT, 1, Progress.NONE).model();
        Forest forest =
                (Forest) Learners.learn(data.given(), greedy.asForest(Settings.Ensemble.BAGGED, 0), 1, Progress.NONE)
                        .model();
        measure("Rank by a tree", progress -> Ranking.of(tree, data.outcomes(), row -> true, progress));
        measure("Rank by a forest", progress -> Ranking.of(forest, data.outcomes(), row -> true, progress));
        measure("Suggest an edit", progress -> BestEdit.find(tree, data, Set.of(), progress));
        measure(
                "Relearn",
                progress -> new Relearning(tree, data, Settings.DEFAULT, progress).allBut(Set.of(NodeAddress.ROOT)));
        measure("Imitate a forest", progress -> Imitation.of(forest, data.outcomes(), Pins.NONE, progress));
        measure("Look for a cycle", progress -> MajorityCycle.find(forest, data.outcomes(), progress));
        measure(
                "Write the report",
                progress -> new Report("Tree", tree, null, data, ReportRows.ALL, List.of(), List.of(), Optional.empty())
                        .write(output, Optional.empty(), progress));
        Experiment curve = new Experiment(
                Experiment.Kind.TRAINING_SIZE,
                Experiment.Kind.TRAINING_SIZE.usual(),
                Protocol.OUTCOMES,
                Sizes.DEFAULT,
                2,
                1);
        measure(
                "A learning curve",
                progress -> new Runner(curve, List.of(Subject.of("Offers", data.given()))).run(progress));
        Tree wide =
                (Tree) Learners.learn(data.given(), greedy, 1, Progress.NONE).model();
        Poster poster = new Poster(Style.SIDEWAYS.layOut(wide, Folding.toDepth(4), null), Palette.LIGHT);
        for (PictureFormat format : PictureFormat.values()) {
            measure("Export " + format, progress -> format.write(poster, 1, output, progress));
        }
    }

    private static Dataset read(Path table, Progress progress) {
        Draft draft = Draft.open(table, Dialect.GUESS, progress);
        return draft.withRole(draft.sheet().width() - 1, Role.LABEL)
                .withOrder(LabelOrder.of(Direction.HIGHER))
                .build(progress)
                .dataset();
    }

    /** Cancels at moments spread evenly over the job, or over the start of a long one. */
    private static void measure(String name, Consumer<Progress> work) {
        double length = Stopwatch.once(() -> stop(work, LATEST_SECONDS));
        double[] waits = IntStream.range(0, MOMENTS)
                .mapToDouble(moment -> 1e3 * stop(work, length * (moment + 0.5) / MOMENTS))
                .toArray();
        System.out.printf(
                "| %s | %.0f | %.0f |%n",
                name, Stopwatch.median(waits), Arrays.stream(waits).max().orElseThrow());
    }

    /** The seconds that the work goes on for, when it is cancelled after so many. */
    private static double stop(Consumer<Progress> work, double after) {
        long cancelAt = System.nanoTime() + (long) (1e9 * after);
        Job job = new Job("", new WindowScheduler());
        CompletableFuture.delayedExecutor((long) (1e3 * after), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(job::cancel);
        try {
            work.accept(job);
        } catch (CancellationException asked) {
            // The work has stopped, as it also has if it returns.
        }
        return Math.max(0, (System.nanoTime() - cancelAt) / 1e9);
    }
}
