package org.plpexplorer.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.plpexplorer.model.Outcomes;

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
        double squares = 0;
        for (int group = 0; group < ratings.groups(); group++) {
            squares += Math.pow(ratings.starts()[group + 1] - ratings.starts()[group], 2);
        }
        double rowShare =
                squares == 0 ? 1 : Math.min(1, Math.max(share, SMALLEST_GROUP * ratings.rows().length / squares));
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
        return withoutOtherRows(
                examples.outcomes(), ratings.filter(kept::get), new Pairs(listed.first(), listed.second(), weights));
    }

    /** Copies the rows that occur, so that no work on the result depends on the size of the whole table. */
    private static Examples withoutOtherRows(Outcomes outcomes, Ratings ratings, Pairs listed) {
        int[] rows = Stream.of(ratings.rows(), listed.first(), listed.second())
                .flatMapToInt(Arrays::stream)
                .sorted()
                .distinct()
                .toArray();
        short[][] columns = new short[outcomes.domain().size()][rows.length];
        for (int attribute = 0; attribute < columns.length; attribute++) {
            for (int i = 0; i < rows.length; i++) {
                columns[attribute][i] = outcomes.column(attribute)[rows[i]];
            }
        }
        UnaryOperator<int[]> renumbered = old ->
                Arrays.stream(old).map(row -> Arrays.binarySearch(rows, row)).toArray();
        int[] levels = Arrays.stream(rows)
                .map(row -> row < ratings.levels().length ? ratings.levels()[row] : Ratings.UNRATED)
                .toArray();
        return new Examples(
                new Outcomes(outcomes.domain(), columns),
                new Ratings(renumbered.apply(ratings.rows()), ratings.starts(), levels),
                new Pairs(renumbered.apply(listed.first()), renumbered.apply(listed.second()), listed.weights()),
                Pairs.NONE);
    }
}
