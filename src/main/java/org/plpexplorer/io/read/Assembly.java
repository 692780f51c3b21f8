package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Arrays;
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
import org.plpexplorer.data.LastUpdate;
import org.plpexplorer.data.Party;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.study.TaskReader;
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
import org.plpexplorer.model.Remedy;
import org.plpexplorer.model.Role;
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
    private final Table table;

    Assembly(Draft draft) {
        this.draft = draft;
        this.sheet = draft.sheet();
        this.notes = new ArrayList<>(sheet.notes());
        this.table =
                new Table(sheet.table().columns().stream().map(this::settled).toList());
    }

    Imported build(Progress progress) {
        int[] columns = draft.columnsOf(Role.ATTRIBUTE);
        if (columns.length == 0) {
            throw new BadInputException(
                    "%s has no column to learn from. Besides names, free text and the label it needs a column that describes the outcomes. Its columns are %s."
                            .formatted(sheet.file(), Words.list(sheet.headings())));
        }
        Limits.check(sheet.file(), columns.length, Domain.MAX_ATTRIBUTES, "attributes");
        Arrays.stream(columns).forEach(this::checkSigns);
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
        noteUnconfirmed();
        Domain domain = new Domain(coded.stream().map(Coding.Coded::attribute).toList());
        return finish(
                Outcomes.joined(domain, coded.stream().map(Coding.Coded::rows).toList()), pinned);
    }

    Imported build(Domain domain) {
        Outcomes outcomes = CellReader.outcomes(sheet.file(), table, domain);
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            noteReading(outcomes, attribute);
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

    /** What the user or the file's other columns have said of a notation stands, whatever a model's data was like. */
    private Column settled(Column column) {
        Spelling spelling = column.spelling();
        return Doubts.warning(column).filter(doubt -> !notes.contains(doubt)).isPresent()
                ? column.spelled(spelling.in(spelling.notation()))
                : column;
    }

    /** Says what a model could not read, and drops a doubt that it has ended. */
    private void noteReading(Outcomes outcomes, int index) {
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

    private void noteUnconfirmed() {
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

    private void checkSigns(int index) {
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

    private void noteValues(int column, Coding.Coded coded) {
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
                    .forEach(value -> noteCell(column, values, value, "is not a number like the others"));
        } else {
            noteTwins(column, values);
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
            checkSigns(label);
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
        Examples examples = new Examples(outcomes, ratings, answers.strict(), answers.equivalent());
        if (draft.isStudy() && preferences == null) {
            TaskReader.Responses study = TaskReader.read(sheet, draft.roles(), notes::add);
            examples = Examples.chosen(outcomes, study.tasks());
            people.addAll(study.tasks()
                    .people(study.people().stream().map(Assembly::personName).toList(), outcomes));
            noteRole(
                    Role.CHOSEN,
                    false,
                    "Read as a choice study: in each task, the row that %s picks is preferred to each other row.");
            noteRole(Role.TRAIT, false, "About the person, and not learned from: %s.");
        }
        Source source = new Source(
                table, draft.roles(), labels, notes.stream().map(Note::text).toList(), LastUpdate.NONE);
        String name = sheet.file().replaceFirst("(?<=.)\\.\\w{1,5}$", "");
        return new Imported(
                new Dataset(name, source, examples, people, Party.ALONE).withPins(Pins.NONE.withOnlyOrders(pinned)),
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
            int[] rows = IntStream.range(ratings.start(group), ratings.start(group + 1))
                    .map(ratings::row)
                    .toArray();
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
                    personName(values.names().get(person)), Examples.rated(outcomes, ratings.regrouped(rows, starts))));
        });
        return people;
    }

    /** A bare number makes a poor name. */
    static String personName(String cell) {
        return cell.isEmpty() ? "Unnamed person" : cell.matches("\\d+") ? "Person " + cell : cell;
    }
}
