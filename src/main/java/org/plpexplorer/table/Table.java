package org.plpexplorer.table;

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
        String key = Words.key(heading);
        return IntStream.range(0, columns.size())
                .filter(column -> Words.key(columns.get(column).name()).equals(key))
                .findFirst()
                .orElse(-1);
    }
}
