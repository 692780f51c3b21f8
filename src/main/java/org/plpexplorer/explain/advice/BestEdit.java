package org.plpexplorer.explain.advice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.data.Wins;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.greedy.BestOrder;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Finds the single edit that would decide the most further examples correctly: a new order, a split, another attribute
 * at a node, or a table moved, added or removed.
 *
 * <p>Counts give the exact gain of a new order, or of a split where the path ends, so only the best of those is built.
 * The other edits change which examples reach the nodes below, and are built and measured, the most important nodes
 * first, as many as a budget of work allows.
 */
public final class BestEdit {
    private static final double WORK = 2e7;
    private static final int MOST_NODES = 3_000;

    private final Tree tree;
    private final Progress progress;
    private final Evidence evidence;
    private final Map<Integer, Order> pinnedOrders;
    private final Set<NodeAddress> pinned;
    private final RandomGenerator random = new SplittableRandom(Settings.DEFAULT_SEED);
    private final List<Supplier<Suggestion>> toMeasure = new ArrayList<>();
    private double bestCounted;
    private @Nullable Supplier<Suggestion> counted;

    private BestEdit(
            Tree tree,
            Examples examples,
            Map<Integer, Order> pinnedOrders,
            Set<NodeAddress> pinned,
            Progress progress) {
        this.tree = tree;
        this.progress = progress;
        this.evidence = new Evidence(tree, examples, progress);
        this.pinnedOrders = pinnedOrders;
        this.pinned = pinned;
    }

    /** Empty if no edit helps. Pinned places and orders are left alone. */
    public static Optional<Suggestion> find(Tree tree, Dataset dataset, Set<NodeAddress> pinned, Progress progress) {
        Examples examples = dataset.examples();
        BestEdit search = new BestEdit(tree, examples, dataset.pinnedOrders(), pinned, progress);
        if (tree.isCollapsed() || !tree.plainOrder().isEmpty()) {
            search.amongTables();
        }
        if (!tree.isChain()) {
            search.amongNodes();
        }
        long budget = (long) Math.max(
                12,
                WORK / (10.0 * examples.outcomes().size() + examples.strict().size() + 20.0 * tree.size()));
        List<Suggestion> candidates = Stream.concat(
                        Stream.ofNullable(search.counted),
                        search.toMeasure.stream().limit(budget))
                .flatMap(BestEdit::ifLegal)
                .toList();
        return Suggestion.best(tree, examples, candidates, progress).filter(best -> best.gain() > 0);
    }

    private static Stream<Suggestion> ifLegal(Supplier<Suggestion> candidate) {
        try {
            return Stream.of(candidate.get());
        } catch (BadInputException illegal) {
            return Stream.empty();
        }
    }

    private void amongNodes() {
        record Visit(Node node, Condition path) {}
        NodeEdits edits = new NodeEdits(tree);
        Deque<Visit> queue = new ArrayDeque<>(List.of(new Visit(tree.root(), Condition.ALWAYS)));
        for (int seen = 0; !queue.isEmpty() && seen < MOST_NODES; seen++) {
            progress.check();
            Visit visit = queue.remove();
            Condition path = visit.path();
            Undecided left = evidence.reaching(path);
            if (left.isEmpty()) {
                continue;
            }
            Node node = visit.node().opened();
            for (int attribute : isPinned(path) ? List.<Integer>of() : edits.unused(path)) {
                BestOrder best = bestOrder(attribute, left.wins(attribute));
                Order order = best.order();
                if (node instanceof Node.Branch branch && branch.attribute() == attribute) {
                    count(
                            best.correct() - evidence.of(path, branch).correct(),
                            () -> Suggestion.ordering(edits.reorder(path, order), "Reorder", attribute, order, path));
                } else if (node instanceof Node.Branch) {
                    toMeasure.add(() -> Suggestion.ordering(
                            edits.replace(path, attribute, order), "Decide instead by", attribute, order, path));
                } else {
                    Supplier<Suggestion> split = () -> Suggestion.ordering(
                            edits.split(path, attribute, order), "Split on", attribute, order, path);
                    if (tree.plainOrder().isEmpty()) {
                        count(best.correct(), split);
                    } else {
                        toMeasure.add(split);
                    }
                }
            }
            if (node instanceof Node.Branch branch) {
                branch.order()
                        .values()
                        .forEach(value ->
                                queue.add(new Visit(branch.child(value), path.and(branch.attribute(), value))));
            }
        }
    }

    /** A pinned node stays, and so do the nodes above it. */
    private boolean isPinned(Condition path) {
        return pinned.stream()
                .anyMatch(spot -> spot instanceof NodeAddress.Reached at
                        && at.path().and(path).equals(at.path()));
    }

    private void amongTables() {
        TableEdits edits = new TableEdits(tree);
        List<Node.Chain> links = tree.tables();
        int kept = Relearning.keptTables(tree, pinned);
        for (int from = kept; from < links.size(); from++) {
            Node.Chain link = links.get(from);
            int attribute = link.attribute();
            for (int index = 0; index < link.table().rows().size(); index++) {
                int row = index;
                BestOrder best = bestOrder(attribute, evidence.winsOf(link).get(row));
                count(
                        best.correct() - evidence.of(link, row).correct(),
                        () -> Suggestion.ordering(
                                edits.reorder(attribute, row, best.order()),
                                "Reorder",
                                attribute,
                                best.order(),
                                link.table().rows().get(row).when()));
            }
            for (int index = kept; index < links.size(); index++) {
                int place = index;
                if (place != from) {
                    toMeasure.add(() -> new Suggestion(
                            edits.move(attribute, place),
                            "Make %s %s in importance."
                                    .formatted(tree.domain().get(attribute).name(), Words.ordinal(place + 1L)),
                            0));
                }
            }
        }
        Undecided left = evidence.afterTables(links.size());
        for (int attribute : edits.unused()) {
            BestOrder best = bestOrder(attribute, left.wins(attribute));
            count(
                    best.correct(),
                    () -> Suggestion.ordering(
                            edits.add(attribute, best.order()), "Add", attribute, best.order(), Condition.ALWAYS));
        }
    }

    private BestOrder bestOrder(int attribute, Wins wins) {
        progress.check();
        return BestOrder.of(wins, pinnedOrders.get(attribute), random);
    }

    private void count(double gain, Supplier<Suggestion> candidate) {
        if (gain > bestCounted) {
            bestCounted = gain;
            counted = candidate;
        }
    }
}
