package org.plpexplorer.ui.kit;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;

/** A table with any number of columns. Those that say which row it is, and the one it is sorted by, are on every page. */
public final class WideTable extends BorderPane {
    private static final int LEADING = 2;

    /** The pixels by which the table first grows in each turn, since making all its cells at once would stall the window. */
    private static final double GROWTH = 220;

    private final TableView<Integer> table;
    private final ColumnPager pager = new ColumnPager(this::ask);
    private final Turns growing = new Turns(this, this::isGrowing, this::grow);
    private List<TableColumn<Integer, String>> columns = List.of();

    /** The columns grow and shrink with the text. */
    public WideTable(TableView<Integer> table, ObservableValue<Number> textScale) {
        this.table = table;
        textScale.subscribe((before, now) -> columns.forEach(
                column -> column.setPrefWidth(column.getWidth() * now.doubleValue() / before.doubleValue())));
        setCenter(table);
        setBottom(pager);
        setMinSize(0, 0);
        setAlignment(table, Pos.TOP_CENTER);
        table.setMaxHeight(GROWTH);
        sceneProperty().subscribe((before, now) -> growing.start());
    }

    private boolean isGrowing() {
        return !columns.isEmpty() && table.getMaxHeight() < Double.MAX_VALUE;
    }

    private void grow() {
        double next = table.getMaxHeight() + GROWTH;
        table.setMaxHeight(next < getHeight() ? next : Double.MAX_VALUE);
    }

    public void setColumns(List<TableColumn<Integer, String>> all) {
        columns = all;
        growing.start();
        turnTo(pager.first());
    }

    private void ask(int column) {
        turnTo(column);
        table.scrollToColumnIndex(0);
    }

    private void turnTo(int column) {
        pager.turnTo(column, columns.size());
        table.getColumns()
                .setAll(IntStream.range(0, columns.size())
                        .filter(at -> at < LEADING
                                || (at >= pager.first() && at < pager.end())
                                || table.getSortOrder().contains(columns.get(at)))
                        .mapToObj(columns::get)
                        .toList());
    }

    /** Sorts by a column, or if it is sorted by that already, the other way. */
    public void sortBy(TableColumn<Integer, String> column) {
        boolean rising =
                table.getSortOrder().contains(column) && column.getSortType() == TableColumn.SortType.ASCENDING;
        turnTo(columns.indexOf(column));
        column.setSortType(rising ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
        table.getSortOrder().setAll(List.of(column));
        table.scrollToColumn(column);
    }

    public List<TableColumn<Integer, String>> columns() {
        return columns;
    }
}
