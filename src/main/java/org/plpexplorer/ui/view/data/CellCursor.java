package org.plpexplorer.ui.view.data;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.TableColumnHeader;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/**
 * The cell at which keys act, and the field in which it is edited. The table selects whole rows, because selecting cells costs
 * an object for each; the cursor is in the focused row. The field lies over the table, whose cells come and go.
 */
final class CellCursor extends StackPane {
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");

    private static final PseudoClass UNREAD = PseudoClass.getPseudoClass("unread");
    private static final String WHY_UNREAD = "Not a number like the others, so it counts as blank.";

    private final TableView<Integer> table;
    private final TextField field = Ui.withId(Ui.styled(new TextField(), "cell-editor"), "cell-editor");
    private final ObjectProperty<@Nullable TableColumn<Integer, ?>> column = new SimpleObjectProperty<>();
    private final Cells cells;
    private @Nullable Runnable taking;

    /** Whether the user is filling in a row, so that Tab passes over a cell. Otherwise it leaves the table. */
    private boolean tabbing;

    /** What lies behind the table. */
    interface Cells {
        /** Empty if the column holds nothing to edit. */
        Optional<String> text(int row, TableColumn<Integer, ?> column);

        /** Whether a cell among numbers has other text, which counts as blank. */
        boolean isUnread(int row, TableColumn<Integer, ?> column);

        void set(int[] rows, TableColumn<Integer, ?> column, String text);
    }

