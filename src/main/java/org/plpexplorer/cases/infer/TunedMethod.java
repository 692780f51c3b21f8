package org.plpexplorer.cases.infer;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * The default method. It infers each neighbour's ideal from that neighbour's own preferences, averages them with
 * weights that fall with distance, corrects the average for how they differ from the problem, and ranks solutions by their expected distance from the result. What was said of the
 * very problem asked about then updates that average. {@link MethodChoice#fit} chooses its settings.
 */
final class TunedMethod implements Method {
    /** The log-likelihood above chance that counts as evidence. */
    private static final double CONVINCING = 3;

    /** With so many preferences of its own, a problem no longer depends on its neighbours. */
    private static final double ENOUGH_OWN = 15;

    /** A smaller weight belongs to a case that, but for rounding, ties with the first one left out. */
    private static final double ROUNDING = 1e-5;

    private final Population population;
    private final Neighbourhood neighbourhood;
    private final Precision heldOut;

    /**
     * Which cases count, and how much.
     *
     * @param adaptation how far their mean is corrected for the way in which they differ from the problem
     * @param gain by how much the neighbours' mean deviation from the prior is multiplied: 0 when it predicts nothing,
     *     and above 1 when their few preferences understate it
     * @param reach how far the nearest neighbour may be before a problem counts as unlike any other
     */
    record Neighbourhood(Metric metric, int count, double adaptation, double gain, double reach) {}

    TunedMethod(Population population, Neighbourhood neighbourhood, Precision heldOut) {
        this.population = population;
        this.neighbourhood = neighbourhood;
        this.heldOut = heldOut;
    }

    /** The most neighbours that it uses. */
    int count() {
        return neighbourhood.count();
    }

    @Override
    public List<Double> featureWeights(List<Feature> features) {
        return Arrays.stream(neighbourhood.metric().weights()).boxed().toList();
    }

    @Override
    public Retrieval adapt(Retrieval plain) {
        return plain.under(neighbourhood.metric());
    }

    @Override
    public List<Neighbour> neighbours(Retrieval retrieval, List<Case> cases, Problem query, IntPredicate eligible) {
        List<Retrieval.Hit> hits = retrieval.nearest(query, count() + 1, eligible);
        double[] weights = weights(hits, count());
        return IntStream.range(0, weights.length)
                .filter(i -> weights[i] > ROUNDING)
                .mapToObj(i -> new Neighbour(
                        hits.get(i).index(),
                        cases.get(hits.get(i).index()),
                        hits.get(i).distance(),
                        weights[i],
                        false))
                .toList();
    }

    /** Dudani's weights for the first hits: from 1 for the nearest in a line to 0 for the first that is left out. */
    static double[] weights(List<Retrieval.Hit> hits, int count) {
        double[] weights = new double[Math.min(count, hits.size())];
        if (weights.length > 0) {
            double near = hits.get(0).distance();
            double far = hits.size() > count
                    ? hits.get(count).distance()
                    : 1.25 * hits.get(hits.size() - 1).distance();
            Arrays.setAll(weights, i -> far > near ? (far - hits.get(i).distance()) / (far - near) : 1);
        }
        return weights;
    }

    @Override
    public Inference estimate(
            SolutionSpace space, Retrieval retrieval, Problem query, List<Neighbour> neighbours, Progress progress) {
        List<Neighbour> others = TunedInference.others(neighbours);
        double[] correction = retrieval.difference(
                query,
                space.traits(),
                TunedInference.weights(others),
                i -> others.get(i).index());
        Arrays.setAll(correction, trait -> neighbourhood.adaptation() * correction[trait]);
        Optional<Case> own = Neighbour.ownAmong(neighbours).map(Neighbour::stored);
        double beta = beta(space, own.map(TunedMethod::independence).orElse(0.0));
        return new TunedInference(
                space,
                population,
                neighbours,
                correction,
                neighbourhood.gain(),
                beta,
                doubt(query, others, own),
                progress);
    }

    /** How far a case can do without neighbours, from 0 to 1. */
    private static double independence(Case own) {
        return own.known().isPresent() ? 1 : Math.min(1, own.preferences().size() / ENOUGH_OWN);
    }

    /**
     * Goes from the precision of predicting other cases to that within one case as a problem's own evidence grows. The
     * former may exceed the latter only if it was put to the test, and is then merely kept finite.
     */
    private double beta(SolutionSpace space, double independence) {
        double between =
                Math.min(heldOut.beta(), heldOut.support() > CONVINCING ? 10.0 * space.traits() : population.beta());
        return between + independence * Math.max(0, population.beta() - between);
    }

    private Optional<String> doubt(Problem query, List<Neighbour> others, Optional<Case> own) {
        if (own.isPresent() && independence(own.get()) == 1) {
            return Optional.empty();
        }
        if (heldOut.support() <= CONVINCING) {
            return Optional.of(
                    "The cases are too few or too mixed: they predict each other's preferences no better than chance.");
        }
        if (neighbourhood.gain() == 0) {
            return Optional.of(
                    "Similar problems agree no more than any others do, so this is only what is preferred in general.");
        }
        if (IntStream.range(0, query.size())
                .allMatch(f ->
                        Double.isNaN(query.get(f)) || neighbourhood.metric().weights()[f] == 0)) {
            return Optional.of("None of the features that matter is given.");
        }
        return others.isEmpty() || others.get(0).distance() > neighbourhood.reach()
                ? Optional.of("No stored problem is much like this one.")
                : Optional.empty();
    }

    @Override
    public String name() {
        return "The tuned method with up to " + Words.count(count(), "neighbour") + ", weighted by distance";
    }
}
