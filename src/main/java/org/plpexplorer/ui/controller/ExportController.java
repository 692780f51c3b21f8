package org.plpexplorer.ui.controller;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.io.CsvText;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.PictureFormat;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.report.Report;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Matchup;

/** Writes what the user asks for to files of their choice, in the background. */
public final class ExportController {
    private final Context context;

    public ExportController(Context context) {
        this.context = context;
    }

    /** Asks for a file and writes it. Returns whether the user chose one. */
    public boolean export(String suggestedName, FilePicker.Kind kind, BiConsumer<Path, Progress> writing) {
        Optional<Path> chosen = context.picker().save(context.window(), "Export " + kind.name(), suggestedName, kind);
        chosen.ifPresent(file -> context.jobs()
                .run(
                        "Exporting " + file.getFileName(),
                        progress -> {
                            writing.accept(file, progress);
                            return file;
                        },
                        written -> context.workspace().say("Exported " + file.getFileName())));
        return chosen.isPresent();
    }

    public boolean picture(String suggestedName, Drawable drawing, PictureFormat format, double scale) {
        return export(
                suggestedName,
                FilePicker.Kind.of(format + " picture", format.ending()),
                (file, progress) -> format.write(drawing, scale, file, progress));
    }

    /** With a byte order mark, without which Excel misreads names that are not plain English. */
    public void table(String suggestedName, Supplier<Stream<List<String>>> rows) {
        export(
                suggestedName,
                FilePicker.Kind.of("CSV table", "csv"),
                (file, progress) -> CsvText.write(file, rows.get(), ',', true));
    }

    public void model() {
        ModelItem item = context.workspace().focus().model().orElseThrow();
        ModelFile saved = new ModelFile(item.model(), item.provenance())
                .labelledAs(context.workspace().focus().dataset().orElseThrow());
        export(item.name(), OpenController.MODEL, (file, progress) -> saved.write(file));
    }

    public void report(List<Matchup> comparisons) {
        Focus focus = context.workspace().focus();
        ModelItem item = focus.model().orElseThrow();
        Dataset dataset = focus.dataset().orElseThrow();
        String project = context.workspace()
                .file()
                .map(file -> String.valueOf(file.getFileName()))
                .orElse("SAVED-PROJECT." + ProjectFile.ENDING);
        Report report = new Report(
                item.name(),
                item.model(),
                item.provenance(),
                dataset,
                comparisons.stream()
                        .map(pair -> List.of(pair.first(), pair.second()))
                        .toList(),
                List.of("./" + project, "--dataset=" + dataset.name()));
        export(item.name(), FilePicker.Kind.of("HTML report", "html"), report::write);
    }

    public void copy(Drawable drawing, double scale) {
        context.jobs()
                .run(
                        "Copying the picture",
                        progress -> SwingFXUtils.toFXImage(PictureFormat.image(drawing, scale, progress), null),
                        image -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                            context.workspace().say("The picture is on the clipboard.");
                        });
    }

    public void copy(String text, String what) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        context.workspace().say(what + " is on the clipboard.");
    }
}
