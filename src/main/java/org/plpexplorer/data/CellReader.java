package org.plpexplorer.data;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Units;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;

/** Reads cells as the values and numbers of given attributes. This is how any model applies to any table with its columns. */
public final class CellReader {
    /** 19.900 is 19.9 or 19,900. The reading that is within this factor of an attribute's numbers is the right one. */
    private static final double NEAR = 15;

    private static final Pattern SIGNS = Pattern.compile("[\\p{Sc}%]");

    private CellReader() {}

    /**
     * The rows of a table. Columns are found by name.
     *
     * @param file what to call the table if it does not fit
     */
    public static Outcomes outcomes(String file, Table table, Domain domain) {
        return outcomes(file, table, new Outcomes(Domain.of(), new short[0][]), domain);
    }

    /**
     * The same, but an attribute is taken from {@code known} if it would be read alike, or if the table has no column
     * for it.
     */
    static Outcomes outcomes(String file, Table table, Outcomes known, Domain domain) {
        List<String> missing = missing(table, domain).stream()
                .filter(name -> known.domain().find(name) < 0)
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInputException("%s has no column %s, which the model needs. Its columns are %s."
                    .formatted(
                            file,
                            Words.list(missing.stream()
                                    .map(name -> '"' + name + '"')
                                    .toList()),
                            Words.list(
                                    table.columns().isEmpty()
                                            ? known.domain().names()
                                            : table.columns().stream()
                                                    .map(Column::name)
                                                    .toList())));
        }
        return collect(domain, attribute -> {
            int own = known.domain().find(attribute.name());
            int column = table.indexOf(attribute.name());
            if (own >= 0 && (column < 0 || readsAlike(known.domain().get(own), attribute))) {
                return translated(known, own, attribute);
            }
            Column cells = table.columns().get(column);
            Quantity expected = attribute.numbers();
            if (attribute.isNumeric()
                    && expected.grain() != Quantity.Grain.UNKNOWN
                    && !cells.spelling().equals(expected.spelling())) {
                cells.conflictWith(expected.spelling()).ifPresent(conflict -> {
                    throw new BadInputException(file + ": " + conflict);
                });
            }
            return read(cells, attribute);
        });
    }

    /** The attributes for which a table has no column. */
    public static List<String> missing(Table table, Domain domain) {
        return domain.names().stream().filter(name -> table.indexOf(name) < 0).toList();
    }

    /** Outcomes in another domain, by the names of their attributes and values. An attribute that they lack is unknown. */
    static Outcomes translated(Outcomes outcomes, Domain domain) {
        return collect(domain, attribute -> {
            int own = outcomes.domain().find(attribute.name());
            return own < 0
                    ? read(Column.of("", Collections.nCopies(outcomes.size(), "")), attribute)
                    : translated(outcomes, own, attribute);
        });
    }

    /** @param reader gives the outcomes with just one attribute */
    private static Outcomes collect(Domain domain, Function<Attribute, Outcomes> reader) {
        return Outcomes.joined(
                domain, domain.attributes().parallelStream().map(reader).toList());
    }

    /** Whether the second differs from the first at most by its ranges, or by more values at the end. */
    private static boolean readsAlike(Attribute known, Attribute wanted) {
        return known.isNumeric() == wanted.isNumeric()
                && known.numbers().spelling().equals(wanted.numbers().spelling())
                && known.aliases().equals(wanted.aliases())
                && known.size() <= wanted.size()
                && known.values().equals(wanted.values().subList(0, known.size()))
                && (known.size() == wanted.size() || !known.isNumeric());
    }

    private static Outcomes translated(Outcomes outcomes, int own, Attribute attribute) {
        Attribute known = outcomes.domain().get(own);
        if (readsAlike(known, attribute)) {
            return outcomes.only(own);
        }
        Spelling spelling = known.numbers().spelling();
        Column cells = Column.of(
                known.name(),
                outcomes.size(),
                row -> Double.isNaN(outcomes.number(row, own))
                        ? known.label(outcomes.value(row, own))
                        : spelling.plain(outcomes.number(row, own)));
        return read(known.isNumeric() ? cells.spelled(spelling.withDecimalPoint()) : cells, attribute);
    }

    /** An outcome with what a person has typed for one attribute; empty if that is neither a value nor a number. */
    public static Optional<Outcome> typed(Outcome outcome, Domain domain, int index, String text) {
        Attribute attribute = domain.get(index);

        Outcomes read = read(Column.of("", List.of(text.strip())), attribute);
        if (attribute.isNumeric() && !Double.isNaN(read.number(0, 0))) {
            return Optional.of(outcome.withNumber(index, read.number(0, 0)));
        }
        boolean blank =
                attribute.isNumeric() && (text.isBlank() || Words.key(text).equals(Attribute.EMPTY));
        return read.value(0, 0) == Attribute.UNSEEN && !blank
                ? Optional.empty()
                : Optional.of(outcome.with(index, read.value(0, 0)));
    }

    /** The form in which the names of ranges are matched: "under 500" is "under $500". */
    static String rangeKey(String name) {
        return Words.key(SIGNS.matcher(name).replaceAll(""));
    }

    private static Outcomes read(Column cells, Attribute attribute) {
        Column column = fitted(cells, attribute);
        ToIntFunction<String> finder = attribute.finder();
        double[] numberOfEntry = column.entryNumbers().toArray();
        short[] valueOfEntry = new short[column.entries()];
        Map<Double, Integer> byNumber =
                attribute.isNumeric() || !column.isNumeric() ? Map.of() : byNumber(attribute, column.spelling());
        Map<String, Double> byRange = byRange(attribute);
        for (int entry = 0; entry < valueOfEntry.length; entry++) {
            if (attribute.isNumeric() && !Double.isNaN(numberOfEntry[entry])) {
                valueOfEntry[entry] = Attribute.UNSEEN;
                continue;
            }
            String text = Values.clean(column.entry(entry));
            int value = finder.applyAsInt(text);
            valueOfEntry[entry] =
                    (short) (value == Attribute.UNSEEN ? byNumber.getOrDefault(numberOfEntry[entry], value) : value);
            Double typical = value == Attribute.UNSEEN && !byRange.isEmpty() ? byRange.get(rangeKey(text)) : null;
            if (typical != null) {

                numberOfEntry[entry] = typical;
            }
        }
        short[] values = new short[column.size()];
        double[] numbers = attribute.isNumeric() ? new double[values.length] : Outcomes.NO_NUMBERS;
        for (int row = 0; row < values.length; row++) {
            values[row] = valueOfEntry[column.entryOf(row)];
        }
        for (int row = 0; row < numbers.length; row++) {
            numbers[row] = numberOfEntry[column.entryOf(row)] + 0.0;
        }
        return Outcomes.of(attribute, values, numbers);
    }

    /**
     * A number inside each usual range, by the name of that range. An exported list of all outcomes has cells like
     * "under 500".
     */
    private static Map<String, Double> byRange(Attribute attribute) {
        Domain alone = Domain.of(attribute);
        Map<String, Double> byRange = new HashMap<>();
        for (int band = 0; band < alone.question(0).bands(); band++) {
            byRange.put(
                    rangeKey(alone.question(0).memberLabel(alone, band)),
                    attribute.numbers().typical(band));
        }
        return byRange;
    }

    /** The values that are numbers, so that "2,50" finds "2.5". */
    private static Map<Double, Integer> byNumber(Attribute attribute, Spelling cells) {
        Spelling plain = cells.withDecimalPoint();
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
     * A column in an attribute's unit and notation. A doubtful decimal mark is settled by the size of the attribute's
     * numbers.
     */
    public static Column fitted(Column column, Attribute attribute) {
        if (attribute.isNumeric()
                && column.spelling().equals(attribute.numbers().spelling())) {
            return column;
        }
        Column marked = decimalMark(column, attribute)
                .map(mark -> column.spelled(column.spelling().in(mark)))
                .orElse(column);
        if (!attribute.isNumeric()) {
            return marked;
        }
        Spelling expected = attribute.numbers().spelling();
        boolean asItIs = attribute.numbers().grain() == Quantity.Grain.UNKNOWN
                && expected.unit().isEmpty()
                && marked.isNumeric();
        return asItIs ? marked : marked.readAs(expected);
    }

    /** For a column whose decimal mark is in doubt, the one that makes its middle number about the size of an attribute's. */
    private static Optional<Notation> decimalMark(Column column, Attribute attribute) {
        Spelling own = column.spelling();
        if (own.doubtful().isEmpty() || (own.notation() != Notation.POINT && own.notation() != Notation.COMMA)) {
            return Optional.empty();
        }
        DoubleStream known = attribute.isNumeric()
                ? attribute.numbers().cuts().stream().mapToDouble(cut -> cut)
                : attribute.values().stream().mapToDouble(own.in(Notation.POINT)::parse);
        double size = known.filter(Double::isFinite).map(Math::abs).max().orElse(0);
        double ratio = Units.ratio(own.unit(), attribute.numbers().spelling().unit());
        double factor = Double.isNaN(ratio)
                        || own.unit().isEmpty()
                        || attribute.numbers().spelling().unit().isEmpty()
                ? 1
                : ratio;
        return Stream.of(own.notation(), own.notation().rival())
                .filter(notation -> {
                    double[] sizes = column.sample(Spelling.SAMPLE).stream()
                            .mapToDouble(own.in(notation)::parse)
                            .filter(Double::isFinite)
                            .map(Math::abs)
                            .sorted()
                            .toArray();
                    return sizes.length > 0
                            && factor * sizes[sizes.length / 2] > size / NEAR
                            && factor * sizes[sizes.length / 2] < size * NEAR;
                })
                .findFirst();
    }
}
