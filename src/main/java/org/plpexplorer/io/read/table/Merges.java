package org.plpexplorer.io.read.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Spelling;

/** Passes the rows of a sheet on, with the text of a merged cell in every cell that it covers. */
final class Merges {
    private record Open(CellRangeAddress range, String text) {}

    private final Queue<CellRangeAddress> ahead =
            new PriorityQueue<>(Comparator.comparing(CellRangeAddress::getFirstRow));
    private final List<Open> open = new ArrayList<>();
    private final Consumer<Row> next;
    private boolean started;

    /** The first row of the table, held back because its merged cells may head groups of headings. */
    private @Nullable Row groups;

    Merges(List<CellRangeAddress> merged, Consumer<Row> next) {
        this.ahead.addAll(merged);
        this.next = next;
    }

    void add(Row given) {
        int index = given.number() - 1;
        open.removeIf(merge -> merge.range().getLastRow() < index);
        while (!ahead.isEmpty() && ahead.element().getFirstRow() <= index) {
            CellRangeAddress range = ahead.remove();
            String text = given.cell(range.getFirstColumn());
            if (range.getFirstRow() == index && !text.isEmpty()) {
                open.add(new Open(range, text));
            }
        }
        // A title across the table stays one cell, and so does the row below that it may cover.
        boolean title = given.filled() < 2 && open.size() < 2 && open.stream().allMatch(Merges::isWide);
        Row row = open.isEmpty() || title ? given : filled(given);
        if (groups != null) {
            Row upper = groups;
            groups = null;
            if (isBelowGroups(upper, row)) {
                next.accept(joined(upper, row));
                return;
            }
            next.accept(upper);
        }
        if (!started && !title && open.stream().anyMatch(Merges::isWide)) {
            groups = row;
        } else {
            next.accept(row);
        }
        started |= row.filled() > 1;
    }

    void finish() {
        if (groups != null) {
            next.accept(groups);
        }
    }

    private static boolean isWide(Open merge) {
        return merge.range().getLastColumn() > merge.range().getFirstColumn();
    }

    private Row filled(Row row) {
        int reach = open.stream()
                .mapToInt(merge -> merge.range().getLastColumn() + 1)
                .max()
                .orElse(0);
        String[] cells = new String[Math.max(row.cells().length, Math.min(reach, Limits.COLUMNS))];
        Arrays.setAll(cells, row::cell);
        for (Open merge : open) {
            int end = Math.min(merge.range().getLastColumn() + 1, cells.length);
            Arrays.fill(cells, Math.min(merge.range().getFirstColumn(), end), end, merge.text());
        }
        return new Row(row.number(), cells);
    }

    /** Whether a row goes on with the headings: it adds words to merged cells, and nothing to the others. */
    private static boolean isBelowGroups(Row upper, Row row) {
        return row.filled() > 1
                && IntStream.range(0, row.cells().length).allMatch(column -> {
                    String above = upper.cell(column);
                    boolean grouped = above.equals(upper.cell(column + 1))
                            || (column > 0 && above.equals(upper.cell(column - 1)));
                    String cell = row.cell(column);
                    return cell.isEmpty()
                            || above.isEmpty()
                            || cell.equals(above)
                            || (grouped
                                    && (cell.matches("(19|20)\\d\\d")
                                            || !Spelling.guess(List.of(cell)).numeric()));
                });
    }

    /** "Price" above "new" and "used" gives "Price new" and "Price used". */
    private static Row joined(Row upper, Row lower) {
        String[] cells = new String[Math.max(upper.cells().length, lower.cells().length)];
        Arrays.setAll(
                cells,
                column -> upper.cell(column).equals(lower.cell(column))
                        ? lower.cell(column)
                        : (upper.cell(column) + " " + lower.cell(column)).strip());
        return new Row(lower.number(), cells);
    }
}
