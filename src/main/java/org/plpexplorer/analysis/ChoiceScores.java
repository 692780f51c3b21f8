package org.plpexplorer.analysis;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a model predicted of held-out answers, and on the same answers what others did. Those that were not measured are
 * {@link Hits#NONE}.
 *
 * @param chains for a model of each person, its PLP-trees alone
 * @param pooled one additive model for everybody
 */
public record ChoiceScores(Hits own, Hits chains, Hits pooled) {
    /** The comparison, as sentences. */
    public String words() {
        return Stream.of(
                        Map.entry("Each person's PLP-trees alone get ", chains),
                        Map.entry("One additive model for everybody gets ", pooled))
                .filter(other -> other.getValue().pairs().isMeasured())
                .map(other -> other.getKey() + other.getValue().words() + ".")
                .collect(Collectors.joining(" "));
    }
}
