package org.plpexplorer.experiment;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.hipparchus.stat.StatUtils;
import org.plpexplorer.figure.Mean;

/** What a curve or a table shows of the models. */
public enum Measure {
    ACCURACY("Test accuracy", " (%)", reading -> 100 * reading.test()),
    TRAINING("Training accuracy", " (%)", reading -> 100 * reading.train()),
    SIZE("Model size", " (preferences)", Reading::modelSize),
    TIME("Learning time", " (ms)", reading -> 1000 * reading.seconds());

    private final String title;
    private final String unit;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final ToDoubleFunction<Reading> value;

    Measure(String title, String unit, ToDoubleFunction<Reading> value) {
        this.title = title;
        this.unit = unit;
        this.value = value;
    }

    public String title() {
        return title;
    }

    /** Its title with its unit. */
    String axis() {
        return title + unit;
    }

    boolean isPercent() {
        return this == ACCURACY || this == TRAINING;
    }

    /** Only held-out accuracy is an estimate for other data. The others are told with their spread. */
    boolean hasMargin() {
        return this == ACCURACY;
    }

    double of(Reading reading) {
        return value.applyAsDouble(reading);
    }

    /** NaN if nothing was measured. */
    double percentile(List<Reading> readings, double percent) {
        return StatUtils.percentile(
                readings.stream().mapToDouble(value).filter(Double::isFinite).toArray(), percent);
    }

    public Mean of(List<Reading> readings) {
        return Mean.of(readings.stream().mapToDouble(value).toArray());
    }
}
