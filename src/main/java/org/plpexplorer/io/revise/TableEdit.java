package org.plpexplorer.io.revise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.table.Limits;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;

/**
 * A dataset's table as it is to be. Every change is one of these, and {@link Rereading} makes a dataset of it.
 *
 * @param name what the step is called after "Undo"
 */
public record TableEdit(String name, Table table, RowMap rows) {
    /** No change yet. */
    public static TableEdit of(Dataset dataset) {
        int size = dataset.outcomes().size();
        return new TableEdit("Change how the table is read", dataset.table(), RowMap.growing(size, size));
    }

    /**
     * Writes a block of cells. Its lines beyond the given rows become new rows, and an unknown heading a new column.
     *
     * @param lines each with a cell for the first so many headings
     */
    public TableEdit writing(String step, int[] at, List<String> headings, List<List<String>> lines) {
        int size = table.rows() + Math.max(0, lines.size() - at.length);
        int[] lineOf = new int[size];
        Arrays.fill(lineOf, -1);
        for (int line = 0; line < lines.size(); line++) {
            lineOf[line < at.length ? at[line] : table.rows() + line - at.length] = line;
        }
        List<Column> columns = new ArrayList<>(table.columns());
        headings.stream()
                .filter(heading -> table.indexOf(heading) < 0)
                .forEach(heading -> columns.add(Column.of(heading, Collections.nCopies(table.rows(), ""))));
        Limits.check("The table", size, Limits.ROWS, "rows");
        Limits.check("The table", columns.size(), Limits.COLUMNS, "columns");
        Limits.check("The table", (long) size * columns.size(), Limits.CELLS, "cells");
        List<String> keys = headings.stream().map(Words::key).toList();
        List<Column> written = columns.parallelStream()
                .map(column -> {
                    int place = keys.indexOf(Words.key(column.name()));
                    return place < 0 && size == column.size()
                            ? column
                            : column.holding(size, row -> {
                                List<String> line = place < 0 || lineOf[row] < 0 ? List.of() : lines.get(lineOf[row]);
                                return place >= 0 && place < line.size()
                                        ? checked(line.get(place))
                                        : row < column.size() ? column.text(row) : "";
                            });
                })
                .toList();
        return new TableEdit(step, new Table(written), RowMap.growing(table.rows(), size));
    }

    private static String checked(String cell) {
        if (cell.length() > Limits.CELL_LENGTH) {
            throw new BadInputException("A cell can hold at most " + Words.number(Limits.CELL_LENGTH) + " characters.");
        }
        return cell.strip();
    }

    /** Puts a text that was typed in a column of some rows. */
    public TableEdit setting(int[] at, String heading, String text) {
        int index = table.indexOf(heading);
        String cell = index < 0 ? text : dressed(text.strip(), table.columns().get(index));
        return writing(
                (text.isBlank() ? "Clear " : "Edit ") + heading,
                at,
                List.of(heading),
                Collections.nCopies(at.length, List.of(cell)));
    }

    /** "7245" becomes "$7,245" or "7245 €" if most of a column's numbers are written in that way, and it is read as the same number. */
    private static String dressed(String typed, Column column) {
        Spelling spelling = column.spelling();
        double number = spelling.numeric() && typed.matches("-?[1-9]\\d{0,11}([.,]\\d{1,2})?")
                ? spelling.parse(typed)
                : Double.NaN;
        if (!Double.isFinite(number)) {
            return typed;
        }
        int[] rows = column.sampleRows(Spelling.SAMPLE)
                .filter(row -> Double.isFinite(column.number(row)))
                .toArray();
        int lead = Arrays.stream(rows)
                .map(row -> {
                    String shown = spelling.show(column.number(row));
                    boolean bare = shown.equals(spelling.notation().plain(column.number(row)));
                    return !shown.equals(column.text(row)) ? -1 : bare ? 0 : 1;
                })
                .sum();
        String dressed = lead > 0
                ? spelling.show(number)
                : Arrays.stream(rows)
                        .mapToObj(row -> column.text(row).replaceFirst("-?\\d([\\d.,]*\\d)?", typed))
                        .collect(Collectors.groupingBy(text -> text, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .filter(way -> 2 * way.getValue() > rows.length)
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(typed);
        return spelling.parse(dressed) == number ? dressed : typed;
    }

    public TableEdit addingRow() {
        return writing("Add a row", new int[0], List.of(), List.of(List.of()));
    }

    public TableEdit addingColumn(String heading) {
        checkFree(table, List.of(heading));
        return writing("Add " + heading, new int[0], List.of(heading), List.of());
    }

    /** Refuses headings that are blank, or that a column has already. */
    public static void checkFree(Table table, List<String> headings) {
        Set<String> seen = new HashSet<>();
        for (String heading : headings) {
            if (heading.isBlank()) {
                throw new BadInputException("Each column needs a heading.");
            }
            if (table.indexOf(heading) >= 0 || !seen.add(Words.key(heading))) {
                throw new BadInputException("There is a column called " + Sheet.quoted(heading) + " already.");
            }
        }
    }

    public TableEdit deletingRows(int[] going) {
        BitSet stays = new BitSet();
        stays.set(0, table.rows());
        Arrays.stream(going).forEach(stays::clear);
        if (stays.isEmpty()) {
            throw new BadInputException("A table needs at least one row. Delete the dataset instead.");
        }
        int[] kept = stays.stream().toArray();
        return new TableEdit(
                "Delete " + Words.count(going.length, "row"), table.select(kept), new RowMap(table.rows(), kept));
    }

    public TableEdit deletingColumn(String heading) {
        List<Column> columns = new ArrayList<>(table.columns());
        columns.remove(table.indexOf(heading));
        return new TableEdit("Delete " + heading, new Table(columns), rows);
    }
}
