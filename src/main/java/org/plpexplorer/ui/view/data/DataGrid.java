package org.plpexplorer.ui.view.data;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.event.Event;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.TableController;
import org.plpexplorer.ui.kit.Indices;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.WideTable;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.DataColumns;

/** The rows of a dataset, to sort, select and edit. A change to them leaves the user where they were. */
final class DataGrid implements CellCursor.Cells {
    /** To let go of selected rows, JavaFX takes time that grows with their square: seven seconds for 100,000. */
    private static final int MOST_SELECTED = 20_000;

    final TableView<Integer> table = Lists.table("Outcomes", "No row matches.");
    final WideTable wide;
    final CellCursor cursor;

    private final Context context;
    private final TableController controller;
    private final IntegerProperty version = new SimpleIntegerProperty();
    private @Nullable DataColumns shown;
    private int[] rows = {};
    private boolean arranging;
    private Next next = Next.SAME_PLACE;

    /** Where the user is to be after the change that is under way. */
    enum Next {
        SAME_PLACE,
        /** Nothing is sorted or filtered anew, or a row would run away while its cells are typed. */
        SAME_ROWS,
        NEW_ROW,
        NEW_COLUMN
    }

    /** @param sorted called when the user asks for another order */
    DataGrid(Context context, TableController controller, Runnable sorted) {
        this.context = context;
        this.controller = controller;
        wide = new WideTable(table, context.theme().textScaleProperty());
        cursor = new CellCursor(table, wide, this);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setSortPolicy(view -> {
            if (!arranging) {
                sorted.run();
            }
            return true;
        });
        wide.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> limit(
                        event,
                        switch (event.getCode()) {
                            case A -> event.isShortcutDown() ? rows.length : 0;
                            case HOME -> event.isShiftDown() ? cursor.place() : 0;
                            case END -> event.isShiftDown() ? rows.length - cursor.place() : 0;
                            default -> 0;
                        }));
        wide.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.isShiftDown()
                    && table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                    && flow.getFirstVisibleCell() != null) {
                limit(event, Math.abs(flow.getFirstVisibleCell().getIndex() - cursor.place()));
            }
        });
    }

    private void limit(Event selecting, int count) {
        if (count > MOST_SELECTED) {
            selecting.consume();
            context.workspace().refuse("At most " + Words.number(MOST_SELECTED) + " rows can be selected at once.");
        }
    }

    Next next() {
        return next;
    }

    /** The rows in sight, in their order. Do not change the array. */
    int[] rows() {
        return rows;
    }

    int[] selected() {
        return table.getSelectionModel().getSelectedIndices().stream()
                .mapToInt(place -> rows[place])
                .toArray();
    }

    Optional<TableColumn<Integer, ?>> sortedBy() {
        return table.getSortOrder().stream().findFirst();
    }

    static String headingOf(TableColumn<Integer, ?> column) {
        return (String) column.getUserData();
    }

    /** The headings of the columns that hold cells, from left to right. */
    List<String> headings() {
        return wide.columns().stream()
                .map(DataGrid::headingOf)
                .filter(this::holdsCells)
                .toList();
    }

    /** Those from the cursor on, as they stand now. */
    List<String> headingsFromCursor() {
        TableColumn<Integer, ?> at = cursor.column().orElse(null);
        return table.getColumns().stream()
                .dropWhile(column -> column != at)
                .map(DataGrid::headingOf)
                .filter(this::holdsCells)
                .toList();
    }

    /** False for the column that only numbers the rows, whose heading is empty. */
    boolean holdsCells(String heading) {
        return !heading.isEmpty();
    }

    /** Whether the rows in sight are still those of the dataset in focus, so that their numbers mean something. */
    boolean isCurrent() {
        return shown != null
                && context.workspace()
                        .focus()
                        .dataset()
                        .filter(now -> now.outcomes().size()
                                == requireNonNull(shown).dataset().outcomes().size())
                        .isPresent();
    }

    @Override
    public Optional<String> text(int row, TableColumn<Integer, ?> column) {
        return Optional.ofNullable(shown)
                .filter(any -> holdsCells(headingOf(column)))
                .flatMap(columns -> columns.find(headingOf(column)))
                .map(found -> found.text().apply(row))
                .map(text -> text.equals(Attribute.EMPTY) ? "" : text);
    }

    @Override
    public boolean isUnread(int row, TableColumn<Integer, ?> column) {
        if (shown == null || row >= shown.dataset().outcomes().size()) {
            return false;
        }
        Dataset dataset = shown.dataset();
        int attribute = dataset.domain().find(headingOf(column));
        return attribute >= 0
                && dataset.domain().get(attribute).isNumeric()
                && Double.isNaN(dataset.outcomes().number(row, attribute))
                && dataset.outcomes().value(row, attribute) == Attribute.UNSEEN
                && text(row, column).filter(Spelling::isAmiss).isPresent();
    }

    @Override
    public void set(int[] at, TableColumn<Integer, ?> column, String text) {
        change(Next.SAME_ROWS, () -> controller.edit(start -> start.setting(at, headingOf(column), text)));
    }

    /** Makes a change, and says why if it is refused. */
    void change(Next after, Runnable change) {
        next = after;
        try {
            if (!isCurrent()) {
                throw new BadInputException("The table is just changing. Try again.");
            }
            change.run();
        } catch (BadInputException refused) {
            next = Next.SAME_PLACE;
            context.workspace().refuse(String.valueOf(refused.getMessage()));
        }
    }

    /** Forgets the order and the selection, as for another dataset. */
    void reset() {
        cursor.cancel();
        shown = null;
        rows = new int[0];
        next = Next.SAME_PLACE;
        arrange(() -> {
            table.setItems(Indices.upTo(0));
            table.getSortOrder().clear();
            wide.setColumns(List.of());
        });
    }

    void show(DataColumns columns, int[] inSight) {
        DataColumns before = shown;
        boolean sameColumns = before != null && titles(before).equals(titles(columns));
        boolean sameTable =
                before != null && before.dataset().source() == columns.dataset().source();
        int place = cursor.place();
        Optional<String> heading = cursor.column().map(DataGrid::headingOf);
        Optional<TableColumn<Integer, ?>> sort = sortedBy().filter(any -> next != Next.NEW_ROW);
        boolean sameRows = Arrays.equals(rows, inSight);
        if (!sameRows) {
            cursor.cancel();
        }
        arrange(() -> {
            if (!sameRows) {
                // Cells that are in sight must not ask the new columns for rows that those lack.
                table.getSelectionModel().clearSelection();
                rows = inSight;
                table.setItems(Indices.of(inSight));
            }
            shown = columns;
            if (!sameColumns) {
                wide.setColumns(IntStream.range(0, columns.columns().size())
                        .mapToObj(index -> tableColumn(columns, index))
                        .toList());
            }
            table.getSortOrder()
                    .setAll(sort
                            .flatMap(old -> named(headingOf(old)).map(now -> {
                                now.setSortType(old.getSortType());
                                return now;
                            }))
                            .stream()
                            .toList());
        });
        if (!sameTable) {
            // Unlike a refresh of the table, this keeps its cells, which take long to make and style.
            version.set(version.get() + 1);
            settle(before, place, heading.flatMap(this::named), sameRows);
        }
        cursor.column();
    }

    private void settle(
            @Nullable DataColumns before, int place, Optional<TableColumn<Integer, String>> column, boolean sameRows) {
        Next wanted = next;
        next = Next.SAME_PLACE;
        column.ifPresent(cursor::put);
        if (before == null || rows.length == 0) {
            return;
        }
        if (wanted == Next.NEW_ROW) {
            named(headings().get(0))
                    .ifPresent(
                            first -> cursor.moveTo(before.dataset().outcomes().size(), first));
            table.requestFocus();
        } else if (wanted == Next.NEW_COLUMN) {
            headings().stream()
                    .filter(heading -> before.find(heading).isEmpty())
                    .findFirst()
                    .flatMap(this::named)
                    .ifPresent(added -> cursor.moveTo(0, added));
            table.requestFocus();
        } else if (place >= 0 && (!sameRows || cursor.place() < 0)) {
            cursor.column().ifPresent(at -> cursor.moveTo(place, at));
        }
    }

    private void arrange(Runnable changes) {
        arranging = true;
        try {
            changes.run();
        } finally {
            arranging = false;
        }
    }

    private Optional<TableColumn<Integer, String>> named(String heading) {
        return wide.columns().stream()
                .filter(column -> headingOf(column).equals(heading))
                .findFirst();
    }

    private static List<String> titles(DataColumns columns) {
        return columns.columns().stream().map(columns::title).toList();
    }

    /** It reads whichever cells are shown now, so that it keeps its width and place when they change. */
    private TableColumn<Integer, String> tableColumn(DataColumns columns, int index) {
        DataColumns.Shown column = columns.columns().get(index);
        IntFunction<String> text = row -> shown == null
                        || index >= shown.columns().size()
                        || row >= shown.dataset().outcomes().size()
                ? ""
                : shown.columns().get(index).text().apply(row);
        TableColumn<Integer, String> made = Lists.column(
                columns.title(column),
                text,
                columns.dataset().outcomes().size(),
                context.theme().textScaleProperty().get());
        made.setCellValueFactory(cell ->
                Bindings.createStringBinding(() -> text.apply(cell.getValue()).replace('\n', ' '), version));
        made.setUserData(index == 0 && !columns.dataset().hasNames() ? "" : column.heading());
        cursor.follow(made);
        return made;
    }
}
