package org.plpexplorer.ui.state;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.plpexplorer.cases.infer.Duel;
import org.plpexplorer.cases.infer.Inference;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.model.Outcome;

/**
 * Two solutions, A and B, with the evidence on them. They are the same only where there is no other solution.
 *
 */
public record Rivals(Advice advice, Solution first, Solution second, Duel duel) {

    /** The chosen solutions, filled up to two with the best of the others. */
    public static Rivals of(Advice advice, List<Outcome> chosen) {
        Recommendation recommendation = advice.recommendation();
        List<Solution> two = Stream.concat(
                        chosen.stream().map(recommendation.space()::solution),
                        advice.options().stream().map(Inference.Ranked::solution))
                .distinct()
                .limit(2)
                .toList();
        Solution first = two.get(0);
        Solution second = two.get(two.size() - 1);
        return new Rivals(advice, first, second, recommendation.compare(first, second));
    }

    /** Whether A won the last time that these two were compared for this very problem, if they ever were. */
    public Optional<Boolean> lastAnswer() {
        return advice.recommendation().own().stream()
                .flatMap(own -> own.preferences().stream())
                .filter(pair -> Set.of(pair.better(), pair.worse()).containsAll(List.of(first, second)))
                .reduce((earlier, later) -> later)
                .map(pair -> pair.better().equals(first));
    }

    public String describe(Solution solution) {
        return advice.base().space().describe(solution);
    }
}
