package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Tally;

/**
 * How a model did on some strict examples, row by row, which is what a {@link Margin} needs. Each pair counts at both of
 * its rows.
 *
 * @param right by row, the weight of its pairs that are decided rightly
 * @param asked by row, the weight of all its pairs
 * @param squares the tally if each pair's weight is squared
 */
record RowTallies(Tally tally, double[] right, double[] asked, Tally squares) {

    /** In n log n: a Fenwick tree counts the tiers of the better rows of a group, and then those of the worse. */
    static RowTallies byTiers(Examples examples, int[] tiers) {
        Pairs listed = examples.strict();
        RowTallies marks =
                byPairs(tiers.length, listed, pair -> tiers[listed.second(pair)] - tiers[listed.first(pair)]);
        Ratings ratings = examples.ratings();
        int last = Arrays.stream(tiers).max().orElse(0);
        int[] fenwick = new int[last + 2];
        for (int group = 0; group < ratings.groups(); group++) {
            int start = ratings.start(group);
            int end = ratings.start(group + 1);
            marks.sweep(end - start, i -> ratings.row(start + i), ratings, row -> tiers[row], fenwick);
            marks.sweep(end - start, i -> ratings.row(end - 1 - i), ratings, row -> last - tiers[row], fenwick);
        }
        Tally rated = ratings.tally(tiers);
        return new RowTallies(rated.plus(marks.tally), marks.right, marks.asked, rated.plus(marks.squares));
    }

    /** A pair's lead is above zero if the model prefers its first row, and below if its second. */
    static RowTallies byPairs(int rows, Pairs pairs, IntToDoubleFunction lead) {
        double[] right = new double[rows];
        double[] asked = new double[rows];
        double[] sums = new double[3];
        double[] squares = new double[3];
        for (int pair = 0; pair < pairs.size(); pair++) {
            int verdict = 1 + (int) Math.signum(lead.applyAsDouble(pair));
            double weight = pairs.weight(pair);
            sums[verdict] += weight;
            squares[verdict] += weight * weight;
            asked[pairs.first(pair)] += weight;
            asked[pairs.second(pair)] += weight;
            if (verdict == 2) {
                right[pairs.first(pair)] += weight;
                right[pairs.second(pair)] += weight;
            }
        }
        return new RowTallies(
                new Tally(sums[2], sums[0], sums[1]), right, asked, new Tally(squares[2], squares[0], squares[1]));
    }

    /** Marks each row of a group against the rows of earlier levels, and leaves the Fenwick tree empty. */
    private void sweep(int size, IntUnaryOperator rowAt, Ratings ratings, IntUnaryOperator tierOf, int[] fenwick) {
        int entered = 0;
        for (int i = 0; i < size; i++) {
            int row = rowAt.applyAsInt(i);
            while (ratings.level(rowAt.applyAsInt(entered)) != ratings.level(row)) {
                enter(fenwick, tierOf.applyAsInt(rowAt.applyAsInt(entered++)), 1);
            }
            asked[row] += entered;
            for (int at = tierOf.applyAsInt(row); at > 0; at -= at & -at) {
                right[row] += fenwick[at];
            }
        }
        for (int i = 0; i < entered; i++) {
            enter(fenwick, tierOf.applyAsInt(rowAt.applyAsInt(i)), -1);
        }
    }

    private static void enter(int[] fenwick, int tier, int change) {
        for (int at = tier + 1; at < fenwick.length; at += at & -at) {
            fenwick[at] += change;
        }
    }

    /** Marks on a selection of rows, as marks on the table that it is from. */
    RowTallies within(int size, int[] rows) {
        RowTallies wide = new RowTallies(tally, new double[size], new double[size], squares);
        for (int i = 0; i < rows.length; i++) {
            wide.right[rows[i]] = right[i];
            wide.asked[rows[i]] = asked[i];
        }
        return wide;
    }

    RowTallies counted(Tally other) {
        return new RowTallies(other, right, asked, squares);
    }

    RowTallies plus(RowTallies other) {
        return new RowTallies(
                tally.plus(other.tally), sum(right, other.right), sum(asked, other.asked), squares.plus(other.squares));
    }

    private static double[] sum(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(row -> one[row] + other[row])
                .toArray();
    }
}
