package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Profile;
import org.plpexplorer.table.Values;

/**
 * Finds outcomes by what another file calls them.
 *
 * @param column the column of names or ids, or {@link Source#NO_COLUMN} for row numbers from 1
 * @param rows by key, its row or {@link #AMBIGUOUS}
 */
record RowFinder(Sheet sheet, int column, Map<String, Integer> rows) {
    static final int UNKNOWN = -1;
    static final int AMBIGUOUS = -2;

    /** The finder that knows the most of the references. */
    static RowFinder fitting(Draft draft, List<String> references) {
        Sheet sheet = draft.sheet();
        List<RowFinder> finders = new ArrayList<>();
        boolean hasIds = false;
        for (int column = 0; column < sheet.width(); column++) {
            Role role = draft.roles().get(column);
            Profile profile = draft.profiles().get(column);
            boolean numeric = profile.column().isNumeric();
            if (role == Role.NAME || role == Role.IGNORED) {
                finders.add(role == Role.NAME ? 0 : finders.size(), of(sheet, column));
                hasIds |= numeric;
            } else if (role == Role.ATTRIBUTE && (column == 0 || !numeric) && profile.variety() == sheet.rows()) {
                finders.add(of(sheet, column));
            }
        }
        // Beside ids, a mistyped id must not pass for a row number.
        if (!hasIds) {
            finders.add(new RowFinder(sheet, Source.NO_COLUMN, Map.of()));
        }
        return finders.stream()
                .max(Comparator.comparingLong(finder -> finder.known(references)))
                .orElseThrow();
    }

    private static RowFinder of(Sheet sheet, int column) {
        Map<String, Integer> rows = new HashMap<>();
        for (int row = 0; row < sheet.rows(); row++) {
            rows.merge(key(sheet.column(column).text(row)), row, (first, second) -> AMBIGUOUS);
        }
        rows.remove("");
        return new RowFinder(sheet, column, rows);
    }

    /** An id that has been through a data frame may have gained a decimal. */
    static String key(String text) {
        String key = Values.key(text);
        return key.endsWith(".0") ? key.substring(0, key.length() - 2) : key;
    }

    /** How many of the references are of some row. */
    long known(List<String> references) {
        return references.stream()
                .filter(reference -> find(reference) != UNKNOWN)
                .count();
    }

    int find(String reference) {
        String key = key(reference);
        if (column != Source.NO_COLUMN) {
            return rows.getOrDefault(key, UNKNOWN);
        }
        int number = key.matches("\\d{1,9}") ? Integer.parseInt(key) : 0;
        return number >= 1 && number <= sheet.rows() ? number - 1 : UNKNOWN;
    }

    /** "the column Name of cars.csv" */
    String where() {
        return (column == Source.NO_COLUMN
                        ? "the row numbers"
                        : "the column " + Sheet.quoted(sheet.column(column).name()))
                + " of " + sheet.file();
    }

    /** Why a reference has no row, and the remedy. */
    String complaint(String reference) {
        return Sheet.quoted(reference)
                + (find(reference) == AMBIGUOUS
                        ? " is in " + where() + " more than once. Give each row a name or id of its own."
                        : " is not in " + where() + ". Correct it, or add a row for it.");
    }
}
