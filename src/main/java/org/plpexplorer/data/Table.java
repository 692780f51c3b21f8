package org.plpexplorer.data;

import java.util.List;

/** Cells as the user's file had them, in columns of equal length. */
public record Table(List<Column> columns) {
    public static final Table EMPTY = new Table(List.of());

    public Table {
        columns = List.copyOf(columns);
    }

    public int rows() {
        return columns.isEmpty() ? 0 : columns.get(0).size();
    }
}
