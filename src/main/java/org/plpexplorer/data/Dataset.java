package org.plpexplorer.data;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;

/**
 * A table, how it is read, and what people have said about its rows. A row's id is its number from 0.
 *
 * @param given the examples that came with the data, of all people together
 * @param people empty unless the data says whose each example is
 * @param party the users' own answers, pins and must-haves
 */
public record Dataset(String name, Source source, Examples given, List<Person> people, Party party) {

    public Dataset {
        people = List.copyOf(people);
    }

    public Dataset(String name, Source source, Examples given) {
        this(name, source, given, List.of(), Party.ALONE);
    }

    /** A dataset with attributes but no outcomes yet. */
    public static Dataset empty(String name, Domain domain) {
        return new Dataset(name, Source.NONE, Examples.listed(Outcomes.of(domain, List.of()), Pairs.NONE));
    }

    public Domain domain() {
        return given.domain();
    }

    public Outcomes outcomes() {
        return given.outcomes();
    }

    /** The pins of the person whose turn it is. The judgments and must-haves are that person's too. */
    public Pins pins() {
        return party.current().pins();
    }

    /** The answers that compare two outcomes. */
    public List<Judgment> judgments() {
        return party.current().judgments();
    }

    public List<MustHave> mustHaves() {
        return party.current().mustHaves();
    }

    public boolean hasNames() {
        return source.nameColumn() != Source.NO_COLUMN;
    }

    /** An outcome's name, or "Row 12" if it has none. */
    public String nameOf(int row) {
        String text =
                hasNames() ? source.table().columns().get(source.nameColumn()).text(row) : "";
        return text.isBlank() ? "Row " + (row + 1) : text;
    }

    /** The table's columns that are neither attributes nor the names, such as notes and links. */
    public Stream<String> furtherHeadings() {
        List<Column> columns = source.table().columns();
        return IntStream.range(0, columns.size())
                .filter(column -> column != source.nameColumn())
                .mapToObj(column -> columns.get(column).name())
                .filter(heading -> domain().find(heading) < 0);
    }

    /** The source's table, and after it a column for each attribute that has none there. */
    public Table table() {
        Stream<Column> missing = CellReader.missing(source.table(), domain()).stream()
                .map(heading -> Column.of(heading, outcomes().size(), row -> written(row, domain().find(heading))));
        return new Table(
                Stream.concat(source.table().columns().stream(), missing).toList());
    }

    private String written(int row, int attribute) {
        String label = outcomes().label(row, attribute);
        return outcomes().isUnseen(row, attribute) || label.equals(Attribute.EMPTY) ? "" : label;
    }

    /** A row's cell in an attribute as the table has it, even if the attribute groups it with others. */
    public String cell(int row, int attribute) {
        int column = source.table().indexOf(domain().get(attribute).name());
        String text = column < 0
                ? outcomes().label(row, attribute)
                : source.table().columns().get(column).text(row);
        return text.isBlank() ? Attribute.EMPTY : text;
    }

    /**
     * The same table as a model reads it, with the same examples, judgments and pins. The cells are shared.
     *
     * @throws BadInputException if it lacks a column, or holds numbers of another kind there
     */
    public Dataset readAs(Domain domain) {
        if (domain.equals(domain())) {
            return this;
        }
        Outcomes outcomes = CellReader.outcomes(name, source.table(), outcomes(), domain);
        return new Dataset(
                name,
                source,
                given.over(outcomes),
                people.stream().map(person -> person.over(outcomes)).toList(),
                party.map(wishes -> wishes.withPins(wishes.pins().in(domain(), domain))
                        .withAnswers(translated(wishes.answers(), domain(), outcomes))));
    }

