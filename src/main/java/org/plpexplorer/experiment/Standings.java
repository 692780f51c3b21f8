package org.plpexplorer.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.figure.RankFigure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;

/**
 * How the learners of an experiment stand over its datasets, at the end of the curves. Each dataset counts once, and
 * only if every learner was measured on it.
 */
public final class Standings {
    private static final double LEAST_P = 0.0001;

    /** With fewer datasets, even a learner that wins on all does not reach the 5% level. */
    private static final int FEWEST_FOR_WILCOXON = 6;

    private final Readings readings;
    private final Measure measure;
    private final List<Contender> learners;

    /** For each dataset that counts, the learners' means. */
    private final List<double[]> means;

    public Standings(Readings readings, Measure measure) {
        this.readings = readings;
        this.measure = measure;
        learners = readings.experiment().contenders();
        means = IntStream.range(0, readings.datasets().size())
                .mapToObj(dataset -> IntStream.range(0, learners.size())
                        .mapToDouble(entry ->
                                measure.of(readings.last(dataset, entry)).mean())
                        .toArray())
                .filter(row -> Arrays.stream(row).allMatch(Double::isFinite))
                .toList();
    }

    /** Empty with fewer than two learners or datasets. */
    private Optional<RankTests.Friedman> friedman() {
        return learners.size() < 2 || means.size() < 2
                ? Optional.empty()
                : Optional.of(RankTests.friedman(means.stream()
                        .map(row -> Arrays.stream(row).map(mean -> -gain(mean)).toArray())
                        .toList()));
    }

    /** More accuracy is better, and less size and time. */
    private double gain(double amount) {
        return measure.isPercent() ? amount : -amount;
    }

    /** The critical-difference diagram, if there is anything to rank. */
    public Optional<RankFigure> figure() {
        List<Integer> looks = Looks.of(learners);
        return friedman()
                .map(test -> new RankFigure(
                        measure.title() + ": ranks over " + Words.count(means.size(), "dataset"),
                        "%s %s%s, seed %d. %s %s"
                                .formatted(
                                        readings.briefProtocolWords(any -> true),
                                        hasCurves() ? "At the end of each curve, means of " : "Means of ",
                                        readings.repeatsWords(any -> true),
                                        readings.experiment().seed(),
                                        "Friedman's " + pWords(test).replace(' ', '\u00a0') + ".",
                                        test.p() < RankTests.LEVEL
                                                ? "Bars join what Nemenyi's test does not tell apart at 5%."
                                                : "So no difference is shown at 5%."),
                        IntStream.range(0, learners.size())
                                .mapToObj(i -> new RankFigure.Placed(
                                        learners.get(i).title(),
                                        looks.get(i),
                                        test.ranks().get(i)))
                                .toList(),
                        RankTests.criticalDifference(learners.size(), means.size()),
                        test.p() < RankTests.LEVEL));
    }

    private String words(RankTests.Friedman test) {
        return "Friedman's test: chi-squared(%d) = %s, %s."
                .formatted(learners.size() - 1, TextTable.decimal(test.chiSquared(), 2), pWords(test));
    }

    private static String pWords(RankTests.Friedman test) {
        return test.p() < LEAST_P ? "p < " + TextTable.decimal(LEAST_P, 4) : "p = " + chance(test.p());
    }

    private static String chance(double p) {
        return (p < LEAST_P ? "<" : "") + TextTable.decimal(Math.max(p, LEAST_P), 4);
    }

    private boolean hasCurves() {
        return readings.experiment().kind() != Experiment.Kind.TABLE;
    }

