package org.plpexplorer.learn.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.greedy.BestOrder;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Stochastic gradient boosting on the pairwise logistic loss, with PLP-trees as members. Each round draws a {@link Bag}
 * of the examples and a {@link SpineGrower} fits a tree to what the forest so far gets wrong in it. A member's scores
 * run from 1 down to 0, and its weight is the size of its step.
 *
 * <p>A pinned most important attribute binds the whole forest, not just each tree: it gets one order, the examples of
 * each of its values are boosted apart, and in each tree a better value's scores all lie above a worse one's.
 */
public final class Boosting {
    private static final int FEWEST_TREES = 800;
    private static final int MOST_TREES = 3_000;
    private static final double TREES_PER_ROOT_OF_ROWS = 20;

    /** What separates the scores of two values of a pinned root. */
    private static final double GAP = 0.01;

    private static final double MILLIONTHS = 1e6;

    private final Domain domain;
    private final int root;
    private final @Nullable Order rootOrder;

    /** One for each value of a pinned root, or else just one. */
    private final List<SpineGrower> growers;

    private Boosting(Examples examples, Pins pins, SplittableRandom random) {
        domain = examples.domain();
        root = pins.root();
        BitSet used = new BitSet();
        List<Examples> parts = List.of(examples);
        if (root == Pins.NO_ROOT) {
            rootOrder = null;
        } else {
            Undecided all = Undecided.of(examples);
            rootOrder = BestOrder.of(all.wins(root), pins.orders().get(root), random)
                    .order();
            parts = all.splitBy(root).stream().map(Undecided::examples).toList();
            used.set(root);
        }
        ValueScores[] attributes = Arrays.stream(pins.candidates(domain, used))
                .filter(attribute -> domain.get(attribute).size() > 1)
                .mapToObj(a ->
                        new ValueScores(examples.outcomes(), a, pins.orders().get(a)))
                .toArray(ValueScores[]::new);
        Residuals residuals = new Residuals(examples.outcomes().size());
        growers = parts.stream()
                .map(part -> new SpineGrower(part, attributes, pins.maxDepth() - used.cardinality(), residuals, random))
                .toList();
    }

    /** When hurried, returns the trees so far. No search is involved, so the time limit does not apply. */
    public static Forest learn(Examples examples, Settings settings, long seed, Progress progress) {
        int size = settings.trees() == 0 ? sizeFor(examples) : settings.trees();
        String doing = "Learning " + Words.count(size, "tree");
        Boosting boosting = new Boosting(examples, settings.pins(), new SplittableRandom(seed));
        List<Forest.Member> members = new ArrayList<>(size);
        do {
            progress.advance((double) members.size() / size, doing);
            members.add(boosting.next());
        } while (members.size() < size && !progress.hurried());
        return new Forest(examples.domain(), members, settings.rule());
    }

    /** More rows bear a closer fit. */
    private static int sizeFor(Examples examples) {
        int rows = Math.min(examples.outcomes().size(), examples.observations());
        long hundreds = Math.round(TREES_PER_ROOT_OF_ROWS * Math.sqrt(rows) / 100);
        return (int) Math.max(FEWEST_TREES, Math.min(MOST_TREES, 100 * hundreds));
    }

    private Forest.Member next() {
        DoubleStream.Builder leaves = DoubleStream.builder();
        Node node = rootOrder == null ? growers.get(0).next(leaves) : stacked(rootOrder, leaves);
        double[] raw = leaves.build().toArray();
        double lowest = raw[raw.length - 1];
        double weight = Math.max(Forest.Member.MIN_WEIGHT, rounded(raw[0] - lowest));
        Double[] scores = new Double[raw.length];
        Double score = 1.0;
        for (int leaf = 0; leaf < raw.length; leaf++) {
            // Equal scores share one object, and no rounding error makes a score rise.
            double own =
                    Math.max(0, rounded((raw[leaf] - lowest) / Math.max(raw[0] - lowest, Forest.Member.MIN_WEIGHT)));
            if (own < score) {
                score = own;
            }
            scores[leaf] = score;
        }
        return new Forest.Member(new Tree(domain, node), weight, List.of(scores));
    }

    private Node stacked(Order order, DoubleConsumer leaves) {
        Node[] children = new Node[order.size()];
        double top = 0;
        for (int value : order.values().toArray()) {
            DoubleStream.Builder below = DoubleStream.builder();
            children[value] = growers.get(value).next(below);
            double[] scores = below.build().toArray();
            for (double score : scores) {
                leaves.accept(top + score - scores[0]);
            }
            top -= scores[0] - scores[scores.length - 1] + GAP;
        }
        return new Node.Branch(domain.question(root), order, List.of(children));
    }

    /** Six decimals keep saved forests short. */
    private static double rounded(double number) {
        return Math.rint(number * MILLIONTHS) / MILLIONTHS;
    }
}
