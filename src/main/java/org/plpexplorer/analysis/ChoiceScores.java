package org.plpexplorer.analysis;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plpexplorer.data.Person;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.task.Progress;

/**
 * What a model predicted of held-out answers, and on the same answers what others did. Those that were not measured are
 * {@link Hits#NONE}.
 *
 * @param chains for a model of each person, its PLP-trees alone
 * @param pooled one additive model for everybody
 */
public record ChoiceScores(Hits own, Hits chains, Hits pooled) {
    /** Of a crowd on answers that it has not seen. */
    public static ChoiceScores of(Crowd crowd, List<Person> tested) {
        return of(way -> new Predictions().add(crowd, way, tested, Progress.NONE));
    }

    static ChoiceScores of(Function<Predictions.Way, Predictions> counted) {
        return new ChoiceScores(
                counted.apply(Predictions.Way.WHOLE).hits(),
                counted.apply(Predictions.Way.CHAINS).hits(),
                counted.apply(Predictions.Way.POOLED).hits());
    }

    /** The comparison, as sentences. */
    String words() {
        return Stream.of(
                        Map.entry("Each person's PLP-trees alone get ", chains),
                        Map.entry("One additive model for everybody gets ", pooled))
                .filter(other -> other.getValue().pairs().isMeasured())
                .map(other -> other.getKey() + other.getValue().words() + ".")
                .collect(Collectors.joining(" "));
    }
}
