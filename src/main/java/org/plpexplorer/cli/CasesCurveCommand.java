package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.cases.CaseCurve;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.CsvText;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code plp cases curve}. */
@Command(
        name = "curve",
        description =
                "Measures loss against the size of the case base, with preferences simulated from known solutions.")
final class CasesCurveCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private CaseOptions options;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.csv",
            description = "Where the points go.")
    private Path output;

    @Option(
            names = "--slides",
            description = "The slides' experiment: nine settings, predict then store, their method.")
    private boolean slides;

    @Option(
            names = "--preferences",
            split = ",",
            paramLabel = "N",
            description = "Preferences for each case. Default: 7,30.")
    private @Nullable List<Integer> preferences;

    @Option(names = "--beta", split = ",", paramLabel = "B", description = "How reliable they are. Default: 10.")
    private @Nullable List<Double> betas;

    @Option(names = "--points", paramLabel = "N", description = "How many sizes. Default: 8.")
    private @Nullable Integer points;

    @Option(names = "--repeats", paramLabel = "N", description = "How many runs to average. Default: 1.")
    private @Nullable Integer repeats;

    @Override
    public void run() {
        if (!Input.extension(Input.nameOf(output)).equals("csv")) {
            throw new BadInputException("The points are written as CSV. Give a name that ends in .csv.");
        }
        AtomicFile.checkPlace(output);
        CaseCurve preset = slides ? CaseCurve.SLIDES : CaseCurve.DEFAULT;
        CaseCurve curve = new CaseCurve(
                Objects.requireNonNullElse(preferences, preset.preferences()),
                Objects.requireNonNullElse(betas, preset.betas()),
                options.method(preset.method()),
                preset.procedure(),
                Objects.requireNonNullElse(points, preset.points()),
                Objects.requireNonNullElse(repeats, preset.repeats()),
                options.seed());
        PrintWriter err = spec.commandLine().getErr();
        List<CaseCurve.Point> measured;
        try (ConsoleProgress progress = new ConsoleProgress(err)) {
            measured = curve.run(
                    options.read(new CaseOptions.Simulating(), err, progress.silent())
                            .base(),
                    point -> {},
                    progress);
        }
        CsvText.write(
                output,
                Stream.concat(
                        Stream.of(CaseCurve.Point.HEADINGS), measured.stream().map(CaseCurve.Point::cells)));
        int most = measured.get(measured.size() - 1).cases();
        PrintWriter out = spec.commandLine().getOut();
        out.println("%s. %s. Loss with %s:"
                .formatted(curve.method().words(), curve.procedure().words(), Words.count(most, "case")));
        measured.stream()
                .filter(point -> point.cases() == most)
                .forEach(point -> out.println(String.format(Locale.US, "  %.3f  %s", point.loss(), point.series())));
    }
}