    static List<Judgment> translated(List<Judgment> judgments, Domain from, Outcomes rows) {
        Outcomes said = CellReader.translated(
                Outcomes.of(
                        from,
                        judgments.stream()
                                .flatMap(judgment -> Stream.of(judgment.first(), judgment.second()))
                                .toList()),
                rows.domain());
        return IntStream.range(0, judgments.size())
                .mapToObj(i -> {
                    Judgment judgment = judgments.get(i);
                    return judgment.about(
                            judgment.firstRow() == NamedOutcome.NO_ROW
                                    ? said.get(2 * i)
                                    : rows.get(judgment.firstRow()),
                            judgment.secondRow() == NamedOutcome.NO_ROW
                                    ? said.get(2 * i + 1)
                                    : rows.get(judgment.secondRow()));
                })
                .toList();
    }

    /**
     * With the user's answer about two outcomes, in place of any earlier one about the same two.
     *
     * @param of the attributes by which the two are described. A value that is new here is added.
     */
    public Dataset judged(Domain of, Judgment judgment) {
        Dataset wider = readAs(new Domain(domain().attributes().stream()
                .map(own -> {
                    int there = of.find(own.name());
                    return there < 0 || of.get(there).isNumeric()
                            ? own
                            : Stream.of(judgment.first(), judgment.second())
                                    .filter(outcome -> outcome.get(there) != Attribute.UNSEEN)
                                    .map(outcome -> Attribute.of(
                                            own.name(), of.get(there).values().get(outcome.get(there))))
                                    .reduce(own, Attribute::widenedBy);
                })
                .toList()));
        Judgment own = translated(List.of(judgment), of, wider.outcomes()).get(0);
        return wider.withJudgments(Stream.concat(
                        wider.party.current().answers().stream().filter(old -> !old.isAbout(own.first(), own.second())),
                        Stream.of(own))
                .toList());
    }

    /** Without one of the user's answers. */
    public Dataset forgetting(Judgment answer) {
        return withJudgments(party.current().answers().stream()
                .filter(old -> !old.equals(answer))
                .toList());
    }

    /** The given examples and the judgments. Each judgment adds its two outcomes as rows after the dataset's own. */
    public Examples examples() {
        List<Judgment> judgments = judgments();
        if (judgments.isEmpty()) {
            return given;
        }
        List<Outcome> added = new ArrayList<>();
        Pairs.Builder strict = new Pairs.Builder().addAll(given.strict());
        Pairs.Builder equivalent = new Pairs.Builder().addAll(given.equivalent());
        for (Judgment judgment : judgments) {
            int row = outcomes().size() + added.size();
            boolean swap = judgment.verdict() == Verdict.WORSE;
            added.add(swap ? judgment.second() : judgment.first());
            added.add(swap ? judgment.first() : judgment.second());
            (judgment.verdict() == Verdict.EQUIVALENT ? equivalent : strict).add(row, row + 1, 1);
        }
        return new Examples(outcomes().plus(added), given.ratings(), strict.build(), equivalent.build());
    }

    public Dataset named(String newName) {
        return new Dataset(newName, source, given, people, party);
    }

    /** With another source for the same cells, such as one with new headings. */
    public Dataset withSource(Source newSource) {
        return new Dataset(name, newSource, given, people, party);
    }

    /** With the users' own answers as its only examples. */
    public Dataset withoutGiven() {
        return new Dataset(name, source, Examples.listed(outcomes(), Pairs.NONE), List.of(), party);
    }

    public Dataset withParty(Party newParty) {
        return new Dataset(name, source, given, people, newParty);
    }

    /** With these as all the user's answers, skips too. */
    public Dataset withJudgments(List<Judgment> newJudgments) {
        return withParty(party.changed(wishes -> wishes.withAnswers(newJudgments)));
    }

    public Dataset withPins(Pins newPins) {
        return withParty(party.changed(wishes -> wishes.withPins(newPins)));
    }

    public Dataset withMustHaves(List<MustHave> newMustHaves) {
        return withParty(party.changed(wishes -> wishes.withMustHaves(newMustHaves)));
    }
}
