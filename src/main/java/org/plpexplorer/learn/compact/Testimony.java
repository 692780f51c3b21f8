package org.plpexplorer.learn.compact;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.model.Outcomes;

/**
 * The strict examples, or a sample of them, as listed pairs over just the rows that occur. So the work of learning is
 * the same for ratings and for pairs, and does not grow with the table.
 *
 * @param observations how many independent answers the pairs are worth. A rated row is one, however many pairs it is
 *     in, and fewer count if most pairs hang on a few rows of a rare label.
 * @param support by row, on how many observations it has a bearing
 */
record Testimony(Outcomes outcomes, Contests pairs, double observations, double[] support) {
    static final int USUAL_PAIRS = 20_000;

    /** A table with more observations than this gets twice the usual pairs. */
    private static final int LARGE = 5_000;

    private static final int MOST_CELLS = 10_000_000;

    static Testimony of(Examples examples, RandomGenerator random) {
        int wanted = examples.observations() > LARGE ? 2 * USUAL_PAIRS : USUAL_PAIRS;
        int mostRows = MOST_CELLS / Math.max(1, examples.domain().size());
        if (Math.min(examples.outcomes().size(), 2L * examples.observations()) > mostRows) {
            wanted = Math.min(wanted, mostRows / 2);
        }
        Examples listed = (examples.strictPairs() <= wanted
                        ? Examples.listed(examples.outcomes(), examples.listStrict())
                        : new PairSampler(examples).draw(wanted, random))
                .withoutOtherRows();
        Contests pairs = shuffled(listed.strict(), listed.outcomes().size(), random);
        double[] shares = new double[pairs.rows()];
        for (int i = 0; i < pairs.size(); i++) {
            shares[pairs.better()[i]] += 0.5 * pairs.weights()[i] / Contests.TOTAL;
            shares[pairs.worse()[i]] += 0.5 * pairs.weights()[i] / Contests.TOTAL;
        }
        double rows = 1 / Arrays.stream(shares).map(share -> share * share).sum();
        double answers = Math.min(
                wanted, Math.max(examples.strict().size(), examples.strict().weight()));
        double rated = Math.min(examples.ratings().size(), pairs.rows());
        return new Testimony(
                listed.outcomes(),
                pairs,
                Math.min(rows, rated) + answers,
                Arrays.stream(shares)
                        .map(share -> share * (rated + 2 * answers))
                        .toArray());
    }

    private static Contests shuffled(Pairs pairs, int rows, RandomGenerator random) {
        int[] order = Shuffle.permutation(pairs.size(), random);
        double weight = pairs.weight();
        return Contests.of(
                rows,
                Arrays.stream(order).map(i -> pairs.first(i)).toArray(),
                Arrays.stream(order).map(i -> pairs.second(i)).toArray(),
                Arrays.stream(order).mapToDouble(i -> pairs.weight(i) / weight).toArray());
    }
}
