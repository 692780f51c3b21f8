package org.plpexplorer.cases;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.cases.space.Setting;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/**
 * A situation: for each feature a number, the index of a nominal value, or {@link #UNKNOWN}. The name is part of its
 * identity, so two people of the same age and region stay two problems.
 */
public final class Problem {
    public static final double UNKNOWN = Double.NaN;
    private static final int BRIEF = 6;

    private final String name;
    private final double[] values;

    public Problem(String name, double... values) {
        this.name = name;
        this.values = values.clone();
    }

    /** Reads what {@link #describe} writes. Features that are left out are unknown. */
    public static Problem parse(String name, String text, List<Feature> features) {

        double[] values = new double[features.size()];
        Arrays.fill(values, UNKNOWN);
        for (Setting setting : Setting.parseAll(text)) {
            int feature = Feature.indexOf(setting.name(), features);
            values[feature] = features.get(feature).parse(setting.value());
        }
        return new Problem(name, values);
    }

    public String name() {
        return name;
    }

    public int size() {
        return values.length;
    }

    public double get(int feature) {
        return values[feature];
    }

    /** A copy of all its values. */
    public double[] values() {
        return values.clone();
    }

    /** Its known values in a row, such as "Nights=3, Season=winter". */
    public String describe(List<Feature> features) {
        return settings(features, "=").collect(joining(", "));
    }

    /** Its first few known values, for a line in a list. */
    public String brief(List<Feature> features) {
        return settings(features, " ").limit(BRIEF).collect(joining(", ", "", size() > BRIEF ? ", …" : ""));
    }

    private Stream<String> settings(List<Feature> features, String sign) {
        return IntStream.range(0, size())
                .filter(f -> !Double.isNaN(values[f]))
                .mapToObj(f -> features.get(f).name() + sign + features.get(f).describe(values[f]));
    }

    /** Refuses a problem that these features do not describe. */
    public void requireFits(List<Feature> features) {
        if (size() != features.size()) {
            throw new BadInputException("The problem \"%s\" has %s for %s."
                    .formatted(name, Words.count(size(), "value"), Words.count(features.size(), "feature")));
        }
        for (int f = 0; f < size(); f++) {
            if (!features.get(f).allows(values[f])) {
                throw new BadInputException("The problem \"%s\" has %s for %s, which is out of range."
                        .formatted(name, values[f], features.get(f).name()));
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Problem problem && name.equals(problem.name) && Arrays.equals(values, problem.values);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return name + Arrays.toString(values);
    }
}
