package org.plpexplorer.ui.controller;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.plpexplorer.app.RankingFile;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.experiment.paper.Reproduction;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.csv.CsvText;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.io.report.Report;
import org.plpexplorer.io.report.ReportRows;
import org.plpexplorer.io.results.ReproductionFiles;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.table.Table;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Matchup;

/** Writes what the user asks for to files of their choice, in the background. */
public final class ExportController {
    private static final FilePicker.Kind CSV = FilePicker.Kind.of("CSV table", "csv");

    private final Services services;

    ExportController(Services services) {
        this.services = services;
    }

    /** Asks for a file and writes it. Returns whether the user chose one. */
    public boolean export(String suggestedName, FilePicker.Kind kind, BiConsumer<Path, Progress> writing) {
        return exportAndWarn(suggestedName, kind, (file, progress) -> {
            writing.accept(file, progress);
            return Optional.empty();
        });
    }

    private boolean exportAndWarn(
            String suggestedName, FilePicker.Kind kind, BiFunction<Path, Progress, Optional<String>> writing) {
        Optional<Path> chosen = services.dialogs().fileToWrite("Export " + kind.name(), suggestedName, kind);
        chosen.ifPresent(file -> services.jobs()
                .run("Exporting " + file.getFileName(), progress -> writing.apply(file, progress), warning -> {
                    services.workspace().say("Exported " + file.getFileName());
                    warning.ifPresent(text -> services.dialogs().tell("Exported, with some text missing", text));
                }));
        return chosen.isPresent();
    }

    public boolean picture(String suggestedName, Drawable drawing, PictureFormat format, double scale) {
        return exportAndWarn(
                suggestedName,
                FilePicker.Kind.of(format + " picture", format.ending()),
                (file, progress) -> format.write(drawing, scale, file, progress));
    }

    /** With a byte order mark, without which Excel misreads names that are not plain English. */
    public void table(String suggestedName, Supplier<Stream<List<String>>> rows) {
        export(suggestedName, CSV, (file, progress) -> CsvText.write(file, rows.get(), ',', true));
    }

    public void ranking(String suggestedName, Ranking ranking, Table table) {
        export(suggestedName, CSV, (file, progress) -> RankingFile.USUAL.write(ranking, table, file));
    }

    public void model() {
        ModelItem item = services.workspace().focus().model().orElseThrow();
        ModelFile saved = new ModelFile(item.model(), item.provenance())
                .labelledAs(services.workspace().focus().dataset().orElseThrow());
        export(item.name(), OpenController.MODEL, (file, progress) -> saved.write(file));
    }

    public void report(ReportRows rows, List<Matchup> comparisons) {
        Focus focus = services.workspace().focus();
        ModelItem item = focus.model().orElseThrow();
        Dataset dataset = focus.modelData().orElseThrow();
        String project = services.workspace()
                .file()
                .map(file -> String.valueOf(file.getFileName()))
                .orElse("SAVED-PROJECT." + ProjectFile.ENDING);
        Project all = services.workspace().project();
        Optional<Market> market = focus.data().orElseThrow().products().in(dataset.domain());
        Function<Progress, Report> report = progress -> new Report(
                item.name(),
                item.model(),
                item.provenance(),
                dataset,
                rows,
                comparisons.stream()
                        .map(pair -> List.of(pair.first(), pair.second()))
                        .toList(),
                List.of("./" + project, "--dataset=" + dataset.name()),
                all.together(focus.data().orElseThrow(), progress));
        export(
                item.name(),
                FilePicker.Kind.of("HTML report", "html"),
                (file, progress) -> report.apply(progress).write(file, market, progress));
    }

    /** The files go into a new folder inside the chosen one, so that they replace nothing. */
    public void reproduction(Reproduction reproduction) {
        services.dialogs()
                .folder("Where to put the page and the CSV files")
                .ifPresent(parent -> services.jobs()
                        .run(
                                "Writing the page",
                                progress -> ReproductionFiles.write(
                                        reproduction,
                                        Stream.iterate(1, n -> n + 1)
                                                .map(n -> parent.resolve(n == 1 ? "reproduction" : "reproduction-" + n))
                                                .filter(free -> !Files.exists(free))
                                                .findFirst()
                                                .orElseThrow(),
                                        progress),
                                page -> services.workspace().say("Wrote " + page)));
    }

    public void copy(Drawable drawing, double scale) {
        services.jobs().run("Copying the picture", progress -> PictureFormat.image(drawing, scale, progress), image -> {
            services.dialogs().copy(image);
            services.workspace().say("The picture is on the clipboard.");
        });
    }

    public void copy(String text, String what) {
        services.dialogs().copy(text);
        services.workspace().say(what + " is on the clipboard.");
    }
}
