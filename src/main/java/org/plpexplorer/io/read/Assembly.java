package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Carries out the plan of a draft. */
final class Assembly {
    private final Draft draft;
    private final Sheet sheet;
    private final ReadingNotes notes;
    private final Table table;

    Assembly(Draft draft) {
        this.draft = draft;
        this.sheet = draft.sheet();
        this.notes = new ReadingNotes(draft);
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
        Arrays.stream(columns).forEach(notes::checkSigns);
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
            notes.onValues(columns[attribute], coded.get(attribute));
        }
        notes.onRole(Role.NAME, false, "The outcomes are named by %s, which is not learned from.");
        notes.onRole(Role.IGNORED, false, "Not learned from: %s.");
        notes.onUnconfirmed();
        Domain domain = new Domain(coded.stream().map(Coding.Coded::attribute).toList());
        return finish(
                Outcomes.joined(domain, coded.stream().map(Coding.Coded::rows).toList()), pinned);
    }

    Imported build(Domain domain) {
        Outcomes outcomes = CellReader.outcomes(sheet.file(), table, domain);
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            notes.onReading(table, outcomes, attribute);
        }
        notes.onUnseenValues(outcomes);
        return finish(outcomes, Map.of());
    }

    /**
     * A doubtful notation that has no warning was settled by the user or by other columns, so no model may overrule
     * it.
     */
    private Column settled(Column column) {
        return Doubts.warning(column)
                        .filter(doubt -> !sheet.notes().contains(doubt))
                        .isPresent()
                ? column.certain()
                : column;
    }

    private Imported finish(Outcomes outcomes, Map<Integer, Order> pinned) {
        int label = draft.columnOf(Role.LABEL);
        List<String> labels = List.of();
        Ratings ratings = Ratings.NONE;
        List<Person> people = new ArrayList<>();
        if (label != Source.NO_COLUMN) {
            notes.checkSigns(label);
            Labels read = Labels.read(sheet, label, draft.profiles().get(label).values(), draft.order(), notes::add);
            labels = read.names();
            ratings = Ratings.of(read.levels(), groups());
            people.addAll(people(outcomes, ratings));
            notes.onRole(Role.GROUP, true, "Rows are compared only with rows of the same %s.");
            notes.onRole(Role.PERSON, true, "Each %s is one person, whose rows are compared only with each other.");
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
            notes.onRole(
                    Role.CHOSEN,
                    false,
                    "Read as a choice study: in each task, the row that %s picks is preferred to each other row.");
            notes.onRole(Role.TRAIT, false, "About the person, and not learned from: %s.");
        }
        Source source = new Source(
                table,
                draft.roles(),
                labels,
                notes.all().stream().map(Note::text).toList(),
                LastUpdate.NONE);
        String name = sheet.file().replaceFirst("(?<=.)\\.\\w{1,5}$", "");
        return new Imported(
                new Dataset(name, source, examples, people, Party.ALONE).withPins(Pins.NONE.withOnlyOrders(pinned)),
                notes.all());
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

    /** Each person with their own ratings. A group of ratings belongs to one person. */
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
