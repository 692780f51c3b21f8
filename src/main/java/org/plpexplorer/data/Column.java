package org.plpexplorer.data;

import java.util.List;

/** A column of a table: its heading and its cells as text. */
public final class Column {
    private final String name;
    private final List<String> cells;

    private Column(String name, List<String> cells) {
        this.name = name;
        this.cells = cells;
    }

    public static Column of(String name, List<String> cells) {
        return new Column(name, List.copyOf(cells));
    }

    public String name() {
        return name;
    }

    public int size() {
        return cells.size();
    }

    public String text(int row) {
        return cells.get(row);
    }
}
