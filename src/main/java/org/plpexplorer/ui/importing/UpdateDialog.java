package org.plpexplorer.ui.importing;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Revision;
import org.plpexplorer.io.revise.FileUpdate;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Indices;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;

/** Shows what a newer file would change in a dataset, before anything is changed. */
public final class UpdateDialog {
    private static final int MOST_WARNINGS = 3;
    private static final int MOST_CELLS = 8;

    private final FileUpdate update;
    private final Dataset old;
    private final Dataset read;
    private final int[] added;
    private final int[] gone;

    private UpdateDialog(FileUpdate update, Revision revision) {
        this.update = update;
        this.old = revision.old();
        this.read = revision.read();
        this.added = update.rows().added();
        this.gone = update.rows().gone();
    }

    public static void show(Window owner, FileUpdate update, Revision revision, List<String> warnings, Runnable apply) {
        String title = "Update " + revision.old().name() + " from " + update.file();
        VBox content = Ui.column(
                Ui.label(title, "title"),
                Ui.withId(Ui.text(update.summary() + " " + String.join(" ", update.remarks())), "update-summary"),
                Ui.notice(update.own()),
                Ui.notice(warnings.stream().limit(MOST_WARNINGS).collect(joining("\n")), "warning"),
                Ui.growing(new UpdateDialog(update, revision).table()),
                Ui.text(kept(revision.answersReleased()), "muted"));
        content.setStyle("-fx-pref-width: 58em; -fx-pref-height: 34em;");
        ButtonType confirm = Dialogs.confirm("Update");
        Dialog<ButtonType> dialog = Dialogs.of(owner, title, content, ButtonType.CANCEL, confirm);
        dialog.setOnHidden(event -> {
            if (dialog.getResult() == confirm) {
                apply.run();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(dialog.getDialogPane().lookupButton(confirm)::requestFocus));
        dialog.show();
    }

    private static String kept(long released) {
        return "Answers, pins, must-haves and models are kept."
                + (released == 0
                        ? ""
                        : " %s about a row that has changed or gone will count for that row as it was."
                                .formatted(Words.count((double) released, "answer")));
    }

    /** What is gone and what has changed come first, since they are what the user knows. */
    private Node table() {
        TableView<Integer> table = Lists.table("Changes", "No row has changed.");
        table.getStyleClass().remove(Tweaks.EDGE_TO_EDGE);
        int changed = update.changed().length;
        int size = gone.length + changed + added.length;
        IntUnaryOperator now = line -> line < gone.length + changed
                ? update.changed()[line - gone.length]
                : added[line - gone.length - changed];
        table.getColumns()
                .setAll(List.of(
                        column(
                                "Row is",
                                line -> line < gone.length ? "Gone" : line < gone.length + changed ? "Changed" : "New",
                                size),
                        column(
                                "Name",
                                line -> line < gone.length ? old.nameOf(gone[line]) : read.nameOf(now.applyAsInt(line)),
                                size),
                        column(
                                "Cells",
                                line -> line < gone.length ? cells(old, gone[line]) : news(now.applyAsInt(line)),
                                size)));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_LAST_COLUMN);
        table.setItems(Indices.upTo(size));
        table.setMinHeight(0);
        return table;
    }

    private static TableColumn<Integer, String> column(String heading, IntFunction<String> text, int size) {
        TableColumn<Integer, String> column = Lists.column(heading, text, size, 1.1);
        column.setSortable(false);
        return column;
    }

    private String news(int row) {
        int was = update.rows().was(row);
        return was == RowMap.NONE
                ? cells(read, row)
                : read.source().table().changesFrom(update.before(), was, row).stream()
                        .map(cell -> cell.heading() + ": "
                                + (update.overruled().apply(row).contains(cell.heading()) ? "your " : "")
                                + shown(cell.was()) + " → " + shown(cell.now()))
                        .collect(joining("; "));
    }

    private static String shown(String cell) {
        return cell.isBlank() ? Attribute.EMPTY : cell;
    }

    private static String cells(Dataset dataset, int row) {
        return NamedOutcome.of(dataset, row).cells().stream().limit(MOST_CELLS).collect(joining(" · "));
    }
}
