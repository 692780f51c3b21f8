package org.plpexplorer.io.revise;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Original;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;

/**
 * Joins what was done to a table by hand with what has happened in its file, both since the {@link Original}. Where both have
 * changed a cell, the file wins. The new table has the file's rows without those deleted by hand, and then those added by hand.
 */
final class Merge {
    private final Table old;
    private final Original original;

    /**
     * By column of the table: its cells with those of the file, and then the cells of the original with those of the
     * file.
     */
    private final Map<Integer, SharedColumn> shared;

    private final Map<Integer, SharedColumn> filed = new TreeMap<>();

    /** From the original's rows to the file's, from the table's to the new ones, and from the file's to the new ones. */
    private final RowMap inFile;

    private final RowMap rows;
    private final RowMap fromFile;
    private final List<String> by;

    Merge(Table old, Original original, ColumnMatch match) {
        this.old = old;
        this.original = original;
        this.shared = match.shared();
        RowMap today = match.rows().rows();
        boolean touched = original.rows().gone().length > 0
                || IntStream.range(0, old.rows()).anyMatch(this::isTouched);
        shared.forEach((column, both) ->
                filed.put(column, touched ? SharedColumn.of(originalOf(column), both.after()) : both));
        RowMatch first = touched ? match.rowsBy(filed) : match.rows();
        by = first.by();
        inFile = first.rows();
        int[] own = IntStream.range(0, today.size())
                .map(row -> original.rows().now(inFile.was(row)))
                .toArray();
        // A row that was added or renamed by hand may now be in the file too. Then the two are one row.
        RowMap known = new RowMap(old.rows(), own.clone());
        for (int row = 0; row < own.length; row++) {
            int like = today.was(row);
            if (inFile.was(row) == RowMap.NONE
                    && like != RowMap.NONE
                    && known.now(like) == RowMap.NONE
                    && isTouched(like)) {
                own[row] = like;
            }
        }
        int[] taken = IntStream.range(0, own.length)
                .filter(row -> own[row] != RowMap.NONE || inFile.was(row) == RowMap.NONE)
                .toArray();
        int[] added = Arrays.stream(new RowMap(old.rows(), own).gone())
                .filter(row -> original.rows().was(row) == RowMap.NONE)
                .toArray();
        rows = new RowMap(
                old.rows(),
                IntStream.concat(Arrays.stream(taken).map(row -> own[row]), Arrays.stream(added))
                        .toArray());
        fromFile = new RowMap(
                own.length,
                IntStream.concat(Arrays.stream(taken), Arrays.stream(added).map(any -> RowMap.NONE))
                        .toArray());
    }

    RowMap rows() {
        return rows;
    }

    /** The headings by which the rows were found. */
    List<String> by() {
        return by;
    }

    /** Whether the file has any row of the table. */
    boolean overlaps() {
        return IntStream.range(0, rows.size()).anyMatch(this::isInBoth);
    }

    private boolean isInBoth(int row) {
        return rows.was(row) != RowMap.NONE && fromFile.was(row) != RowMap.NONE;
    }

    private Column originalOf(int column) {
        return original.table().columns().get(column);
    }

    private boolean isTouched(int oldRow) {
        return original.rows().was(oldRow) == RowMap.NONE
                || IntStream.range(0, old.columns().size()).anyMatch(column -> isTyped(column, oldRow));
    }

    private boolean isTyped(int column, int oldRow) {
        Column now = old.columns().get(column);
        Column then = originalOf(column);
        return now != then
                && !now.text(oldRow).equals(then.textOrBlank(original.rows().was(oldRow)));
    }

    /** Whether a cell of a row that both have was typed, and the file has there what it had. */
    private boolean keeps(int column, SharedColumn then, int row) {
        int was = original.rows().was(rows.was(row));
        return isTyped(column, rows.was(row))
                && then.fresh()[fromFile.was(row)] == (was == RowMap.NONE ? SharedColumn.BLANK : then.old()[was]);
    }

    /** The columns in which the file changes a row of the new table. */
    private IntStream changes(int row) {
        return !isInBoth(row)
                ? IntStream.empty()
                : filed.entrySet().stream()
                        .filter(one ->
                                !requireNonNull(shared.get(one.getKey())).agrees(rows.was(row), fromFile.was(row))
                                        && !keeps(one.getKey(), one.getValue(), row))
                        .mapToInt(Map.Entry::getKey);
    }

