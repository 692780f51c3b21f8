package org.plpexplorer.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.plpexplorer.task.Progress;

/**
 * A partial lexicographic preference tree: a total preorder on outcomes. {@link Validity} checks one that comes from
 * outside.
 *
 * @param plainOrder empty, except in a compact tree. There the root holds only branching nodes, the exceptions, and
 *     every path goes on from its leaf with those of these preferences that it has not used. They are stored, drawn
 *     and counted once.
 */
public record Tree(Domain domain, Node root, List<LocalPreference> plainOrder) implements Model {
    public Tree {
        plainOrder = List.copyOf(plainOrder);
        if (root instanceof Node.Leaf) {
            // A plain order without exceptions is simply a chain.
            root = Node.Chain.of(plainOrder);
            plainOrder = List.of();
        }
    }

    public Tree(Domain domain, Node root) {
        this(domain, root, List.of());
    }

    /** The UIUP tree with these preferences, the most important first. */
    public static Tree chain(Domain domain, List<LocalPreference> preferences) {
        return new Tree(domain, Node.Chain.of(preferences));
    }

    @Override
    public long size() {
        return root.size() + plainOrder.size();
    }

    /** Whether the tree is one path of tables. */
    public boolean isCollapsed() {
        List<Node.Chain> links = Node.Chain.linksFrom(root);
        return (links.isEmpty() ? root : links.get(links.size() - 1).next()) instanceof Node.Leaf;
    }

    /** Whether it is collapsed and not empty, so that tables are the way to show it. */
    public boolean isChain() {
        return root instanceof Node.Chain && isCollapsed();
    }

    /** The tables of the plain order if there is one, or else of the chain at the root. */
    public List<Node.Chain> tables() {
        return Node.Chain.linksFrom(plainOrder.isEmpty() ? root : Node.Chain.of(plainOrder));
    }

    /** The one of {@link #tables} that is on an attribute. */
    public Optional<Node.Chain> table(int attribute) {
        return tables().stream().filter(link -> link.attribute() == attribute).findFirst();
    }

    /** The leaf or branching node of the full form that a path leads to; empty if the tree has no such path. */
    public Optional<Node> at(Condition path) {
        Node node = root.opened();
        for (int attribute : path.attributes().toArray()) {
            if (!(node instanceof Node.Branch branch)
                    || branch.attribute() != attribute
                    || path.valueOf(attribute) >= branch.order().size()) {
                return Optional.empty();
            }
            node = branch.child(path.valueOf(attribute)).opened();
        }
        return Optional.of(node);
    }

    /** The nodes that an outcome passes, without those that it skips. */
    public List<Turn> path(Outcome outcome) {
        return walk((attribute, order) -> outcome.get(attribute));
    }

    public Comparison compare(Outcome first, Outcome second) {
        return Comparison.of(this, first, second);
    }

    @Override
    public Verdict verdict(Outcome first, Outcome second) {
        return compare(first, second).verdict();
    }

    @Override
    public int[] tiers(Outcomes outcomes, Progress progress) {
        return Tiers.of(this, outcomes, progress);
    }

    /** What the best outcomes have in common. The attributes that it leaves open do not matter to them. */
    public Condition best() {
        return best((attribute, value) -> true);
    }

    /** The same among outcomes with allowed values only. Each attribute must have an allowed value. */
    public Condition best(BiPredicate<Integer, Integer> allowed) {
        Condition best = Condition.ALWAYS;
        for (Turn turn : walk((a, order) ->
                order.values().filter(v -> allowed.test(a, v)).findFirst().orElseThrow())) {
            best = best.and(turn.attribute(), turn.value());
        }
        return best;
    }

    /** The same preferences with the plain order written out as a chain at every leaf. */
    public Tree withoutPlainOrder() {
        return plainOrder.isEmpty() ? this : new Tree(domain, writeOut(root, plainOrder));
    }

    private static Node writeOut(Node node, List<LocalPreference> unused) {
        if (node instanceof Node.Branch branch) {
            List<LocalPreference> rest = unused.stream()
                    .filter(p -> p.attribute() != branch.attribute())
                    .toList();
            return branch.withChildren(child -> writeOut(child, rest));
        }
        return Node.Chain.of(unused);
    }

    /** The same preferences with branching nodes only. Ask {@link #expandedSize} first: this can be huge. */
    public Tree expanded() {
        return new Tree(domain, expand(withoutPlainOrder().root));
    }

    private static Node expand(Node node) {
        return node.opened() instanceof Node.Branch branch ? branch.withChildren(Tree::expand) : Node.LEAF;
    }

    /** The number of nodes that {@link #expanded} would have, found without making them. */
    public double expandedSize() {
        return new Extents(domain).of(withoutPlainOrder().root).nodes();
    }

    /** Picks the value by which a path leaves a node. */
    private interface Chooser {
        int choose(int attribute, Order order);
    }

    private List<Turn> walk(Chooser chooser) {
        List<Turn> path = new ArrayList<>();
        int[] chosen = new int[domain.size()];
        Arrays.fill(chosen, Condition.ANY);
        Node node = root;
        while (!(node instanceof Node.Leaf)) {
            if (node instanceof Node.Branch branch) {
                int value = chooser.choose(branch.attribute(), branch.order());
                chosen[branch.attribute()] = value;
                path.add(new Turn(branch.attribute(), branch.order(), value, false));
                node = branch.child(value);
            } else if (node instanceof Node.Chain chain) {
                Order order = chain.table().orderFor(attribute -> chosen[attribute]);
                if (order != null) {
                    chosen[chain.attribute()] = chooser.choose(chain.attribute(), order);
                    path.add(new Turn(chain.attribute(), order, chosen[chain.attribute()], false));
                }
                node = chain.next();
            }
        }
        for (LocalPreference plain : plainOrder) {
            if (chosen[plain.attribute()] == Condition.ANY) {
                path.add(new Turn(
                        plain.attribute(), plain.order(), chooser.choose(plain.attribute(), plain.order()), true));
            }
        }
        return path;
    }
}
