package org.plpexplorer.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Words;

/**
 * An attribute: named values, or a number. Everywhere else a value is its index in this list.
 *
 * @param values their names; the empty string is the value of an empty cell. A numeric attribute may have a few too,
 *     for words such as "unknown" that stand in some cells instead of a number.
 * @param aliases other spellings, each with the name of the value it stands for, as when rare values are grouped
 * @param quantity null unless the attribute is a number
 */
public record Attribute(
        String name,
        List<String> values,
        Map<String, String> aliases,
        @Nullable Quantity quantity) {
    /** Stands for a value that is not in the list, and is the value of every number. */
    public static final int UNSEEN = -1;

    /** The most values that one attribute may have. */
    public static final int MAX_VALUES = 5_000;

    /** How an empty cell is shown. */
    public static final String EMPTY = "(empty)";

    public Attribute {
        values = List.copyOf(values);
        aliases = Map.copyOf(aliases);
        if (name.isBlank()) {
            throw new BadInputException("An attribute needs a name.");
        }
        if ((values.isEmpty() && quantity == null) || values.size() > MAX_VALUES) {
            throw new BadInputException("%s has %s; an attribute needs between 1 and %s."
                    .formatted(name, Words.count(values.size(), "value"), Words.number(MAX_VALUES)));
        }
        Set<String> seen = new HashSet<>();
        for (String value : values) {
            if (!seen.add(value.strip())) {
                throw new BadInputException("%s has the value \"%s\" twice.".formatted(name, value));
            }
        }
        if (!aliases.isEmpty() && !new HashSet<>(values).containsAll(aliases.values())) {
            throw new BadInputException("An alias of " + name + " stands for a value that it does not have.");
        }
    }

    public Attribute(String name, List<String> values) {
        this(name, values, Map.of(), null);
    }

    public static Attribute of(String name, String... values) {
        return new Attribute(name, List.of(values));
    }

    public static Attribute number(String name, Quantity quantity) {
        return new Attribute(name, List.of(), Map.of(), quantity);
    }

    public boolean isNumeric() {
        return quantity != null;
    }

    /** How its numbers are written and usually cut. */
    public Quantity numbers() {
        return quantity == null ? Quantity.UNKNOWN : quantity;
    }

    /** The number of named values. */
    public int size() {
        return values.size();
    }

    /** A value as it is shown to people. */
    public String label(int value) {
        if (value == UNSEEN) {
            return isNumeric() ? EMPTY : "(unknown)";
        }
        return values.get(value).isEmpty() ? EMPTY : values.get(value);
    }

    /** The number if there is one, and otherwise the value. */
    public String label(int value, double number) {
        return Double.isNaN(number) ? label(value) : numbers().show(number);
    }

    /**
     * A function from a value's name or alias to the value, or to {@link #UNSEEN}. An exact match comes first;
     * otherwise letter case and outer spaces do not count.
     */
    public ToIntFunction<String> finder() {
        Map<String, Integer> exact = new HashMap<>();
        Map<String, Integer> byKey = new HashMap<>();
        for (int value = size() - 1; value >= 0; value--) {
            exact.put(values.get(value), value);
            byKey.putIfAbsent(Words.key(label(value)), value);
            byKey.put(Words.key(values.get(value)), value);
        }
        aliases.forEach((alias, value) -> byKey.putIfAbsent(Words.key(alias), exact.get(value)));
        return text -> {
            Integer value = exact.get(text);
            return value != null ? value : byKey.getOrDefault(Words.key(text), UNSEEN);
        };
    }

    /**
     * This attribute plus the values of another that it lacks. If both are numbers and this one's format is unknown, it
     * takes the other's instead.
     */
    public Attribute widenedBy(Attribute other) {
        if (isNumeric() || other.isNumeric()) {
            return Quantity.UNKNOWN.equals(quantity) && other.isNumeric()
                    ? new Attribute(name, values, aliases, other.quantity)
                    : this;
        }
        ToIntFunction<String> finder = finder();
        return new Attribute(
                name,
                Stream.concat(
                                values.stream(),
                                other.values.stream().filter(value -> finder.applyAsInt(value) == UNSEEN))
                        .limit(MAX_VALUES)
                        .toList(),
                aliases,
                null);
    }
}
