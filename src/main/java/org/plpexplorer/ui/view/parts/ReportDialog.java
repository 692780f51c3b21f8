package org.plpexplorer.ui.view.parts;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.plpexplorer.model.Model;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Matchup;

/** Chooses the comparisons for the report on the model in focus. */
public final class ReportDialog {
    private ReportDialog() {}

    public static void show(Context context, ExportController exports) {
        Model model = context.workspace().focus().model().orElseThrow().model();
        Map<Matchup, CheckBox> boxes = new LinkedHashMap<>();
        for (Matchup matchup : context.workspace().recentMatchups()) {
            if (matchup.domain().equals(model.domain())) {
                CheckBox box = Inputs.checkBox(
                        matchup.first().name() + "  vs  " + matchup.second().name());
                box.setSelected(boxes.isEmpty());
                boxes.put(matchup, box);
            }
        }
        VBox content = Ui.column(
                Ui.text(
                        "One web page to send or print: the tree, what it says in words, the ranking, its accuracy, and how to make it again.",
                        "muted"),
                boxes.isEmpty()
                        ? Ui.text("Pairs that you look at on the Compare page can be added here.", "muted")
                        : Ui.section("Explain these comparisons", boxes.values().toArray(CheckBox[]::new)));
        Dialogs.form(
                context.window(),
                "Report on " + context.workspace().focus().model().orElseThrow().name(),
                content,
                "Save…",
                () -> exports.report(boxes.entrySet().stream()
                        .filter(box -> box.getValue().isSelected())
                        .map(Map.Entry::getKey)
                        .toList()));
    }
}
