package org.plpexplorer.model;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Words;

/** Values required of some attributes. It keeps the order in which they were added, which equality ignores. */
public final class Condition {
    /** What {@link #valueOf} gives for an attribute that may have any value. */
    public static final int ANY = -2;

    public static final Condition ALWAYS = new Condition(new int[0], new int[0]);

    private final int[] attributes;
    private final int[] values;

    private Condition(int[] attributes, int[] values) {
        this.attributes = attributes;
        this.values = values;
    }

    public static Condition of(int attribute, int value) {
        return ALWAYS.and(attribute, value);
    }

    public boolean isAlways() {
        return attributes.length == 0;
    }

    public int size() {
        return attributes.length;
    }

    public IntStream attributes() {
        return Arrays.stream(attributes);
    }

    public int valueOf(int attribute) {
        for (int i = 0; i < attributes.length; i++) {
            if (attributes[i] == attribute) {
                return values[i];
            }
        }
        return ANY;
    }

    public boolean allows(int attribute, int value) {
        int required = valueOf(attribute);
        return required == ANY || required == value;
    }

    /** This condition and one more requirement, which replaces any other on the same attribute. */
    public Condition and(int attribute, int value) {
        Condition rest = without(attribute);
        int size = rest.size();
        Condition longer =
                new Condition(Arrays.copyOf(rest.attributes, size + 1), Arrays.copyOf(rest.values, size + 1));
        longer.attributes[size] = attribute;
        longer.values[size] = value;
        return longer;
    }

    public Condition and(Condition other) {
        Condition both = this;
        for (int i = 0; i < other.size(); i++) {
            if (valueOf(other.attributes[i]) != other.values[i]) {
                both = both.and(other.attributes[i], other.values[i]);
            }
        }
        return both;
    }

    public Condition without(int attribute) {
        if (valueOf(attribute) == ANY) {
            return this;
        }
        int[] kept = attributes().filter(other -> other != attribute).toArray();
        return new Condition(kept, Arrays.stream(kept).map(this::valueOf).toArray());
    }

    /** The attribute that was added last. For a path, that of the node above. */
    public int lastAttribute() {
        return attributes[size() - 1];
    }

    /** This condition without the requirement that was added last. For a path, the path to the node above. */
    public Condition parent() {
        return new Condition(Arrays.copyOf(attributes, size() - 1), Arrays.copyOf(values, size() - 1));
    }

    /** Whether some outcome meets both conditions. */
    public boolean overlaps(Condition other) {
        for (int i = 0; i < attributes.length; i++) {
            if (!other.allows(attributes[i], values[i])) {
                return false;
            }
        }
        return true;
    }

    /** In words, such as "BodyType is sedan and Price is low". */
    public String describe(Domain domain) {
        return Words.list(attributes()
                .mapToObj(a -> domain.get(a).name() + " is " + domain.get(a).label(valueOf(a)))
                .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Condition condition) || size() != condition.size()) {
            return false;
        }
        for (int i = 0; i < attributes.length; i++) {
            if (condition.valueOf(attributes[i]) != values[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < attributes.length; i++) {
            // Squared, or the sum would be the same for any two paths with the same total of values.
            long mixed = (attributes[i] * 8191L + values[i] + 2) * 0x9E3779B97F4A7C15L;
            hash += Long.hashCode(mixed * mixed);
        }
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(attributes) + "=" + Arrays.toString(values);
    }
}
