package org.plpexplorer.io.read.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;

/** Settles columns such as "1,234" or "01/02/2024", which two notations read differently. */
public final class Doubts {
    private Doubts() {}

    /** The user's word decides, then the other columns. Otherwise a column has its likelier notation, with a warning. */
    static List<Column> settle(List<Column> columns, Dialect dialect, Consumer<Note> notes) {
        Set<Column> sure =
                columns.parallelStream().filter(Doubts::showsItsNotation).collect(Collectors.toSet());
        Set<Notation> shown =
                sure.stream().map(column -> column.spelling().notation()).collect(Collectors.toSet());
        List<Column> settled = new ArrayList<>();
        for (Column column : columns) {
            Spelling spelling = column.spelling();
            Notation guess = spelling.notation();
            Optional<Notation> certain = decide(guess, dialect.notations()).or(() -> decide(guess, shown));

            boolean follows = certain.isPresent() && spelling.numeric() && !sure.contains(column);
            Notation notation = follows ? certain.get() : isEuropean(column, dialect) ? Notation.COMMA : guess;
            Column read = notation == guess ? column : column.spelled(spelling.guessedAs(notation));
            settled.add(read);
            if (!follows) {
                warning(read).ifPresent(notes);
            }
        }
        return settled;
    }

    /** A sheet that has no file behind it, with the notations that the user has chosen since for its doubtful columns. */
    public static Sheet settle(Sheet sheet, Dialect dialect) {
        List<Note> notes = new ArrayList<>(sheet.notes());
        List<Column> columns = new ArrayList<>();
        for (Column column : sheet.table().columns()) {
            Spelling own = column.spelling();
            Optional<Notation> chosen = decide(own.notation(), dialect.notations())
                    .filter(any -> !own.doubtful().isEmpty());
            chosen.flatMap(any -> warning(column)).ifPresent(notes::remove);
            columns.add(chosen.map(notation -> column.spelled(own.guessedAs(notation)))
                    .orElse(column));
        }
        return new Sheet(
                sheet.file(),
                new Table(columns),
                dialect,
                sheet.sheets(),
                sheet.fileRows(),
                sheet.declared(),
                sheet.hidden(),
                notes);
    }

    /** What is said of a column whose notation nothing settles. */
    public static Optional<Note> warning(Column column) {
        Spelling spelling = column.spelling();
        String cell = spelling.doubtful();
        return cell.isEmpty()
                ? Optional.empty()
                : Optional.of(Note.warning(
                        "In %s, %s is read as %s. If it means %s, choose the %s."
                                .formatted(
                                        column.name(),
                                        Sheet.quoted(cell),
                                        spelling.plain(spelling.parse(cell)),
                                        spelling.plain(
                                                spelling.in(spelling.notation().rival())
                                                        .parse(cell)),
                                        spelling.notation().isDate() ? "order of dates" : "decimal mark"),
                        spelling.notation().isDate() ? Remedy.DATE_ORDER : Remedy.DECIMAL_MARK));
    }

    /** Files with semicolons usually have decimal commas. Cells like 43,000, or 1,200 beside 950, speak against that. */
    private static boolean isEuropean(Column column, Dialect dialect) {
        Spelling spelling = column.spelling();
        if (!Objects.equals(dialect.separator(), ';')
                || spelling.doubtful().isEmpty()
                || spelling.notation().isDate()) {
            return false;
        }
        List<String> cells = column.sample(Spelling.SAMPLE);
        return spelling.doubtful().contains(".")
                || cells.stream().noneMatch(cell -> cell.matches("\\D*(\\d{3}|\\d+,\\d00)\\D*"));
    }

    private static boolean showsItsNotation(Column column) {
        Spelling spelling = column.spelling();
        Spelling rival = spelling.in(spelling.notation().rival());
        return spelling.numeric()
                && spelling.doubtful().isEmpty()
                && column.sample(Spelling.SAMPLE).stream()
                        .distinct()
                        .anyMatch(cell ->
                                !Double.isNaN(spelling.parse(cell)) && rival.parse(cell) != spelling.parse(cell));
    }

    private static Optional<Notation> decide(Notation guess, Set<Notation> evidence) {
        return evidence.contains(guess) == evidence.contains(guess.rival())
                ? Optional.empty()
                : Optional.of(evidence.contains(guess) ? guess : guess.rival());
    }
}
