package org.plpexplorer.io.read.values;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Order;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Profile;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;

/**
 * How a column becomes an attribute.
 *
 * @param cuts where its ranges start, or none if every value stands for itself
 * @param better the end that every learner must prefer, if the user says so
 * @param kept how many of the most common values stay apart; the rest become one
 */
public record Coding(List<Double> cuts, Direction better, int kept) {
    public static final Coding PLAIN = new Coding(List.of(), Direction.UNKNOWN, Attribute.MAX_VALUES - 1);

    private static final String OTHER = "(other)";

    /**
     * A column as an attribute.
     *
     * @param rows the value of each row
     * @param counts by value, how many rows have it
     * @param pinned the order that the direction gives
     * @param grouped how many rare values became one
     */
    public record Coded(
            Attribute attribute, short[] rows, int[] counts, Values values, Optional<Order> pinned, int grouped) {}

    public Coding {
        cuts = cuts.stream().distinct().sorted().toList();
        if (kept < 1 || kept >= Attribute.MAX_VALUES) {
            throw new BadInputException(
                    "The number of values to keep must be from 1 to " + Words.number(Attribute.MAX_VALUES - 1) + ".");
        }
    }

    public Coding withCuts(List<Double> newCuts) {
        return new Coding(newCuts, better, kept);
    }

    public Coding withBetter(Direction newBetter) {
        return new Coding(cuts, newBetter, kept);
    }

    public Coding withKept(int newKept) {
        return new Coding(cuts, better, newKept);
    }

    public Coded apply(Profile profile) {
        Column column = profile.column();
        if (better != Direction.UNKNOWN && cuts.isEmpty() && column.isNumeric()) {
            // A range from each number up gives a number that is new to the model its place in the pinned order.
            double[] numbers = Values.distinct(Arrays.stream(column.entryNumbers())
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray());
            if (numbers.length > 1 && numbers.length <= Ranges.MOST) {
                return withCuts(Arrays.stream(numbers).skip(1).boxed().toList()).apply(profile);
            }
        }
        Values values = cuts.isEmpty() ? profile.values() : Values.cut(column, cuts);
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
        int[] counts = new int[names.size()];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = codes[values.ofRow(row)];
            counts[rows[row]]++;
        }
        int ordered = values.ordered() - rare.get(0, values.ordered()).cardinality();
        if (better != Direction.UNKNOWN && values.ordered() == 0) {
            throw new BadInputException(
                    "The values of %s have no known order, so neither lower nor higher can be better. Write them as numbers in one unit, or pin their order."
                            .formatted(column.name()));
        }
        Optional<Order> pinned = better == Direction.UNKNOWN
                ? Optional.empty()
                : Optional.of(Order.startingWith(better.bestFirst(ordered), names.size()));
        return new Coded(
                new Attribute(column.name(), names, cuts, aliases), rows, counts, values, pinned, aliases.size());
    }

    private BitSet rare(Values values) {
        BitSet rare = new BitSet();
        int ranges = cuts.isEmpty() ? 0 : cuts.size() + 1;
        if (values.size() > Math.max(kept, ranges) + 1) {
            IntStream.range(ranges, values.size())
                    .boxed()
                    .sorted(Comparator.comparing(
                            value -> values.names().get(value).equalsIgnoreCase(OTHER) ? 0 : -values.counts()[value]))
                    .skip(Math.max(0, kept - ranges))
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
            double plain = (own.notation().isDate() ? own : own.in(Notation.POINT)).parse(text.strip());
            double cut = Double.isNaN(plain) ? own.parse(text.strip()) : plain;
            if (Double.isNaN(cut)) {
                throw new BadInputException("%s cannot be cut at \"%s\". Give %s."
                        .formatted(
                                column.name(),
                                text,
                                own.notation().isDate() ? "a date such as 2024-12-31" : "a number"));
            }
            cuts.add(cut);
        }
        return cuts;
    }
}
