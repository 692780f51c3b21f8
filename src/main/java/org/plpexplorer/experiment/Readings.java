package org.plpexplorer.experiment;

import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Influence;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.SplitMargin;
import org.plpexplorer.figure.Mean;
import org.plpexplorer.figure.Result;
import org.plpexplorer.table.Words;

/**
 * The result of an experiment: every reading, by dataset, learner, size and repeat.
 *
 * @param complete false while it runs and after it was stopped
 */
public record Readings(Experiment experiment, List<Subject.Trace> datasets, List<Reading> all, boolean complete)
        implements Result {

    /** From fewer repeats, Student's t gives intervals that say nothing. */
    private static final int FEWEST_FOR_MARGIN = 5;

    public Readings {
        datasets = List.copyOf(datasets);
        all = all.stream().sorted(Reading.ORDER).toList();
    }

    @Override
    public String summary() {
        return Words.count(experiment.contenders().size(), "learner") + (complete ? "" : ", stopped");
    }

    /** Such as "Learning curve, Wine". */
    public String title() {
        return experiment.kind().title() + ", "
                + (datasets.size() == 1 ? datasets.get(0).name() : Words.count(datasets.size(), "dataset"));
    }

    /** The protocol in plain words, as it applies to some of the datasets. */
    String protocolWords(IntPredicate shown) {
        boolean drawn = experiment.kind() == Experiment.Kind.TRAINING_SIZE;
        if (experiment.protocol() == Protocol.PAIRS) {
            return "The paper's pairs: learned from " + (drawn ? "pairs drawn at random" : "70% of the pairs")
                    + ", tested on the rest, so test outcomes can occur in training.";
        }
        return "Unseen %s: learned from %s70%% of the %1$s, tested on the pairs among the other 30%%."
                .formatted(heldOut(shown), drawn ? "pairs drawn among " : "");
    }

    /** The same in a few words, for a figure's caption. */
    String briefProtocolWords(IntPredicate shown) {
        return experiment.protocol() == Protocol.PAIRS
                ? "The paper's pairs: test outcomes can occur in training."
                : "Unseen " + heldOut(shown) + ", 70/30 splits.";
    }

    private String heldOut(IntPredicate shown) {
        return IntStream.range(0, datasets.size())
                .filter(shown)
                .mapToObj(dataset -> datasets.get(dataset).study() ? "tasks" : "outcomes")
                .distinct()
                .sorted()
                .collect(Collectors.joining(" or "));
    }

    /** The names of a dataset's learners and then of its lines. */
    List<String> entries(int dataset) {
        return Stream.concat(
                        experiment.contenders().stream().map(Contender::title),
                        datasets.get(dataset).lines().stream().map(Subject.Stamp::name))
                .toList();
    }

    /** The name of what a reading is of. */
    public String nameOf(Reading reading) {
        List<Contender> contenders = experiment.contenders();
        if (reading.entry() >= contenders.size()) {
            return entries(reading.dataset()).get(reading.entry());
        }
        Contender contender = contenders.get(reading.entry());
        boolean single = experiment.kind() == Experiment.Kind.FOREST_SIZE
                && reading.size() == Reading.WHOLE
                && contender.forest();
        return single ? ((Contender.Learner) contender).single().title() : contender.title();
    }

    /** The repeats of one learner or line on one dataset, by size. */
    NavigableMap<Integer, List<Reading>> bySize(int dataset, int entry) {
        return all.subList(startOf(dataset, entry), startOf(dataset, entry + 1)).stream()
                .collect(Collectors.groupingBy(Reading::size, TreeMap::new, Collectors.toList()));
    }

    private int startOf(int dataset, int entry) {
        Reading before = new Reading(dataset, entry, -1, 0, 0, 0, 0, 0, 0, false, Influence.UNKNOWN);
        return -1 - Collections.binarySearch(all, before, Reading.ORDER);
    }

    /** The repeats at one size. */
    public List<Reading> at(int dataset, int entry, int size) {
        return bySize(dataset, entry).getOrDefault(size, List.of());
    }

    /** The largest size that every curve of a dataset has reached; {@link Reading#WHOLE} if there are no curves. */
    public int lastSize(int dataset) {
        return IntStream.range(0, experiment.contenders().size())
                .mapToObj(entry -> bySize(dataset, entry))
                .filter(sizes -> !sizes.isEmpty() && sizes.lastKey() != Reading.WHOLE)
                .mapToInt(NavigableMap::lastKey)
                .min()
                .orElse(Reading.WHOLE);
    }

    /** The repeats at the end of a curve, or of something that is on no curve. */
    public List<Reading> last(int dataset, int entry) {
        boolean onCurve = entry < experiment.contenders().size()
                && (experiment.kind() == Experiment.Kind.TRAINING_SIZE
                        || (experiment.kind() == Experiment.Kind.FOREST_SIZE
                                && experiment.contenders().get(entry).forest()));
        int size = onCurve ? lastSize(dataset) : Reading.WHOLE;
        return onCurve && size == Reading.WHOLE ? List.of() : at(dataset, entry, size);
    }

    /** The repeat whose accuracy is nearest the mean, which stands best for a point. */
    public static Reading typical(List<Reading> repeats) {
        double mean = Measure.ACCURACY.of(repeats).mean();
        return Collections.min(
                repeats, Comparator.comparingDouble(reading -> Math.abs(Measure.ACCURACY.of(reading) - mean)));
    }

    /** How much more one has than the other, repeat by repeat, over the repeats that both have. */
    static Mean difference(List<Reading> one, List<Reading> other, Measure measure) {
        return difference(one, other, reading -> measure.of(reading));
    }

    private static Mean difference(List<Reading> one, List<Reading> other, ToDoubleFunction<Reading> value) {
        return Mean.of(
                paired(one, other, (own, rival) -> value.applyAsDouble(own) - value.applyAsDouble(rival)).stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray());
    }

    private static <T> List<T> paired(List<Reading> one, List<Reading> other, BiFunction<Reading, Reading, T> both) {
        Map<Integer, Reading> others =
                other.stream().collect(Collectors.toMap(Reading::repeat, own -> own, (a, b) -> a));
        return one.stream()
                .flatMap(own -> Stream.ofNullable(others.get(own.repeat())).map(rival -> both.apply(own, rival)))
                .toList();
    }

    /** How far a mean's band reaches: the 95% margin of an accuracy, or else the standard deviation. NaN for too few repeats. */
    double reach(List<Reading> repeats, Measure measure) {
        Mean mean = measure.of(repeats);
        if (!measure.hasMargin()) {
            return mean.count() < 2 ? Double.NaN : mean.spread();
        }
        return margin(
                mean,
                Math.max(mean.mean(), 100 - mean.mean()),
                () -> SplitMargin.of(
                        mean,
                        Mean.of(repeats.stream()
                                .mapToDouble(own -> 100 * own.undecided())
                                .toArray()),
                        repeats.stream().map(Reading::influence).toList(),
                        drawn(repeats.get(0))));
    }

    /** The 95% margin of a {@link #difference} in accuracy. */
    double marginOfDifference(List<Reading> one, List<Reading> other) {
        Mean lead = difference(one, other, Measure.ACCURACY);
        List<Boolean> level = paired(one, other, (own, rival) -> own.test() == rival.test());
        return margin(
                lead,
                100,
                () -> SplitMargin.ofDifference(
                        lead,
                        difference(one, other, own -> 100 * own.undecided()),
                        paired(one, other, (own, rival) -> own.influence().minus(rival.influence())),
                        drawn(one.get(0)),
                        (double) Collections.frequency(level, true) / level.size(),
                        Math.hypot(
                                        Measure.ACCURACY.of(one).spread(),
                                        Measure.ACCURACY.of(other).spread())
                                / Math.sqrt(2)));
    }

    /** The paper's curves test on all of the table's pairs, so only their draws differ, and those are independent. */
    private double margin(Mean mean, double most, DoubleSupplier overSplits) {
        return mean.count() < FEWEST_FOR_MARGIN
                ? Double.NaN
                : Math.min(most, experiment.testsOnRest() ? mean.margin() : overSplits.getAsDouble());
    }

    /** How many pairs were drawn for a model on a curve; 0 if it had all. */
    private double drawn(Reading reading) {
        if (experiment.kind() == Experiment.Kind.TRAINING_SIZE || reading.size() == Reading.WHOLE) {
            return reading.size();
        }
        return (double) reading.size()
                * experiment.contenders().get(reading.entry()).sample();
    }

    /** A sentence on what stands after the ±. */
    String marginWords() {
        return experiment.repeats() < FEWEST_FOR_MARGIN
                ? "Margins (±) need at least " + Words.count(FEWEST_FOR_MARGIN, "repeat") + "."
                : "± is the 95% margin, "
                        + (experiment.testsOnRest()
                                ? "by Student's t."
                                : "corrected for overlapping splits after Nadeau and Bengio.");
    }

    /** Such as "20 repeats" or, if the points differ, "6 to 7 of 20 repeats". */
    String repeatsWords(IntPredicate dataset) {
        IntSummaryStatistics counts = all.stream()
                .filter(reading -> dataset.test(reading.dataset()))
                .collect(Collectors.groupingBy(
                        reading -> List.of(reading.dataset(), reading.entry(), reading.size()), Collectors.counting()))
                .values()
                .stream()
                .mapToInt(Long::intValue)
                .summaryStatistics();
        String wanted = Words.count(experiment.repeats(), "repeat");
        if (counts.getCount() == 0 || counts.getMin() == experiment.repeats()) {
            return wanted;
        }
        return counts.getMin() + (counts.getMin() == counts.getMax() ? "" : " to " + counts.getMax()) + " of " + wanted;
    }
}
