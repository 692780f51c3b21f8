package org.plpexplorer.io.cases;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.PairFile;
import org.plpexplorer.io.read.PairPart;
import org.plpexplorer.io.read.Preferences;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * A file with one preference in each row: the problem, the better solution and the worse one.
 *
 * @param rows those that are not marked as control questions or ties
 */
record PairTable(Sheet sheet, int problem, int better, int worse, int[] rows) {
    private static final Pattern UNMARKED = Pattern.compile("|0|no?|f(alse)?");

    /** Columns are found by their headings; where those say nothing, they are taken in that order. */
    static PairTable read(Path file, Draft problems, NamedRows names, Consumer<Note> notes, Progress progress) {
        if (!(Preferences.read(Input.of(file), problems, progress) instanceof PairFile pairs)) {
            throw new BadInputException(Input.nameOf(file) + " is not a table of pairs.");
        }
        Sheet sheet = pairs.sheet();
        List<PairPart> parts = pairs.parts();
        if (parts.contains(PairPart.RESULT)) {
            throw new BadInputException(
                    "%s says in the column %s which side won. Write the winner under \"Better\" and the loser under \"Worse\" instead."
                            .formatted(
                                    sheet.file(),
                                    Sheet.quoted(sheet.column(parts.indexOf(PairPart.RESULT))
                                            .name())));
        }
        List<Integer> marks = columns(parts, PairPart.SKIP, PairPart.TIE);
        List<Integer> free = columns(parts, PairPart.IGNORED, PairPart.PERSON, PairPart.BETTER, PairPart.WORSE);
        if (free.size() < 3) {
            throw new BadInputException(
                    "%s needs three columns: the problem, the better solution and the worse one. Its columns are %s."
                            .formatted(sheet.file(), Words.list(sheet.headings())));
        }
        int sameHeading = names.column() == Source.NO_COLUMN
                ? -1
                : sheet.table().indexOf(names.sheet().column(names.column()).name());
        List<Integer> unclaimed = columns(parts, PairPart.IGNORED);
        int problem =
                take(free, sameHeading, parts.indexOf(PairPart.PERSON), unclaimed.isEmpty() ? -1 : unclaimed.get(0));
        int better = take(free, parts.indexOf(PairPart.BETTER));
        int worse = take(free, parts.indexOf(PairPart.WORSE));
        notes.accept(new Note(
                "In %s, the problem is under %s, the better solution under %s and the worse under %s.%s"
                        .formatted(
                                sheet.file(),
                                heading(sheet, problem),
                                heading(sheet, better),
                                heading(sheet, worse),
                                sheet.width() > 3 + marks.size() ? " Its other columns are not used." : ""),
                sheet.width() > 3 + marks.size()));
        sheet.namedWarnings().forEach(notes);
        int[] rows = IntStream.range(0, sheet.rows())
                .filter(row -> marks.stream()
                        .allMatch(
                                c -> UNMARKED.matcher(Values.key(sheet.column(c).text(row)))
                                        .matches()))
                .toArray();
        if (rows.length < sheet.rows()) {
            notes.accept(Note.of("Left out: %s marked under %s."
                    .formatted(
                            Words.count(sheet.rows() - rows.length, "pair"),
                            Words.list(
                                    marks.stream().map(c -> heading(sheet, c)).toList()))));
        }
        return new PairTable(sheet, problem, better, worse, rows);
    }

    private static String heading(Sheet sheet, int column) {
        return Sheet.quoted(sheet.column(column).name());
    }

    private static List<Integer> columns(List<PairPart> parts, PairPart... wanted) {
        return IntStream.range(0, parts.size())
                .filter(column -> List.of(wanted).contains(parts.get(column)))
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Takes the first of some columns that is still free, or else the first free one. */
    private static int take(List<Integer> free, int... wanted) {
        Integer column =
                Arrays.stream(wanted).boxed().filter(free::contains).findFirst().orElse(free.get(0));
        free.remove(column);
        return column;
    }

    /** Every solution as it is written. */
    Stream<String> texts() {
        return Arrays.stream(rows)
                .boxed()
                .flatMap(row -> Stream.of(
                        sheet.column(better).text(row), sheet.column(worse).text(row)));
    }

    /** The preferences by the row of their problem. */
    Map<Integer, List<Preference>> preferences(
            NamedRows names, SolutionCells solutions, Consumer<Note> notes, Progress progress) {
        Map<Integer, List<Preference>> byProblem = new HashMap<>();
        int alike = 0;
        for (int row : rows) {
            progress.check();
            List<Preference> list =
                    byProblem.computeIfAbsent(names.find(sheet, row, problem), found -> new ArrayList<>());
            Solution first = solutions.at(sheet, row, better);
            Solution second = solutions.at(sheet, row, worse);
            if (first.equals(second)) {
                alike++;
            } else {
                list.add(new Preference(first, second));
            }
        }
        if (alike > 0) {
            notes.accept(Note.warning(
                    "Left out: %s whose two solutions do not differ.".formatted(Words.count(alike, "pair"))));
        }
        return byProblem;
    }
}
