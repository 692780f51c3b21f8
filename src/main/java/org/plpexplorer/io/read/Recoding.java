package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;

/** Describes outcomes by the attributes of a model that was made from other data. */
public final class Recoding {
    private Recoding() {}

    /**
     * The dataset in another domain. Attributes are matched by name; numbers are cut where the domain cuts them; a value
     * that it lacks is {@link Attribute#UNSEEN}.
     *
     * @throws BadInputException if the dataset lacks one of the attributes
     */
    public static Dataset to(Dataset dataset, Domain domain) {
        if (dataset.domain().equals(domain)) {
            return dataset;
        }
        Table cells = dataset.source().table();
        Table own = tableOf(dataset.outcomes(), name -> cells.indexOf(name) < 0);
        Table table = new Table(
                Stream.concat(cells.columns().stream(), own.columns().stream()).toList());
        Outcomes outcomes = outcomes(dataset.name(), table, domain);
        Map<Integer, Order> pinned = new HashMap<>();
        dataset.pinnedOrders()
                .forEach((attribute, order) ->
                        pinned.put(domain.attributes().indexOf(dataset.domain().get(attribute)), order));
        pinned.remove(-1);
        return new Dataset(
                dataset.name(),
                dataset.source(),
                dataset.given().over(outcomes),
                dataset.people().stream().map(person -> person.over(outcomes)).toList(),
                pinned,
                judgments(dataset, domain));
    }

    private static List<Judgment> judgments(Dataset dataset, Domain domain) {
        List<Judgment> judgments = dataset.judgments();
        List<Outcome> judged = judgments.stream()
                .flatMap(judgment -> Stream.of(judgment.first(), judgment.second()))
                .toList();
        Table table = tableOf(Outcomes.of(dataset.domain(), judged), name -> true);
        Column unknown = Column.of("", Collections.nCopies(judged.size(), "(unknown)"));
        Outcomes outcomes = new Outcomes(
                domain,
                domain.attributes().stream()
                        .map(attribute -> {
                            int column = table.indexOf(attribute.name());
                            return recode(column < 0 ? unknown : table.columns().get(column), attribute);
                        })
                        .toArray(short[][]::new));
        return IntStream.range(0, judgments.size())
                .mapToObj(i -> new Judgment(
                        outcomes.get(2 * i),
                        outcomes.get(2 * i + 1),
                        judgments.get(i).verdict()))
                .toList();
    }

    /** Some attributes of outcomes, written out. */
    private static Table tableOf(Outcomes outcomes, Predicate<String> wanted) {
        Domain domain = outcomes.domain();
        return new Table(IntStream.range(0, domain.size())
                .filter(a -> wanted.test(domain.get(a).name()))
                .mapToObj(a -> Column.of(
                        domain.get(a).name(),
                        IntStream.range(0, outcomes.size())
                                .mapToObj(row -> domain.get(a).label(outcomes.value(row, a)))
                                .toList()))
                .toList());
    }

    static Outcomes outcomes(String file, Table table, Domain domain) {
        List<String> missing = missing(table, domain);
        if (!missing.isEmpty()) {
            throw new BadInputException("%s has no column %s, which the model needs. Its columns are %s."
                    .formatted(
                            file,
                            Words.list(missing.stream().map(Sheet::quoted).toList()),
                            Words.list(
                                    table.columns().stream().map(Column::name).toList())));
        }
        return new Outcomes(
                domain,
                domain.attributes().parallelStream()
                        .map(attribute -> recode(table.columns().get(table.indexOf(attribute.name())), attribute))
                        .toArray(short[][]::new));
    }

    private static List<String> missing(Table table, Domain domain) {
        return domain.names().stream().filter(name -> table.indexOf(name) < 0).toList();
    }

    /** The value that one typed text stands for, or {@link Attribute#UNSEEN}. */
    public static int valueOf(String text, Attribute attribute) {
        int named = attribute.finder().applyAsInt(text);
        return named == Attribute.UNSEEN ? recode(Column.of("", List.of(text.strip())), attribute)[0] : named;
    }

    private static short[] recode(Column cells, Attribute attribute) {
        Column column = ExpectedNumbers.of(attribute).fit(cells);
        ToIntFunction<String> finder = attribute.finder();
        double[] numbers = column.entryNumbers();
        boolean cut = !attribute.cuts().isEmpty();
        Map<Double, Integer> byNumber = cut ? Map.of() : byNumber(attribute, column.spelling());
        short[] ofEntry = new short[column.entries()];
        for (int entry = 0; entry < ofEntry.length; entry++) {
            boolean inRange = cut && !Double.isNaN(numbers[entry]);
            int value =
                    inRange ? attribute.rangeOf(numbers[entry]) : finder.applyAsInt(Values.clean(column.entry(entry)));
            ofEntry[entry] = (short) (value == Attribute.UNSEEN ? byNumber.getOrDefault(numbers[entry], value) : value);
        }
        short[] rows = new short[column.size()];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = ofEntry[column.entryOf(row)];
        }
        return rows;
    }

    /** The values that are numbers, so that "2,50" finds "2.5". */
    private static Map<Double, Integer> byNumber(Attribute attribute, Spelling cells) {
        Spelling plain = cells.notation().isDate() ? cells : cells.in(Notation.POINT);
        ToIntFunction<String> finder = attribute.finder();
        Map<Double, Integer> byNumber = new HashMap<>();
        Stream.concat(
                        attribute.values().stream(),
                        attribute.aliases().keySet().stream().sorted())
                .forEach(name -> byNumber.putIfAbsent(plain.parse(name), finder.applyAsInt(name)));
        byNumber.remove(Double.NaN);
        return byNumber;
    }

    /**
     * Gives a table without headings those of a domain, by position: to the columns that would be its attributes, or to
     * all but the last of them, which is then the label.
     */
    public static Draft headed(Draft draft, Domain domain) {
        Sheet sheet = draft.sheet();
        if (sheet.hasHeader() || missing(sheet.table(), domain).isEmpty()) {
            return draft;
        }
        int[] guessed = draft.columnsOf(Role.ATTRIBUTE);
        int[] unlabelled = IntStream.range(0, sheet.width())
                .filter(column -> draft.roles().get(column) != Role.LABEL)
                .toArray();
        int spare = draft.columnOf(Role.LABEL) == Source.NO_COLUMN ? 1 : 0;
        int[] columns = Stream.of(guessed, unlabelled)
                .filter(some -> some.length >= domain.size() && some.length <= domain.size() + spare)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "%s has no headings, and its %s do not match the model's attributes, %s. Add a row of headings."
                                .formatted(
                                        sheet.file(),
                                        Words.count(sheet.width(), "column"),
                                        Words.list(domain.names()))));
        List<String> headings = new ArrayList<>(sheet.headings());
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            headings.set(columns[attribute], domain.get(attribute).name());
        }
        return draft.headed(headings);
    }
}
