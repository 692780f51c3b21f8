package org.plpexplorer.learn.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;

/**
 * Turns scores into PLP-trees. A member's scores run from 1 down to 0, and its weight is the size of its step.
 *
 * <p>In a PLP-tree an upper question outweighs everything below it, which in a regression tree it need not. But go
 * through a regression tree's leaves, the better side of each question first. The falls from one leaf to the next are the
 * scores of a PLP-tree. The rises are those of a smaller one with the opposite orders, which takes back what the first
 * overstates. The two add up to the regression tree.
 */
final class Members {
    private static final double SCORE_STEPS = 1e4;
    private static final double WEIGHT_STEPS = 1e6;

    private Members() {}

    /** A subtree, with the fall in score from each of its leaves to the next. */
    private record Piece(Node node, List<Double> falls) {
        static final Piece LEAF = new Piece(Node.LEAF, List.of());

        static Piece of(LocalPreference preference, Piece first, double fall, Piece second) {
            if (fall <= 0 && first.falls.isEmpty() && second.falls.isEmpty()) {
                return LEAF;
            }
            List<Double> falls = new ArrayList<>(first.falls);
            falls.add(Math.max(0, fall));
            falls.addAll(second.falls);
            List<Node> children = preference.order().valueAt(0) == 0
                    ? List.of(first.node, second.node)
                    : List.of(second.node, first.node);
            return new Piece(new Node.Branch(preference.question(), preference.order(), children), falls);
        }
    }

    /** The two parts of a regression tree, and the scores of its first and last leaf. */
    private record Parts(Piece forward, Piece backward, double first, double last) {}

    /** A tree that prefers nothing. */
    static Forest.Member empty(Domain domain) {
        return member(domain, Piece.LEAF);
    }

    static Forest.Member ofOneNode(Domain domain, Bins bins, double[] scoreOfCode) {
        double[] sorted = scoreOfCode.clone();
        Arrays.sort(sorted);
        List<Double> falls = new ArrayList<>();
        for (int i = sorted.length - 1; i > 0; i--) {
            if (sorted[i] != sorted[i - 1]) {
                falls.add(sorted[i] - sorted[i - 1]);
            }
        }
        return falls.isEmpty()
                ? empty(domain)
                : member(domain, new Piece(Node.Branch.of(bins.preference(code -> scoreOfCode[code])), falls));
    }

    /** No tree, one or two. */
    static List<Forest.Member> of(Domain domain, Sketch sketch) {
        Parts parts = parts(sketch);
        return Stream.of(parts.forward, parts.backward)
                .filter(piece -> !piece.falls.isEmpty())
                .map(piece -> member(domain, piece))
                .toList();
    }

    private static Parts parts(Sketch sketch) {
        Sketch.Fork fork = sketch.fork;
        if (fork == null) {
            return new Parts(Piece.LEAF, Piece.LEAF, sketch.score, sketch.score);
        }
        Parts better = parts(fork.better());
        Parts worse = parts(fork.worse());
        LocalPreference ahead = fork.bins().preference(code -> fork.toBetter()[code]);
        Order order = ahead.order();
        LocalPreference back = new LocalPreference(ahead.question(), Order.of(order.valueAt(1), order.valueAt(0)));
        double fall = better.last - worse.first;
        return new Parts(
                Piece.of(ahead, better.forward, fall, worse.forward),
                Piece.of(back, worse.backward, -fall, better.backward),
                better.first,
                worse.last);
    }

    /** Few decimals keep saved forests short. */
    private static Forest.Member member(Domain domain, Piece piece) {
        double[] heights = new double[piece.falls.size() + 1];
        for (int leaf = heights.length - 2; leaf >= 0; leaf--) {
            heights[leaf] = heights[leaf + 1] + piece.falls.get(leaf);
        }
        Double[] scores = new Double[heights.length];
        Arrays.setAll(
                scores,
                leaf -> heights[leaf] == 0 ? 0 : Math.rint(heights[leaf] / heights[0] * SCORE_STEPS) / SCORE_STEPS);
        double weight = Math.max(Forest.Member.MIN_WEIGHT, Math.rint(heights[0] * WEIGHT_STEPS) / WEIGHT_STEPS);
        return new Forest.Member(new Tree(domain, piece.node), weight, List.of(scores));
    }
}
