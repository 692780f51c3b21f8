package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Reads a table of pairs and guesses what its columns are for, with the help of the outcomes that it refers to. */
final class PairGuesses {
    private static final int SAMPLE = 2_000;

    /** The first, the second, both or neither. */
    private static final int MOST_RESULTS = 4;

    private static final Pattern SCORE = Pattern.compile("score|goals|points|pts");

    private PairGuesses() {}

    static PairFile read(Input input, Draft table, Progress progress) {
        Sheet bare = Sheet.read(input, Dialect.GUESS.withHeader(false), progress);
        RowFinder finder = RowFinder.fitting(table, cells(bare, IntStream.range(0, bare.width())));
        List<String> top =
                bare.table().columns().stream().map(column -> column.text(0)).toList();
        Sheet sheet = isHeader(top, finder) ? Sheet.read(input, Dialect.GUESS.withHeader(true), progress) : bare;
        return new PairFile(sheet, parts(sheet, finder));
    }

    /** The first row holds headings if none of its cells is an outcome or a number, or if one is a known heading. */
    private static boolean isHeader(List<String> top, RowFinder finder) {
        List<String> words = top.stream()
                .filter(cell -> finder.find(cell) == RowFinder.UNKNOWN && Double.isNaN(Notation.POINT.parse(cell)))
                .toList();
        return words.size() == top.size()
                || words.stream().anyMatch(cell -> PairPart.headed(cell).isPresent() && !PairResults.isWord(cell));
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
        boolean contest = wanted.size() == 2;
        List<Integer> scores = free.stream()
                .filter(column -> sheet.column(column).isNumeric()
                        && SCORE.matcher(Words.ofHeading(sheet.column(column).name()))
                                .find())
                .toList();
        if (contest
                && scores.size() == 2
                && !parts.contains(PairPart.FIRST_SCORE)
                && !parts.contains(PairPart.SECOND_SCORE)) {
            parts.set(scores.get(0), PairPart.FIRST_SCORE);
            parts.set(scores.get(1), PairPart.SECOND_SCORE);
            free.removeAll(scores);
        }
        List<Integer> outcomes = new ArrayList<>(free.stream()
                .filter(column -> free.size() == wanted.size() || holdsOutcomes(sheet, column, finder))
                .toList());
        if (contest
                && outcomes.size() == 3
                && !parts.contains(PairPart.RESULT)
                && sheet.hasHeader()
                && namesWinner(sheet, outcomes)) {
            parts.set(outcomes.get(2), PairPart.RESULT);
            free.remove(outcomes.remove(2));
        }
        if (outcomes.size() == wanted.size()) {
            for (int i = 0; i < wanted.size(); i++) {
                parts.set(outcomes.get(i), wanted.get(i));
            }
            free.removeAll(outcomes);
            free.forEach(column -> byCells(sheet, column)
                    .filter(part -> !parts.contains(part))
                    .ifPresent(part -> parts.set(column, part)));
            if (contest) {
                findResult(sheet, parts, free);
            } else {
                // The headings have said who won, so the scores only repeat it.
                parts.replaceAll(part ->
                        part == PairPart.FIRST_SCORE || part == PairPart.SECOND_SCORE ? PairPart.IGNORED : part);
            }
        }
        return parts;
    }

    /** Whether the third of three columns picks one of the others, by its name or as 1 or 2. */
    private static boolean namesWinner(Sheet sheet, List<Integer> columns) {
        Column third = sheet.column(columns.get(2));
        return third.sampleRows(SAMPLE)
                .allMatch(row -> PairResults.isCode(third.text(row))
                        || PairResults.isWord(third.text(row))
                        || columns.subList(0, 2).stream()
                                .anyMatch(column -> RowFinder.key(
                                                sheet.column(column).text(row))
                                        .equals(RowFinder.key(third.text(row)))));
    }

    /**
     * Where no heading says that the first outcome is the better, a column that might say otherwise is the result. If it
     * cannot be read as one the user is asked, which is safer than letting the first always win.
     */
    private static void findResult(Sheet sheet, List<PairPart> parts, List<Integer> free) {
        if (parts.contains(PairPart.RESULT) || parts.contains(PairPart.FIRST_SCORE)) {
            return;
        }
        free.stream()
                .filter(column -> parts.get(column) == PairPart.IGNORED)
                .filter(column -> sheet.column(column).isNumeric()
                        || cells(sheet, IntStream.of(column)).size() <= MOST_RESULTS)
                .max(Comparator.comparing((Integer column) ->
                                cells(sheet, IntStream.of(column)).stream().allMatch(PairResults::isCode))
                        .thenComparing(column -> column))
                .ifPresent(column -> parts.set(column, PairPart.RESULT));
    }

    private static boolean holdsOutcomes(Sheet sheet, int column, RowFinder finder) {
        List<String> cells = cells(sheet, IntStream.of(column));
        return 2 * finder.known(cells) > cells.size();
    }

    private static Optional<PairPart> byCells(Sheet sheet, int column) {
        List<String> cells = cells(sheet, IntStream.of(column));
        if (cells.stream().allMatch(PairResults::isWord)) {
            return Optional.of(PairPart.RESULT);
        }
        if (cells.stream().allMatch(cell -> cell.isEmpty() || cell.equalsIgnoreCase("tie"))) {
            return Optional.of(PairPart.TIE);
        }
        boolean weights =
                !sheet.hasHeader() && column == 2 && sheet.column(column).isNumeric();
        boolean codes = cells.stream().allMatch(PairResults::isCode)
                && cells.stream().anyMatch(cell -> Notation.POINT.parse(cell) <= 0);
        return weights ? Optional.of(codes ? PairPart.RESULT : PairPart.WEIGHT) : Optional.empty();
    }

    /** The different cells of some columns; of long ones, a sample. */
    static List<String> cells(Sheet sheet, IntStream columns) {
        return columns.boxed()
                .flatMap(column -> sheet.column(column).sample(SAMPLE).stream())
                .distinct()
                .toList();
    }
}
