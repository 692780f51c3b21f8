package org.plpexplorer.io.read.values;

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
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Values;

/** Makes an attribute of a column whose values each stand for themselves. */
record Categories(Values values, Direction better) {
    /** What the rare values are called together. */
    static final String OTHER = "(other)";

    /** Values keep their names and their order. New ones come last, or go with the rare ones if those are grouped. */
    Coding.Coded like(Attribute before) {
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

        Optional<Order> pinned = better == Direction.UNKNOWN
                ? Optional.empty()
                : Optional.of(Order.startingWith(
                        Arrays.stream(better.bestFirst(values.ordered()))
                                .map(value -> codes[value])
                                .distinct()
                                .toArray(),
                        names.size()));
        return new Coding.Coded(rows(attribute, codes), pinned, 0);
    }

    /** The most common values stay apart, and the rest become one. */
    Coding.Coded keeping(int kept) {
        Column column = values.column();
        BitSet rare = rare(kept);
        List<String> names = new ArrayList<>();
        Map<String, String> aliases = new HashMap<>();
        int[] codes = new int[values.size()];
        for (int value = 0; value < codes.length; value++) {
            if (rare.get(value)) {
                codes[value] = values.size() - rare.cardinality();
                aliases.put(values.names().get(value), OTHER);
            } else {
                codes[value] = names.size();
                names.add(values.names().get(value));
            }
        }
        if (!rare.isEmpty()) {
            names.add(OTHER);
        }

        if (better != Direction.UNKNOWN && values.ordered() == 0) {
            throw new BadInputException(
                    "The values of %s have no known order, so neither lower nor higher can be better. Write them as numbers in one unit, or pin their order."
                            .formatted(column.name()));
        }
        int ordered = values.ordered() - rare.get(0, values.ordered()).cardinality();
        return new Coding.Coded(
                rows(new Attribute(column.name(), names, aliases, null), codes),
                better.order(ordered, names.size()),
                aliases.size());
    }

    private BitSet rare(int kept) {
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

    private Outcomes rows(Attribute attribute, int[] codeOfValue) {
        short[] rows = new short[values.column().size()];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = (short) codeOfValue[values.ofRow(row)];
        }
        return Outcomes.of(attribute, rows, Outcomes.NO_NUMBERS);
    }
}
