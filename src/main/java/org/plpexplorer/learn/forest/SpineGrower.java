package org.plpexplorer.learn.forest;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.function.IntToDoubleFunction;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;

/**
 * Grows one small tree with scores for each round of boosting.
 *
 * <p>Scores must follow a tree's order, so a subtree's scores lie between its neighbours'. Only the best value's
 * subtree is free to go up, and only the worst value's to go down. A tree therefore has two spines, one of best values
 * and one of worst values, and leaves everywhere else. It says "this combination is especially good, and that one
 * especially bad". Any function of the outcome is a sum of such trees.
 *
 * <p>Each node takes the best of a few random attributes. A round costs little more than one pass over the rows.
 */
final class SpineGrower {
    private static final double SLOWEST_RATE = 0.2;
    private static final double FASTEST_RATE = 0.5;
    private static final double RATE_PER_BIT = 0.1;
    private static final int DEPTH = 5;

    /** The share of the attributes that a node tries. An almost random root spreads the trees over all of them. */
    private static final double TRIED_AT_ROOT = 0.1;

    private static final double TRIED_BELOW = 0.4;
    private static final double LEAST_GAIN = 0.003;

    /** Above this many cells, a node's attributes are tried on all cores. */
    private static final int PARALLEL_WORK = 50_000;

    private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

    private final Residuals residuals;
    private final Bag bag;
    private final SplittableRandom random;
    private final int maxDepth;
    private final double rate;

    /** The attributes that may be used. Those on the path come first. */
    private final ValueScores[] attributes;

    private final int[] spineRows;
    private final int[] spineDrawn;

    /** The rows that reach a node: all of them, whose scores it changes, and the drawn ones, which it is fitted to. */
    private record Reach(int[] rows, int count, int[] drawn, int drawnCount) {}

    SpineGrower(
            Examples examples, ValueScores[] attributes, int maxDepth, Residuals residuals, SplittableRandom random) {
        this.residuals = residuals;
        this.bag = new Bag(examples, residuals, random);
        this.random = random;
        this.attributes = attributes;
        this.maxDepth = Math.min(Math.min(maxDepth, DEPTH), attributes.length);
        this.rate = learningRate(examples.ratings());
        this.spineRows = new int[bag.allRows().length];
        this.spineDrawn = new int[spineRows.length];
    }

    /** A rating on a fine scale says more than a yes or no, and bears longer steps. The rarer ties, the more bits. */
    private static double learningRate(Ratings ratings) {
        double levels = 1 + ratings.strictCount() / (ratings.equivalentCount() + 1.0);
        double bits = StrictMath.log(levels) / StrictMath.log(2);
        return Math.max(SLOWEST_RATE, Math.min(FASTEST_RATE, RATE_PER_BIT * bits));
    }

    /** Grows the next tree, adds it to the rows' scores, and hands on its leaves' scores, best leaf first. */
    Node next(DoubleConsumer leaves) {
        bag.draw();
        Reach all = new Reach(bag.allRows(), bag.allRows().length, bag.rows(), bag.size());
        return grow(all, 0, 0, -UNBOUNDED, UNBOUNDED, leaves);
    }

    private Node grow(Reach reach, int depth, double base, double lowest, double highest, DoubleConsumer leaves) {
        if (depth == maxDepth || reach.drawnCount() == 0 || !choose(reach, depth, base, lowest, highest)) {
            leaves.accept(rate * base);
            return Node.LEAF;
        }
        ValueScores chosen = attributes[depth];
        double[] scores = chosen.scores();
        Order order = chosen.order();
        short[] column = chosen.column();
        for (int i = 0; i < reach.count(); i++) {
            int row = reach.rows()[i];
            residuals.score()[row] += rate * (scores[column[row]] - base);
        }
        int last = order.size() - 1;
        double belowBest = scores[order.valueAt(1)];
        double aboveWorst = scores[order.valueAt(last - 1)];
        if (last == 1 && depth == 0) {
            // The two spines are neighbours, and share the room between them.
            belowBest = (belowBest + aboveWorst) / 2;
            aboveWorst = belowBest;
        }
        Node[] children = new Node[order.size()];
        for (int rank = 0; rank <= last; rank++) {
            int value = order.valueAt(rank);
            if (rank == 0 && highest == UNBOUNDED) {
                children[value] =
                        grow(narrow(reach, column, value), depth + 1, scores[value], belowBest, highest, leaves);
            } else if (rank == last && lowest == -UNBOUNDED) {
                children[value] =
                        grow(narrow(reach, column, value), depth + 1, scores[value], lowest, aboveWorst, leaves);
            } else {
                children[value] = Node.LEAF;
                leaves.accept(rate * scores[value]);
            }
        }
        return new Node.Branch(chosen.question(), order, List.of(children));
    }

    /** Moves the best of some random free attributes to the end of the path, and says whether it is worth a node. */
    private boolean choose(Reach reach, int depth, double base, double lowest, double highest) {
        long tried = Math.max(1, Math.round(attributes.length * (depth == 0 ? TRIED_AT_ROOT : TRIED_BELOW)));
        double[] gains = new double[(int) Math.min(tried, attributes.length - depth)];
        for (int place = depth; place < depth + gains.length; place++) {
            swap(place, place + random.nextInt(attributes.length - place));
        }
        IntToDoubleFunction fit =
                i -> attributes[depth + i].fit(residuals, reach.drawn(), reach.drawnCount(), base, lowest, highest);
        if ((long) gains.length * reach.drawnCount() > PARALLEL_WORK) {
            Arrays.parallelSetAll(gains, fit);
        } else {
            Arrays.setAll(gains, fit);
        }
        int best = -1;
        // A root that gains nothing can still pay through its spines.
        double bestGain = depth == 0 ? -UNBOUNDED : LEAST_GAIN;
        for (int i = 0; i < gains.length; i++) {
            if (gains[i] > bestGain) {
                bestGain = gains[i];
                best = depth + i;
            }
        }
        if (best >= 0) {
            swap(depth, best);
        }
        return best >= 0;
    }

    private void swap(int one, int other) {
        ValueScores moved = attributes[one];
        attributes[one] = attributes[other];
        attributes[other] = moved;
    }

    /** The rows with a value. Below the root this overwrites the rows given, which a spine never needs again. */
    private Reach narrow(Reach reach, short[] column, int value) {
        return new Reach(
                spineRows,
                keep(reach.rows(), reach.count(), column, value, spineRows),
                spineDrawn,
                keep(reach.drawn(), reach.drawnCount(), column, value, spineDrawn));
    }

    private static int keep(int[] rows, int count, short[] column, int value, int[] kept) {
        int size = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            kept[size] = row;
            // Adds one if the values are equal, without a branch that could not be predicted.
            size += ((column[row] ^ value) - 1) >>> 31;
        }
        return size;
    }
}
