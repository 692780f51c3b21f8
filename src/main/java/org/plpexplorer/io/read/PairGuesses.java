package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Notation;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.task.Progress;

/** Reads a table of pairs and guesses what its columns are for, with the help of the outcomes that it refers to. */
final class PairGuesses {
    private static final int SAMPLE = 2_000;

    private PairGuesses() {}

    static PairFile read(Input input, Draft table, Progress progress) {
        Sheet bare = Sheet.read(input, Dialect.GUESS.withHeader(false), progress);
        RowFinder finder = RowFinder.fitting(table, cells(bare, IntStream.range(0, bare.width())));
        List<String> top =
                bare.table().columns().stream().map(column -> column.text(0)).toList();
        Sheet sheet = isHeader(top, finder) ? Sheet.read(input, Dialect.GUESS.withHeader(true), progress) : bare;
        return new PairFile(sheet, parts(sheet, finder));
    }

    /** Headings are no outcomes, which is surer than any guess from the look of the first row. */
    private static boolean isHeader(List<String> top, RowFinder finder) {
        List<String> words = top.stream()
                .filter(cell -> finder.find(cell) == RowFinder.UNKNOWN && Double.isNaN(Notation.POINT.parse(cell)))
                .toList();
        return words.size() == top.size()
                || words.stream().anyMatch(cell -> PairPart.headed(cell).isPresent() && !PairFile.isResult(cell));
    }

    private static List<PairPart> parts(Sheet sheet, RowFinder finder) {
        List<PairPart> parts = new ArrayList<>();
        List<Integer> free = new ArrayList<>();
        for (int column = 0; column < sheet.width(); column++) {
            Optional<PairPart> headed = PairPart.headed(sheet.column(column).name())
                    .filter(part -> part == PairPart.IGNORED || !parts.contains(part));
            parts.add(headed.orElse(PairPart.IGNORED));
            if (headed.isEmpty()) {
                free.add(column);
            }
        }
        if (parts.contains(PairPart.BETTER) && !parts.contains(PairPart.WORSE) && free.size() >= 2) {
            // Two contestants and a winner.
            parts.set(parts.indexOf(PairPart.BETTER), PairPart.RESULT);
        }
        List<PairPart> wanted = Stream.of(PairPart.BETTER, PairPart.WORSE)
                .filter(part -> !parts.contains(part))
                .toList();
        List<Integer> outcomes = free.stream()
                .filter(column -> free.size() == wanted.size() || holdsOutcomes(sheet, column, finder))
                .toList();
        if (outcomes.size() == wanted.size()) {
            for (int i = 0; i < wanted.size(); i++) {
                parts.set(outcomes.get(i), wanted.get(i));
            }
            free.removeAll(outcomes);
            free.forEach(column -> byCells(sheet, column)
                    .filter(part -> !parts.contains(part))
                    .ifPresent(part -> parts.set(column, part)));
        }
        return parts;
    }

    private static boolean holdsOutcomes(Sheet sheet, int column, RowFinder finder) {
        List<String> cells = cells(sheet, IntStream.of(column));
        return 2 * finder.known(cells) > cells.size();
    }

    private static Optional<PairPart> byCells(Sheet sheet, int column) {
        List<String> cells = cells(sheet, IntStream.of(column));
        if (cells.stream().allMatch(PairFile::isResult)) {
            return Optional.of(PairPart.RESULT);
        }
        if (cells.stream().allMatch(cell -> cell.isEmpty() || cell.equalsIgnoreCase("tie"))) {
            return Optional.of(PairPart.TIE);
        }
        boolean weights =
                !sheet.hasHeader() && column == 2 && sheet.column(column).isNumeric();
        return weights ? Optional.of(PairPart.WEIGHT) : Optional.empty();
    }

    /** The different cells of some columns; of long ones, a sample. */
    static List<String> cells(Sheet sheet, IntStream columns) {
        return columns.boxed()
                .flatMap(column -> sheet.column(column).sample(SAMPLE).stream())
                .distinct()
                .toList();
    }
}
