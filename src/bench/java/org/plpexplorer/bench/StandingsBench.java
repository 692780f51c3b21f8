package org.plpexplorer.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.plpexplorer.analysis.Coverage;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.drawing.RanksDiagram;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Runner;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.experiment.Standings;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.io.results.TableFormat;
import org.plpexplorer.task.Progress;

/** The tests, the table and the exports of an experiment over 12 datasets and over 120. {@code src/bench/run StandingsBench} */
public final class StandingsBench {
    private StandingsBench() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("plp-standings");
        Experiment experiment = new Experiment(
                Experiment.Kind.TABLE,
                Contender.all("greedy-uiup", "greedy-uicp", "greedy-ciup", "greedy-ciup-dfs", "greedy-cicp"),
                Protocol.OUTCOMES,
                Sizes.DEFAULT,
                Experiment.DEFAULT_REPEATS,
                1);
        for (int datasets : new int[] {12, 120}) {
            Runner runner = new Runner(
                    experiment,
                    IntStream.range(0, datasets)
                            .mapToObj(n -> Subject.of(
                                    "Table " + n, Coverage.Design.FIVE_STARS.draw(300, new SplittableRandom(n))))
                            .toList());
            double running = Stopwatch.once(() -> runner.run(Progress.NONE));
            Readings readings = runner.soFar();
            Supplier<Standings> standings = () -> new Standings(readings, Measure.ACCURACY);
            System.out.printf(
                    Locale.US,
                    "%d datasets of 300 rows, 5 greedy learners: run %.1f s, table %.0f ms, as LaTeX %.0f ms, diagram as PDF %.0f ms%n",
                    datasets,
                    running,
                    1000 * Stopwatch.median(3, () -> standings.get().table(0)),
                    1000
                            * Stopwatch.median(
                                    3,
                                    () -> TableFormat.LATEX.write(
                                            standings.get().table(0), folder.resolve("table.tex"))),
                    1000
                            * Stopwatch.median(
                                    3,
                                    () -> PictureFormat.PDF.write(
                                            RanksDiagram.plate(standings
                                                            .get()
                                                            .figure()
                                                            .orElseThrow())
                                                    .print(Plate.Format.COLUMN, Palette.LIGHT),
                                            1,
                                            folder.resolve("ranks.pdf"),
                                            Progress.NONE)));
        }
    }
}
