package org.plpexplorer.io.read.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.plpexplorer.data.Column;
import org.plpexplorer.data.Notation;
import org.plpexplorer.data.Spelling;
import org.plpexplorer.model.Words;

/** Settles columns such as "1,234" or "01/02/2024", which two notations read differently. */
final class Doubts {
    private Doubts() {}

    /** The user's word decides, then the other columns. A column that neither decides keeps its guess, with a warning. */
    static List<Column> settle(List<Column> columns, Set<Notation> given, Consumer<Note> notes) {
        Set<Column> sure =
                columns.parallelStream().filter(Doubts::showsItsNotation).collect(Collectors.toSet());
        Set<Notation> shown =
                sure.stream().map(column -> column.spelling().notation()).collect(Collectors.toSet());
        List<Column> settled = new ArrayList<>();
        for (Column column : columns) {
            Spelling spelling = column.spelling();
            Notation guess = spelling.notation();
            Optional<Notation> certain = decide(guess, given).or(() -> decide(guess, shown));
            boolean follows = certain.isPresent() && spelling.numeric() && !sure.contains(column);
            settled.add(
                    follows
                            ? column.spelled(new Spelling(certain.get(), spelling.unit(), true, spelling.doubtful()))
                            : column);
            if (!follows && !spelling.doubtful().isEmpty()) {
                notes.accept(Note.warning("In %s, %s is read as %s. If it means %s, choose the %s."
                        .formatted(
                                column.name(),
                                Sheet.quoted(spelling.doubtful()),
                                spelling.plain(spelling.parse(spelling.doubtful())),
                                spelling.plain(spelling.in(guess.rival()).parse(spelling.doubtful())),
                                guess.isDate() ? "order of dates (--dates)" : "decimal mark (--decimal)")));
            }
        }
        columns.stream().filter(Column::isNumeric).forEach(column -> noteCurrencies(column, notes));
        return settled;
    }

    private static void noteCurrencies(Column column, Consumer<Note> notes) {
        List<String> signs = String.join("", column.sample(Spelling.SAMPLE))
                .chars()
                .filter(c -> Character.getType(c) == Character.CURRENCY_SYMBOL)
                .distinct()
                .mapToObj(Character::toString)
                .toList();
        if (signs.size() > 1) {
            notes.accept(Note.warning("%s has amounts in %s, which are compared as if they were one currency."
                    .formatted(column.name(), Words.list(signs))));
        }
    }

    private static boolean showsItsNotation(Column column) {
        Spelling spelling = column.spelling();
        Spelling rival = spelling.in(spelling.notation().rival());
        return spelling.numeric()
                && spelling.doubtful().isEmpty()
                && column.sample(Spelling.SAMPLE).stream()
                        .distinct()
                        .anyMatch(cell -> Double.isNaN(rival.parse(cell)) && !Double.isNaN(spelling.parse(cell)));
    }

    private static Optional<Notation> decide(Notation guess, Set<Notation> evidence) {
        return evidence.contains(guess) == evidence.contains(guess.rival())
                ? Optional.empty()
                : Optional.of(evidence.contains(guess) ? guess : guess.rival());
    }
}