    int[] changed() {
        return IntStream.range(0, rows.size())
                .filter(row -> changes(row).findAny().isPresent())
                .toArray();
    }

    /** The headings under which the file replaces what was typed in a row of the new table. */
    List<String> overruled(int row) {
        return changes(row)
                .filter(column -> isTyped(column, rows.was(row)))
                .mapToObj(column -> old.columns().get(column).name())
                .toList();
    }

    /** @param added the file's columns that the table lacks */
    Table table(List<Column> added) {
        return new Table(Stream.concat(
                        IntStream.range(0, old.columns().size()).parallel().mapToObj(this::merged),
                        added.stream().map(column -> like(column, row -> column.textOrBlank(fromFile.was(row)))))
                .toList());
    }

    private Column merged(int column) {
        Column own = old.columns().get(column);
        SharedColumn then = filed.get(column);
        if (then == null) {
            return own.holding(rows.size(), row -> own.textOrBlank(rows.was(row)));
        }
        return like(
                then.after(),
                row -> fromFile.was(row) == RowMap.NONE || (isInBoth(row) && keeps(column, then, row))
                        ? rewritten(own, rows.was(row), then.after().spelling())
                        : then.after().text(fromFile.was(row)));
    }

    /** Other cells, read as a column of the file is. */
    private Column like(Column file, IntFunction<String> cells) {
        Column column = file.holding(rows.size(), cells);
        return file.isBlank() ? column : column.spelled(file.spelling());
    }

    /** A typed number stays that number if the file has another decimal mark or order of dates. */
    private static String rewritten(Column own, int row, Spelling file) {
        double number = own.number(row);
        if (!own.isNumeric() || !file.numeric() || Double.isNaN(number) || file.parse(own.text(row)) == number) {
            return own.text(row);
        }
        String plain = own.spelling().notation().full(number);
        return ((file.notation() == Notation.COMMA ? plain.replace('.', ',') : plain) + " "
                        + own.spelling().unit())
                .strip();
    }

    /** The original for the next update: this file, and the old original in the columns that the file lacks. */
    Original next(List<Column> added) {
        Stream<Column> known = IntStream.range(0, old.columns().size()).mapToObj(column -> {
            SharedColumn both = shared.get(column);
            Column then = originalOf(column);
            return both != null ? both.after() : then.holding(inFile.size(), row -> then.textOrBlank(inFile.was(row)));
        });
        return new Original(
                new Table(Stream.concat(known, added.stream()).toList()), fromFile, original.deletedColumns());
    }

    /** Which edits by hand are kept, such as "Your own changes stay: 1 row added and 2 cells changed." */
    Optional<String> kept() {
        long cells = IntStream.range(0, rows.size())
                .filter(this::isInBoth)
                .mapToLong(row -> IntStream.range(0, old.columns().size())
                        .filter(column -> {
                            SharedColumn then = filed.get(column);
                            return then == null ? isTyped(column, rows.was(row)) : keeps(column, then, row);
                        })
                        .count())
                .sum();
        return listed(
                "Your own changes stay: ",
                Stream.of(
                        counted(fromFile.added().length, "row", " added"),
                        counted(cells, "cell", " changed"),
                        counted(fromFile.gone().length, "row", " deleted")));
    }

    /** Which edits by hand the file overrules. */
    Optional<String> lost() {
        return listed(
                "The file has changed since, and ",
                Stream.of(
                        counted(
                                        Arrays.stream(changed())
                                                .mapToLong(row -> overruled(row).size())
                                                .sum(),
                                        "cell",
                                        " that you typed")
                                .map(cells -> "replaces " + cells),
                        counted(
                                        Arrays.stream(rows.gone())
                                                .filter(this::isTouched)
                                                .count(),
                                        "row",
                                        " that you edited")
                                .map(gone -> "drops " + gone)));
    }

    private static Optional<String> counted(long count, String noun, String rest) {
        return count == 0 ? Optional.empty() : Optional.of(Words.count((double) count, noun) + rest);
    }

    private static Optional<String> listed(String start, Stream<Optional<String>> parts) {
        List<String> present = parts.flatMap(Optional::stream).toList();
        return present.isEmpty() ? Optional.empty() : Optional.of(start + Words.list(present) + ".");
    }
}
