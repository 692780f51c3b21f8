package org.plpexplorer.cases.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.space.Histogram;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.task.Progress;

/**
 * Chooses the tuned method's settings by leaving one case out at a time: the best neighbourhood is the one whose
 * average comes closest to what the left-out case's own preferences say. A sample of the cases is left out, so the
 * cost is linear in the size of the case base.
 */
final class Tuner {
    /** Fewer cases cannot test each other: each has too large a part in the prior. */
    private static final int FEWEST_CASES = 8;

    private static final int MOST_LEFT_OUT = 600;
    private static final int[] COUNTS = {3, 6, 10, 16, 25, 40, 64, 100};

    /** A feature's weight is its relevance to one of these powers; 0 weighs all alike. */
    private static final double[] POWERS = {0, 0.5, 1, 2};

    private final CaseBase base;
    private final Population population;
    private final Retrieval retrieval;
    private final double[][] deviations;
    private final int[] leftOut;

    /**
     * One neighbourhood, tried on the left-out cases.
     *
     * @param slope of the regression of their deviations on the predicted ones; 0 unless it is clearly positive
     * @param explained how much of their squared deviations that removes
     */
    private record Trial(
            List<Double> featureWeights,
            int count,
            List<double[]> predicted,
            double slope,
            double explained,
            double reach) {}

    private Tuner(CaseBase base, Progress progress) {
        this.base = base;
        population = Population.fit(base, progress);
        retrieval = new Retrieval(base.features(), base.cases(), Retrieval.Scaling.STANDARD_DEVIATION);
        deviations = new double[base.size()][];
        for (int i = 0; i < base.size(); i++) {
            progress.check();
            deviations[i] = population.deviation(base.cases().get(i));
        }
        leftOut = sample(base.size(), MOST_LEFT_OUT);
    }

    /** All the numbers below a size in a fixed random order, or so many of them. */
    static int[] sample(int size, int most) {
        return Arrays.copyOf(Shuffle.permutation(size, new SplittableRandom(size)), Math.min(size, most));
    }

    /** Fits to informative cases. A count of 0 leaves the number of neighbours open. */
    static TunedMethod fit(CaseBase base, int count, Progress progress) {
        Tuner tuner = new Tuner(base, progress.part(0, 0.3));
        double[] relevance = base.size() == 0
                ? new double[base.features().size()]
                : Relevance.of(base.features(), tuner.retrieval, tuner.deviations, progress);
        List<Trial> best = new ArrayList<>();
        for (int i = 0; i < POWERS.length; i++) {
            double power = POWERS[i];
            progress.report(0.3 + 0.7 * i / POWERS.length, "Choosing neighbours and weights");
            List<Double> weights =
                    Arrays.stream(relevance).mapToObj(r -> Math.pow(r, power)).toList();
            best.add(tuner.bestCount(weights, count == 0 ? COUNTS : new int[] {count}, progress));
        }
        return tuner.method(Collections.max(best, Comparator.comparingDouble(Trial::explained)));
    }

    private Trial bestCount(List<Double> featureWeights, int[] counts, Progress progress) {
        List<List<Retrieval.Hit>> hits = Arrays.stream(leftOut)
                .parallel()
                .mapToObj(row -> {
                    progress.check();
                    return retrieval.nearest(
                            base.cases().get(row).problem(),
                            counts[counts.length - 1] + 1,
                            featureWeights,
                            other -> other != row);
                })
                .toList();
        double reach = 2
                * hits.stream()
                        .flatMap(found -> found.stream().limit(3))
                        .mapToDouble(Retrieval.Hit::distance)
                        .max()
                        .orElse(0);
        return Arrays.stream(counts)
                .mapToObj(count -> trial(featureWeights, count, hits, reach, progress))
                .max(Comparator.comparingDouble(Trial::explained))
                .orElseThrow();
    }

    private Trial trial(
            List<Double> featureWeights, int count, List<List<Retrieval.Hit>> hits, double reach, Progress progress) {
        List<double[]> predicted = new ArrayList<>();
        double agreement = 0;
        double scatter = 0;
        double size = 0;
        for (int i = 0; i < leftOut.length; i++) {
            progress.check();
            List<Retrieval.Hit> found = hits.get(i);
            double[] mean = TunedMethod.mean(
                    base.space().traits(),
                    TunedMethod.weights(found, count),
                    n -> deviations[found.get(n).index()]);
            double product = Relevance.dot(mean, deviations[leftOut[i]]);
            predicted.add(mean);
            agreement += product;
            scatter += product * product;
            size += Relevance.dot(mean, mean);
        }
        // Many neighbourhoods are tried, so one within two standard errors of nothing is taken for nothing.
        double slope = agreement > 2 * Math.sqrt(scatter) ? agreement / size : 0;
        return new Trial(featureWeights, count, predicted, slope, slope * agreement, reach);
    }

    /**
     * Beliefs deviate less from the prior than the ideals behind them do, by a known ratio of variances, which the gain
     * undoes. Beta is then fitted to the left-out cases' preferences, so that the probabilities are calibrated.
     */
    private TunedMethod method(Trial trial) {
        double revealed = Arrays.stream(deviations)
                        .mapToDouble(row -> Relevance.dot(row, row))
                        .average()
                        .orElse(0)
                / population.variance();
        boolean tested = leftOut.length >= FEWEST_CASES;
        double gain = !tested ? 1 : trial.slope() == 0 ? 0 : trial.slope() / Math.min(1, revealed);
        Histogram margins = new Histogram();
        for (int i = 0; i < leftOut.length; i++) {
            Belief belief = population.shifted(trial.predicted().get(i), gain);
            for (Preference pair : base.cases().get(leftOut[i]).asPairs(base.space())) {
                margins.add(Math.rint(1e4 * (belief.distance(pair.worse()) - belief.distance(pair.better()))) / 1e4, 1);
            }
        }
        Precision heldOut =
                tested ? Precision.fit(margins, Precision.Choices.NONE) : new Precision(population.beta(), 0);
        return new TunedMethod(
                population,
                new TunedMethod.Neighbourhood(trial.featureWeights(), trial.count(), gain),
                heldOut,
                trial.reach());
    }
}
