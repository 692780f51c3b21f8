package org.plpexplorer.ui.view.parts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckComboBox;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.io.report.ReportRows;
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

            CheckBox box = Inputs.checkBox(
                    matchup.first().name() + "  vs  " + matchup.second().name());
            box.setSelected(boxes.isEmpty());
            boxes.put(matchup, box);
        }
        Dataset dataset = context.workspace().focus().modelData().orElseThrow();
        // Named rows without ratings are things to buy, so the report offers a shortlist. Otherwise it ranks all.
        Property<Integer> top = new SimpleObjectProperty<>(
                dataset.hasNames() && dataset.given().strictCount() == 0 ? Shortlist.ABREAST : 0);
        // The report on a study has no whole ranking, as its rows are the same few products over and over.
        boolean study = !dataset.given().tasks().isEmpty();
        boolean people = model.asCrowd().isPresent();
        boolean ranked = !(study && people);
        List<String> further = dataset.furtherHeadings().toList();
        CheckComboBox<String> columns = Inputs.ticks("Further columns", further, heading -> heading);
        if (top.getValue() > 0) {
            // A shortlist is of little use without its links. Notes may be private, so they go only if ticked.
            ReportRows.linksOf(dataset).forEach(columns.getCheckModel()::check);
        }
        VBox content = Ui.column(
                Ui.text(
                        "One web page to send or print: %s."
                                .formatted(
                                        people
                                                ? "the model's segments, priorities, shares and people"
                                                : "the tree, what it says in words, and the ranking"),
                        "muted"),
                Ui.shownWhen(
                        Ui.field(
                                "Outcomes",
                                Inputs.segments(
                                        top,
                                        List.of(3, Shortlist.ABREAST, 10, 0),
                                        most -> most > 0 ? "First " + most : study ? "None" : "Whole ranking")),
                        new SimpleBooleanProperty(ranked)),
                Ui.shownWhen(
                        Ui.field("Further columns", Ui.wide(columns)),
                        new SimpleBooleanProperty(ranked && !further.isEmpty())),
                boxes.isEmpty()
                        ? Ui.text("Pairs that you look at on the Compare page can be added here.", "muted")
                        : Ui.section("Explain these comparisons", boxes.values().toArray(CheckBox[]::new)));
        Dialogs.form(
                context.window(),
                "Report on " + context.workspace().focus().model().orElseThrow().name(),
                content,
                "Save…",
                () -> exports.report(
                        new ReportRows(
                                top.getValue() == 0 ? OptionalInt.empty() : OptionalInt.of(top.getValue()),
                                List.copyOf(columns.getCheckModel().getCheckedItems())),
                        boxes.entrySet().stream()
                                .filter(box -> box.getValue().isSelected())
                                .map(Map.Entry::getKey)
                                .toList()));
    }
}
