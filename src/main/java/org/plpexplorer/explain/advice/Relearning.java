package org.plpexplorer.explain.advice;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.exact.CompactLearner;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.Edit;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.task.Progress;

/** Learns parts of a tree again from the examples that reach them, and keeps the rest. */
public final class Relearning {
    private final Tree tree;
    private final Evidence evidence;
    private final Settings settings;
    private final Progress progress;

    /** Of the settings, those for single trees count, and the pinned orders and excluded attributes. */
    public Relearning(Tree tree, Dataset dataset, Settings settings, Progress progress) {
        this.tree = tree;
        this.evidence = new Evidence(tree, dataset.examples(), progress);
        this.settings = settings.on(dataset);
        this.progress = progress;
    }

    public Edit subtree(Condition path) {
        if (path.isAlways()) {
            return new Edit(
                    "Relearn the tree", learn(settings, evidence.reaching(path), IntStream.empty()), NodeAddress.ROOT);
        }
        return new NodeEdits(tree).put("Relearn a subtree", path, learnAt(path));
    }

    /** Keeps each pinned preference and all that come before it, and learns everything else again. */
    public Edit allBut(Set<NodeAddress> pinned) {
        String name = "Relearn what is not pinned";
        int tables = keptTables(tree, pinned);
        Set<Condition> kept = new HashSet<>();
        for (NodeAddress spot : pinned) {
            if (spot instanceof NodeAddress.Reached at && tree.at(at.path()).orElse(Node.LEAF) instanceof Node.Branch) {
                for (Condition path = at.path(); kept.add(path) && !path.isAlways(); ) {
                    path = path.parent();
                }
            }
        }
        if (tables > 0 && (kept.isEmpty() || !tree.plainOrder().isEmpty())) {
            List<Node.Chain> links = new ArrayList<>(tree.tables().subList(0, tables));
            Shape shape = settings.shape() == Shape.UICP && tree.plainOrder().isEmpty() ? Shape.UICP : Shape.UIUP;
            Settings chain = Settings.of(shape, Settings.Method.EXACT).withTimeLimit(settings.timeLimit());
            links.addAll(
                    learn(chain, evidence.afterTables(tables), links.stream().mapToInt(Node.Chain::attribute))
                            .tables());
            return new TableEdits(tree).edit(name, links, links.get(0).attribute());
        }
        if (kept.isEmpty()) {
            return subtree(Condition.ALWAYS);
        }
        Set<Integer> keptAttributes =
                tree.tables().stream().limit(tables).map(Node.Chain::attribute).collect(Collectors.toSet());
        return new NodeEdits(tree)
                .put(name, Condition.ALWAYS, regrow(tree.root(), Condition.ALWAYS, kept, keptAttributes));
    }

    /** How many of the tree's first tables its pins keep. */
    static int keptTables(Tree tree, Set<NodeAddress> pinned) {
        List<Node.Chain> links = tree.tables();
        int kept = links.size();
        while (kept > 0
                && !pinned.contains(new NodeAddress.Tabled(links.get(kept - 1).attribute()))) {
            kept--;
        }
        return kept;
    }

    private Node regrow(Node node, Condition path, Set<Condition> kept, Set<Integer> keptAttributes) {
        if (node.opened() instanceof Node.Branch branch
                && (kept.contains(path) || keptAttributes.contains(branch.attribute()))) {
            return new Node.Branch(
                    branch.attribute(),
                    branch.order(),
                    IntStream.range(0, branch.order().size())
                            .mapToObj(value -> regrow(
                                    branch.child(value), path.and(branch.attribute(), value), kept, keptAttributes))
                            .toList());
        }
        return learnAt(path);
    }

    private Node learnAt(Condition path) {
        Undecided left = evidence.reaching(path);
        if (tree.plainOrder().isEmpty()) {
            return learn(settings, left, path.attributes()).withoutPlainOrder().root();
        }
        // A compact tree stays one: only its exceptions are learned again.
        return narrowed(left, path.attributes())
                .map(pins -> new CompactLearner(pins, settings.timeLimit())
                        .exceptions(
                                left.examples(),
                                evidence.reaching(Condition.ALWAYS).examples(),
                                tree.plainOrder(),
                                Settings.DEFAULT_SEED,
                                progress))
                .orElse(Node.LEAF);
    }

    private Tree learn(Settings how, Undecided left, IntStream above) {
        return narrowed(left, above)
                .map(pins -> Learners.ofTrees(how.withPins(pins))
                        .learn(left.examples(), Settings.DEFAULT_SEED, progress)
                        .model())
                .orElse(new Tree(tree.domain(), Node.LEAF));
    }

    /** The pins for what comes below some attributes; empty if nothing is to be learned there. */
    private Optional<Pins> narrowed(Undecided left, IntStream above) {
        Pins pins = settings.pins();
        Set<Integer> used = above.boxed().collect(Collectors.toSet());
        Set<Integer> excluded =
                Stream.concat(used.stream(), pins.excluded().stream()).collect(Collectors.toSet());
        return left.count() == 0
                        || used.size() >= pins.maxDepth()
                        || excluded.size() == tree.domain().size()
                ? Optional.empty()
                : Optional.of(new Pins(
                        pins.orders(),
                        used.isEmpty() ? pins.root() : Pins.NO_ROOT,
                        excluded,
                        pins.maxDepth() - used.size()));
    }
}
