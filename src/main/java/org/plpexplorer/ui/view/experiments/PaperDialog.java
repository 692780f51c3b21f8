package org.plpexplorer.ui.view.experiments;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.experiment.paper.Reproducer;
import org.plpexplorer.experiment.paper.Reproduction;
import org.plpexplorer.experiment.paper.Scale;
import org.plpexplorer.io.results.PaperClone;
import org.plpexplorer.io.results.ReproductionFiles;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;

/** Reproduces the paper from a clone of the authors' datasets, and writes the result's page. */
final class PaperDialog {
    private PaperDialog() {}

    static void show(Context context, ExportController exports) {
        TextField folder = Ui.withId(Ui.named(new TextField(), "Folder of the clone"), "clone");
        String cloning = "git clone " + PaperClone.ADDRESS;
        Property<Scale> scale = new SimpleObjectProperty<>(Scale.QUICK);
        CheckBox further = Inputs.checkBox("Add the exact, compact and boosted models, on both protocols");
        further.setSelected(true);
        Label extent = Ui.text("", "muted", "fine");
        extent.textProperty()
                .bind(scale.map(chosen -> Words.count(chosen.repeats(), "repeat") + " and forests of "
                        + Words.count(chosen.trees(), "tree")
                        + (chosen.equals(Scale.FULL)
                                ? ", as in the paper. It takes some minutes."
                                : ". It takes under a minute.")));
        VBox content = new VBox(
                12,
                Ui.text(
                        "Computes Tables 2 to 8 and Figures 4 and 5, and sets each published number beside ours. It needs the authors' public datasets, which this command fetches:"),
                Ui.row(
                        Ui.growing(Ui.wide(Ui.text(cloning, "panel", "fine"))),
                        Ui.iconButton("Copy the command", Feather.COPY, () -> exports.copy(cloning, "The command"))),
                Ui.field(
                        "Folder of the clone",
                        Ui.row(
                                Ui.growing(folder),
                                Ui.button(
                                        "Choose…",
                                        Feather.FOLDER,
                                        () -> context.picker()
                                                .folder(
                                                        folder.getScene().getWindow(),
                                                        "The clone of the authors' datasets")
                                                .ifPresent(chosen -> folder.setText(chosen.toString()))))),
                new VBox(
                        Ui.TIGHT,
                        Inputs.segments(
                                scale,
                                List.of(Scale.QUICK, Scale.FULL),
                                chosen -> chosen.equals(Scale.FULL) ? "Full size" : "Quick"),
                        extent),
                further);
        Dialogs.form(context.window(), "Reproduce the paper", content, "Reproduce", () -> {
            File clone = new File(folder.getText().strip());
            if (!clone.isDirectory()) {
                throw new BadInputException("Choose the folder that the command above made.");
            }
            run(
                    context,
                    clone.toPath(),
                    further.isSelected() ? scale.getValue() : scale.getValue().paperOnly());
        });
    }

    private static void run(Context context, Path clone, Scale scale) {
        context.workspace().pageProperty().set(Page.EXPERIMENTS);
        context.jobs()
                .run(
                        "Reproducing the paper",
                        progress -> new Reproducer(PaperClone.load(clone, progress), scale, Settings.DEFAULT_SEED)
                                .run(progress),
                        reproduction -> ExperimentActions.keep(context.workspace(), Reproduction.TITLE, reproduction));
    }

    /** The files go into a new folder inside the chosen one, so that they replace nothing. */
    static void save(Context context, Reproduction reproduction) {
        context.picker()
                .folder(context.window(), "Where to put the page and the CSV files")
                .ifPresent(parent -> context.jobs()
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
                                page -> context.workspace().say("Wrote " + page)));
    }
}
