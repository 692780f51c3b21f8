package org.plpexplorer.experiment;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.table.Words;

/** An experiment's readings as figures. */
public final class Curves {
    /** Sizes and times that differ by more than this factor get a log axis. */
    private static final double WIDE_RANGE = 50;

    /** From the first few repeats of a longer run, a band would only fill the figure. */
    private static final int FEWEST_FOR_BAND = 4;

    private Curves() {}

    /** The figure of one dataset. Its series are the entries that {@link #entries} gives. */
    public static Figure of(Readings readings, int dataset, Measure measure) {
        Experiment experiment = readings.experiment();
        List<Integer> curves = entries(experiment);
        List<Figure.Series> series = curves.stream()
                .map(entry -> series(readings, dataset, entry, measure))
                .toList();
        Map<String, Figure.Level> levels = new LinkedHashMap<>();
        for (int entry = 0; entry < readings.entries(dataset).size(); entry++) {
            List<Reading> whole = readings.at(dataset, entry, Reading.WHOLE);
            double mean = point(readings, Reading.WHOLE, whole, measure).mean();
            if (Double.isFinite(mean)) {
                boolean single = curves.contains(entry);
                String title = readings.nameOf(whole.get(0));
                String name = single && !title.endsWith(" tree") ? title + ", single tree" : title;
                levels.putIfAbsent(name, new Figure.Level(name, mean, lookOfLine(experiment, entry)));
            }
        }
        DoubleSummaryStatistics means = series.stream()
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(Figure.Point::mean)
                .summaryStatistics();
        boolean logY = !measure.isPercent() && means.getMin() > 0 && means.getMax() > WIDE_RANGE * means.getMin();
        boolean forests = experiment.kind() == Experiment.Kind.FOREST_SIZE;
        return new Figure(
                readings.datasets().get(dataset).name() + ": " + Words.key(measure.title()) + " by "
                        + (forests ? "forest size" : "training size"),
                subtitle(readings, dataset, measure, series) + (levels.isEmpty() ? "" : linesWords(readings, dataset)),
                new Figure.Axis(
                        forests ? "Trees in the forest" : "Training examples (pairs)",
                        !experiment.sizes().even()),
                new Figure.Axis(measure.axis(), logY),
                series,
                List.copyOf(levels.values()));
    }

    private static int lookOfLine(Experiment experiment, int entry) {
        if (entry >= experiment.contenders().size()) {
            return Figure.Level.OWN;
        }
        Contender contender = experiment.contenders().get(entry);
        return Looks.of(
                contender instanceof Contender.Learner learner && learner.forest() ? learner.single() : contender);
    }

    private static String linesWords(Readings readings, int dataset) {
        List<String> kinds = new ArrayList<>();
        if (readings.experiment().kind() == Experiment.Kind.FOREST_SIZE) {
            kinds.add("single trees from all training pairs");
        }
        if (!readings.datasets().get(dataset).lines().isEmpty()) {
            kinds.add("hand-built trees, on the same tests");
        }
        List<String> samples = readings.experiment().contenders().stream()
                .map(Contender::sample)
                .filter(sample -> sample > 0)
                .map(sample -> Words.number(sample))
                .distinct()
                .toList();
        return " Horizontal lines are " + Words.list(kinds) + "."
                + (samples.isEmpty() ? "" : " A bagged tree learns from " + String.join(" or ", samples) + " pairs.");
    }

    /** The places of the learners that have a curve. Among forests, the others are lines. */
    public static List<Integer> entries(Experiment experiment) {
        return IntStream.range(0, experiment.contenders().size())
                .filter(entry -> experiment.kind() != Experiment.Kind.FOREST_SIZE
                        || experiment.contenders().get(entry).forest())
                .boxed()
                .toList();
    }

    private static String subtitle(Readings readings, int dataset, Measure measure, List<Figure.Series> series) {
        Experiment experiment = readings.experiment();
        boolean time = measure == Measure.TIME;
        String band = " with "
                + (time ? "the middle half as" : measure.hasMargin() ? "95% confidence" : "one standard deviation as")
                + " bands";
        return "%s %s of %s%s, seed %d."
                .formatted(
                        readings.briefProtocolWords(place -> place == dataset),
                        time ? "Medians" : "Means",
                        readings.repeatsWords(place -> place == dataset),
                        series.stream()
                                        .flatMap(curve -> curve.points().stream())
                                        .anyMatch(point -> point.low() < point.high())
                                ? band
                                : "",
                        experiment.seed());
    }

    /** Times get the median and the quartiles: one pause of the machine would swamp the mean of so short a task. */
    private static Figure.Point point(Readings readings, int size, List<Reading> repeats, Measure measure) {
        Figure.Point point = measure == Measure.TIME
                ? new Figure.Point(
                        size,
                        measure.percentile(repeats, 50),
                        measure.percentile(repeats, 25),
                        measure.percentile(repeats, 75))
                : Figure.Point.around(size, measure.of(repeats).mean(), readings.reach(repeats, measure));
        return Double.isNaN(point.low())
                        || repeats.size() < Math.min(readings.experiment().repeats(), FEWEST_FOR_BAND)
                ? Figure.Point.at(size, point.mean())
                : point;
    }

    private static Figure.Series series(Readings readings, int dataset, int entry, Measure measure) {
        List<Figure.Point> points = readings.bySize(dataset, entry).tailMap(Reading.WHOLE, false).entrySet().stream()
                .map(at -> point(readings, at.getKey(), at.getValue(), measure))
                .filter(point -> Double.isFinite(point.mean()))
                .map(point -> point.within(0, measure.isPercent() ? 100 : Double.MAX_VALUE))
                .toList();
        List<Contender> contenders = readings.experiment().contenders();
        return new Figure.Series(
                contenders.get(entry).title(), points, Looks.of(contenders).get(entry));
    }
}
