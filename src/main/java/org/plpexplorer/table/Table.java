package org.plpexplorer.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cells as the user's file had them, in columns of equal length. */
public record Table(List<Column> columns) {
    public static final Table EMPTY = new Table(List.of());

    public Table {
        columns = List.copyOf(columns);
    }

    public int rows() {
        return columns.isEmpty() ? 0 : columns.get(0).size();
    }

    /** The column with this heading in any letter case, or -1. */
    public int indexOf(String heading) {
        // Showing a row asks this for every cell, and making keys is slow.
        for (int column = 0; column < columns.size(); column++) {
            if (columns.get(column).name().equals(heading)) {
                return column;
            }
        }
        String key = Words.key(heading);
        return IntStream.range(0, columns.size())
                .filter(column -> Words.key(columns.get(column).name()).equals(key))
                .findFirst()
                .orElse(-1);
    }

    /** Some of the rows, in the given order. {@link RowMap#NONE} gives an empty row. */
    public Table select(int[] rows) {
        return new Table(columns.parallelStream()
                .map(column -> column.holding(rows.length, row -> column.textOrBlank(rows[row])))
                .toList());
    }

    /** With another heading for a column, if there is such a column. */
    public Table renamed(String heading, String newHeading) {
        int index = indexOf(heading);
        return new Table(IntStream.range(0, columns.size())
                .mapToObj(at -> at == index ? columns.get(at).named(newHeading) : columns.get(at))
                .toList());
    }

    /** A cell that is not what it was. */
    public record CellChange(String heading, String was, String now) {}

    /** Where a row differs from a row of an earlier table, in the columns that both have. Equal numbers do not differ. */
    public List<CellChange> changesFrom(Table earlier, int earlierRow, int row) {
        List<CellChange> changes = new ArrayList<>();
        for (Column then : earlier.columns) {
            int index = indexOf(then.name());
            String was = then.text(earlierRow);
            String now = index < 0 ? was : columns.get(index).text(row);
            if (!Values.key(was).equals(Values.key(now))
                    && !(then.isNumeric()
                            && then.number(earlierRow) == columns.get(index).number(row))) {
                changes.add(new CellChange(then.name(), was, now));
            }
        }
        return changes;
    }
}
