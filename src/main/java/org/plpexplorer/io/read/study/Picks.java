package org.plpexplorer.io.read.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;

/**
 * What was chosen in each task, as the column of choices says it: by marking a row, or by naming or numbering one.
 *
 * @param ofTask a row, or one of the constants
 */
record Picks(int[] ofTask) {
    /** The person turned every alternative down. */
    static final int DECLINED = -1;

    static final int UNANSWERED = -2;

    /** Several rows are marked, or the cells contradict each other. */
    static final int UNCLEAR = -3;

    /** A column of marks may spell each in a few ways. */
    private static final int MOST_MARKS = 8;

    private static final int MOST_NAMES = 1_000;

    /** The reading of a column that finds a chosen row in the most tasks. */
    static Picks read(Table table, int column, Partition tasks) {
        Column cells = table.columns().get(column);
        boolean marks = holdsMarks(cells);
        List<Supplier<Picks>> readings = new ArrayList<>();
        if (marks) {
            readings.add(() -> marked(cells, Jargon.YES::fits, tasks));
        }
        if (cells.entries() <= MOST_NAMES && (!marks || tasks.settles(cells))) {
            Stream<Column> others =
                    table.columns().stream().filter(other -> other != cells && other.entries() <= MOST_NAMES);
            others.filter(other -> Jargon.ALTERNATIVE.heads(other) || (!marks && !other.isNumeric()))
                    .forEach(names ->
                            readings.add(() -> named(cells, tasks, (rows, answer) -> rowNamed(names, rows, answer))));
            if (!marks) {
                readings.add(() -> named(cells, tasks, Picks::rowAt));
            }
        }
        if (!marks && cells.entries() == 2) {
            long first = IntStream.range(0, cells.size())
                    .filter(row -> cells.entryOf(row) == 0)
                    .count();
            if (2 * first != cells.size()) {
                readings.add(() -> marked(cells, cells.entry(2 * first < cells.size() ? 0 : 1)::equals, tasks));
            }
        }
        Picks best =
                new Picks(IntStream.range(0, tasks.count()).map(task -> UNCLEAR).toArray());
        for (int i = 0; i < readings.size() && best.made() < tasks.count(); i++) {
            Picks next = readings.get(i).get();
            best = i == 0 || next.made() > best.made() ? next : best;
        }
        return best;
    }

    /** Whether a column says yes in some rows, and no or nothing in the others. */
    static boolean holdsMarks(Column column) {
        if (column.entries() < 2 || column.entries() > MOST_MARKS) {
            return false;
        }
        List<String> cells =
                IntStream.range(0, column.entries()).mapToObj(column::entry).toList();
        return cells.stream().anyMatch(Jargon.YES::fits)
                && cells.stream().noneMatch(cell -> cell.matches("-\\d.*"))
                && cells.stream()
                        .allMatch(cell -> Jargon.YES.fits(cell) || Jargon.NO.fits(cell) || Jargon.isBlank(cell));
    }

    /** The rows whose cell passes a test. */
    static IntPredicate where(Column column, Predicate<String> test) {
        BitSet entries = new BitSet();
        IntStream.range(0, column.entries())
                .filter(entry -> test.test(column.entry(entry)))
                .forEach(entries::set);
        return row -> entries.get(column.entryOf(row));
    }

    private static Picks marked(Column cells, Predicate<String> mark, Partition tasks) {
        IntPredicate yes = where(cells, mark);
        IntPredicate blank = where(cells, Jargon::isBlank);
        int[] picks = new int[tasks.count()];
        Arrays.fill(picks, UNANSWERED);
        for (int row = 0; row < cells.size(); row++) {
            int task = tasks.ofRow()[row];
            if (yes.test(row)) {
                picks[task] = picks[task] == UNANSWERED || picks[task] == DECLINED ? row : UNCLEAR;
            } else if (picks[task] == UNANSWERED && !blank.test(row)) {
                picks[task] = DECLINED;
            }
        }
        return new Picks(picks);
    }

    /** The answer stands in every row of its task, or in one with noughts or blanks in the others. */
    private static Picks named(Column cells, Partition tasks, ToIntBiFunction<int[], String> finder) {
        IntPredicate filled = where(cells, cell -> !Jargon.isBlank(cell));
        IntPredicate says = filled.and(where(cells, cell -> !cell.equals("0")));
        return new Picks(IntStream.range(0, tasks.count())
                .map(task -> {
                    int[] rows = tasks.rowsOf(task);
                    int[] saying = Arrays.stream(rows).filter(says).toArray();
                    if (saying.length == 0) {
                        return Arrays.stream(rows).anyMatch(filled) ? finder.applyAsInt(rows, "0") : UNANSWERED;
                    }
                    return Arrays.stream(saying).allMatch(row -> Partition.same(cells, row, saying[0]))
                            ? finder.applyAsInt(rows, cells.text(saying[0]))
                            : UNCLEAR;
                })
                .toArray());
    }

    private static int rowNamed(Column names, int[] rows, String answer) {
        int[] found = Arrays.stream(rows)
                .filter(row -> names.text(row).equalsIgnoreCase(answer))
                .toArray();
        if (found.length == 0) {
            return declines(answer, rows.length) ? DECLINED : UNCLEAR;
        }
        return found.length == 1 ? found[0] : UNCLEAR;
    }

    private static int rowAt(int[] rows, String answer) {
        int place = Jargon.numberIn(answer);
        if (place >= 1 && place <= rows.length) {
            return rows[place - 1];
        }
        return declines(answer, rows.length) ? DECLINED : UNCLEAR;
    }

    /** "None" is written as a word, as 0, or as the number after the last alternative's. */
    static boolean declines(String answer, int alternatives) {
        int number = Jargon.numberIn(answer);
        return number == 0 || number == alternatives + 1 || Jargon.NONE.fits(answer);
    }

    /** How many tasks have a chosen row. */
    int made() {
        return (int) Arrays.stream(ofTask).filter(row -> row >= 0).count();
    }

    int count(int kind) {
        return (int) Arrays.stream(ofTask).filter(row -> row == kind).count();
    }
}
