package org.plpexplorer.io.read.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;

/**
 * Finds the table among the rows of a CSV file or a sheet: titles above, headings, and totals or remarks below. Every
 * row with text that is left out is named in a note.
 */
final class Grid {
    private static final int ROWS_TO_GUESS_FROM = 500;
    private static final int MOST_REMARKS = 10;
    private static final Set<String> SUMMARY = Set.of("total", "totals", "total:", "grand total", "summe", "gesamt");

    /** These head a row of figures below a table, but can also be names or values. */
    private static final Set<String> STATISTICS = Set.of(
            "average",
            "averages",
            "avg",
            "mean",
            "median",
            "sum",
            "subtotal",
            "count",
            "min",
            "minimum",
            "max",
            "maximum",
            "std dev",
            "stdev",
            "mittelwert",
            "durchschnitt");

    private final String file;
    private final boolean ragged;
    private final List<Row> waiting = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();
    private Dialect dialect;
    private Row headings = new Row(0, new String[0]);
    private @Nullable Cells cells;
    private BitSet hidden = new BitSet();
    private boolean namesFirst;
    private boolean statisticsAreValues;
    private int usualFilled;
    private int leastLength;
    private int lastDataRow;
    private int repeatedHeadings;

    /** @param ragged whether rows may differ in length, as in a workbook, where no cell can slip into another column */
    Grid(String file, Dialect dialect, boolean ragged) {
        this.file = file;
        this.dialect = dialect;
        this.ragged = ragged;
    }

    void add(int number, String[] texts) {
        Row row = new Row(number, texts);
        Integer skip = dialect.skip();
        if (row.reach() == 0 || (skip != null && number <= skip)) {
            return;
        }
        if (cells != null) {
            take(row, cells);
        } else {
            waiting.add(row);
            if (waiting.size() == ROWS_TO_GUESS_FROM) {
                start();
            }
        }
    }

    /** Says which columns of the file are hidden. */
    void hide(BitSet columns) {
        hidden = columns;
    }

    void note(Note note) {
        notes.add(note);
    }

    private Cells start() {
        if (waiting.isEmpty()) {
            throw new BadInputException(file + " is empty. It needs one row for each outcome.");
        }
        int titles = dialect.skip() == null ? TableStart.titles(waiting) : 0;
        leaveOut(waiting.subList(0, titles), "above");
        List<Row> rows = List.copyOf(waiting.subList(titles, waiting.size()));
        waiting.clear();
        boolean header = dialect.header() == null ? TableStart.hasHeader(rows) : dialect.header();
        if (!header) {
            notes.add(new Note("The first row is read as data, not as headings.", dialect.header() == null));
        }
        dialect = dialect.withHeader(header).withSkip(rows.get(0).number() - 1);
        boolean units = header && TableStart.isUnits(rows.subList(1, rows.size()));
        if (units) {
            notes.add(Note.warning("Row %d gives units or only dashes, and is left out."
                    .formatted(rows.get(1).number())));
        }
        List<Row> body = rows.subList(units ? 2 : header ? 1 : 0, rows.size());
        int usualLength = Row.usual(body, row -> row.cells().length);
        usualFilled = Row.usual(body, Row::filled);
        headings = header ? aligned(rows.get(0), body) : headings;
        namesFirst = 2 * body.stream().map(row -> row.cell(0)).distinct().count() > body.size();
        leastLength = header ? neededLength(body) : Math.min(usualLength, Row.usual(body, Row::reach));
        Cells started = new Cells(file, header ? headings.cells().length : usualLength);
        cells = started;
        body.forEach(row -> take(row, started));
        return started;
    }

    /** People who type a table leave off the last cells where they have no remark to make. */
    private int neededLength(List<Row> body) {
        int length = headings.reach();
        while (length > 1 && isForRemarks(length - 1, body)) {
            length--;
        }
        return length;
    }

    private boolean isForRemarks(int column, List<Row> body) {
        List<String> filled = body.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return (2 * filled.size() < body.size()
                        || Words.key(headings.cell(column)).matches(Sheet.REMARKS_HEADING))
                && !Spelling.guess(filled).numeric();
    }

