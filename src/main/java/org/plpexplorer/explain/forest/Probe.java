package org.plpexplorer.explain.forest;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.plpexplorer.data.EquivalenceSampler;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Scores;
import org.plpexplorer.task.Progress;

/**
 * Different outcomes, and pairs of them, on which to question a forest. The same input gives the same probe.
 *
 * @param rows for each of the outcomes, its row among those given
 * @param distinct how many different outcomes were given
 */
record Probe(Outcomes outcomes, int[] rows, int distinct, Pairs pairs) {
    /** All different outcomes and all their pairs, or a random sample of either where there are too many. */
    static Probe of(Outcomes given, int mostOutcomes, int mostPairs, Progress progress) {
        SplittableRandom random = new SplittableRandom(Settings.DEFAULT_SEED);
        int[] distinct = Outcomes.firstRows(given.identities(progress));
        int[] rows = Arrays.stream(Shuffle.permutation(distinct.length, random))
                .limit(mostOutcomes)
                .map(i -> distinct[i])
                .toArray();
        Outcomes outcomes = given.select(rows);
        // Rows that all have one rating are all paired as equivalents.
        Examples alike = Examples.rated(outcomes, Ratings.of(new int[rows.length]));
        EquivalenceSampler pairs = new EquivalenceSampler(alike);
        return new Probe(
                outcomes,
                rows,
                distinct.length,
                alike.equivalentCount() <= mostPairs ? pairs.all() : pairs.draw(mostPairs, random));
    }

    /** The same, but from the domain's own outcomes if the given ones make no pair, as when there is no data. */
    static Probe orOfDomain(Outcomes given, int mostOutcomes, int mostPairs, Progress progress) {
        Probe probe = of(given, mostOutcomes, mostPairs, progress);
        return probe.distinct > 1
                ? probe
                : of(Outcomes.of(given.domain(), Scores.rivals(given.domain())), mostOutcomes, mostPairs, progress);
    }
}
