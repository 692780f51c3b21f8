package org.plpexplorer.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.random.RandomGenerator;

/** A smaller set of strict examples that stands for a large one. */
public final class Subsample {
    /** Rows imply pairs only within their group, so a group is not thinned to fewer than about this many. */
    private static final double SMALLEST_GROUP = 50;

    private Subsample() {}

    /**
     * Keeps about the given share of the rated rows and of the listed pairs. Large groups lose rows, and small groups
     * are kept or dropped whole. Every strict example has the same expected weight in the result.
     */
    public static Examples of(Examples examples, double share, RandomGenerator random) {
        Ratings ratings = examples.ratings();
        double rowShare =
                ratings.groups() == 0 ? 1 : Math.min(1, Math.max(share, SMALLEST_GROUP / ratings.typicalGroup()));
        BitSet kept = new BitSet();
        for (int group = 0; group < ratings.groups(); group++) {
            if (random.nextDouble() < share / rowShare) {
                for (int i = ratings.starts()[group]; i < ratings.starts()[group + 1]; i++) {
                    kept.set(ratings.rows()[i], random.nextDouble() < rowShare);
                }
            }
        }
        Pairs listed = examples.strict().filter(i -> random.nextDouble() < share);
        double[] weights =
                Arrays.stream(listed.weights()).map(weight -> weight * rowShare).toArray();
        return new Examples(
                        examples.outcomes(),
                        ratings.filter(kept::get),
                        new Pairs(listed.first(), listed.second(), weights),
                        Pairs.NONE)
                .withoutOtherRows();
    }
}
