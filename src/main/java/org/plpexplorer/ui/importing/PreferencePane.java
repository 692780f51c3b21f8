package org.plpexplorer.ui.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.app.DefaultLabel;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.PairFile;
import org.plpexplorer.io.read.PairPart;
import org.plpexplorer.io.read.Preferences;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** Where the preferences come from: a label column and its order, or a file. */
final class PreferencePane {
    private static final String NO_LABEL = "None";

    private final ImportState state;
    private final Runnable chooseFile;
    private final UserChanges quiet = new UserChanges();
    private final ComboBox<String> label = Ui.wide(Inputs.choice("Label column", List.of(), name -> name));
    private final BooleanProperty fromFile = new SimpleBooleanProperty();
    private final BooleanProperty study = new SimpleBooleanProperty();
    private final Hyperlink rival = Ui.link("", () -> {});
    private final Label file = Ui.text("");
    private final GridPane parts = new GridPane(Ui.GAP, Ui.TIGHT);
    private final List<ComboBox<PairPart>> partBoxes = new ArrayList<>();
    private @Nullable Sheet pairs;

    PreferencePane(ImportState state, Runnable chooseFile) {
        this.state = state;
        this.chooseFile = chooseFile;

        quiet.on(label.valueProperty(), name -> state.useLabel(label.getItems().lastIndexOf(name) - 1));
        state.onPlan(plan -> quiet.show(() -> show(plan.draft())));
        state.onPlan(plan -> {
            study.set(plan.draft().isStudy() || plan.asks());
            rival.setText(
                    plan.rival() == Source.NO_COLUMN
                            ? ""
                            : "Use %s instead"
                                    .formatted(Sheet.quoted(plan.draft()
                                            .sheet()
                                            .column(plan.rival())
                                            .name())));
            rival.setOnAction(event -> state.useLabel(plan.rival()));
        });
    }

    Node node() {
        VBox rated = Ui.column(
                Ui.field("The column that rates them (the label)", label),
                Ui.shownWhen(rival, rival.textProperty().isNotEmpty()),
                new LabelOrderPane(state).node(),
                Ui.shownWhen(
                        Ui.text("The interview will ask what you prefer, or you can build a tree by hand.", "muted"),
                        label.valueProperty().isEqualTo(NO_LABEL)),
                Ui.shownWhen(
                        Ui.link("No column does: ask me instead", () -> {
                            label.requestFocus();
                            state.useLabel(Source.NO_COLUMN);
                        }),
                        label.valueProperty().isNotEqualTo(NO_LABEL)),
                Ui.link("Use a file of pairs instead…", chooseFile),
                StudyPane.switching("Read it as a choice study instead", () -> state.useStudy(hints -> hints)));
        VBox paired = Ui.column(
                file,
                parts,
                Ui.link("Choose another file…", chooseFile),
                Ui.link(
                        "Use a label column instead",
                        () -> state.edit(draft -> DefaultLabel.applied(draft.withPreferences(null)))));
        return Ui.column(
                Ui.text("Which outcomes are better?", "heading", "lead"),
                Ui.shownWhen(rated, fromFile.or(study).not()),
                Ui.shownWhen(new Deferred(study, () -> new StudyPane(state).node()), study),
                Ui.shownWhen(paired, fromFile));
    }

    private void show(Draft draft) {
        List<String> choices = Stream.concat(Stream.of(NO_LABEL), draft.sheet().headings().stream())
                .toList();
        if (!label.getItems().equals(choices)) {
            label.getItems().setAll(choices);
        }
        label.setValue(choices.get(draft.columnOf(Role.LABEL) + 1));
        Preferences preferences = draft.preferences();
        fromFile.set(preferences != null);
        if (preferences instanceof PairFile table) {
            file.setText("%s has %s. Its columns are:"
                    .formatted(table.file(), Words.count(table.sheet().rows(), "pair")));
            show(table);
        } else if (preferences != null) {
            file.setText("The preferences are in " + preferences.file() + ".");
            parts.getChildren().clear();
            pairs = null;
        }
    }

    private void show(PairFile table) {
        if (table.sheet() != pairs) {
            pairs = table.sheet();
            parts.getChildren().clear();
            partBoxes.clear();
            for (int column = 0; column < Math.min(table.sheet().width(), 50); column++) {
                addPart(table.sheet().column(column), column);
            }
        }
        for (int column = 0; column < partBoxes.size(); column++) {
            partBoxes.get(column).setValue(table.parts().get(column));
        }
    }

    private void addPart(Column column, int index) {
        ComboBox<PairPart> box = Ui.ems(
                Inputs.choice("Part of " + column.name(), List.of(PairPart.values()), PreferencePane::nameOf), 13);
        quiet.on(
                box.valueProperty(),
                part -> state.edit(draft -> draft.preferences() instanceof PairFile table
                        ? draft.withPreferences(table.withPart(index, part))
                        : draft));
        partBoxes.add(box);
        VBox heading = new VBox(Ui.label(column.name()), Ui.label(column.text(0).replace('\n', ' '), "muted", "fine"));
        GridPane.setHgrow(heading, Priority.ALWAYS);
        parts.addRow(index, heading, box);
    }

    private static String nameOf(PairPart part) {
        return switch (part) {
            case BETTER -> "Better, or first";
            case WORSE -> "Worse, or second";
            case FIRST_SCORE -> "Score of the first";
            case SECOND_SCORE -> "Score of the second";
            case TIE -> "Is a tie";
            case RESULT -> "Which one won";
            case WEIGHT -> "Weight";
            case PERSON -> "Person";
            case SKIP -> "Skip the row";
            case IGNORED -> "Ignored";
        };
    }
}
