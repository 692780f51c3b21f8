package org.plpexplorer.io.read.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;

/** Makes a new sheet whose rows each come from a row of an old one, so that messages still point into the file. */
final class Reshaping {
    private final Sheet old;
    private final int[] from;
    private final List<Column> columns = new ArrayList<>();
    private final Map<Integer, List<String>> declared = new HashMap<>();
    private final Set<Integer> hidden = new HashSet<>();

    /** @param from by new row, its old row */
    Reshaping(Sheet old, int[] from) {
        this.old = old;
        this.from = from;
    }

    /** Adds an old column, and gives its new place. */
    int copy(int column) {
        return copy(column, row -> old.column(column).text(from[row]));
    }

    /** Adds an old column with other cells of the same kind. */
    int copy(int column, IntFunction<String> cells) {
        Optional.ofNullable(old.declared().get(column)).ifPresent(values -> declared.put(columns.size(), values));
        if (old.hidden().contains(column)) {
            hidden.add(columns.size());
        }
        return add(column(old.column(column).name(), cells)
                .spelled(old.column(column).spelling()));
    }

    int add(Column column) {
        columns.add(column);
        return columns.size() - 1;
    }

    Column column(String heading, IntFunction<String> cells) {
        return Column.of(heading, from.length, cells);
    }

    /** A heading like this one that no column has. */
    String free(String heading) {
        return old.table().indexOf(heading) < 0 && new Table(columns).indexOf(heading) < 0
                ? heading
                : free(heading + "'");
    }

    Sheet sheet(List<Note> further) {
        return new Sheet(
                old.file(),
                new Table(columns),
                old.dialect(),
                old.sheets(),
                Arrays.stream(from).map(row -> old.fileRows()[row]).toArray(),
                declared,
                hidden,
                Stream.concat(old.notes().stream(), further.stream()).toList());
    }
}
