package org.plpexplorer.io.revise;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Original;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.table.Doubts;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Finds the columns and rows of a dataset's table in a newer file. A column is known by its heading, or else by its cells, as
 * it may have been renamed on either side.
 */
final class ColumnMatch {
    /** The share of filled cells in which two columns with different headings must agree to be one. */
    private static final double RENAMED = 0.8;

    /** Beyond so many pairs of columns without a partner, none is taken for renamed. */
    private static final int MOST_PAIRS = 400;

    private final Dataset dataset;
    private final Table old;
    private final Original original;
    private final Sheet file;

    /** By column of the old table. */
    private final Map<Integer, SharedColumn> shared = new TreeMap<>();

    private final BitSet used = new BitSet();
    private final List<String> renamed = new ArrayList<>();
    private RowMatch match;

    ColumnMatch(Dataset dataset, Table old, Original original, Sheet file, Progress progress) {
        this.dataset = dataset;
        this.old = old;
        this.original = original;
        this.file = file;
        IntStream.range(0, old.columns().size())
                .parallel()
                .filter(column -> partnerByHeading(column) >= 0)
                .mapToObj(column -> Map.entry(column, compared(column, partnerByHeading(column))))
                .forEachOrdered(found -> take(found.getKey(), partnerByHeading(found.getKey()), found.getValue()));
        progress.check();
        int names = dataset.source().nameColumn();
        if (names != Source.NO_COLUMN) {
            findRenamed(names, SharedColumn::overlap, 0.5);
        }
        if (shared.isEmpty()) {
            throw new BadInputException("%s has none of the columns of %s, which are %s. Open it as a table of its own."
                    .formatted(
                            file.file(),
                            dataset.name(),
                            Words.list(old.columns().stream().map(Column::name).toList())));
        }
        match = rowsBy(shared);
        int known = shared.size();
        progress.check();
        IntStream.range(0, old.columns().size()).forEach(column -> findRenamed(column, this::agreement, RENAMED));
        shared.values().forEach(this::checkKind);
        if (shared.size() > known) {
            // More columns tell namesakes apart better.
            match = rowsBy(shared);
        }
    }

    /** Matches the file's rows with those of some version of the table. A column that was blank there has no say. */
    RowMatch rowsBy(Map<Integer, SharedColumn> columns) {
        List<Integer> filled = columns.keySet().stream()
                .filter(column -> !requireNonNull(columns.get(column)).before().isBlank())
                .toList();
        List<Integer> telling = filled.isEmpty() ? List.copyOf(columns.keySet()) : filled;
        return RowMatch.of(
                telling.stream().map(columns::get).toList(),
                telling.stream().map(this::roleOf).toList());
    }

    private int partnerByHeading(int column) {
        boolean byPlace = !file.hasHeader() && file.width() == old.columns().size();
        return byPlace ? column : file.table().indexOf(old.columns().get(column).name());
    }

    private Role roleOf(int column) {
        if (dataset.domain().find(old.columns().get(column).name()) >= 0) {
            return Role.ATTRIBUTE;
        }
        Role stored = dataset.source().roles().get(column);
        return stored == Role.ATTRIBUTE ? Role.IGNORED : stored;
    }

    /** The file's numbers are read as the old ones were, wherever its cells leave a doubt. */
    private SharedColumn compared(int column, int partner) {
        Column before = old.columns().get(column);
        Column after = file.column(partner).named(before.name());
        int attribute = dataset.domain().find(before.name());
        if (before.isNumeric() && after.conflictWith(before.spelling()).isEmpty()) {
            after = attribute >= 0 && dataset.domain().get(attribute).isNumeric()
                    ? CellReader.fitted(after, dataset.domain().get(attribute))
                    : after.isNumeric() ? after.readAs(before.spelling()) : after;
        }
        boolean settled = before.isNumeric() ? before.spelling().doubtful().isEmpty() : !isDoubted(partner);
        return SharedColumn.of(before, settled ? after.certain() : after);
    }

    /** Whether nothing in the file settles a column's notation. */
    private boolean isDoubted(int partner) {
        return Doubts.warning(file.column(partner))
                .filter(file.notes()::contains)
                .isPresent();
    }

    /** The file's columns that the old table lacks. */
    List<Column> added() {
        return Arrays.stream(unused())
                .mapToObj(
                        at -> isDoubted(at) ? file.column(at) : file.column(at).certain())
                .toList();
    }

    /** Refuses another currency or kind of unit: answers about prices in dollars would mean nothing beside euros. */
    private void checkKind(SharedColumn column) {
        int attribute = dataset.domain().find(column.before().name());
        if (attribute >= 0
                && dataset.domain().get(attribute).isNumeric()
                && column.before().isNumeric()) {
            column.after().conflictWith(column.before().spelling()).ifPresent(conflict -> {
                throw new BadInputException(
                        file.file() + ": " + conflict.replace("the model expects", "the table has"));
            });
        }
    }

    private void take(int column, int partner, SharedColumn both) {
        shared.put(column, both);
        used.set(partner);
    }

    private void findRenamed(int column, ToDoubleFunction<SharedColumn> likeness, double least) {
        if (shared.containsKey(column) || (old.columns().size() - shared.size()) * unused().length > MOST_PAIRS) {
            return;
        }
        Arrays.stream(unused())
                .mapToObj(partner -> Map.entry(partner, compared(column, partner)))
                .filter(found -> likeness.applyAsDouble(found.getValue()) >= least)
                .max(Comparator.comparingDouble(found -> likeness.applyAsDouble(found.getValue())))
                .ifPresent(found -> {
                    take(column, found.getKey(), found.getValue());
                    renamed.add("%s is taken for %s."
                            .formatted(
                                    Sheet.quoted(file.column(found.getKey()).name()),
                                    Sheet.quoted(old.columns().get(column).name())));
                });
    }

    /**
     * The share of matched rows in which two columns agree. Rows that share a name are not counted: they may be
     * matched wrongly without this column.
     */
    private double agreement(SharedColumn column) {
        RowMap rows = match.rows();
        SharedColumn names = shared.get(dataset.source().nameColumn());
        IntPredicate sure = names == null
                        || dataset.people().size() > 1
                        || !match.by().contains(names.before().name())
                ? any -> true
                : names.aloneInOld();
        // A cell that was edited by hand also agrees if the file still has what it had before the edit.
        SharedColumn then = SharedColumn.of(original.column(column.before()), column.after());
        IntPredicate asFiled = row -> {
            int was = original.rows().was(rows.was(row));
            return was != RowMap.NONE && then.old()[was] != SharedColumn.BLANK && then.agrees(was, row);
        };
        return IntStream.range(0, rows.size())
                .filter(row -> rows.was(row) != RowMap.NONE && column.old()[rows.was(row)] != SharedColumn.BLANK)
                .filter(row -> sure.test(rows.was(row)))
                .map(row -> column.agrees(rows.was(row), row) || asFiled.test(row) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private int[] unused() {
        return IntStream.range(0, file.width())
                .filter(column -> !used.get(column))
                .toArray();
    }

    Map<Integer, SharedColumn> shared() {
        return shared;
    }

    RowMatch rows() {
        return match;
    }

    /** A sentence for each column that was known by its cells. */
    List<String> renamed() {
        return renamed;
    }
}
