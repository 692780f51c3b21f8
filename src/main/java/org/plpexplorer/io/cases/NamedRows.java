package org.plpexplorer.io.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;

/**
 * The names by which another file refers to the rows of a table.
 *
 * @param column that holds them, or {@link Source#NO_COLUMN} if they are row numbers from 1
 */
record NamedRows(Sheet sheet, int column, List<String> names, Map<String, Integer> rowByKey) {
    /** The column that looks like names, or else one that is not learned from, or a first one of words, if all differ. */
    static int guess(Draft draft) {
        if (draft.columnOf(Role.NAME) != Source.NO_COLUMN) {
            return draft.columnOf(Role.NAME);
        }
        return IntStream.range(0, draft.sheet().width())
                .filter(c -> draft.roles().get(c) == Role.IGNORED
                        || (c == 0
                                && draft.roles().get(c) == Role.ATTRIBUTE
                                && !draft.sheet().column(c).isNumeric()))
                .filter(c ->
                        draft.profiles().get(c).values().size() == draft.sheet().rows())
                .findFirst()
                .orElse(Source.NO_COLUMN);
    }

    static NamedRows of(Sheet sheet, int column) {
        List<String> names = new ArrayList<>();
        Map<String, Integer> rowByKey = new HashMap<>();
        for (int row = 0; row < sheet.rows(); row++) {
            String name = column == Source.NO_COLUMN
                    ? String.valueOf(row + 1)
                    : Values.clean(sheet.column(column).text(row));
            if (name.isEmpty() || rowByKey.put(Words.key(name), row) != null) {
                throw sheet.errorAt(
                        row,
                        column,
                        (name.isEmpty() ? "the name is missing" : Sheet.quoted(name) + " names an earlier row too")
                                + ". Give each row a name of its own.");
            }
            names.add(name);
        }
        return new NamedRows(sheet, column, names, rowByKey);
    }

    /** The row that a cell of another sheet refers to. */
    int find(Sheet other, int row, int otherColumn) {
        String reference = other.column(otherColumn).text(row);
        Integer found = rowByKey.get(Values.key(reference));
        if (found == null) {
            String where = column == Source.NO_COLUMN
                    ? "a row number"
                    : "in the column " + Sheet.quoted(sheet.column(column).name());
            throw other.errorAt(
                    row,
                    otherColumn,
                    "%s is not %s of %s. Correct it, or add a row for it."
                            .formatted(Sheet.quoted(reference), where, sheet.file()));
        }
        return found;
    }
}
