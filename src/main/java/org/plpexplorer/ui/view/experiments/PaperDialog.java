package org.plpexplorer.ui.view.experiments;

import java.io.File;
import java.util.List;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.experiment.paper.ReproductionSize;
import org.plpexplorer.io.results.PaperClone;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** Asks for a clone of the authors' datasets, to reproduce the paper from. */
final class PaperDialog {
    private PaperDialog() {}

    static void show(Context context, Controllers controllers) {
        TextField folder = Ui.withId(Ui.named(new TextField(), "Folder of the clone"), "clone");
        String cloning = "git clone " + PaperClone.ADDRESS;
        Property<ReproductionSize> scale = new SimpleObjectProperty<>(ReproductionSize.FULL);
        CheckBox further = Inputs.checkBox("Add the exact, compact and boosted models, on both protocols");
        further.setSelected(true);
        Label extent = Ui.text("", "muted", "fine");
        extent.textProperty()
                .bind(scale.map(chosen -> Words.count(chosen.repeats(), "repeat") + " and forests of "
                        + Words.count(chosen.trees(), "tree")
                        + (chosen.equals(ReproductionSize.FULL)
                                ? ", as in the paper. It takes some minutes."
                                : ". It takes under a minute.")));
        VBox content = new VBox(
                12,
                Ui.text(
                        "Computes Tables 2 to 8 and Figures 4 and 5, and sets each published number beside ours. It needs the authors' public datasets, which this command fetches:"),
                Ui.row(
                        Ui.growing(Ui.wide(Ui.text(cloning, "panel", "fine"))),
                        Ui.iconButton(
                                "Copy the command",
                                Feather.COPY,
                                () -> controllers.export().copy(cloning, "The command"))),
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
                                List.of(ReproductionSize.FULL, ReproductionSize.QUICK),
                                chosen -> chosen.equals(ReproductionSize.FULL) ? "Full size" : "Quick"),
                        extent),
                further);
        Dialogs.form(context.window(), "Reproduce the paper", content, "Reproduce", () -> {
            File clone = new File(folder.getText().strip());
            if (!clone.isDirectory()) {
                throw new BadInputException("Choose the folder that the command above made.");
            }
            controllers
                    .experiments()
                    .reproduce(
                            clone.toPath(),
                            further.isSelected()
                                    ? scale.getValue()
                                    : scale.getValue().paperOnly());
        });
    }
}
