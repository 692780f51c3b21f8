package org.plpexplorer.cases;

import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalDouble;
import org.plpexplorer.cases.space.Setting;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Words;

/**
 * Something that describes problems.
 *
 * @param values the names of a nominal feature's values; empty for a numeric one
 * @param weight how much it counts in the distance between problems, unless that is left to the method
 */
public record Feature(String name, List<String> values, OptionalDouble weight) {
    private static final double MAX_WEIGHT = 100;

    public Feature {
        values = List.copyOf(values);
        if (!(weight.orElse(0) >= 0 && weight.orElse(0) <= MAX_WEIGHT)) {
            throw new BadInputException(
                    "The weight of %s must be between 0 and %s.".formatted(name, Words.number(MAX_WEIGHT)));
        }
    }

    public Feature(String name, List<String> values) {
        this(name, values, OptionalDouble.empty());
    }

    /** The place of the feature with a name, or an error that lists them. */
    public static int indexOf(String name, List<Feature> features) {
        List<String> names = features.stream().map(Feature::name).toList();
        int found = names.stream().map(Words::key).toList().indexOf(Words.key(name));
        if (found < 0) {
            throw new BadInputException(
                    "There is no feature \"%s\". The features are %s.".formatted(name, Words.list(names)));
        }
        return found;
    }

    public Feature withWeight(OptionalDouble other) {
        return new Feature(name, values, other);
    }

    /** Whether the user has left it out of the distance. */
    public boolean isIgnored() {
        return weight.orElse(1) == 0;
    }

    public static Feature numeric(String name) {
        return new Feature(name, List.of());
    }

    public static Feature nominal(String name, String... values) {
        return new Feature(name, List.of(values));
    }

    public boolean isNumeric() {
        return values.isEmpty();
    }

    /** Whether a problem may have this value. */
    boolean allows(double value) {
        return Double.isNaN(value)
                || (isNumeric()
                        ? Math.abs(value) < 1e150
                        : value >= 0 && value < values.size() && value == Math.rint(value));
    }

    /** The value that a text stands for; unknown if it is empty. */
    public double parse(String text) {
        if (text.isBlank()) {
            return Problem.UNKNOWN;
        }
        if (isNumeric()) {
            double number = Spelling.guess(List.of(text.strip())).parse(text.strip());
            if (Double.isNaN(number) || !allows(number)) {
                throw new BadInputException("%s needs a number, not \"%s\".".formatted(name, text));
            }
            return number;
        }
        int value = values.stream().map(Words::key).toList().indexOf(Words.key(text));
        if (value < 0) {
            throw new Setting(name, text).unknownAmong(values);
        }
        return value;
    }

    /** A problem's value in words; empty if it is unknown. */
    public String describe(double value) {
        if (Double.isNaN(value)) {
            return "";
        }
        return isNumeric() ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() : values.get((int) value);
    }
}
