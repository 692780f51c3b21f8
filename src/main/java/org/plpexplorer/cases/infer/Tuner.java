package org.plpexplorer.cases.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.space.DistanceCounts;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.task.Progress;

/**
 * Chooses the tuned method's settings by leaving one case out at a time: the best neighbourhood is the one whose
 * average comes closest to what the left-out case's own preferences say. A case is tested under a metric that was
 * learned without it. Only a sample is left out, so the cost is linear in the size of the case base.
 */
final class Tuner {
    /** Fewer cases cannot test each other: each has too large a part in the prior. */
    private static final int FEWEST_CASES = 8;

    private static final int MOST_LEFT_OUT = 600;
    private static final int MOST_LEARNED_FROM = 5_000;
    private static final int FOLDS = 4;
    private static final int[] COUNTS = {3, 6, 10, 16, 25, 40, 64, 100};

    /** A feature's weight is its relevance to one of these powers; 0 weighs all alike. */
    private static final double[] POWERS = {0, 0.5, 1.5};

    private static final double[] ADAPTATIONS = {0, 0.5, 1};

    private static final Comparator<Trial> MERIT =
            Comparator.comparingDouble(Trial::explained).thenComparingInt(Trial::count);

    private final CaseBase base;
    private final Population population;
    private final Retrieval table;
    private final double[][] deviations;
    private final int[] sample;
    private final int leftOut;

    /**
     * One neighbourhood, tried on the left-out cases.
     *
     * @param slope of the regression of their deviations on the predicted ones; 0 unless it is clearly positive
     * @param explained how much of their squared deviations that removes
     * @param reach a distance well beyond that of any left-out case from its nearest neighbours
     */
    private record Trial(
            double power,
            int count,
            double adaptation,
            List<double[]> predicted,
            double slope,
            double explained,
            double reach) {}

    private Tuner(CaseBase base, Population population, Progress progress) {
        this.base = base;
        this.population = population;
        table = new Retrieval(base.features(), base.cases(), Retrieval.Scaling.STANDARD_DEVIATION);
        deviations = new double[base.size()][];
        for (int i = 0; i < base.size(); i++) {
            progress.check();
            deviations[i] = population.deviation(base.cases().get(i));
        }
        sample = sample(base.size(), MOST_LEARNED_FROM);
        leftOut = Math.min(sample.length, MOST_LEFT_OUT);
    }

    /** All the numbers below a size in a fixed random order, or so many of them. */
    static int[] sample(int size, int most) {
        return Arrays.copyOf(Shuffle.permutation(size, new SplittableRandom(size)), Math.min(size, most));
    }

    /** Fits to informative cases. A count of 0 leaves the number of neighbours open. */
    static TunedMethod fit(CaseBase base, int count, Progress progress) {
        int[] counts = count == 0 ? COUNTS : new int[] {count};
        Population population = Population.fit(base, progress.part(0, 0.2));
        if (base.size() < FEWEST_CASES) {
            TunedMethod.Neighbourhood untested = new TunedMethod.Neighbourhood(
                    Metric.plain(base.features()), counts[0], 0, 1, Double.POSITIVE_INFINITY);
            return new TunedMethod(population, untested, new Precision(population.beta(), 0));
        }
        Tuner tuner = new Tuner(base, population, progress);
        return tuner.method(tuner.best(counts, progress.part(0.3, 1)), progress);
    }

    private MetricLearner learnerWithout(IntPredicate place, Progress progress) {
        int[] rows = IntStream.range(0, sample.length)
                .filter(place.negate())
                .map(i -> sample[i])
                .toArray();
        return new MetricLearner(base.features(), table, deviations, rows, progress);
    }

