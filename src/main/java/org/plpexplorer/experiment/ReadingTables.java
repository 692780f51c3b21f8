package org.plpexplorer.experiment;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.figure.Mean;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;

/** An experiment's readings as tables. */
public final class ReadingTables {
    private ReadingTables() {}

    /** Learners by datasets, at the end of the curves, each against the learner at the given place. */
    public static TextTable summary(Readings readings, Measure measure, int against) {
        Experiment experiment = readings.experiment();
        int learners = experiment.contenders().size();
        int datasets = readings.datasets().size();
        List<String> headings = new ArrayList<>(List.of("Learner"));
        List<List<String>> rows = new ArrayList<>();
        experiment.contenders().forEach(contender -> rows.add(blankRow(contender.title(), datasets)));
        for (int dataset = 0; dataset < datasets; dataset++) {
            String group = readings.datasets().get(dataset).name() + sizeWords(readings, dataset);
            Stream.of("Mean", "SD", "Diff.", "±").forEach(part -> headings.add(TextTable.heading(group, part)));
            List<Reading> reference = readings.last(dataset, against);
            List<String> entries = readings.entries(dataset);
            for (int entry = 0; entry < entries.size(); entry++) {
                if (entry >= learners) {
                    rows.add(blankRow(entries.get(entry), datasets));
                }
                List<Reading> own = readings.last(dataset, entry);
                Mean estimate = measure.of(own);
                Mean difference = entry == against ? Mean.of() : Readings.difference(own, reference, measure);
                List<String> cells = List.of(
                        TextTable.decimal(estimate.mean(), 2),
                        estimate.count() < 2 ? "" : TextTable.decimal(estimate.spread(), 2),
                        TextTable.signed(difference.mean(), 2),
                        difference.count() < 2 ? "" : TextTable.decimal(readings.margin(difference, measure), 2));
                Collections.copy(
                        rows.get(entry < learners ? entry : rows.size() - 1).subList(1 + 4 * dataset, 5 + 4 * dataset),
                        cells);
            }
        }
        return new TextTable(
                measure.axis(),
                "%s Mean and standard deviation of %s, seed %d. Diff. is the difference from %s on the same splits, ± its 95%% confidence margin."
                        .formatted(
                                experiment.protocolWords(),
                                readings.repeatsWords(any -> true),
                                experiment.seed(),
                                experiment.contenders().get(against).title()),
                headings,
                rows);
    }

    private static List<String> blankRow(String name, int datasets) {
        List<String> row = new ArrayList<>(Collections.nCopies(1 + 4 * datasets, ""));
        row.set(0, name);
        return row;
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
                                estimate.margin(),
                                measure.percentile(repeats, 50)));
                    }
                }
            }
        }
        return new TextTable(
                measure.axis(),
                readings.experiment().protocolWords(),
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
                readings.experiment().protocolWords(),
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
                        "cut_short"),
                readings.all().stream()
                        .map(one -> row(
                                readings,
                                one,
                                one.repeat() + 1,
                                Measure.ACCURACY.of(one),
                                Measure.TRAINING.of(one),
                                one.modelSize(),
                                one.seconds(),
                                one.cutShort() ? 1 : 0))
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
