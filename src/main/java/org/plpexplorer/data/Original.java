package org.plpexplorer.data;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;

/**
 * A dataset's table as its file last had it. Whatever differs from this was done by hand, and an update keeps it.
 *
 * @param table under today's headings. A column that was added by hand is blank.
 * @param rows which of its rows are today's, which keep their order
 * @param deletedColumns the headings of the file's columns that were deleted by hand
 */
public record Original(Table table, RowMap rows, List<String> deletedColumns) {
    /** For a table that has not been touched, and so is its own original. */
    public static final Original NONE = new Original(Table.EMPTY, RowMap.growing(0, 0), List.of());

    public Original {
        deletedColumns = List.copyOf(deletedColumns);
    }

    /** With a column for each of {@link Dataset#table}, in that order. */
    public static Original of(Dataset dataset) {
        Table now = dataset.table();
        Original stored = dataset.source().original();
        return stored.equals(NONE)
                ? new Original(now, RowMap.growing(now.rows(), now.rows()), List.of())
                : stored.beside(now);
    }

    /** The same after the table has been edited. */
    Original after(RowMap edit) {
        return new Original(
                table,
                new RowMap(
                        table.rows(),
                        IntStream.range(0, edit.size())
                                .map(row -> edit.was(row) == RowMap.NONE ? RowMap.NONE : rows.was(edit.was(row)))
                                .toArray()),
                deletedColumns);
    }

    /**
     * With exactly the columns of today's table. One that the table has lost counts as deleted until its heading is back,
     * unless it is blank here, as one that was added by hand is.
     */
    Original beside(Table now) {
        return new Original(new Table(now.columns().stream().map(this::column).toList()), rows, deletedFrom(now));
    }

    private List<String> deletedFrom(Table now) {
        Stream<String> filled =
                table.columns().stream().filter(column -> !column.isBlank()).map(Column::name);
        return Stream.concat(deletedColumns.stream(), filled)
                .filter(heading -> now.indexOf(heading) < 0)
                .toList();
    }

    /** Whether a column with this heading, in any letter case, was deleted by hand. */
    public boolean isDeleted(String heading) {
        return deletedColumns.stream().map(Words::key).anyMatch(Words.key(heading)::equals);
    }

    boolean differsFrom(Table now) {
        return rows.added().length + rows.gone().length > 0
                || !deletedFrom(now).isEmpty()
                || now.columns().stream()
                        .anyMatch(column -> differing(column).findAny().isPresent());
    }

    /** The rows of the original whose cell differs from today's. A deleted row counts as blank today. */
    public IntStream differing(Column now) {
        Column then = column(now);
        return IntStream.range(0, then.size()).filter(row -> !then.text(row).equals(now.textOrBlank(rows.now(row))));
    }

    /** What the file had for one of today's columns, read as that is. */
    public Column column(Column now) {
        int index = table.indexOf(now.name());
        Column cells = index < 0
                ? Column.of(now.name(), Collections.nCopies(table.rows(), ""))
                : table.columns().get(index);
        return cells.spelled(now.spelling());
    }

    Original renamed(String heading, String newHeading) {
        return new Original(table.renamed(heading, newHeading), rows, deletedColumns);
    }
}
