package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.table.Doubts;
import org.plpexplorer.io.read.table.Limits;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.read.values.Coding;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Carries out the plan of a draft. */
final class Assembly {
    /** Each of a column's first few texts among numbers gets a note. */
    private static final int MOST_ODD_CELLS = 5;

    private final Draft draft;
    private final Sheet sheet;
    private final List<Note> notes;

    Assembly(Draft draft) {
        this.draft = draft;
        this.sheet = draft.sheet();
        this.notes = new ArrayList<>(sheet.notes());
    }

    Imported build(Progress progress) {
        int[] columns = draft.columnsOf(Role.ATTRIBUTE);
        if (columns.length == 0) {
            throw new BadInputException(
                    "%s has no column to learn from. Besides names, free text and the label it needs a column that describes the outcomes. Its columns are %s."
                            .formatted(sheet.file(), Words.list(sheet.headings())));
        }
        Limits.check(sheet.file(), columns.length, Domain.MAX_ATTRIBUTES, "attributes");
        Arrays.stream(columns).forEach(this::checkCurrencies);
        List<Coding.Coded> coded = Arrays.stream(columns)
                .parallel()
                .mapToObj(column -> {
                    progress.check();
                    return draft.codings().get(column).apply(draft.profiles().get(column));
                })
                .toList();
        Map<Integer, Order> pinned = new HashMap<>();
        for (int attribute = 0; attribute < columns.length; attribute++) {
            int index = attribute;
            coded.get(attribute).pinned().ifPresent(order -> pinned.put(index, order));
            noteValues(columns[attribute], coded.get(attribute));
        }
        noteRole(Role.NAME, false, "The outcomes are named by %s, which is not learned from.");
        noteRole(Role.IGNORED, false, "Not learned from: %s.");
        Domain domain = new Domain(coded.stream().map(Coding.Coded::attribute).toList());
        return finish(
                new Outcomes(
                        domain,
                        coded.stream().map(one -> one.rows().column(0)).toArray(short[][]::new),
                        coded.stream().map(one -> one.rows().numbers(0)).toArray(double[][]::new)),
                pinned);
    }