    private Trial best(int[] counts, Progress progress) {
        List<MetricLearner> learners = IntStream.range(0, FOLDS)
                .mapToObj(fold -> learnerWithout(i -> i < leftOut && i % FOLDS == fold, progress))
                .toList();
        List<Trial> best = new ArrayList<>();
        for (double power : POWERS) {
            progress.report((double) best.size() / POWERS.length, "Choosing neighbours and weights");
            List<Retrieval> retrievals = learners.stream()
                    .map(learner -> table.under(learner.metric(power)))
                    .toList();
            List<List<Retrieval.Hit>> hits = IntStream.range(0, leftOut)
                    .parallel()
                    .mapToObj(i -> {
                        progress.check();
                        return retrievals
                                .get(i % FOLDS)
                                .nearest(
                                        base.cases().get(sample[i]).problem(),
                                        counts[counts.length - 1] + 1,
                                        other -> other != sample[i]);
                    })
                    .toList();
            best.add(Arrays.stream(counts)
                    .boxed()
                    .flatMap(count -> trials(power, count, retrievals, hits, progress).stream())
                    .max(MERIT)
                    .orElseThrow());
        }
        return Collections.max(best, MERIT);
    }

    private List<Trial> trials(
            double power, int count, List<Retrieval> retrievals, List<List<Retrieval.Hit>> hits, Progress progress) {
        int traits = base.space().traits();
        double[][] means = new double[leftOut][];
        double[][] differences = new double[leftOut][];
        double farthest = 0;
        for (int i = 0; i < leftOut; i++) {
            progress.check();
            List<Retrieval.Hit> found = hits.get(i);
            double[] weights = TunedMethod.weights(found, count);
            means[i] =
                    Vectors.mean(traits, weights, n -> deviations[found.get(n).index()]);
            differences[i] = retrievals
                    .get(i % FOLDS)
                    .difference(
                            base.cases().get(sample[i]).problem(),
                            traits,
                            weights,
                            n -> found.get(n).index());
            farthest =
                    Math.max(farthest, found.get(Math.min(2, found.size() - 1)).distance());
        }
        List<Trial> trials = new ArrayList<>();
        for (double adaptation : ADAPTATIONS) {
            List<double[]> predicted = new ArrayList<>();
            double agreement = 0;
            double scatter = 0;
            double size = 0;
            for (int i = 0; i < leftOut; i++) {
                double[] adapted = means[i].clone();
                Vectors.add(adapted, adaptation, differences[i]);
                double product = Vectors.dot(adapted, deviations[sample[i]]);
                predicted.add(adapted);
                agreement += product;
                scatter += product * product;
                size += Vectors.dot(adapted, adapted);
            }
            // Many neighbourhoods are tried, so one within two standard errors of nothing is taken for nothing.
            double slope = agreement > 2 * Math.sqrt(scatter) ? agreement / size : 0;
            trials.add(new Trial(power, count, adaptation, predicted, slope, slope * agreement, 2 * farthest));
        }
        return trials;
    }

    /**
     * Beliefs deviate less from the prior than the ideals behind them do, by a known ratio of variances, which the gain
     * undoes. Beta is then fitted to the left-out cases' preferences, so that the probabilities are calibrated.
     */
    private TunedMethod method(Trial trial, Progress progress) {
        double revealed = Arrays.stream(deviations)
                        .mapToDouble(row -> Vectors.dot(row, row))
                        .average()
                        .orElse(0)
                / population.variance();
        double gain = trial.slope() == 0 ? 0 : trial.slope() / Math.min(1, revealed);
        DistanceCounts margins = new DistanceCounts();
        for (int i = 0; i < leftOut; i++) {
            progress.check();
            Belief belief = population.shifted(trial.predicted().get(i), gain);
            for (Preference pair : base.cases().get(sample[i]).asPairs(base.space())) {
                margins.add(Math.rint(1e4 * (belief.distance(pair.worse()) - belief.distance(pair.better()))) / 1e4, 1);
            }
        }
        Precision fitted = Precision.fit(margins, Precision.Choices.NONE);
        // The prior has seen these cases, so each of its free parameters is charged for, as in Akaike's criterion.
        Precision heldOut = new Precision(
                fitted.beta(), fitted.support() - base.space().domain().size());
        Metric metric = learnerWithout(none -> false, progress).metric(trial.power());
        return new TunedMethod(
                population,
                new TunedMethod.Neighbourhood(metric, trial.count(), trial.adaptation(), gain, trial.reach()),
                heldOut);
    }
}
