package org.plpexplorer.io.read;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;

/** Reads who won each row of a file of pairs: 1 for the first outcome, -1 for the second, and 0 for a tie. */
final class PairResults {
    private static final Set<String> FIRST = Set.of(">", "better", "first", "left", "win", "strict");
    private static final Set<String> SECOND = Set.of("<", "worse", "second", "right", "loss");
    private static final Set<String> NEITHER =
            Set.of("=", "~", "tie", "tied", "draw", "equal", "equivalent", "same", "indifferent");

    private static final Map<String, Integer> LETTERS = Map.of("a", 1, "b", -1);
    private static final Map<String, Integer> HOME_OR_AWAY = Map.of("h", 1, "a", -1, "d", 0);
    private static final Map<String, Integer> PLACES = Map.of("1", 1, "2", -1, "0", 0, "x", 0);
    private static final Map<String, Integer> SIGNS = Map.of("1", 1, "+1", 1, "-1", -1, "0", 0);
    private static final Map<String, Integer> FIRST_WON =
            Map.of("1", 1, "yes", 1, "true", 1, "0", -1, "no", -1, "false", -1, "0.5", 0);

    /** Under these headings 0 is as likely to mean the first of the two, counted from 0. */
    private static final Pattern PICK = Pattern.compile("choice|chosen|picked|selected|answer|.*\\b(index|idx)");

    private final PairFile file;
    private final String first;
    private final String second;

    private PairResults(PairFile file) {
        this.file = file;
        this.first = heading(PairPart.BETTER);
        this.second = heading(PairPart.WORSE);
    }

    /** By row, who won. */
    static IntUnaryOperator of(PairFile file, Consumer<Note> notes) {
        PairResults results = new PairResults(file);
        if (file.parts().contains(PairPart.RESULT)) {
            return results.byResult(notes);
        }
        boolean scored = file.parts().contains(PairPart.FIRST_SCORE);
        if (scored != file.parts().contains(PairPart.SECOND_SCORE)) {
            throw new BadInputException(
                    file.file() + " has a score for only one of the two outcomes. Say what each column is.",
                    Remedy.PAIR_COLUMNS);
        }
        return scored ? results.byScores() : row -> 1;
    }

    static boolean isWord(String cell) {
        return Stream.of(FIRST, SECOND, NEITHER).anyMatch(words -> words.contains(Words.key(cell)));
    }

    static boolean isCode(String cell) {
        return Stream.of(LETTERS, PLACES, SIGNS, FIRST_WON).anyMatch(codes -> codes.containsKey(RowFinder.key(cell)));
    }

    private IntUnaryOperator byScores() {
        String heading = heading(PairPart.FIRST_SCORE);
        int side = mentions(heading, second) && !mentions(heading, first) ? -1 : 1;
        return row -> side * (int) Math.signum(score(PairPart.FIRST_SCORE, row) - score(PairPart.SECOND_SCORE, row));
    }

    private double score(PairPart part, int row) {
        double score = column(part).number(row);
        if (Double.isNaN(score)) {
            throw file.error(
                    part, row, Sheet.quoted(file.cell(part, row)) + " is no score. Give a number, or remove the row.");
        }
        return score;
    }

    /** Codes are chosen for the whole column, since a 1 may also be the id of one row's outcome. */
    private IntUnaryOperator byResult(Consumer<Note> notes) {
        Set<String> used = IntStream.range(0, file.sheet().rows())
                .mapToObj(this::result)
                .filter(key -> !key.isEmpty() && !isWord(key))
                .collect(Collectors.toSet());
        boolean coded = used.stream().allMatch(key -> isCode(key) || HOME_OR_AWAY.containsKey(key) || isEnding(key))
                && IntStream.range(0, file.sheet().rows())
                        .anyMatch(
                                row -> used.contains(result(row)) && named(row).isEmpty());
        Map<String, Integer> codes = coded ? codes(used, notes) : Map.of();
        return row -> Optional.ofNullable(codes.get(result(row)))
                .or(() -> named(row))
                .orElseThrow(() -> file.sheet()
                        .errorAt(
                                row,
                                file.parts().indexOf(PairPart.RESULT),
                                Sheet.quoted(file.cell(PairPart.RESULT, row))
                                        + " does not say which outcome won. Write its name, first, second or tie, or say what each column is.",
                                Remedy.PAIR_COLUMNS));
    }

    /** Whether a result is what tells the two headings apart, as A does "Option A" from "Option B". */
    private boolean isEnding(String key) {
        return key.equals(lastWord(first)) != key.equals(lastWord(second));
    }

    private Map<String, Integer> codes(Set<String> used, Consumer<Note> notes) {
        if (used.stream().allMatch(this::isEnding)) {
            return Map.of(lastWord(first), 1, lastWord(second), -1);
        }
        if (!Collections.disjoint(used, Set.of("a", "b", "h", "d"))) {
            return first.startsWith("home") ? HOME_OR_AWAY : LETTERS;
        }
        if (used.contains("2") || used.contains("-1")) {
            return used.contains("2") ? PLACES : SIGNS;
        }
        String heading = heading(PairPart.RESULT);
        if (used.contains("0") && PICK.matcher(heading).matches()) {
            throw new BadInputException(
                    "%s: in %s, 0 could mean the first outcome or the second. Write first and second, or the winner's name."
                            .formatted(
                                    file.file(),
                                    Sheet.quoted(column(PairPart.RESULT).name())));
        }
        int side = mentions(heading, second) && !mentions(heading, first) ? -1 : 1;
        notes.accept(Note.warning("%s: in %s, 1 or yes is read as a win for %s, and 0 or no as a loss."
                .formatted(
                        file.file(),
                        Sheet.quoted(column(PairPart.RESULT).name()),
                        Sheet.quoted(column(side > 0 ? PairPart.BETTER : PairPart.WORSE)
                                .name()))));
        return FIRST_WON.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, code -> side * code.getValue()));
    }

    /** A result that is one of the row's outcomes, the heading of its column, or a plain word. */
    private Optional<Integer> named(int row) {
        String key = result(row);
        boolean isFirst = key.equals(RowFinder.key(file.cell(PairPart.BETTER, row)));
        if (isFirst || key.equals(RowFinder.key(file.cell(PairPart.WORSE, row)))) {
            return Optional.of(isFirst ? 1 : -1);
        }
        isFirst = key.equals(Words.key(column(PairPart.BETTER).name()));
        if (isFirst || key.equals(Words.key(column(PairPart.WORSE).name()))) {
            return Optional.of(isFirst ? 1 : -1);
        }
        return isWord(key) ? Optional.of(FIRST.contains(key) ? 1 : SECOND.contains(key) ? -1 : 0) : Optional.empty();
    }

    /** Whether a heading such as "B won" or "away goals" has a word of a contestant's that the other's lacks. */
    private boolean mentions(String heading, String contestant) {
        List<String> shared =
                words(first).stream().filter(words(second)::contains).toList();
        return words(contestant).stream()
                .anyMatch(word -> !shared.contains(word) && words(heading).contains(word));
    }

    private static List<String> words(String heading) {
        return List.of(heading.split(" |(?<=\\p{L})(?=\\d)", -1));
    }

    private static String lastWord(String heading) {
        List<String> words = words(heading);
        return words.get(words.size() - 1);
    }

    private String result(int row) {
        return RowFinder.key(file.cell(PairPart.RESULT, row));
    }

    private String heading(PairPart part) {
        return file.sheet().hasHeader() ? Words.ofHeading(column(part).name()) : "";
    }

    private Column column(PairPart part) {
        return file.sheet().column(file.parts().indexOf(part));
    }
}