    Imported build(Domain domain) {
        List<Column> columns = new ArrayList<>(sheet.table().columns());
        for (Attribute attribute : domain.attributes()) {
            int column = sheet.table().indexOf(attribute.name());
            if (column >= 0) {
                checkCurrencies(column);
                columns.set(column, settled(columns.get(column), attribute));
            }
        }
        Outcomes outcomes = CellReader.outcomes(sheet.file(), new Table(columns), domain);
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            if (domain.get(attribute).isNumeric()) {
                noteWords(sheet.table().indexOf(domain.get(attribute).name()), outcomes, attribute);
            }
        }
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
        return finish(outcomes, Map.of());
    }

    /** The user's word on the decimal mark stands. Without it, the size of the model's numbers may end a doubt. */
    private Column settled(Column column, Attribute attribute) {
        Spelling spelling = column.spelling();
        if (!spelling.doubtful().isEmpty() && sheet.dialect().notations().contains(spelling.notation())) {
            return column.spelled(spelling.in(spelling.notation()));
        }
        if (CellReader.decimalMark(column, attribute).isPresent()) {
            Doubts.warning(column).ifPresent(notes::remove);
        }
        return column;
    }

    private void checkCurrencies(int index) {
        Column column = sheet.column(index);
        List<String> signs = String.join("", column.isNumeric() ? column.sample(Spelling.SAMPLE) : List.<String>of())
                .chars()
                .filter(c -> Character.getType(c) == Character.CURRENCY_SYMBOL)
                .distinct()
                .mapToObj(Character::toString)
                .toList();
        if (signs.size() > 1) {
            throw new BadInputException(
                    "%s: %s has amounts in %s, which cannot be compared. Convert them to one currency, or ignore the column (--ignore)."
                            .formatted(sheet.file(), column.name(), Words.list(signs)));
        }
    }

    private static OptionalInt unseenIn(Outcomes outcomes, int row) {
        return IntStream.range(0, outcomes.domain().size())
                .filter(attribute -> outcomes.isUnseen(row, attribute))
                .findFirst();
    }

    private void noteValues(int column, Coding.Coded coded) {
        if (coded.attribute().isNumeric()) {
            noteWords(column, coded.rows(), 0);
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
                    .forEach(value -> noteCell(column, values, value, "is not a number like the others"));
        } else {
            noteTwins(column, values);
        }
    }

    /** Each of the first few texts among numbers gets a note, unless it only says that there is none. */
    private void noteWords(int column, Outcomes outcomes, int attribute) {
        Column cells = sheet.column(column);
        BitSet seen = new BitSet();
        for (int row = 0, told = 0; row < cells.size() && told < MOST_ODD_CELLS; row++) {
            if (Double.isNaN(outcomes.number(row, attribute))
                    && outcomes.value(row, attribute) == Attribute.UNSEEN
                    && !seen.get(cells.entryOf(row))) {
                seen.set(cells.entryOf(row));
                if (!Spelling.isMissing(cells.text(row))) {
                    told++;
                    notes.add(Note.warning("%s: %s is not a number like the others, and counts as blank."
                            .formatted(sheet.place(row, column), Sheet.quoted(cells.text(row)))));
                }
            }
        }
    }

    /** "good." beside "good" is probably a slip, but only the user can know. */
    private void noteTwins(int column, Values values) {
        Set<String> keys = values.names().stream().map(Words::key).collect(Collectors.toSet());
        IntStream.range(0, values.size())
                .filter(value -> {
                    String key = Words.key(values.names().get(value));
                    return key.length() > 1 && key.endsWith(".") && keys.contains(key.substring(0, key.length() - 1));
                })
                .findFirst()
                .ifPresent(
                        value -> noteCell(column, values, value, "differs from another value only by its full stop"));
    }

    private void noteCell(int column, Values values, int value, String oddity) {
        notes.add(Note.warning("%s: %s %s, and is a value of its own."
                .formatted(
                        sheet.place(values.firstRow(value), column),
                        Sheet.quoted(values.names().get(value)),
                        oddity)));
    }

    private void noteRole(Role role, boolean warning, String sentence) {
        List<String> headings = Arrays.stream(draft.columnsOf(role))
                .mapToObj(column -> sheet.column(column).name())
                .toList();
        if (!headings.isEmpty()) {
            notes.add(new Note(sentence.replace("%s", Words.list(headings)), warning));
        }
    }

    private Imported finish(Outcomes outcomes, Map<Integer, Order> pinned) {
        int label = draft.columnOf(Role.LABEL);
        List<String> labels = List.of();
        Ratings ratings = Ratings.NONE;
        List<Person> people = new ArrayList<>();
        if (label != Source.NO_COLUMN) {
            checkCurrencies(label);
            Labels read = Labels.read(sheet, label, draft.profiles().get(label).values(), draft.order(), notes::add);
            labels = read.names();
            ratings = Ratings.of(read.levels(), groups());
            people.addAll(people(outcomes, ratings));
            noteRole(Role.GROUP, true, "Rows are compared only with rows of the same %s.");
            noteRole(Role.PERSON, true, "Each %s is one person, whose rows are compared only with each other.");
        }
        Preferences preferences = draft.preferences();
        Preferences.Answers answers =
                preferences == null ? Preferences.Answers.NONE : preferences.join(draft, outcomes, notes::add);
        people.addAll(answers.people());
        Source source = new Source(
                sheet.table(),
                draft.columnOf(Role.NAME),
                label,
                labels,
                notes.stream().map(Note::text).toList());
        Examples examples = new Examples(outcomes, ratings, answers.strict(), answers.equivalent());
        String name = sheet.file().replaceFirst("(?<=.)\\.\\w{1,5}$", "");
        return new Imported(
                new Dataset(name, source, examples, people, Pins.NONE.withOnlyOrders(pinned), List.of()),
                List.copyOf(notes));
    }

    /** For each row a number that it shares with the rows of the same person and group. */
    private int[] groups() {
        int[] groups = new int[sheet.rows()];
        for (Role role : List.of(Role.PERSON, Role.GROUP)) {
            for (int column : draft.columnsOf(role)) {
                Values values = draft.profiles().get(column).values();
                Map<Long, Integer> numbers = new HashMap<>();
                Arrays.setAll(
                        groups,
                        row -> numbers.computeIfAbsent(
                                (long) groups[row] * values.size() + values.ofRow(row), key -> numbers.size()));
            }
        }
        return groups;
    }

    /** Deals the groups of the ratings out to the people whose they are. */
    private List<Person> people(Outcomes outcomes, Ratings ratings) {
        int column = draft.columnOf(Role.PERSON);
        if (column == Source.NO_COLUMN) {
            return List.of();
        }
        Values values = draft.profiles().get(column).values();
        Map<Integer, List<int[]>> groups = new TreeMap<>();
        for (int group = 0; group < ratings.groups(); group++) {
            int[] rows = Arrays.copyOfRange(ratings.rows(), ratings.starts()[group], ratings.starts()[group + 1]);
            groups.computeIfAbsent(values.ofRow(rows[0]), person -> new ArrayList<>())
                    .add(rows);
        }
        List<Person> people = new ArrayList<>();
        groups.forEach((person, own) -> {
            int[] starts = new int[own.size() + 1];
            for (int group = 0; group < own.size(); group++) {
                starts[group + 1] = starts[group] + own.get(group).length;
            }
            int[] rows = own.stream().flatMapToInt(Arrays::stream).toArray();
            people.add(new Person(
                    personName(values.names().get(person)),
                    Examples.rated(outcomes, new Ratings(rows, starts, ratings.levels()))));
        });
        return people;
    }

    /** A bare number makes a poor name. */
    static String personName(String cell) {
        return cell.isEmpty() ? "Unnamed person" : cell.matches("\\d+") ? "Person " + cell : cell;
    }
}
