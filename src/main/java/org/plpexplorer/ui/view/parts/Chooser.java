package org.plpexplorer.ui.view.parts;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Indices;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;

/** A dialog in which one of many things is found by typing, and chosen with a click or Enter. */
public final class Chooser {
    private Chooser() {}

    /**
     * Offers the things numbered from 0.
     *
     * @param title what a thing is called
     * @param detail a second line, or the empty string; both are searched, in the background
     */
    public static void show(
            Window owner,
            String heading,
            int count,
            IntFunction<String> title,
            IntFunction<String> detail,
            IntConsumer chosen) {
        TextField search = Inputs.search("Type to search");
        ListView<Integer> list = Lists.of(heading, index -> cell(title.apply(index), detail.apply(index)));
        list.setPlaceholder(Ui.label("Nothing matches.", "muted"));
        VBox content = Ui.column(Ui.text(heading, "title"), search, Ui.growing(list));
        content.setStyle("-fx-pref-width: 42em; -fx-pref-height: " + Math.min(32, 12 + 3 * count) + "em;");
        Dialog<ButtonType> dialog = Dialogs.of(owner, heading, content, ButtonType.CANCEL);
        Consumer<Integer> choose = index -> {
            dialog.close();
            chosen.accept(index);
        };
        Lists.onChoice(list, choose);
        Latest searching = new Latest();
        Consumer<Runnable> find = then -> {
            List<String> terms = List.of(Words.key(search.getText()).split("\\s+", -1));
            searching.run(
                    progress -> IntStream.range(0, count)
                            .filter(index -> {
                                progress.check();
                                return terms.equals(List.of(""))
                                        || terms.stream()
                                                .allMatch(
                                                        Words.key(title.apply(index) + " " + detail.apply(index))
                                                                ::contains);
                            })
                            .toArray(),
                    found -> {
                        list.setItems(Indices.of(found));
                        list.getSelectionModel().selectFirst();
                        then.run();
                    });
        };
        search.textProperty().subscribe(text -> find.accept(() -> {}));
        search.setOnAction(
                event -> find.accept(() -> list.getItems().stream().findFirst().ifPresent(choose)));
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN) {
                list.requestFocus();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(search::requestFocus));
        dialog.show();
    }

    public static <T> void show(
            Window owner, String heading, List<T> things, Function<T, String> title, Consumer<T> chosen) {
        show(
                owner,
                heading,
                things.size(),
                index -> title.apply(things.get(index)),
                index -> "",
                index -> chosen.accept(things.get(index)));
    }

    private static Node cell(String title, String detail) {
        VBox cell = Ui.named(new VBox(Ui.label(title)), title);
        if (!detail.isEmpty()) {
            cell.getChildren().add(Ui.label(detail, "muted", "fine"));
        }
        return cell;
    }
}