    /** R writes no heading above its row names, which are all different. */
    private static Row aligned(Row headings, List<Row> body) {
        boolean rowNames = body.size() > 1
                && body.stream().allMatch(row -> row.cells().length == headings.cells().length + 1)
                && body.stream().anyMatch(row -> row.reach() > headings.cells().length)
                && body.stream().map(row -> row.cell(0)).distinct().count() == body.size()
                && body.stream().allMatch(row -> row.cell(0).matches("\\d+"));
        return rowNames
                ? new Row(
                        headings.number(),
                        Stream.concat(Stream.of(""), Arrays.stream(headings.cells()))
                                .toArray(String[]::new))
                : headings;
    }

    private void take(Row row, Cells into) {
        if (Arrays.equals(row.cells(), headings.cells())) {
            repeatedHeadings++;
        } else if (mayBeRemark(row) && waiting.size() < MOST_REMARKS) {
            waiting.add(row);
        } else {
            waiting.forEach(held -> store(held, into));
            statisticsAreValues |= !waiting.isEmpty() && namesStatistic(waiting.get(0));
            waiting.clear();
            store(row, into);
            statisticsAreValues |= namesStatistic(row);
        }
    }

    /** Whether a row is no data, provided that no data follows it. */
    private boolean mayBeRemark(Row row) {
        String first = row.cell(0);
        if (SUMMARY.contains(Words.key(first)) || isStatistic(row)) {
            return true;
        }
        boolean apart = !waiting.isEmpty() || (lastDataRow > 0 && row.number() > lastDataRow + 1);
        return (apart || first.startsWith("#") || first.startsWith("```")) && row.filled() == 1 && usualFilled > 1;
    }

    private static boolean namesStatistic(Row row) {
        String key = Words.key(row.cell(0));
        return STATISTICS.contains(key.endsWith(":") ? key.substring(0, key.length() - 1) : key);
    }

    /**
     * Whether a row holds averages or the like: after its first cell it has only numbers, and it has gaps or stands
     * below names. A lone "Max" is somebody's name.
     */
    private boolean isStatistic(Row row) {
        return !statisticsAreValues
                && namesStatistic(row)
                && Arrays.stream(row.cells())
                        .skip(1)
                        .allMatch(cell -> Spelling.isMissing(cell)
                                || cell.startsWith("#")
                                || Spelling.guess(List.of(cell)).numeric())
                && (row.filled() < usualFilled
                        || (namesFirst && !(waiting.isEmpty() && row.cell(0).equalsIgnoreCase("max"))));
    }

    private void store(Row row, Cells into) {
        if (ragged) {
            into.widen(row.reach());
        } else if (row.reach() > into.width() || row.cells().length < leastLength) {
            String remedy = row.cells().length < leastLength
                    ? "Add the missing cells, empty if need be, or remove the row."
                    : "Put quotes around any cell that contains the separator.";
            throw new BadInputException("%s, row %d: there %s %s, but the table has %s. %s"
                    .formatted(
                            file,
                            row.number(),
                            row.cells().length == 1 ? "is" : "are",
                            Words.count(row.cells().length, "cell"),
                            Words.count(into.width(), "column"),
                            remedy));
        }
        into.add(row);
        lastDataRow = row.number();
    }

    private void leaveOut(List<Row> rows, String where) {
        for (Row row : rows) {
            notes.add(Note.warning("Row %d, %s, is %s the table and is left out."
                    .formatted(row.number(), Sheet.quoted(row.lead()), where)));
        }
    }

    /** @param format a sentence on the format of the file */
    Sheet finish(String format, List<String> sheets) {
        Cells all = cells == null ? start() : cells;
        leaveOut(waiting, "below");
        if (repeatedHeadings > 0) {
            notes.add(Note.warning(
                    "The headings are repeated in %s, left out.".formatted(Words.count(repeatedHeadings, "row"))));
        }
        notes.add(0, Note.of(format));
        int[] kept = all.kept(headings);
        Set<Integer> unseen = IntStream.range(0, kept.length)
                .filter(column -> hidden.get(kept[column]))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
        Table table = new Table(Doubts.settle(all.build(headings), dialect, notes::add));
        return new Sheet(file, table, dialect, sheets, all.fileRows(), Map.of(), unseen, List.copyOf(notes));
    }
}
