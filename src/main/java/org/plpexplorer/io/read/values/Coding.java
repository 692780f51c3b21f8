package org.plpexplorer.io.read.values;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.Discretisation;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Profile;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;

/**
 * How a column becomes an attribute.
 *
 * @param binding null if every value stands for itself. Otherwise the column is a number, and this says how far learners
 *     must keep to its ranges.
 * @param cuts where those start; none if each number has a range
 * @param better the end that every learner must prefer, if the user says so
 * @param kept how many of the most common values stay apart; the rest become one
 * @param known the attribute that the column was when it was last read, whose names and ranges stay
 */
public record Coding(
        Quantity.@Nullable Binding binding,
        List<Double> cuts,
        Direction better,
        int kept,
        @Nullable Attribute known) {
    public static final Coding PLAIN = new Coding(null, List.of(), Direction.UNKNOWN, Attribute.MAX_VALUES - 1, null);

    private static final String OTHER = "(other)";

    /**
     * A column as an attribute.
     *
     * @param rows the outcomes with just this attribute
     * @param pinned the order that the direction gives
     * @param grouped how many rare values became one
     */
    public record Coded(Outcomes rows, Optional<Order> pinned, int grouped) {
        public Attribute attribute() {
            return rows.domain().get(0);
        }

        /** The rows with named values only: a number's are its usual ranges, and the empty value if it has blanks. */
        public Outcomes asValues() {
            if (!attribute().isNumeric()) {
                return rows;
            }
            Groups ranges = rows.domain().question(0);
            List<String> names =
                    new ArrayList<>(LocalPreference.asListed(ranges).labels(rows.domain()));
            if (Arrays.stream(rows.copyOfNumbers(0)).anyMatch(Double::isNaN)) {
                names.add("");
            }
            return Outcomes.joined(
                    Domain.of(new Attribute(attribute().name(), names)), List.of(Discretisation.answers(rows, ranges)));
        }

        /** How many rows have each value, or lie in each usual range. */
        public int[] counts() {
            Groups question = rows.domain().question(0);
            int[] counts = new int[question.size()];
            IntStream.range(0, rows.size())
                    .map(row -> question.groupOf(rows, row))
                    .filter(group -> group != Attribute.UNSEEN)
                    .forEach(group -> counts[group]++);
            return counts;
        }
    }

    public Coding {
        cuts = cuts.stream().distinct().sorted().toList();
        if (kept < 1 || kept >= Attribute.MAX_VALUES) {
            throw new BadInputException(
                    "The number of values to keep must be from 1 to " + Words.number(Attribute.MAX_VALUES - 1) + ".");
        }
    }

    /** The coding that gives an attribute again, with any new values after its own. */
    public static Coding of(Attribute known) {
        boolean grouped = known.aliases().containsValue(OTHER) && known.size() > 1;
        return new Coding(
                known.isNumeric() ? known.numbers().binding() : null,
                known.numbers().cuts(),
                Direction.UNKNOWN,
                grouped ? known.size() - 1 : PLAIN.kept,
                known);
    }

    /** A number with the given usual ranges, or with none a range for each number. */
    public Coding asNumber(Quantity.Binding newBinding, List<Double> newCuts) {
        return new Coding(newCuts.isEmpty() ? Quantity.Binding.EACH_NUMBER : newBinding, newCuts, better, kept, known);
    }

    /** A number that every learner cuts at the given points; with none, values that stand for themselves. */
    public Coding withCuts(List<Double> newCuts) {
        return new Coding(newCuts.isEmpty() ? null : Quantity.Binding.CUTS, newCuts, better, kept, known);
    }

    public Coding withBetter(Direction newBetter) {
        return new Coding(binding, cuts, newBetter, kept, known);
    }

    public Coding withKept(int newKept) {
        return new Coding(binding, cuts, better, newKept, newKept == kept ? known : null);
    }

    public Coded apply(Profile profile) {
        Column column = profile.column();
        if (known != null
                && known.isNumeric()
                && binding == known.numbers().binding()
                && cuts.equals(known.numbers().cuts())) {
            return asKnown(column, known);
        }
        if (!cuts.isEmpty()) {
            return number(column, requireNonNull(binding), cuts, List.of());
        }
        if (column.isNumeric() && (better != Direction.UNKNOWN || (binding != null && kept == PLAIN.kept))) {
            double[] numbers = Values.distinct(
                    column.entryNumbers().filter(Double::isFinite).sorted().toArray());
            if (numbers.length > Ranges.MOST && binding != null) {
                return number(column, Quantity.Binding.NONE, profile.evenCuts(Ranges.USUAL), List.of());
            }
            if (numbers.length > 1 && numbers.length <= Ranges.MOST) {
                return number(
                        column,
                        Quantity.Binding.EACH_NUMBER,
                        Arrays.stream(numbers).skip(1).boxed().toList(),
                        Arrays.stream(numbers).mapToObj(column.spelling()::show).toList());
            }
        }
        return known == null || known.isNumeric() ? values(profile.values()) : values(profile.values(), known);
    }

    /** Ranges that are called by their one number lose their names when there is a number without a range. */
    private Coded asKnown(Column column, Attribute number) {
        Quantity was = number.numbers();
        boolean strangers = was.binding() == Quantity.Binding.EACH_NUMBER
                && column.entryNumbers()
                        .anyMatch(one -> Double.isFinite(one) && one != was.lowest() && !cuts.contains(one));
        Quantity quantity =
                !strangers && (!column.isNumeric() || was.binding() == Quantity.Binding.EACH_NUMBER || cuts.isEmpty())
                        ? was
                        : Quantity.of(column, cuts, strangers ? List.of() : was.names(), was.binding());
        return read(column, new Attribute(column.name(), number.values(), number.aliases(), quantity));
    }

    private Coded number(Column column, Quantity.Binding bound, List<Double> at, List<String> names) {
        return read(column, Attribute.number(column.name(), Quantity.of(column, at, names, bound)));
    }

    private Coded read(Column column, Attribute number) {
        Domain alone = Domain.of(number);
        Outcomes rows = CellReader.outcomes(column.name(), new Table(List.of(column)), alone);
        return new Coded(
                rows, pinned(alone.question(0).bands(), alone.question(0).size()), 0);
    }

    /** Values keep their names and their order. New ones come last, or go with the rare ones if those are grouped. */
    private Coded values(Values values, Attribute before) {
        ToIntFunction<String> finder = before.finder();
        List<String> names = new ArrayList<>(before.values());
        Map<String, String> aliases = new HashMap<>(before.aliases());
        for (String name : values.names()) {
            if (finder.applyAsInt(name) == Attribute.UNSEEN
                    && !name.isEmpty()
                    && before.aliases().containsValue(OTHER)) {
                aliases.put(name, OTHER);
            } else if (finder.applyAsInt(name) == Attribute.UNSEEN) {
                names.add(name);
            }
        }
        Attribute attribute = new Attribute(values.column().name(), names, aliases, null);
        int[] codes = values.names().stream().mapToInt(attribute.finder()).toArray();
        short[] rows = new short[values.column().size()];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = (short) codes[values.ofRow(row)];
        }
        Optional<Order> pinned = better == Direction.UNKNOWN
                ? Optional.empty()
                : Optional.of(Order.startingWith(
                        Arrays.stream(better.bestFirst(values.ordered()))
                                .map(value -> codes[value])
                                .distinct()
                                .toArray(),
                        names.size()));
        return new Coded(new Outcomes(Domain.of(attribute), new short[][] {rows}), pinned, 0);
    }

    private Coded values(Values values) {
        Column column = values.column();
        BitSet rare = rare(values);
        List<String> names = new ArrayList<>();
        Map<String, String> aliases = new HashMap<>();
        short[] codes = new short[values.size()];
        for (int value = 0; value < codes.length; value++) {
            if (rare.get(value)) {
                codes[value] = (short) (values.size() - rare.cardinality());
                aliases.put(values.names().get(value), OTHER);
            } else {
                codes[value] = (short) names.size();
                names.add(values.names().get(value));
            }
        }
        if (!rare.isEmpty()) {
            names.add(OTHER);
        }
        short[] rows = new short[column.size()];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = codes[values.ofRow(row)];
        }
        if (better != Direction.UNKNOWN && values.ordered() == 0) {
            throw new BadInputException(
                    "The values of %s have no known order, so neither lower nor higher can be better. Write them as numbers in one unit, or pin their order."
                            .formatted(column.name()));
        }
        int ordered = values.ordered() - rare.get(0, values.ordered()).cardinality();
        return new Coded(
                new Outcomes(Domain.of(new Attribute(column.name(), names, aliases, null)), new short[][] {rows}),
                pinned(ordered, names.size()),
                aliases.size());
    }

    private Optional<Order> pinned(int ordered, int size) {
        return better == Direction.UNKNOWN
                ? Optional.empty()
                : Optional.of(Order.startingWith(better.bestFirst(ordered), size));
    }

    private BitSet rare(Values values) {
        BitSet rare = new BitSet();
        if (values.size() > kept + 1) {
            IntStream.range(0, values.size())
                    .boxed()
                    .sorted(Comparator.comparing(
                            value -> values.names().get(value).equalsIgnoreCase(OTHER) ? 0 : -values.counts()[value]))
                    .skip(kept)
                    .forEach(rare::set);
        }
        return rare;
    }

    /** Cuts for a column as the user typed them, with a decimal point or in the column's own notation. */
    public static List<Double> parseCuts(List<String> texts, Column column) {
        if (!column.isNumeric() || texts.size() >= Ranges.MOST) {
            throw new BadInputException(
                    column.isNumeric()
                            ? "A column can have at most " + Ranges.MOST + " ranges."
                            : column.name() + " does not hold numbers or dates, so it cannot be cut into ranges.");
        }
        Spelling own = column.spelling();
        List<Double> cuts = new ArrayList<>();
        for (String text : texts) {
            double plain = (own.notation() == Notation.COMMA ? own.in(Notation.POINT) : own).parse(text.strip());
            double cut = Double.isNaN(plain) ? own.parse(text.strip()) : plain;
            if (Double.isNaN(cut)) {
                throw new BadInputException("%s cannot be cut at \"%s\". Give %s."
                        .formatted(
                                column.name(),
                                text,
                                own.notation().isDate()
                                        ? "a date such as 2024-12-31"
                                        : own.notation().isDuration() ? "a time such as 1:30" : "a number"));
            }
            cuts.add(cut);
        }
        return cuts;
    }
}
