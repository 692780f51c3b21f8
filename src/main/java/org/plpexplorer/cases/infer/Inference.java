package org.plpexplorer.cases.infer;

import java.util.List;
import java.util.Optional;
import org.plpexplorer.cases.space.Solution;

/** What a method makes of some neighbours. */
public interface Inference {
    /**
     * A solution with its probability. The slides' method gives its share of the likelihood of being the ideal; the
     * tuned method the chance of its being chosen. Both sum to 1 over the solutions that were examined.
     */
    record Ranked(Solution solution, double probability) {}

    /** Every solution that was examined, best first; never empty. */
    List<Ranked> ranking();

    default Solution best() {
        return ranking().get(0).solution();
    }

    /** The precision: 0 when preferences are coin tosses, infinite when none contradicts the best solution. */
    double beta();

    /** The chance that the first solution is preferred to the second. */
    double chance(Solution first, Solution second);

    /** What the ratio of two solutions' probabilities is made of. */
    Duel weigh(Solution first, Solution second);

    /** Why the evidence is too weak to rely on, in a sentence, if it is. */
    Optional<String> doubt();
}
