package org.plpexplorer.ui.importing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Ui;

/** The labels from best to worst. No order counts until the user has chosen an end, moved a label, or confirmed it. */
final class LabelOrderPane {
    /** More numbers than this are ordered only by choosing an end. */
    private static final int MOST_NUMBERS_LISTED = 12;

    private static final PseudoClass ASKING = PseudoClass.getPseudoClass("asking");
    private static final int MOST_IN_SIGHT = 7;
    private static final int MOST_LISTED = 500;

    private final ImportState state;
    private final ListView<String> list = Ui.named(Ui.styled(new ListView<>(), "labels"), "Labels, best first");
    private final ToggleButton higher = Ui.withId(end(), "higher-is-better");
    private final ToggleButton lower = Ui.withId(end(), "lower-is-better");
    private final Label advice = Ui.text("", "muted", "fine");
    private final BooleanProperty known = new SimpleBooleanProperty();
    private final BooleanProperty hasEnds = new SimpleBooleanProperty();
    private final Map<String, Integer> counts = new HashMap<>();
    private boolean moved;

    LabelOrderPane(ImportState state) {
        this.state = state;
        list.setCellFactory(view -> new LabelCell());
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isAltDown() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
                step(event.getCode() == KeyCode.UP ? -1 : 1);
                event.consume();
            }
        });
        state.onPlan(this::show);
    }

    private static ToggleButton end() {
        ToggleButton button = Ui.growing(Ui.wide(new ToggleButton()));
        button.setMnemonicParsing(false);
        button.setPrefWidth(1);
        return button;
    }

    Node node() {
        BooleanBinding listed = Bindings.isNotEmpty(list.getItems());
        HBox moves = new HBox(
                Ui.growing(Ui.wide(advice)),
                Ui.shownWhen(Ui.rigid(Ui.iconButton("Move up (Alt+Up)", Feather.ARROW_UP, () -> step(-1))), listed),
                Ui.shownWhen(
                        Ui.rigid(Ui.iconButton("Move down (Alt+Down)", Feather.ARROW_DOWN, () -> step(1))), listed));
        moves.setAlignment(Pos.CENTER_LEFT);
        return Ui.column(
                Ui.shownWhen(Ui.row(higher, lower), hasEnds),
                Ui.shownWhen(list, listed),
                moves,
                Ui.shownWhen(
                        Ui.wide(Ui.button("This order is right", Feather.CHECK, this::commit)),
                        listed.and(known.not()).and(hasEnds.not())));
    }

    private void show(ImportState.Plan plan) {
        List<String> labels = plan.labelNames();
        Values values = plan.labels().orElse(null);
        LabelOrder order = plan.draft().order();
        known.set(order.isKnown());
        Stream.of(higher, lower).forEach(end -> end.pseudoClassStateChanged(ASKING, !order.isKnown()));
        if (values == null || labels.size() < 2) {
            list.getItems().clear();
            hasEnds.set(false);
            advice.setText(values == null ? "" : "This column does not have two different labels. Choose another.");
            return;
        }
        boolean numbers = values.column().isNumeric();
        boolean listed = labels.size() <= (numbers ? MOST_NUMBERS_LISTED : MOST_LISTED);
        List<String> rising = listed ? labels : List.of();
        List<String> falling = new ArrayList<>(rising);
        Collections.reverse(falling);
        boolean scale = numbers || values.ordered() == labels.size();
        hasEnds.set(scale || labels.size() == 2);
        offer(
                higher,
                numbers ? "Higher is better" : labels.get(labels.size() - 1) + " is best",
                scale ? LabelOrder.of(Direction.HIGHER) : LabelOrder.of(falling),
                order);
        offer(
                lower,
                numbers ? "Lower is better" : labels.get(0) + " is best",
                scale ? LabelOrder.of(Direction.LOWER) : LabelOrder.of(rising),
                order);
        counts.clear();
        rising.forEach(label -> counts.put(label, values.counts()[values.names().indexOf(label)]));
        fill(
                !order.listed().isEmpty()
                        ? order.listed().stream().filter(counts::containsKey).toList()
                        : order.best() == Direction.LOWER || !hasEnds.get() ? rising : falling);
        if (listed) {
            advice.setText(
                    order.isKnown() || !hasEnds.get()
                            ? "Drag the labels into order (Alt+Up, Alt+Down), the best on top."
                            : "Choose above, or drag the labels into order.");
        } else {
            advice.setText(
                    numbers
                            ? "%s different labels, from %s to %s."
                                    .formatted(
                                            Words.number(labels.size()),
                                            labels.get(0),
                                            labels.get(values.ordered() - 1))
                            : Words.number(labels.size())
                                    + " different texts are too many to put in order. Choose another column.");
        }
    }

    private void fill(List<String> labels) {
        if (!list.getItems().equals(labels)) {
            list.getItems().setAll(labels);
        }
        list.refresh();
        double rows = Math.min(labels.size(), MOST_IN_SIGHT + 0.5);
        list.setStyle("-fx-pref-height: %1$sem; -fx-min-height: %1$sem;".formatted(2.32 * rows + 0.25));
    }

    private void offer(ToggleButton button, String text, LabelOrder order, LabelOrder current) {
        button.setText(text.replace('\n', ' '));
        button.setSelected(order.equals(current));
        button.setOnAction(event -> {
            button.setSelected(true);
            state.edit(draft -> draft.withOrder(order));
        });
    }

    private void step(int places) {
        int from = Math.max(0, list.getSelectionModel().getSelectedIndex());
        if (moveTo(from, from + places)) {
            commit();
        }
    }

    private boolean moveTo(int from, int place) {
        int to = Math.max(0, Math.min(list.getItems().size() - 1, place));
        if (from < 0 || to == from) {
            return false;
        }
        List<String> labels = new ArrayList<>(list.getItems());
        labels.add(to, labels.remove(from));
        // Setting each in place keeps the list scrolled as it is, and the cell under the mouse alive.
        for (int i = Math.min(from, to); i <= Math.max(from, to); i++) {
            list.getItems().set(i, labels.get(i));
        }
        list.getSelectionModel().clearAndSelect(to);
        return true;
    }

    private void commit() {
        LabelOrder order = LabelOrder.of(list.getItems());
        state.edit(draft -> draft.withOrder(order));
    }

    /** A label, which follows the mouse while it is dragged. */
    private final class LabelCell extends ListCell<String> {
        private final Label name = Ui.label("");
        private final Label place = Ui.fixed("", "badge");
        private final Label rows = Ui.fixed("", "muted", "fine");
        private final HBox content = Ui.row(
                new FontIcon(Feather.MENU),
                name,
                Ui.shownWhen(place, place.textProperty().isNotEmpty()),
                Ui.spacer(),
                rows);

        LabelCell() {
            setPrefWidth(0);
            setOnMouseDragged(event -> moved |= !isEmpty()
                    && moveTo(
                            list.getSelectionModel().getSelectedIndex(),
                            getIndex() + (int) Math.floor(event.getY() / getHeight())));
            setOnMouseReleased(event -> {
                if (moved) {
                    moved = false;
                    commit();
                }
            });
        }

        @Override
        protected void updateItem(@Nullable String label, boolean empty) {
            super.updateItem(label, empty);
            setGraphic(label == null ? null : content);
            if (label != null) {
                name.setText(label.replace('\n', ' '));
                rows.setText(Words.count(counts.getOrDefault(label, 0), "row"));
                boolean last = getIndex() == list.getItems().size() - 1;
                place.setText(!known.get() ? "" : getIndex() == 0 ? "best" : last ? "worst" : "");
                setAccessibleText("Label " + label);
            }
        }
    }
}
