package org.plpexplorer.io.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.io.read.table.Doubts;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.read.values.Coding;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;

/** Collects what the user should know of a table while it is made a dataset: odd cells, and columns that are left out. */
final class ReadingNotes {
    /** Each of a column's first few odd cells gets a note. */
    private static final int MOST_ODD_CELLS = 5;

    /** Like "54 square metres" or "£900 per month", but not a range like "18-24" or "5 to 9". */
    private static final Pattern AMOUNT_AND_WORDS = Pattern.compile("\\p{Sc}?\\d[\\d.,]*+\\h*+(?![-–]|to\\b)\\D+");

    private static final int MANY_AMOUNTS = 6;

    private final Draft draft;
    private final Sheet sheet;
    private final List<Note> notes;

    ReadingNotes(Draft draft) {
        this.draft = draft;
        this.sheet = draft.sheet();
        this.notes = new ArrayList<>(sheet.notes());
    }

    void add(Note note) {
        notes.add(note);
    }

    List<Note> all() {
        return List.copyOf(notes);
    }

    void onUnseenValues(Outcomes outcomes) {
        Domain domain = outcomes.domain();
        int unseen = outcomes.withUnseenValues();
        if (unseen > 0) {
            int first = IntStream.range(0, outcomes.size())
                    .filter(row -> unseenIn(outcomes, row).isPresent())
                    .findFirst()
                    .orElseThrow();
            int column = sheet.table()
                    .indexOf(domain.get(unseenIn(outcomes, first).orElseThrow()).name());
            notes.add(Note.warning(
                    "%s had a value that the model has never seen, which counts as \"anything else\". The first is %s: %s."
                            .formatted(
                                    Words.count(unseen, "outcome"),
                                    sheet.place(first, column),
                                    Sheet.quoted(sheet.column(column).text(first)))));
        }
    }

    /** Says which cells a model could not read. A doubt about the notation is dropped if the model's numbers settle it. */
    void onReading(Table table, Outcomes outcomes, int index) {
        Attribute attribute = outcomes.domain().get(index);
        int column = table.indexOf(attribute.name());
        Column cells = table.columns().get(column);
        Spelling expected = attribute.numbers().spelling();
        Spelling read = CellReader.fitted(cells, attribute).spelling();
        checkSigns(column);
        if (read.doubtful().isEmpty()) {
            Doubts.warning(cells).ifPresent(notes::remove);
        }
        if (attribute.isNumeric()) {
            sheet.blanksIn(column, row -> isBlank(outcomes, row, index)).ifPresent(notes::add);
            if (!read.unit().equals(expected.unit())) {
                notes.add(Note.warning("The model's numbers for %s have no unit. They are taken to be in %s, as in %s."
                        .formatted(attribute.name(), read.unit(), sheet.file())));
            }
        }
    }

    private static boolean isBlank(Outcomes outcomes, int row, int attribute) {
        return Double.isNaN(outcomes.number(row, attribute)) && outcomes.value(row, attribute) == Attribute.UNSEEN;
    }

    void onUnconfirmed() {
        List<String> columns = draft.unconfirmed().stream()
                .sorted()
                .map(column -> sheet.column(column).name() + " (" + whyLeftOut(column) + ")")
                .toList();
        if (!columns.isEmpty()) {
            notes.add(Note.warning("Left out of learning: %s.".formatted(Words.list(columns)), Remedy.USE_COLUMN));
        }
    }

    private String whyLeftOut(int column) {
        if (sheet.hidden().contains(column)) {
            return "hidden";
        }
        if (draft.profiles().get(column).variety() == 0) {
            return "empty";
        }
        return sheet.column(column).isNumeric() ? "it counts the rows" : "names or free text";
    }

