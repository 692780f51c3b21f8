package org.plpexplorer.explain.advice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.Edit;
import org.plpexplorer.model.edit.GroupEdits;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Finds the single edit that would decide the most further examples correctly: a new order, a cut moved, a split, another attribute at a node, or a table moved or added.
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
    private final Alternatives alternatives;
    private final Pins pins;
    private final Set<NodeAddress> pinned;

    private final List<Supplier<Suggestion>> toMeasure = new ArrayList<>();
    private double bestCounted;
    private @Nullable Supplier<Suggestion> counted;

    private BestEdit(Tree tree, Examples examples, Pins pins, Set<NodeAddress> pinned, Progress progress) {
        this.tree = tree;
        this.progress = progress;
        this.evidence = new Evidence(tree, examples, progress);
        this.pins = pins;
        this.alternatives = new Alternatives(evidence, tree.domain(), pins);
        this.pinned = pinned;
    }

    /** Empty if no edit helps. Pinned places and orders are left alone. */
    public static Optional<Suggestion> find(Tree tree, Dataset dataset, Set<NodeAddress> pinned, Progress progress) {
        Examples examples = dataset.examples();
        BestEdit search = new BestEdit(tree, examples, dataset.pins(), pinned, progress);
        if (tree.isCollapsed()) {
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
                .flatMap(Suggestion::ifLegal)
                .toList();
        return Suggestion.best(tree, examples, candidates, progress).filter(best -> best.gain() > 0);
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
            if (!isPinned(path)) {
                atNode(edits, node, path, left);
            }
            if (node instanceof Node.Branch branch) {
                branch.order()
                        .values()
                        .forEach(
                                value -> queue.add(new Visit(branch.child(value), path.and(branch.question(), value))));
            }
        }
    }

    private void atNode(NodeEdits edits, Node node, Condition path, Undecided left) {
        if (node instanceof Node.Branch branch) {
            within(branch.preference(), left, path, how -> edits.regroup("Change", path, how));
        }
        if (node instanceof Node.Branch
                ? path.isAlways() && pins.root() != Pins.NO_ROOT
                : path.size() >= pins.maxDepth()) {
            return;
        }
        for (int attribute : edits.open(path)) {
            progress.check();
            alternatives.on(attribute, left).forEach(other -> {
                if (!(node instanceof Node.Branch branch)) {
                    count(
                            correct(left, other),
                            () -> Suggestion.ordering(edits.split(path, other), "Split on", other, path));
                } else if (!branch.question().equals(other.question())) {
                    toMeasure.add(
                            () -> Suggestion.ordering(edits.replace(path, other), "Decide instead by", other, path));
                }
            });
        }
    }

    private void within(
            LocalPreference now,
            Undecided left,
            Condition where,
            Function<Function<GroupEdits, Regrouping>, Edit> edit) {
        progress.check();
        alternatives.within(now, left).forEach(how -> {
            LocalPreference after = GroupEdits.preview(tree.domain(), now, how);
            boolean reordered = after.question().equals(now.question());
            Supplier<Suggestion> candidate =
                    () -> Suggestion.ordering(edit.apply(how), reordered ? "Reorder" : "Change", after, where);
            if (reordered) {
                count(correct(left, after) - correct(left, now), candidate);
            } else {
                toMeasure.add(candidate);
            }
        });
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
        List<NodeAddress.Tabled> addresses = tree.tableAddresses();
        int kept = Relearning.keptTables(tree, pinned);
        int movable = Math.max(kept, pins.root() == Pins.NO_ROOT ? 0 : 1);
        for (int from = kept; from < links.size(); from++) {
            Node.Chain link = links.get(from);
            NodeAddress.Tabled table = addresses.get(from);
            for (int index = 0; index < link.table().rows().size(); index++) {
                int row = index;
                within(
                        link.preference(row),
                        evidence.reaching(from, row),
                        link.table().rows().get(row).when(),
                        how -> edits.regroup("Change", table, row, how));
            }
            for (int index = movable; index < links.size() && from >= movable; index++) {
                int place = index;
                if (place != from) {
                    toMeasure.add(() -> new Suggestion(
                            edits.move(table, place),
                            "Make %s %s in importance."
                                    .formatted(link.question().name(tree.domain()), Words.ordinal(place + 1L)),
                            0));
                }
            }
        }
        Undecided left = evidence.afterTables(links.size());
        for (int attribute : links.size() < pins.maxDepth() ? edits.open() : List.<Integer>of()) {
            progress.check();
            alternatives
                    .on(attribute, left)
                    .forEach(more -> count(
                            correct(left, more),
                            () -> Suggestion.ordering(edits.add(more), "Add", more, Condition.ALWAYS)));
        }
    }

    private double correct(Undecided left, LocalPreference preference) {
        progress.check();
        return evidence.tally(left, preference).correct();
    }

    private void count(double gain, Supplier<Suggestion> candidate) {
        if (gain > bestCounted) {
            bestCounted = gain;
            counted = candidate;
        }
    }
}
