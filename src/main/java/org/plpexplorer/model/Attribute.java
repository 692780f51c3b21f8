package org.plpexplorer.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.plpexplorer.table.Words;

/**
 * An attribute and its values. Everywhere else a value is its index in this list.
 *
 * @param values their names; the empty string is the value of an empty cell
 * @param cuts for an attribute cut from numbers, the ascending points at which a new range starts, so that value
 *     {@code i} is the range below {@code cuts[i]} and value {@code cuts.size()} the rest; otherwise empty
 * @param aliases other spellings, each with the name of the value it stands for, as when rare values are grouped
 */
public record Attribute(String name, List<String> values, List<Double> cuts, Map<String, String> aliases) {
    /** Stands for a value that is not in the list. It ranks last at every node. */
    public static final int UNSEEN = -1;

    /** The most values that one attribute may have. */
    public static final int MAX_VALUES = 5_000;

    public Attribute {
        values = List.copyOf(values);
        cuts = List.copyOf(cuts);
        aliases = Map.copyOf(aliases);
        if (name.isBlank()) {
            throw new BadInputException("An attribute needs a name.");
        }
        if (values.isEmpty() || values.size() > MAX_VALUES) {
            throw new BadInputException("%s has %s; an attribute needs between 1 and %s."
                    .formatted(name, Words.count(values.size(), "value"), Words.number(MAX_VALUES)));
        }
        Set<String> seen = new HashSet<>();
        for (String value : values) {
            if (!seen.add(Words.key(value))) {
                throw new BadInputException("%s has the value \"%s\" twice.".formatted(name, value));
            }
        }
        for (int i = 0; i < cuts.size(); i++) {
            if (i + 1 >= values.size() || !Double.isFinite(cuts.get(i)) || (i > 0 && cuts.get(i) <= cuts.get(i - 1))) {
                throw new BadInputException("The cut points of " + name + " must rise, with a value for each range.");
            }
        }
        if (!new HashSet<>(values).containsAll(aliases.values())) {
            throw new BadInputException("An alias of " + name + " stands for a value that it does not have.");
        }
    }

    public Attribute(String name, List<String> values) {
        this(name, values, List.of(), Map.of());
    }

    public static Attribute of(String name, String... values) {
        return new Attribute(name, List.of(values));
    }

    public int size() {
        return values.size();
    }

    /** A value as it is shown to people. */
    public String label(int value) {
        if (value == UNSEEN) {
            return "(unknown)";
        }
        return values.get(value).isEmpty() ? "(empty)" : values.get(value);
    }

    /** A function from a value's name or alias, in any letter case, to the value or {@link #UNSEEN}. */
    public ToIntFunction<String> finder() {
        Map<String, Integer> byKey = new HashMap<>();
        for (int value = 0; value < size(); value++) {
            byKey.putIfAbsent(Words.key(label(value)), value);
            byKey.put(Words.key(values.get(value)), value);
        }
        aliases.forEach((alias, value) -> byKey.putIfAbsent(Words.key(alias), byKey.get(Words.key(value))));
        return text -> byKey.getOrDefault(Words.key(text), UNSEEN);
    }

    /** The range that holds a number. Only for an attribute with cuts. */
    public int rangeOf(double number) {
        int range = 0;
        while (range < cuts.size() && number >= cuts.get(range)) {
            range++;
        }
        return range;
    }
}
