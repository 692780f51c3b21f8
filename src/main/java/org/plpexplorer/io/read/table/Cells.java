package org.plpexplorer.io.read.table;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;

/** Collects the rows of a table in columns, within the limits. */
final class Cells {
    private final String file;
    private final List<Column.Builder> columns = new ArrayList<>();
    private final IntStream.Builder fileRows = IntStream.builder();
    private int rows;

    Cells(String file, int width) {
        this.file = file;
        widen(width);
    }

    int width() {
        return columns.size();
    }

    /** Adds empty columns up to a width. */
    void widen(int width) {
        Limits.check(file, width, Limits.COLUMNS, "columns");
        Limits.check(file, (long) rows * width, Limits.CELLS, "cells");
        while (columns.size() < width) {
            Column.Builder column = new Column.Builder();
            for (int row = 0; row < rows; row++) {
                column.add("");
            }
            columns.add(column);
        }
    }

    void add(Row row) {
        Limits.check(file, ++rows, Limits.ROWS, "rows");
        Limits.check(file, (long) rows * width(), Limits.CELLS, "cells");
        fileRows.add(row.number());
        for (int column = 0; column < width(); column++) {
            columns.get(column).add(row.cell(column));
        }
    }

    int[] fileRows() {
        return fileRows.build().toArray();
    }

    /** The columns of the file that are kept: those with a heading or some text. */
    int[] kept(Row headings) {
        return IntStream.range(0, width())
                .filter(column -> !headingOf(headings, column).isEmpty()
                        || !columns.get(column).isBlank())
                .toArray();
    }

    private static String headingOf(Row headings, int column) {
        return headings.cell(column).replaceAll("[\\h\\v]+", " ").strip();
    }

    /** The columns that are kept, each with a heading of its own. */
    List<Column> build(Row headings) {
        if (rows == 0) {
            throw new BadInputException(file + " has no rows of data. It needs one row for each outcome.");
        }
        List<Column> built = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int column : kept(headings)) {
            String heading = headingOf(headings, column);
            String wanted = heading.isEmpty()
                    ? Sheet.unnamed(built.size())
                    : Normalizer.normalize(heading, Normalizer.Form.NFC);
            String name = wanted;
            for (int copy = 2; !taken.add(Words.key(name)); copy++) {
                name = wanted + " (" + copy + ")";
            }
            // Letting go of each builder at once halves the memory that a large table needs.
            built.add(columns.set(column, new Column.Builder()).build(name));
        }
        return built;
    }
}