    /** A row for each dataset, and below them the mean, the ranks, and the tests against the learner at a place. */
    public TextTable table(int against) {
        // A hand-built tree has a column too, though only on its own dataset.
        List<String> columns = Stream.concat(
                        learners.stream().map(Contender::title),
                        readings.datasets().stream()
                                .flatMap(data -> data.lines().stream())
                                .map(Subject.Stamp::name)
                                .distinct())
                .toList();
        List<String> headings = new ArrayList<>(List.of("Dataset"));
        if (hasCurves()) {
            headings.add(readings.experiment().kind() == Experiment.Kind.FOREST_SIZE ? "Trees" : "Examples");
        }
        int first = headings.size();
        columns.forEach(name -> headings.addAll(
                List.of(TextTable.heading(name, "Mean"), TextTable.heading(name, measure.hasMargin() ? "±" : "SD"))));
        List<List<String>> rows = new ArrayList<>();
        IntStream.range(0, readings.datasets().size()).forEach(dataset -> rows.add(row(dataset, columns)));
        summaries(against).forEach((name, cell) -> {
            List<String> row = new ArrayList<>(Collections.nCopies(headings.size(), ""));
            row.set(0, name);
            IntStream.range(0, learners.size()).forEach(entry -> row.set(first + 2 * entry, cell.apply(entry)));
            rows.add(row);
        });
        String tests = friedman()
                .map(test -> (means.size() < FEWEST_FOR_WILCOXON
                                ? " %s Wins and losses are against %s; Wilcoxon's test needs six datasets."
                                : " %s Wins, losses and Wilcoxon's signed-rank test are against %s; Holm's p allows for the number of such tests.")
                        .formatted(words(test), learners.get(against).title()))
                .orElse("");
        return new TextTable(
                measure.axis(),
                "%s Means of %s, seed %d. %s%s"
                        .formatted(
                                readings.protocolWords(any -> true),
                                readings.repeatsWords(any -> true),
                                readings.experiment().seed(),
                                measure.hasMargin() ? readings.marginWords() : "SD is the standard deviation.",
                                tests),
                headings,
                rows);
    }

    private List<String> row(int dataset, List<String> columns) {
        List<String> row =
                new ArrayList<>(List.of(readings.datasets().get(dataset).name()));
        if (hasCurves()) {
            row.add(String.valueOf(readings.lastSize(dataset)));
        }
        List<String> entries = readings.entries(dataset);
        for (int column = 0; column < columns.size(); column++) {
            int entry = column < learners.size() ? column : entries.lastIndexOf(columns.get(column));
            List<Reading> repeats =
                    entry < Math.min(column, learners.size()) ? List.of() : readings.last(dataset, entry);
            row.add(TextTable.decimal(measure.of(repeats).mean(), 2));
            row.add(TextTable.decimal(readings.reach(repeats, measure), 2));
        }
        return row;
    }

    /** By the name of each row under the datasets, its cell for the learner at a place. */
    private Map<String, IntFunction<String>> summaries(int against) {
        Map<String, IntFunction<String>> rows = new LinkedHashMap<>();
        rows.put(
                TextTable.MEAN,
                entry -> TextTable.decimal(
                        means.stream().mapToDouble(row -> row[entry]).average().orElse(Double.NaN), 2));
        friedman().ifPresent(test -> {
            IntFunction<DoubleStream> leads =
                    entry -> means.stream().mapToDouble(row -> gain(row[entry] - row[against]));
            IntToDoubleFunction p =
                    entry -> RankTests.wilcoxon(leads.apply(entry).toArray());
            double[] all = IntStream.range(0, learners.size())
                    .filter(entry -> entry != against)
                    .mapToDouble(p)
                    .toArray();
            BiConsumer<String, IntFunction<String>> ofOthers =
                    (name, cell) -> rows.put(name, entry -> entry == against ? "" : cell.apply(entry));
            rows.put("Average rank", entry -> TextTable.decimal(test.ranks().get(entry), 2));
            ofOthers.accept("Wins", entry -> String.valueOf(RankTests.above(leads.apply(entry))));
            ofOthers.accept(
                    "Losses",
                    entry -> String.valueOf(RankTests.above(leads.apply(entry).map(lead -> -lead))));
            if (means.size() >= FEWEST_FOR_WILCOXON) {
                ofOthers.accept("Wilcoxon's p", entry -> chance(p.applyAsDouble(entry)));
                ofOthers.accept("Holm's p", entry -> chance(RankTests.holm(p.applyAsDouble(entry), all)));
            }
        });
        return rows;
    }
}
