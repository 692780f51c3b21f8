package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.evaluation.CaseCurve;
import org.plpexplorer.figure.FigureResult;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code plp cases curve}. */
@Command(
        name = "curve",
        description =
                "Measures loss against the size of the case base, with preferences simulated from known solutions.")
final class CasesCurveCommand extends Subcommand {

    @Mixin
    private CaseOptions options;

    @Mixin
    private FigureOptions printing;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The figure (png, svg, pdf) or its points (csv, md, tex).")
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
        printing.pictureOrTable(output);
        checkOutput(output);
        CaseCurve preset = slides ? CaseCurve.SLIDES : CaseCurve.DEFAULT;
        CaseCurve curve = new CaseCurve(
                Objects.requireNonNullElse(preferences, preset.preferences()),
                Objects.requireNonNullElse(betas, preset.betas()),
                options.method(preset.method()),
                preset.procedure(),
                Objects.requireNonNullElse(points, preset.points()),
                Objects.requireNonNullElse(repeats, preset.repeats()),
                options.seed());
        CaseBase base = watching(progress -> options.read(new CaseOptions.Simulating(), err(), progress.silent()))
                .base();
        List<CaseCurve.Point> measured = watching(progress -> curve.run(base, point -> {}, progress));
        FigureResult result = curve.result(base, measured);
        printing.write(result.figure(), result.raw(), output, err());
        int most = measured.get(measured.size() - 1).cases();
        out().println("%s. %s. Loss with %s:"
                .formatted(curve.method().words(), curve.procedure().words(), Words.count(most, "case")));
        measured.stream()
                .filter(point -> point.cases() == most)
                .forEach(point -> out().println(String.format(Locale.US, "  %.3f  %s", point.loss(), point.series())));
    }
}
