package org.plpexplorer.experiment;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.plpexplorer.figure.Mean;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;

/** An experiment's readings as tables. */
public final class ReadingTables {
    private ReadingTables() {}

    /** The table of a whole experiment: its {@link Standings}, or that of its one dataset. */
    public static TextTable summary(Readings readings, Measure measure, int against) {
        return readings.datasets().size() > 1
                ? new Standings(readings, measure).table(against)
                : ofDataset(readings, 0, measure, against);
    }

    /** The learners on one dataset, at the end of the curves, each against the learner at the given place. */
    public static TextTable ofDataset(Readings readings, int dataset, Measure measure, int against) {
        Experiment experiment = readings.experiment();
        List<String> headings = List.of("Learner", "Mean", "±", "SD", "Diff.", "Diff. ±");
        List<Integer> shown = measure.hasMargin() ? List.of(0, 1, 2, 3, 4, 5) : List.of(0, 1, 3, 4);
        UnaryOperator<List<String>> cut =
                cells -> shown.stream().map(cells::get).toList();
        List<String> entries = readings.entries(dataset);
        List<List<String>> rows = new ArrayList<>();
        for (int entry = 0; entry < entries.size(); entry++) {
            List<Reading> own = readings.last(dataset, entry);
            List<Reading> reference = entry == against ? List.of() : readings.last(dataset, against);
            Mean mean = measure.of(own);
            rows.add(cut.apply(List.of(
                    entries.get(entry),
                    TextTable.decimal(mean.mean(), 2),
                    TextTable.decimal(readings.reach(own, measure), 2),
                    mean.count() < 2 ? "" : TextTable.decimal(mean.spread(), 2),
                    TextTable.signed(
                            Readings.difference(own, reference, measure).mean(), 2),
                    TextTable.decimal(readings.marginOfDifference(own, reference), 2))));
        }
        return new TextTable(
                measure.axis() + " on " + readings.datasets().get(dataset).name() + sizeWords(readings, dataset),
                "%s Mean and standard deviation of %s, seed %d. Diff. is the difference from %s on the same splits.%s"
                        .formatted(
                                readings.protocolWords(place -> place == dataset),
                                readings.repeatsWords(place -> place == dataset),
                                experiment.seed(),
                                experiment.contenders().get(against).title(),
                                measure.hasMargin() ? " " + readings.marginWords() : ""),
                cut.apply(headings),
                rows);
    }

    private static String sizeWords(Readings readings, int dataset) {
        int size = readings.lastSize(dataset);
        return size == Reading.WHOLE
                ? ""
                : ", "
                        + Words.count(
                                size, readings.experiment().kind() == Experiment.Kind.FOREST_SIZE ? "tree" : "example");
    }

    /** Every point of every curve. */
    public static TextTable points(Readings readings, Measure measure) {
        List<List<String>> rows = new ArrayList<>();
        for (int dataset = 0; dataset < readings.datasets().size(); dataset++) {
            for (int entry = 0; entry < readings.entries(dataset).size(); entry++) {
                for (List<Reading> repeats : readings.bySize(dataset, entry).values()) {
                    Mean estimate = measure.of(repeats);
                    if (estimate.count() > 0) {
                        rows.add(row(
                                readings,
                                repeats.get(0),
                                estimate.count(),
                                estimate.mean(),
                                estimate.spread(),
                                measure.hasMargin() ? readings.reach(repeats, measure) : Double.NaN,
                                measure.percentile(repeats, 50)));
                    }
                }
            }
        }
        return new TextTable(
                measure.axis(),
                readings.protocolWords(any -> true),
                List.of(
                        "dataset",
                        "learner",
                        "protocol",
                        sizeHeading(readings),
                        "repeats",
                        "mean",
                        "sd",
                        "margin95",
                        "median"),
                rows);
    }

    /** Every reading. */
    public static TextTable raw(Readings readings) {
        return new TextTable(
                "Raw runs",
                readings.protocolWords(any -> true),
                List.of(
                        "dataset",
                        "learner",
                        "protocol",
                        sizeHeading(readings),
                        "repeat",
                        "test_accuracy",
                        "training_accuracy",
                        "model_size",
                        "seconds",
                        "cut_short",
                        "test_undecided"),
                readings.all().stream()
                        .map(one -> row(
                                readings,
                                one,
                                one.repeat() + 1,
                                Measure.ACCURACY.of(one),
                                Measure.TRAINING.of(one),
                                one.modelSize(),
                                one.seconds(),
                                one.cutShort() ? 1 : 0,
                                100 * one.undecided()))
                        .toList());
    }

    private static String sizeHeading(Readings readings) {
        return readings.experiment().kind() == Experiment.Kind.FOREST_SIZE ? "trees" : "examples";
    }

    private static List<String> row(Readings readings, Reading reading, double... numbers) {
        return Stream.concat(
                        Stream.of(
                                readings.datasets().get(reading.dataset()).name(),
                                readings.nameOf(reading),
                                Words.key(readings.experiment().protocol().name()),
                                reading.size() == Reading.WHOLE ? "" : String.valueOf(reading.size())),
                        Arrays.stream(numbers)
                                .mapToObj(number -> Double.isFinite(number)
                                        ? BigDecimal.valueOf(number)
                                                .setScale(6, RoundingMode.HALF_EVEN)
                                                .stripTrailingZeros()
                                                .toPlainString()
                                        : ""))
                .toList();
    }
}