    /** Refuses mixed currencies, and warns of fractions among percentages. */
    void checkSigns(int index) {
        Column column = sheet.column(index);
        List<String> signs = column.signs();
        if (signs.size() > 1) {
            throw new BadInputException(
                    "%s: %s has amounts in %s, which cannot be compared. Convert them to one currency, or ignore the column."
                            .formatted(sheet.file(), column.name(), Words.list(signs)),
                    Remedy.IGNORE_COLUMN);
        }
        if (column.spelling().isPercent()
                && column.conflictWith(column.spelling()).isPresent()) {
            notes.add(Note.warning("%s has fractions among its percentages. 0.5 is read as 0.5%%, not as 50%%."
                    .formatted(column.name())));
        }
    }

    private static OptionalInt unseenIn(Outcomes outcomes, int row) {
        return IntStream.range(0, outcomes.domain().size())
                .filter(attribute -> outcomes.isUnseen(row, attribute))
                .findFirst();
    }

    void onValues(int column, Coding.Coded coded) {
        if (coded.attribute().isNumeric()) {
            sheet.blanksIn(
                            column,
                            row -> isBlank(coded.rows(), row, 0)
                                    && Spelling.isAmiss(sheet.column(column).text(row)))
                    .ifPresent(notes::add);
            return;
        }
        Values values = draft.profiles().get(column).values();
        if (coded.grouped() > 0) {
            notes.add(Note.warning("The %s rarest values of %s are grouped as one."
                    .formatted(Words.number(coded.grouped()), coded.attribute().name())));
        }
        if (values.column().isNumeric()) {
            IntStream.range(values.ordered(), values.size())
                    .filter(value -> !Spelling.isMissing(values.names().get(value)))
                    .limit(MOST_ODD_CELLS)
                    .forEach(value -> noteCell(
                            column, values, value, "is not a number like the others, and is a value of its own"));
        } else {
            noteTwins(column, values);
            noteUnreadNumbers(column, values);
        }
    }

    /** "good." beside "good", or "Y" beside "yes", is probably the same, but only the user can know. */
    private void noteTwins(int column, Values values) {
        Map<String, String> byKey =
                values.names().stream().collect(Collectors.toMap(Words::key, name -> name, (first, second) -> first));
        IntStream.range(0, values.size())
                .filter(value -> byKey.containsKey(fullForm(values.names().get(value))))
                .limit(MOST_ODD_CELLS)
                .forEach(value -> noteCell(
                        column,
                        values,
                        value,
                        "is a value of its own, although it may mean "
                                + Sheet.quoted(requireNonNull(
                                        byKey.get(fullForm(values.names().get(value)))))));
    }

    /** The key of the value that a cell may be a slip or short for; one that no value has if there is none. */
    private static String fullForm(String cell) {
        String key = Words.key(cell);
        return switch (key) {
            case "y" -> "yes";
            case "n" -> "no";
            default -> key.length() > 1 && key.endsWith(".") ? key.substring(0, key.length() - 1) : " ";
        };
    }

    /** Amounts in a form that is not understood would otherwise become unordered values without a word. */
    private void noteUnreadNumbers(int column, Values values) {
        List<String> amounts = values.names().stream()
                .filter(AMOUNT_AND_WORDS.asMatchPredicate())
                .toList();
        if (amounts.size() >= MANY_AMOUNTS && 2 * amounts.size() > values.size()) {
            notes.add(Note.warning(
                    "%s is not read as numbers, because of cells like %s. To compare them by size, write each as a number with at most one unit."
                            .formatted(sheet.column(column).name(), Sheet.quoted(amounts.get(0)))));
        }
    }

    private void noteCell(int column, Values values, int value, String oddity) {
        notes.add(Note.warning("%s: %s %s."
                .formatted(
                        sheet.place(values.firstRow(value), column),
                        Sheet.quoted(values.names().get(value)),
                        oddity)));
    }

    /** A sentence with the headings of the columns that have a role, if any has. */
    void onRole(Role role, boolean warning, String sentence) {
        List<String> headings = Arrays.stream(draft.columnsOf(role))
                .mapToObj(column -> sheet.column(column).name())
                .toList();
        if (!headings.isEmpty()) {
            notes.add(new Note(sentence.replace("%s", Words.list(headings)), warning));
        }
    }
}
