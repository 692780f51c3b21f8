package org.plpexplorer.ui.importing;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.plpexplorer.io.read.Conflicts;
import org.plpexplorer.io.read.Imported;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Ui;

/** What was left out or is in doubt, and the conflicts in the data, each of which can be looked at. */
final class NotesPane {
    private static final int MOST_SHOWN = 4;

    private final ImportState state;
    private final VBox notes = Ui.column();

    NotesPane(ImportState state) {
        this.state = state;
        state.imported.subscribe(imported -> show());
        state.findings.subscribe(findings -> show());
    }

    Node node() {
        return Ui.shownWhen(
                Ui.column(new javafx.scene.control.Separator(), Ui.section("Worth knowing", notes)),
                Bindings.isNotEmpty(notes.getChildren()));
    }

    private void show() {
        Imported imported = state.imported.get();
        List<String> warnings = imported == null ? List.of() : imported.warnings();
        List<Node> nodes = new ArrayList<>();
        warnings.stream().limit(MOST_SHOWN).forEach(text -> nodes.add(Ui.notice(text, "warning", "fine")));
        if (warnings.size() > MOST_SHOWN) {
            String all = Words.count(warnings.size(), "note");
            nodes.add(Ui.link("See all " + all + "…", () -> list(all, "What was left out, or is in doubt.", warnings)));
        }
        for (Conflicts.Finding finding : state.findings.get()) {
            String some = finding.cases().size() < finding.count() ? " Some of them:" : "";
            nodes.add(Ui.link(
                    finding.summary() + "…", () -> list(finding.summary(), finding.meaning() + some, finding.cases())));
        }
        notes.getChildren().setAll(nodes);
    }

    private void list(String title, String meaning, List<String> sentences) {
        ListView<String> list = Ui.named(new ListView<>(FXCollections.observableList(sentences)), title);
        list.setStyle("-fx-pref-height: 20em;");
        list.setCellFactory(view -> {
            ListCell<String> cell = new ListCell<>();
            cell.textProperty().bind(cell.itemProperty());
            cell.setWrapText(true);
            cell.setPrefWidth(0);
            return cell;
        });
        VBox content = Ui.ems(Ui.column(Ui.text(title, "title"), Ui.text(meaning, "muted"), list), 48);
        Dialogs.of(notes.getScene().getWindow(), title, content, ButtonType.CLOSE)
                .show();
    }
}
