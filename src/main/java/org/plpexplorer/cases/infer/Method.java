package org.plpexplorer.cases.infer;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** A way to pick neighbours and draw a conclusion from them. It holds settings only, so it outlives new answers. */
public sealed interface Method permits SlidesMethod, TunedMethod {
    /** The problems as this method compares them, which is what {@link #neighbours} expects. */
    default Retrieval adapt(Retrieval plain) {
        return plain;
    }

    /** The neighbours of a problem among the cases that pass a test, nearest first. */
    List<Neighbour> neighbours(Retrieval retrieval, List<Case> cases, Problem query, IntPredicate eligible);

    Inference estimate(
            SolutionSpace space, Retrieval retrieval, Problem query, List<Neighbour> neighbours, Progress progress);

    /** Such as "The slides' method with 3 neighbours of equal weight". */
    String name();

    /** For each feature, how much it counts towards the distance between problems. */
    default List<Double> featureWeights(List<Feature> features) {
        return Arrays.stream(Metric.plain(features).weights()).boxed().toList();
    }

    /** Its settings in two sentences. */
    default String describe(List<Feature> features) {
        List<Double> weights = featureWeights(features);
        if (weights.stream().distinct().count() == 1) {
            return name() + ". All features count alike.";
        }
        List<Integer> falling = IntStream.range(0, features.size())
                .boxed()
                .sorted(Comparator.comparingDouble(f -> -weights.get(f)))
                .toList();
        // Up to three are named, and only those that are clearly ahead of all that are not.
        double clear = weights.get(falling.get(Math.min(3, falling.size() - 1))) + 0.05 * Collections.max(weights);
        List<String> leading = falling.stream()
                .filter(f -> weights.get(f) > clear)
                .map(f -> features.get(f).name())
                .toList();
        return name()
                + (leading.isEmpty() ? ". No feature stands out." : ". Most weight is on " + Words.list(leading) + ".");
    }
}
