package org.plpexplorer.explain.advice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * How two models differ on one table.
 *
 * @param agreement the share of pairs of outcomes that they rank alike
 * @param disputed some pairs of rows that they do not
 * @param places for two trees, the most important places where they differ
 */
public record Differences(double agreement, List<Changes.Pair> disputed, List<Parting> places) {
    private static final int MOST_PAIRS = 2_000_000;
    private static final int MOST_LISTED = 200;
    private static final int MOST_NODES = 50_000;

    /** A path that both trees have, and what each does at its end. */
    public record Parting(Condition path, String first, String second) {}

    public static Differences between(Model first, Model second, Dataset dataset, Progress progress) {
        int[] one = first.tiers(dataset.readAs(first.domain()).outcomes(), progress.part(0, 0.5));
        int[] other = second.tiers(dataset.readAs(second.domain()).outcomes(), progress.part(0.5, 1));
        int size = one.length;
        List<Changes.Pair> disputed = new ArrayList<>();
        // Pair each row with the one a fixed step further on, wrapping round. All steps together meet every pair
        // equally often, and evenly spread steps give a fair sample.
        int steps = Math.min(size - 1, Math.max(1, MOST_PAIRS / Math.max(1, size)));
        long alike = 0;
        for (int i = 0; i < steps; i++) {
            int step = 1 + (int) ((i + 0.5) * (size - 1) / steps);
            for (int a = 0; a < size; a++) {
                int b = (a + step) % size;
                if (Integer.signum(one[a] - one[b]) == Integer.signum(other[a] - other[b])) {
                    alike++;
                } else if (a < b && disputed.size() < MOST_LISTED) {
                    disputed.add(one[a] <= one[b] ? new Changes.Pair(a, b) : new Changes.Pair(b, a));
                }
            }
        }
        List<Parting> places = first.asTree()
                .flatMap(a -> second.asTree()
                        .filter(b -> b.domain().equals(a.domain()))
                        .map(b -> places(a, b)))
                .orElse(List.of());
        return new Differences(size < 2 ? 1 : alike / ((double) steps * size), disputed, places);
    }

    private static List<Parting> places(Tree first, Tree second) {
        record Visit(Node one, Node other, Condition path) {}
        List<Parting> places = new ArrayList<>();
        Deque<Visit> queue = new ArrayDeque<>(List.of(new Visit(first.root(), second.root(), Condition.ALWAYS)));
        for (int seen = 0; !queue.isEmpty() && seen < MOST_NODES && places.size() < MOST_LISTED; seen++) {
            Visit visit = queue.remove();
            if (visit.one().equals(visit.other())) {
                continue;
            }
            Node one = visit.one().opened();
            Node other = visit.other().opened();
            if (!words(one, first.domain()).equals(words(other, first.domain()))) {
                places.add(new Parting(visit.path(), words(one, first.domain()), words(other, first.domain())));
            }
            if (one instanceof Node.Branch a
                    && other instanceof Node.Branch b
                    && a.question().equals(b.question())) {
                a.order()
                        .values()
                        .forEach(value -> queue.add(new Visit(
                                a.child(value), b.child(value), visit.path().and(a.question(), value))));
            }
        }
        return places;
    }

    private static String words(Node node, Domain domain) {
        return node instanceof Node.Branch branch
                ? domain.get(branch.attribute()).name() + ": "
                        + String.join(" › ", branch.preference().labels(domain))
                : "nothing more matters";
    }
}
