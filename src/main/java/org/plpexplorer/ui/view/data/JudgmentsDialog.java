package org.plpexplorer.ui.view.data;

import java.util.List;
import java.util.Optional;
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
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Tree;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Workspace;

/** The user's own judgments on the dataset in focus, with whether the model in focus agrees. */
public final class JudgmentsDialog {
    private JudgmentsDialog() {}

    public static void show(Context context, DataController data) {
        Workspace workspace = context.workspace();
        Domain domain = workspace.focus().dataset().orElseThrow().domain();
        ListView<Judgment> list = Lists.of(
                "Judgments",
                judgment -> cell(judgment, domain, workspace.focus().tree(), data));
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
            workspace.compare(NamedOutcome.of(domain, judgment.first()), NamedOutcome.of(domain, judgment.second()));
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

    private static Node cell(Judgment judgment, Domain domain, Optional<Tree> tree, DataController data) {
        String relation = switch (judgment.verdict()) {
            case BETTER -> "is better than ";
            case WORSE -> "is worse than ";
            case EQUIVALENT -> "is as good as ";
        };
        HBox row = Ui.row(Ui.growing(Ui.wide(new VBox(
                Ui.label(judgment.first().describe(domain)),
                Ui.label(relation + judgment.second().describe(domain), "muted")))));
        if (tree.filter(known -> known.verdict(judgment.first(), judgment.second()) != judgment.verdict())
                .isPresent()) {
            row.getChildren().add(Ui.fixed("The tree disagrees", "badge", "bad"));
        }
        Button remove = Ui.iconButton("Remove this judgment (Delete)", Feather.TRASH_2, () -> data.forget(judgment));
        remove.setFocusTraversable(false);
        row.getChildren().add(remove);
        return row;
    }
}
