package org.plpexplorer.cases.infer;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.plpexplorer.cases.space.LocalSearch;

/** Turns scores into probabilities. */
final class Shares {
    private Shares() {}

    /** Each solution's share of the sum of exp(logWeight). The first has the greatest weight. */
    static <T> List<Inference.Ranked> of(List<LocalSearch.Scored<T>> scored, ToDoubleFunction<T> logWeight) {
        double top = logWeight.applyAsDouble(scored.get(0).score());
        double[] weights = scored.stream()
                .mapToDouble(s -> Math.exp(logWeight.applyAsDouble(s.score()) - top))
                .toArray();
        double sum = Arrays.stream(weights).sum();
        return IntStream.range(0, weights.length)
                .mapToObj(i -> new Inference.Ranked(scored.get(i).solution(), weights[i] / sum))
                .toList();
    }
}
