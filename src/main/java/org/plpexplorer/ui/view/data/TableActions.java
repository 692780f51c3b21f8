package org.plpexplorer.ui.view.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.io.revise.Pasted;
import org.plpexplorer.io.revise.TableEdit;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.TableController;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;

/** What can be done to a dataset's table, for the menu bar and the Data page alike. They act where the cursor is. */
public final class TableActions {
    private static final int MOST_COPIED = 2_000_000;

    private final Context context;
    private final TableController controller;
    private final Supplier<DataPage> page;
    private final ObservableValue<String> whyNot;

    final Action update;
    final Action addRow;
    final Action pasteRows;
    final Action copy;
    final Action paste;

    /** @param page shows the Data page */
    public TableActions(Context context, TableController controller, Supplier<DataPage> page) {
        this.context = context;
        this.controller = controller;
        this.page = page;
        ObservableValue<String> dataset =
                context.workspace().watch(now -> now.focus().data().isPresent() ? "" : "Open a table first.");
        // Elsewhere the cursor is out of sight, and the keys have other work.
        whyNot = dataset.flatMap(reason -> context.workspace()
                .pageProperty()
                .map(shown -> !reason.isEmpty() || shown == Page.DATA ? reason : "Go to the Data page first."));
        update = new Action("Update from file…", Feather.REFRESH_CW, "F5", dataset, controller::chooseUpdate);
        addRow = action(
                "Add a row", "Shortcut+Enter", DataGrid.Next.NEW_ROW, grid -> controller.edit(TableEdit::addingRow));
        pasteRows = action("Paste as new rows", "", DataGrid.Next.NEW_ROW, grid -> {
            List<String> shown = grid.headings();
            controller.paste((text, start) -> Pasted.ofRows(text).asRows(start, shown));
        });
        copy = action("Copy", "", DataGrid.Next.SAME_PLACE, this::copy);
        paste = action("Paste over cells", "", DataGrid.Next.SAME_ROWS, this::paste);
    }

    /** In groups, as menus have them. */
    List<List<Action>> groups() {
        DataGrid.Next stay = DataGrid.Next.SAME_PLACE;
        return List.of(
                List.of(
                        action("Edit the cell", "", stay, grid -> {
                            heading(grid);
                            grid.cursor.edit();
                        }),
                        action("Clear the cells", "", DataGrid.Next.SAME_ROWS, grid -> {
                            heading(grid);
                            grid.cursor.clear();
                        }),
                        copy,
                        paste),
                List.of(addRow, pasteRows, action("Delete the rows", "Shortcut+Shift+Delete", stay, grid -> {
                    int[] rows = selected(grid);
                    controller.edit(start -> start.deletingRows(rows));
                })),
                List.of(
                        action("Add a column…", "", stay, this::addColumn),
                        action("Paste as new columns", "", DataGrid.Next.NEW_COLUMN, grid -> {
                            int[] rows = grid.rows();
                            controller.paste((text, start) -> Pasted.of(text).asColumns(start, rows));
                        }),
                        action("Rename the column…", "", stay, this::renameColumn),
                        action("Delete the column", "", stay, grid -> controller.deleteColumn(heading(grid))),
                        action("Change how columns are read…", "", stay, this::reread)),
                List.of(update));
    }

    /** The {@link #groups}, with the actions that only the menu bar has. */
    public List<List<Action>> menu() {
        ObservableValue<String> marked = context.workspace()
                .watch(now -> now.focus()
                                .dataset()
                                .filter(data -> !data.source().update().isEmpty())
                                .isPresent()
                        ? ""
                        : "Nothing is marked.");
        List<List<Action>> groups = new ArrayList<>(groups());
        groups.set(
                groups.size() - 1,
                List.of(update, new Action("Clear the marks of the update", null, "", marked, controller::clearMarks)));
        return groups;
    }

    private Action action(String name, String keys, DataGrid.Next next, Consumer<DataGrid> work) {
        return new Action(name, null, keys, whyNot, () -> {
            DataGrid grid = page.get().grid();
            grid.cursor.take();
            grid.change(next, () -> work.accept(grid));
        });
    }

    private static int[] selected(DataGrid grid) {
        if (grid.cursor.place() < 0) {
            throw new BadInputException("Click a cell first.");
        }
        return grid.selected();
    }

    private static String heading(DataGrid grid) {
        selected(grid);
        return grid.cursor
                .column()
                .map(DataGrid::headingOf)
                .filter(grid::holdsCells)
                .orElseThrow(() -> new BadInputException("This column only counts the rows. Click a cell in another."));
    }

    /** One row gives the cursor's cell, and several give all their cells. */
    private void copy(DataGrid grid) {
        int[] rows = selected(grid);
        List<String> headings = rows.length == 1 ? List.of(heading(grid)) : grid.headings();
        if ((long) rows.length * headings.size() > MOST_COPIED) {
            throw new BadInputException("At most " + Words.number(MOST_COPIED) + " cells can be copied at once.");
        }
        Table table = context.workspace().focus().dataset().orElseThrow().table();
        List<Column> columns = headings.stream()
                .map(one -> table.columns().get(table.indexOf(one)))
                .toList();
        controller.copy(Arrays.stream(rows)
                .mapToObj(
                        row -> columns.stream().map(column -> column.text(row)).toList())
                .toList());
    }

    private void paste(DataGrid grid) {
        heading(grid);
        int[] rows = Arrays.copyOfRange(grid.rows(), grid.cursor.place(), grid.rows().length);
        List<String> headings = grid.headingsFromCursor();
        controller.paste((text, start) -> Pasted.of(text).over(start, rows, headings));
    }

    private void addColumn(DataGrid grid) {
        Dialogs.prompt(context.window(), "Add a column", "", "Add", name -> {
            // Refused here, the name can still be corrected in the form.
            TableEdit.checkFree(
                    context.workspace().focus().dataset().orElseThrow().table(), List.of(name));
            grid.change(DataGrid.Next.NEW_COLUMN, () -> controller.edit(start -> start.addingColumn(name)));
        });
    }

    private void renameColumn(DataGrid grid) {
        String heading = heading(grid);
        Dialogs.prompt(
                context.window(),
                "Rename the column",
                heading,
                "Rename",
                name -> controller.renameColumn(heading, name));
    }

    private void reread(DataGrid grid) {
        if (context.workspace().focus().dataset().orElseThrow().outcomes().size() == 0) {
            throw new BadInputException("There are no cells to read yet. Add a row first.");
        }
        controller.reread(grid.cursor.column().map(DataGrid::headingOf).orElse(""));
    }
}
