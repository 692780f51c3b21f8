package org.plpexplorer.learn.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Ratings;

/**
 * The random part of the examples that one round of boosting sees. No implied pair is ever listed.
 *
 * <p>What counts as one observation follows the data. A rating is one, however many pairs it implies: a rated row is
 * drawn and meets a few random opponents. A listed pair is one too, so many pairs about the same rows are strong
 * evidence about those rows.
 */
final class Bag {
    private static final double SHARE = 0.5;
    private static final int OPPONENTS = 2;
    private static final int MOST_DRAWN = 8_000;
    private static final int MOST_PAIRS_PER_ROW = 4;

    private final Residuals residuals;
    private final SplittableRandom random;
    private final int[] ratedRows;
    private final Rated[] rated;
    private final Pairs pairs;
    private final int pairsDrawn;
    private final double pairWeight;
    private final int[] allRows;
    private final int[] drawnRows;
    private final BitSet drawn = new BitSet();
    private int size;

    /**
     * A rated row and its opponents, which are its group in the ratings' rows without its own run of equal ratings.
     *
     * @param above how many of the opponents are better
     */
    private record Rated(int row, int groupStart, int above, int equals, int opponents, double weight) {}

    Bag(Examples examples, Residuals residuals, SplittableRandom random) {
        this.residuals = residuals;
        this.random = random;
        ratedRows = examples.ratings().rows();
        rated = rated(examples.ratings());
        pairs = examples.strict();
        BitSet rows = new BitSet();
        IntStream.concat(Arrays.stream(pairs.first()), Arrays.stream(pairs.second()))
                .forEach(rows::set);
        pairsDrawn = Math.min(share(pairs.size()), MOST_PAIRS_PER_ROW * rows.cardinality());
        // Weights are counts, unless they are so small that they can only be shares.
        pairWeight = Math.max(1, pairs.size() / pairs.weight());
        Arrays.stream(rated).forEach(one -> rows.set(one.row()));
        allRows = rows.stream().toArray();
        drawnRows = new int[allRows.length];
    }

    private static Rated[] rated(Ratings ratings) {
        // Dividing by this gives a typical row the weight of one observation.
        double typicalGroup = ratings.typicalGroup();
        List<Rated> rated = new ArrayList<>();
        int[] groupStart = {0};
        ratings.forEachRun((from, to, end) -> {
            int above = from - groupStart[0];
            int opponents = above + end - to;
            for (int i = from; i < to && opponents > 0; i++) {
                rated.add(new Rated(
                        ratings.rows()[i], groupStart[0], above, to - from, opponents, 2 * opponents / typicalGroup));
            }
            if (to == end) {
                groupStart[0] = end;
            }
        });
        return rated.toArray(Rated[]::new);
    }

    private static int share(int count) {
        return (int) Math.min(MOST_DRAWN, Math.ceil(SHARE * count));
    }

    /** Every row that some example mentions. */
    int[] allRows() {
        return allRows;
    }

    /** The rows of the last draw, up to {@link #size}. */
    int[] rows() {
        return drawnRows;
    }

    int size() {
        return size;
    }

    /** Draws anew, and sets the residuals of the drawn rows. */
    void draw() {
        size = 0;
        for (int count = share(rated.length); size < count; size++) {
            int pick = size + random.nextInt(rated.length - size);
            Rated one = rated[pick];
            rated[pick] = rated[size];
            rated[size] = one;
            drawnRows[size] = one.row();
            meetOpponents(one);
        }
        if (pairsDrawn > 0) {
            drawn.clear();
            Arrays.stream(drawnRows, 0, size).forEach(drawn::set);
            for (int n = 0; n < pairsDrawn; n++) {
                int i = random.nextInt(pairs.size());
                double weight = pairWeight * pairs.weights()[i];
                double doubt = residuals.doubt(pairs.first()[i], pairs.second()[i]);
                addPair(pairs.first()[i], 1, weight, doubt);
                addPair(pairs.second()[i], -1, weight, doubt);
            }
        }
    }

    private void meetOpponents(Rated one) {
        double pull = 0;
        double stiffness = 0;
        for (int n = 0; n < OPPONENTS; n++) {
            int pick = random.nextInt(one.opponents());
            int wins = pick < one.above() ? 0 : 1;
            double lost = residuals.doubt(one.row(), ratedRows[one.groupStart() + pick + wins * one.equals()]);
            pull += lost - (1 - wins);
            stiffness += 2 * lost * (1 - lost);
        }
        pull *= one.weight() / OPPONENTS;
        residuals.pull()[one.row()] = pull;
        residuals.stiffness()[one.row()] = stiffness * one.weight() / OPPONENTS;
        residuals.noise()[one.row()] = pull * pull;
    }

    private void addPair(int row, int sign, double weight, double doubt) {
        if (!drawn.get(row)) {
            drawn.set(row);
            drawnRows[size++] = row;
            residuals.clear(row);
        }
        residuals.pull()[row] += sign * weight * doubt;
        residuals.stiffness()[row] += 2 * weight * doubt * (1 - doubt);
        residuals.noise()[row] += weight * doubt * doubt;
    }
}
