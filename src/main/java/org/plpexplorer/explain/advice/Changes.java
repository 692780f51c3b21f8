package org.plpexplorer.explain.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Outcomes;

/**
 * What an edit did to the examples.
 *
 * @param fixed those that were not decided correctly and now are
 * @param broken the other way round
 * @param estimated whether there were too many pairs to look at, so that the counts come from a sample
 */
public record Changes(Outcomes outcomes, Listed fixed, Listed broken, boolean estimated) {
    private static final int MOST_LISTED = 500;
    private static final long MOST_PAIRS = 20_000_000;
    private static final int SAMPLE = 1_000_000;

    /** An example, by its rows. */
    public record Pair(int better, int worse) {}

    /** How many examples there are, and the first of them. The user's own judgments lead the list. */
    public record Listed(double count, List<Pair> first) {}

    /** Compares two rankings of the examples' outcomes. Rows from {@code firstJudged} on belong to judgments. */
    public static Changes between(int[] before, int[] after, Examples examples, int firstJudged) {
        boolean estimated = examples.strictPairs() > MOST_PAIRS;
        Examples looked = estimated
                ? new PairSampler(examples).draw(SAMPLE, new SplittableRandom(Settings.DEFAULT_SEED))
                : examples;
        double[] counts = new double[2];
        List<List<Pair>> lists = List.of(new ArrayList<>(), new ArrayList<>());
        looked.forEachStrict((better, worse, weight) -> {
            boolean now = after[better] < after[worse];
            if (now != (before[better] < before[worse])) {
                int kind = now ? 0 : 1;
                counts[kind] += weight;
                if (better >= firstJudged) {
                    lists.get(kind).add(0, new Pair(better, worse));
                } else if (lists.get(kind).size() < MOST_LISTED) {
                    lists.get(kind).add(new Pair(better, worse));
                }
            }
        });
        DoubleUnaryOperator scaled = count -> estimated ? Math.rint(count * examples.strictCount() / SAMPLE) : count;
        return new Changes(
                examples.outcomes(),
                new Listed(scaled.applyAsDouble(counts[0]), lists.get(0)),
                new Listed(scaled.applyAsDouble(counts[1]), lists.get(1)),
                estimated);
    }
}
