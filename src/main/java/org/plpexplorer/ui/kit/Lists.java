package org.plpexplorer.ui.kit;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Lists and tables in the application's one style. */
public final class Lists {
    private static final double SIDE_STEP = 100;

    private Lists() {}

    /** A list whose cells are as wide as it is, and are built by a function. */
    public static <T> ListView<T> of(String name, Function<T, Node> cell) {
        ListView<T> list = new ListView<>();
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setPrefWidth(0);
                Node content = empty || item == null ? null : cell.apply(item);
                if (content instanceof Region region) {
                    region.prefWidthProperty().bind(view.widthProperty().subtract(34));
                    region.setMinWidth(0);
                }
                setAccessibleText(content == null ? null : spoken(content));
                setGraphic(content);
            }
        });
        // Tab into a list selects its first item, so that the user sees where the keyboard is.
        list.focusVisibleProperty().subscribe(byKeys -> {
            if (byKeys && list.getSelectionModel().isEmpty()) {
                list.getSelectionModel().selectFirst();
            }
        });
        return Ui.named(list, name);
    }

    /** A cell's own name, or else the texts in it. */
    private static String spoken(Node node) {
        if (node.getAccessibleText() != null || node instanceof Labeled) {
            return Objects.requireNonNullElseGet(node.getAccessibleText(), () -> ((Labeled) node).getText());
        }
        return node instanceof Pane pane
                ? pane.getChildren().stream()
                        .filter(part -> !part.getStyleClass().contains(Styles.BUTTON_ICON))
                        .map(Lists::spoken)
                        .filter(text -> !text.isEmpty())
                        .collect(joining(", "))
                : "";
    }

    /** Acts on an item of a list when it is clicked, or Enter is pressed on it. */
    public static <T> void onChoice(ListView<T> list, Consumer<T> action) {
        Runnable act = () ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(action);
        list.setOnMouseClicked(event -> {
            for (Node hit = event.getPickResult().getIntersectedNode();
                    hit != null && event.getButton() == MouseButton.PRIMARY;
                    hit = hit.getParent()) {
                if (hit instanceof ListCell<?> cell && !cell.isEmpty()) {
                    act.run();
                }
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                act.run();
            }
        });
    }

    /** A table of numbered rows. It does not sort them itself. */
    public static TableView<Integer> table(String name, String whenEmpty) {
        TableView<Integer> table = new TableView<>();
        table.setPlaceholder(Ui.text(whenEmpty, "muted"));
        table.setSortPolicy(view -> true);
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isAltDown() && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)) {
                event.consume();
                scrollSideways(table, event.getCode() == KeyCode.LEFT ? -SIDE_STEP : SIDE_STEP);
            }
        });
        // With rows of one height the table builds cells only for the columns in sight.
        table.setStyle("-fx-fixed-cell-size: 2.15em;");
        return Ui.named(Ui.styled(table, Styles.STRIPED, Tweaks.EDGE_TO_EDGE), name);
    }

    private static void scrollSideways(TableView<?> table, double pixels) {
        for (Node node : table.lookupAll(".scroll-bar")) {
            if (node instanceof ScrollBar bar && bar.getOrientation() == Orientation.HORIZONTAL && bar.isVisible()) {
                bar.setValue(Math.max(0, Math.min(bar.getMax(), bar.getValue() + pixels)));
            }
        }
    }

    /** A column about as wide as its heading and the texts of its first rows. */
    public static TableColumn<Integer, String> column(
            String heading, IntFunction<String> text, int rows, double textScale) {
        TableColumn<Integer, String> column = new TableColumn<>(heading);
        column.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue()).replace('\n', ' ')));
        int longest = IntStream.range(0, Math.min(rows, 60))
                .map(i ->
                        text.apply((int) ((long) i * rows / Math.min(rows, 60))).length())
                .max()
                .orElse(0);
        column.setPrefWidth(textScale * Math.min(310, Math.max(heading.length() * 8.6 + 34, longest * 6.9 + 32)));
        return column;
    }
}