    CellCursor(TableView<Integer> table, Node framed, Cells cells) {
        super(framed);
        this.table = table;
        this.cells = cells;
        setMinSize(0, 0);
        field.setManaged(false);
        field.setVisible(false);
        getChildren().add(field);
        Inputs.takeWhenDone(field, this::take);
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::keyInField);
        addEventFilter(ScrollEvent.ANY, event -> take());
        addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::followHeading);
        // A heading would sort on any button, also the one that asks for its menu.
        table.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getButton() == MouseButton.SECONDARY) {
                event.consume();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() == table) {
                keyInTable(event);
            }
        });
        table.setOnKeyTyped(event -> {
            String typed = event.getCharacter();
            // AltGr arrives as Ctrl and Alt together.
            boolean shortcut = event.isMetaDown() || event.isControlDown() != event.isAltDown();
            if (!shortcut && !typed.isBlank() && typed.chars().noneMatch(Character::isISOControl) && edit()) {
                field.setText(typed);
                field.end();
            }
        });
    }

    /** The menu of a heading is about that column. */
    private void followHeading(ContextMenuEvent event) {
        for (Node hit = event.getPickResult().getIntersectedNode(); hit != null; hit = hit.getParent()) {
            if (hit instanceof TableColumnHeader heading && table.getColumns().contains(heading.getTableColumn())) {
                moveTo(place(), table.getColumns().get(table.getColumns().indexOf(heading.getTableColumn())));
            }
        }
    }

    /** Makes the cells of a column show the cursor, and take it when they are clicked. */
    void follow(TableColumn<Integer, String> shown) {
        shown.setCellFactory(any -> new Cell());
    }

    private final class Cell extends TableCell<Integer, String> {
        private final InvalidationListener moved = any -> mark();

        Cell() {
            column.addListener(new WeakInvalidationListener(moved));
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> column.set(getTableColumn()));
            setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY && !isEmpty()) {
                    edit();
                }
            });
        }

        @Override
        protected void updateItem(@Nullable String item, boolean empty) {
            super.updateItem(item, empty);
            setText(empty ? null : item);
            boolean unread = !empty
                    && getIndex() >= 0
                    && getIndex() < table.getItems().size()
                    && cells.isUnread(table.getItems().get(getIndex()), getTableColumn());
            pseudoClassStateChanged(UNREAD, unread);
            setAccessibleHelp(unread ? WHY_UNREAD : null);
            setTooltip(unread ? new Tooltip(WHY_UNREAD) : null);
            mark();
        }

        private void mark() {
            pseudoClassStateChanged(CURSOR, getTableColumn() == column.get());
        }
    }

    /** The cursor's column; the first, unless it has been put in one that is in sight. */
    Optional<TableColumn<Integer, ?>> column() {
        if (!table.getColumns().contains(column.get())) {
            column.set(table.getColumns().stream().findFirst().orElse(null));
        }
        return Optional.ofNullable(column.get());
    }

    /** The place of the cursor's row among those in sight, or -1 if no row is selected. */
    int place() {
        int focused = table.getFocusModel().getFocusedIndex();
        return table.getSelectionModel().isEmpty()
                ? -1
                : table.getSelectionModel().isSelected(focused)
                        ? focused
                        : table.getSelectionModel().getSelectedIndex();
    }

    void put(TableColumn<Integer, ?> at) {
        column.set(at);
    }

    /** Selects one row and brings the cursor into sight. */
    void moveTo(int place, TableColumn<Integer, ?> at) {
        column.set(at);
        int within = Math.max(0, Math.min(place, table.getItems().size() - 1));
        table.getSelectionModel().clearAndSelect(within);
        table.getFocusModel().focus(within);
        reveal();
    }

    private Optional<Bounds> reveal() {
        table.applyCss();
        table.layout();
        if (table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && place() >= 0) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null || place() <= first.getIndex() || place() >= last.getIndex()) {
                flow.scrollTo(place());
                table.layout();
            }
        }
        if (bounds().filter(box -> box.getMinX() >= 0 && box.getMaxX() <= getWidth())
                .isEmpty()) {
            column().ifPresent(table::scrollToColumn);
            table.applyCss();
            table.layout();
        }
        return bounds();
    }

    private Optional<Bounds> bounds() {
        return table.lookupAll(".table-cell").stream()
                .filter(node -> node instanceof TableCell<?, ?> cell
                        && cell.getIndex() == place()
                        && cell.getTableColumn() == column.get()
                        && Stream.iterate(node, one -> one != table, Node::getParent)
                                .allMatch(Node::isVisible))
                .findFirst()
                .map(cell -> sceneToLocal(cell.localToScene(cell.getLayoutBounds())));
    }

    /** Opens the field on the cursor's cell, and says whether there is one to edit. */
    boolean edit() {
        TableColumn<Integer, ?> at = column().orElse(null);
        if (at == null || place() < 0) {
            return false;
        }
        int row = table.getItems().get(place());
        Optional<String> text = cells.text(row, at);
        Optional<Bounds> box = text.flatMap(any -> reveal());
        if (box.isEmpty()) {
            return false;
        }
        field.setText(text.get().replace('\n', ' '));
        String before = field.getText();
        taking = () -> {
            if (!field.getText().equals(before)) {
                cells.set(new int[] {row}, at, field.getText());
            }
        };
        field.setAccessibleText(at.getText());
        field.resizeRelocate(
                box.get().getMinX(),
                box.get().getMinY(),
                box.get().getWidth(),
                box.get().getHeight());
        field.setVisible(true);
        field.requestFocus();
        field.selectAll();
        return true;
    }

    /** Closes the field, and keeps what was typed. */
    void take() {
        Runnable pending = taking;
        cancel();
        if (pending != null) {
            pending.run();
        }
    }

    void cancel() {
        taking = null;
        if (field.isFocused()) {
            table.requestFocus();
        }
        field.setVisible(false);
    }

    private void keyInField(KeyEvent event) {
        int back = event.isShiftDown() ? -1 : 1;
        tabbing = event.getCode() == KeyCode.TAB;
        switch (event.getCode()) {
            case ESCAPE -> cancel();
            case ENTER -> step(back, 0);
            case TAB -> step(0, back);
            case UP -> step(-1, 0);
            case DOWN -> step(1, 0);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void keyInTable(KeyEvent event) {
        if (event.isAltDown() || event.isShortcutDown()) {
            return;
        }
        int selected = table.getSelectionModel().getSelectedIndices().size();
        tabbing &= event.getCode() == KeyCode.TAB || event.getCode().isModifierKey();
        switch (event.getCode()) {
            case TAB -> {
                TableColumn<Integer, ?> before = column.get();
                if (tabbing) {
                    step(0, event.isShiftDown() ? -1 : 1);
                }
                if (column.get() == before) {
                    tabbing = false;
                    return;
                }
            }
            case LEFT -> step(0, -1);
            case RIGHT -> step(0, 1);
            case DELETE, BACK_SPACE -> clear();
            case F2, ENTER -> {
                if (selected != 1 || !edit()) {
                    return;
                }
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** Empties the cursor's column in the selected rows. */
    void clear() {
        int[] rows = table.getSelectionModel().getSelectedItems().stream()
                .mapToInt(row -> row)
                .toArray();
        column().filter(at -> Arrays.stream(rows)
                        .anyMatch(row -> !cells.text(row, at).orElse("").isEmpty()))
                .ifPresent(at -> cells.set(rows, at, ""));
    }

    private void step(int down, int across) {
        take();
        List<TableColumn<Integer, ?>> all = table.getColumns();
        column().ifPresent(at ->
                moveTo(place() + down, all.get(Math.max(0, Math.min(all.size() - 1, all.indexOf(at) + across)))));
    }
}
