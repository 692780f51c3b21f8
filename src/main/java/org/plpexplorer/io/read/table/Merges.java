package org.plpexplorer.io.read.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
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
    private final Consumer<Note> notes;
    private boolean started;

    /** The first row of the table, held back because its merged cells may head groups of headings. */
    private @Nullable Row groups;

    /** @param findsHeadings whether to look for two rows of headings, since nobody has said where the table starts */
    Merges(List<CellRangeAddress> merged, boolean findsHeadings, Consumer<Row> next, Consumer<Note> notes) {
        this.ahead.addAll(merged);
        this.started = !findsHeadings;
        this.next = next;
        this.notes = notes;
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
            if (areHeadings(row)) {
                notes.accept(Note.warning(
                        "Rows %d and %d are both read as headings.".formatted(upper.number(), row.number())));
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

    private static boolean areHeadings(Row row) {
        return row.filled() > 1
                && Arrays.stream(row.cells())
                        .allMatch(cell -> cell.matches("(19|20)\\d\\d")
                                || !Spelling.guess(List.of(cell)).numeric());
    }

    /** The lower headings. One that is not enough alone gets its group in front: "Price new", "Mileage new". */
    private static Row joined(Row upper, Row lower) {
        List<String> own = List.of(lower.cells());
        String[] cells = new String[Math.max(upper.cells().length, own.size())];
        Arrays.setAll(cells, column -> {
            String heading = lower.cell(column);
            boolean enough = !heading.isEmpty() && own.indexOf(heading) == own.lastIndexOf(heading);
            return enough ? heading : (upper.cell(column) + " " + heading).strip();
        });
        return new Row(lower.number(), cells);
    }
}
