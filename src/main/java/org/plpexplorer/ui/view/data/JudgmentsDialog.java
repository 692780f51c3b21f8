package org.plpexplorer.ui.view.data;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Workspace;

/** The user's own judgments on the dataset in focus, with whether the model in focus agrees. */
public final class JudgmentsDialog {
    private JudgmentsDialog() {}

    public static void show(Context context, DataController data) {
        Workspace workspace = context.workspace();

        ListView<Judgment> list = Lists.of("Judgments", judgment -> cell(judgment, workspace.focus(), data));
        list.setPlaceholder(Ui.text("None yet. Disagree with a comparison, or answer the interview.", "muted"));
        list.setStyle("-fx-pref-width: 48em; -fx-pref-height: 26em;");
        Subscription following = workspace
                .watch(now -> now.focus().dataset().map(Dataset::judgments).orElse(List.of()))
                .subscribe(all -> list.getItems().setAll(all));
        Dialog<ButtonType> dialog = Dialogs.of(
                context.window(),
                "Your judgments",
                Ui.column(Ui.text("Your judgments", "title"), list),
                ButtonType.CLOSE);
        Lists.onChoice(list, judgment -> {
            dialog.close();
            Judgment read = asRead(judgment, workspace.focus());
            Dataset dataset = workspace.focus().modelData().orElseThrow();
            workspace.compare(NamedOutcome.of(dataset, read, true), NamedOutcome.of(dataset, read, false));
        });
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            int place = list.getSelectionModel().getSelectedIndex();
            if (event.getCode() == KeyCode.DELETE && place >= 0) {
                data.forget(list.getItems().get(place));
                list.getSelectionModel().select(Math.min(place, list.getItems().size() - 1));
            }
        });
        dialog.setOnHidden(event -> following.unsubscribe());
        dialog.show();
    }

    /** A judgment as the model in focus reads it. */
    private static Judgment asRead(Judgment judgment, Focus focus) {
        int place = focus.dataset().orElseThrow().judgments().indexOf(judgment);
        return place < 0
                ? judgment
                : focus.modelData().orElseThrow().judgments().get(place);
    }

    private static String words(NamedOutcome side) {
        return side.isNamed() ? side.name() + " (" + String.join(", ", side.cells()) + ")" : side.name();
    }

    private static Node cell(Judgment judgment, Focus focus, DataController data) {
        Dataset dataset = focus.dataset().orElseThrow();
        String relation = switch (judgment.verdict()) {
            case BETTER -> "is better than ";
            case WORSE -> "is worse than ";
            case EQUIVALENT -> "is as good as ";
        };
        HBox row = Ui.row(Ui.growing(Ui.wide(new VBox(
                Ui.label(words(NamedOutcome.of(dataset, judgment, true))),
                Ui.label(relation + words(NamedOutcome.of(dataset, judgment, false)), "muted")))));
        Judgment read = asRead(judgment, focus);
        if (focus.tree()
                .filter(tree -> tree.verdict(read.first(), read.second()) != read.verdict())
                .isPresent()) {
            row.getChildren().add(Ui.fixed("The tree disagrees", "badge", "bad"));
        }
        Button remove = Ui.iconButton("Remove this judgment (Delete)", Feather.TRASH_2, () -> data.forget(judgment));
        remove.setFocusTraversable(false);
        row.getChildren().add(remove);
        return row;
    }
}
