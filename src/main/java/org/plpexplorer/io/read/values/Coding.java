package org.plpexplorer.io.read.values;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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
        boolean grouped = known.aliases().containsValue(Categories.OTHER) && known.size() > 1;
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
        Categories categories = new Categories(profile.values(), better);
        return known == null || known.isNumeric() ? categories.keeping(kept) : categories.like(known);
    }

    /**
     * Keeps the ranges that the column had. If each was one number and named after it, a new number makes those names
     * wrong, so they go.
     */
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
                rows, better.order(alone.question(0).bands(), alone.question(0).size()), 0);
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
            double cut = own.parseTyped(text);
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
