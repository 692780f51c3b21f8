package org.plpexplorer.figure;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.model.BadInputException;

/**
 * A table ready to be shown or written. Each row has a cell for each heading.
 *
 * @param note how to read it; may be empty
 */
public record TextTable(String title, String note, List<String> headings, List<List<String>> rows) implements Exhibit {
    /** The name of the row with which a table's summary begins. */
    public static final String MEAN = "Mean";

    private static final String IN_GROUP = ": ";

    /** Neighbouring columns under one name, from the given column on. The name is empty for a column on its own. */
    public record Group(String name, int first, List<String> parts) {}

    public TextTable {
        headings = List.copyOf(headings);
        rows = rows.stream().map(List::copyOf).toList();
        for (List<String> row : rows) {
            if (row.size() != headings.size()) {
                throw new BadInputException("Each row of a table needs one cell for each heading.");
            }
        }
    }

    /** With more sentences in its note. */
    public TextTable noting(List<String> more) {
        return new TextTable(title, (note + " " + String.join(" ", more)).strip(), headings, rows);
    }

    /** The headings, then the rows. */
    public Stream<List<String>> lines() {
        return Stream.concat(Stream.of(headings), rows.stream());
    }

    /** The heading of a column that belongs to a group. */
    public static String heading(String group, String part) {
        return group + IN_GROUP + part;
    }

    /** The columns in their groups. */
    public List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        for (int column = 0; column < headings.size(); column++) {
            String heading = headings.get(column);
            int cut = heading.lastIndexOf(IN_GROUP);
            String name = heading.substring(0, Math.max(0, cut));
            if (cut < 0 || column == 0 || !groups.get(groups.size() - 1).name().equals(name)) {
                groups.add(new Group(name, column, new ArrayList<>()));
            }
            groups.get(groups.size() - 1).parts().add(cut < 0 ? heading : heading.substring(cut + IN_GROUP.length()));
        }
        return groups;
    }

    /** The headings without the names of their groups. */
    public List<String> ownHeadings() {
        return groups().stream().flatMap(group -> group.parts().stream()).toList();
    }

    /** Whether a column holds only numbers, which are set flush right. */
    public boolean isNumeric(int column) {
        return rows.stream().limit(200).allMatch(row -> row.get(column).matches("[-+<]?[\\d.,]*|\\(empty\\)"));
    }

    /** A number with so many decimals; empty for NaN. */
    public static String decimal(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : "";
    }

    /** The same with its sign, unless it rounds to zero. */
    public static String signed(double value, int decimals) {
        String text = decimal(value, decimals);
        return text.matches("[0.]*|-.*") ? text : "+" + text;
    }
}
