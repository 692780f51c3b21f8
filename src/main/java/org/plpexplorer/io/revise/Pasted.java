package org.plpexplorer.io.revise;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;

/** Cells from the clipboard, and the three places where they can go. */
public record Pasted(List<List<String>> lines) {
    /** A spreadsheet sets its cells apart by tabs. Text without any is one column, even if it has commas. */
    public static Pasted of(String text) {
        List<List<String>> lines = Sheet.linesOf(text, '\t');
        if (lines.isEmpty()) {
            throw new BadInputException("There are no cells on the clipboard. Copy some in your spreadsheet first.");
        }
        return new Pasted(lines);
    }

    /** For whole rows, which may also be lines of a CSV file. */
    public static Pasted ofRows(String text) {
        Pasted cells = of(text);
        return cells.width() > 1 ? cells : new Pasted(Sheet.linesOf(text, ','));
    }

    /** As a spreadsheet takes it. */
    public String text() {
        return lines.stream()
                .map(line -> line.stream().map(Pasted::quoted).collect(joining("\t")))
                .collect(joining("\n"));
    }

    private static String quoted(String cell) {
        return cell.chars().anyMatch(c -> "\t\r\n\"".indexOf(c) >= 0) ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
    }

    private int width() {
        return lines.stream().mapToInt(List::size).max().orElse(0);
    }

    /** Over the cells of some rows and columns, from the first of each. What goes beyond the rows is added below. */
    public TableEdit over(TableEdit start, int[] rows, List<String> headings) {
        checkWidth(headings.size(), "from here on");
        return start.writing("Paste cells", rows, headings.subList(0, width()), lines);
    }

    /**
     * Below the table, under the headings in the first line. Without those, the cells may have been copied from the file or
     * from the window, which has its own order of columns, and go where they fit best.
     */
    public TableEdit asRows(TableEdit start, List<String> shown) {
        Table table = start.table();
        List<String> first = lines.get(0);
        if (2 * first.stream().filter(cell -> table.indexOf(cell) >= 0).count() > first.size()) {
            TableEdit.checkFree(Table.EMPTY, first);
            checkWidth(first.size(), "with a heading");
            if (lines.size() == 1) {
                throw new BadInputException("The clipboard holds only headings. Copy the rows too.");
            }
            return below(start, first, lines.subList(1, lines.size()));
        }
        checkWidth(table.columns().size(), "in the table");
        List<String> own = table.columns().stream().map(Column::name).toList();
        return below(start, fit(table, shown) > fit(table, own) ? shown : own, lines);
    }

    private static TableEdit below(TableEdit start, List<String> headings, List<List<String>> rows) {
        return start.writing("Paste " + Words.count(rows.size(), "row"), new int[0], headings, rows);
    }

    /** How many cells of the first line are like those of the column that they would join. */
    private long fit(Table table, List<String> headings) {
        List<String> line = lines.get(0);
        return IntStream.range(0, Math.min(line.size(), headings.size()))
                .filter(at -> {
                    Column column = table.columns().get(table.indexOf(headings.get(at)));
                    String cell = line.get(at);
                    return column.sample(Spelling.SAMPLE).contains(cell)
                            || (column.isNumeric()
                                    && !Double.isNaN(column.spelling().parse(cell)));
                })
                .count();
    }

    /** Beside the table, with the headings in the first line and then a line for each of the given rows. */
    public TableEdit asColumns(TableEdit start, int[] rows) {
        if (lines.size() != rows.length + 1) {
            throw new BadInputException(
                    "The clipboard has %s, but a line of headings and the %s in sight make %s. Copy the whole column with its heading."
                            .formatted(
                                    Words.count(lines.size(), "line"),
                                    Words.count(rows.length, "row"),
                                    Words.number(rows.length + 1)));
        }
        List<String> headings = lines.get(0);
        TableEdit.checkFree(start.table(), headings);
        checkWidth(headings.size(), "with a heading");
        return start.writing("Paste " + Words.list(headings), rows, headings, lines.subList(1, lines.size()));
    }

    private void checkWidth(int room, String where) {
        if (width() > room) {
            throw new BadInputException("The clipboard has %s, but there %s only %s %s."
                    .formatted(Words.count(width(), "column"), room == 1 ? "is" : "are", Words.number(room), where));
        }
    }
}
