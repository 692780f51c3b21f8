package org.plpexplorer.explain.advice;

import java.util.HashSet;
import java.util.List;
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
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Question;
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

    /** Only the settings for single trees are used, together with the dataset's pins. */
    public Relearning(Tree tree, Dataset dataset, Settings settings, Progress progress) {
        this.tree = tree;
        this.evidence = new Evidence(tree, dataset.examples(), progress);
        this.settings = settings.on(dataset);
        this.progress = progress;
    }

    public Edit subtree(Condition path) {
        if (path.isAlways()) {
            return new Edit(
                    "Relearn the tree", learn(settings, evidence.reaching(path), 0, List.of()), NodeAddress.ROOT);
        }
        return new NodeEdits(tree).put("Relearn a subtree", path, learnAt(path));
    }

    /** Keeps each pinned preference and all that come before it, and learns everything else again. */
    public Edit allBut(Set<NodeAddress> pinned) {
        String name = "Relearn what is not pinned";
        List<Node.Chain> tables = tree.tables().subList(0, keptTables(tree, pinned));
        Set<Condition> kept = new HashSet<>();
        for (NodeAddress address : pinned) {
            if (address instanceof NodeAddress.Reached at
                    && tree.at(at.path()).orElse(Node.LEAF) instanceof Node.Branch) {
                for (Condition path = at.path(); kept.add(path) && !path.isAlways(); ) {
                    path = path.parent();
                }
            }
        }
        if (!tables.isEmpty() && kept.isEmpty()) {
            Settings chain = settings.shape() == Shape.COMPACT
                    ? settings
                    : Settings.of(settings.shape() == Shape.UICP ? Shape.UICP : Shape.UIUP, Settings.Method.EXACT)
                            .withTimeLimit(settings.timeLimit())
                            .withPins(settings.pins());
            List<Question> asked = tables.stream()
                    .filter(link -> link.table().isUnconditional())
                    .map(Node.Chain::question)
                    .toList();
            Tree rest = learn(chain, evidence.afterTables(tables.size()), tables.size(), asked);
            return new TableEdits(tree)
                    .edit(
                            name,
                            Stream.concat(
                                            tables.stream(),
                                            Collapse.asShown(rest).orElse(rest).tables().stream()
                                                    .filter(link -> !asked.contains(link.question())))
                                    .toList(),
                            0);
        }
        if (kept.isEmpty()) {
            return subtree(Condition.ALWAYS);
        }
        Set<Question> keptQuestions = tables.stream().map(Node.Chain::question).collect(Collectors.toSet());
        return new NodeEdits(tree)
                .put(name, Condition.ALWAYS, regrow(tree.root(), Condition.ALWAYS, kept, keptQuestions));
    }

    /** How many of the tree's first tables its pins keep. */
    static int keptTables(Tree tree, Set<NodeAddress> pinned) {
        List<NodeAddress.Tabled> tables = tree.tableAddresses();
        int kept = tables.size();
        while (kept > 0 && !pinned.contains(tables.get(kept - 1))) {
            kept--;
        }
        return kept;
    }

    private Node regrow(Node node, Condition path, Set<Condition> kept, Set<Question> keptQuestions) {
        if (node.opened() instanceof Node.Branch branch
                && (kept.contains(path) || keptQuestions.contains(branch.question()))) {
            return new Node.Branch(
                    branch.question(),
                    branch.order(),
                    IntStream.range(0, branch.order().size())
                            .mapToObj(group -> regrow(
                                    branch.child(group), path.and(branch.question(), group), kept, keptQuestions))
                            .toList());
        }
        return learnAt(path);
    }

    private Node learnAt(Condition path) {
        return NodeEdits.assuming(
                learn(settings, evidence.reaching(path), path.size(), path.questions())
                        .root(),
                path);
    }

    /**
     * Learns a subtree from the examples that are left.
     *
     * @param depth how many nodes are above it
     * @param asked the questions that all of those examples have answered
     */
    private Tree learn(Settings how, Undecided left, int depth, List<Question> asked) {
        Pins pins = how.pins();
        Domain domain = tree.domain();
        Set<Integer> excluded = Stream.concat(
                        asked.stream()
                                .filter(question -> question.settlesItsAttribute(domain))
                                .map(Question::attribute),
                        pins.excluded().stream())
                .collect(Collectors.toSet());
        if (left.count() == 0 || depth >= pins.maxDepth() || excluded.size() == domain.size()) {
            return new Tree(domain, Node.LEAF);
        }
        Pins below =
                new Pins(pins.orders(), depth == 0 ? pins.root() : Pins.NO_ROOT, excluded, pins.maxDepth() - depth);
        return Learners.ofTrees(left.examples(), how.withPins(below))
                .learn(left.examples(), Settings.DEFAULT_SEED, progress)
                .model();
    }
}
