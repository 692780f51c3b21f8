package org.plpexplorer.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.plpexplorer.task.Progress;

/** A partial lexicographic preference tree: a total preorder on outcomes. {@link Validity} checks one that comes from outside. */
public record Tree(Domain domain, Node root) implements Model {
    /** The most nodes on one path. */
    public static final int MAX_DEPTH = 4_000;

    /** The tree with these preferences, the most important first. */
    public static Tree chain(Domain domain, List<LocalPreference> preferences) {
        return new Tree(domain, Node.Chain.of(preferences));
    }

    /**
     * A chain that starts with exceptions and ends with a plain order of importance. Each branching node of the
     * exceptions becomes a table whose one row holds on the path to that node.
     */
    public static Tree withExceptions(Domain domain, Node exceptions, List<LocalPreference> plain) {
        List<Node.Chain> links = new ArrayList<>();
        addExceptions(exceptions, Condition.ALWAYS, links);
        plain.stream()
                .filter(preference -> !(exceptions instanceof Node.Branch top
                        && top.question().equals(preference.question())))
                .forEach(preference -> links.add(Node.Chain.of(preference)));
        return new Tree(domain, Node.Chain.linking(links));
    }

    private static void addExceptions(Node node, Condition path, List<Node.Chain> links) {
        if (node instanceof Node.Branch branch) {
            links.add(
                    new Node.Chain(branch.question(), new Cpt(List.of(new Cpt.Row(path, branch.order()))), Node.LEAF));
            branch.order()
                    .values()
                    .forEach(group -> addExceptions(branch.child(group), path.and(branch.question(), group), links));
        }
    }

    @Override
    public long size() {
        return root.size();
    }

    @Override
    public List<Tree> trees() {
        return List.of(this);
    }

    @Override
    public <T> T match(Function<Tree, T> ifTree, Function<Forest, T> ifForest) {
        return ifTree.apply(this);
    }

    /** Whether the tree is one path of tables. */
    public boolean isCollapsed() {
        List<Node.Chain> links = tables();
        return (links.isEmpty() ? root : links.get(links.size() - 1).next()) instanceof Node.Leaf;
    }

    /** Whether it is collapsed and not empty, so that tables are the way to show it. */
    public boolean isChain() {
        return root instanceof Node.Chain && isCollapsed();
    }

    /** The tables of the chain at the root. */
    public List<Node.Chain> tables() {
        return Node.Chain.linksFrom(root);
    }

    /** The address of each of the {@link #tables}. */
    public List<NodeAddress.Tabled> tableAddresses() {
        int[] earlier = new int[domain.size()];
        List<NodeAddress.Tabled> addresses = new ArrayList<>();
        for (Node.Chain link : tables()) {
            addresses.add(new NodeAddress.Tabled(link.attribute(), earlier[link.attribute()]++));
        }
        return addresses;
    }

    public Optional<Node.Chain> table(NodeAddress.Tabled address) {
        return tables().stream()
                .filter(link -> link.attribute() == address.attribute())
                .skip(address.earlier())
                .findFirst();
    }

    /**
     * The leaf or branching node of the full form that a path leads to. Empty if the tree has no such path, as for a
     * value that is in none of a node's groups.
     */
    public Optional<Node> at(Condition path) {
        Node node = root.opened();
        for (int term = 0; term < path.size(); term++) {
            if (!(node instanceof Node.Branch branch)
                    || !branch.question().equals(path.question(term))
                    || path.group(term) == Attribute.UNSEEN) {
                return Optional.empty();
            }
            node = branch.child(path.group(term)).opened();
        }
        return Optional.of(node);
    }

    /** The local preference at an address; of a table, that of one row. */
    public Optional<LocalPreference> preferenceAt(NodeAddress address, int row) {
        return address instanceof NodeAddress.Tabled tabled
                ? table(tabled).filter(link -> row < link.table().rows().size()).map(link -> link.preference(row))
                : at(((NodeAddress.Reached) address).path())
                        .map(node -> node instanceof Node.Branch branch ? branch.preference() : null);
    }

    /** Every question that it asks, each once, the root's first. */
    public Set<Question> questions() {
        Set<Question> questions = new LinkedHashSet<>();
        for (Deque<Node> open = new ArrayDeque<>(List.of(root)); !open.isEmpty(); ) {
            Node node = open.remove();
            if (node instanceof Node.Branch branch) {
                questions.add(branch.question());
                open.addAll(branch.children());
            } else if (node instanceof Node.Chain chain) {
                questions.add(chain.question());
                open.add(chain.next());
            }
        }
        return questions;
    }

    /** The nodes that an outcome passes, without those that it skips. */
    public List<Turn> path(Outcome outcome) {
        return walk(preference -> preference.question().groupOf(outcome), preference -> preference.rankOf(outcome));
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
        return best((question, group) -> true);
    }

    /**
     * As {@link #best()}, among the groups that are allowed. A group that holds only blanks is taken last, since nobody
     * wishes for a missing number.
     */
    public Condition best(BiPredicate<Question, Integer> allowed) {
        Condition[] best = {Condition.ALWAYS};
        walk(
                preference -> {
                    Question question = preference.question();
                    int[] possible = preference
                            .order()
                            .values()
                            .filter(group -> best[0].allows(question, group) && allowed.test(question, group))
                            .toArray();
                    int chosen = Arrays.stream(possible)
                            .filter(group -> !isBlank(question, group))
                            .findFirst()
                            .orElse(possible.length == 0 ? preference.order().valueAt(0) : possible[0]);
                    best[0] = best[0].and(question, chosen);
                    return chosen;
                },
                preference -> 0);
        return best[0];
    }

    private static boolean isBlank(Question question, int group) {
        return question instanceof Groups groups
                && groups.bands() > 0
                && IntStream.range(0, groups.bands()).noneMatch(band -> groups.groupOfMember(band) == group);
    }

    /** The nodes on a path that meets a condition, and takes the best group wherever that leaves a choice. */
    public List<Turn> pathWhere(Condition where) {
        return walk(
                preference -> where.groupOf(preference.question()) == Condition.ANY
                        ? preference.order().valueAt(0)
                        : where.groupOf(preference.question()),
                preference -> 0);
    }

    /** The same preferences with branching nodes only. Ask {@link #expandedSize} first: this can be huge. */
    public Tree expanded() {
        return new Tree(domain, expand(root));
    }

    private static Node expand(Node node) {
        return node.opened() instanceof Node.Branch branch ? branch.withChildren(Tree::expand) : Node.LEAF;
    }

    /** The number of nodes that {@link #expanded} would have, found without making them. */
    public double expandedSize() {
        return new Extents().of(root).nodes();
    }

    private List<Turn> walk(ToIntFunction<LocalPreference> groupAt, ToDoubleFunction<LocalPreference> rankAt) {
        List<Turn> path = new ArrayList<>();
        Answered answered = new Answered(domain);
        int[] earlier = new int[domain.size()];
        for (Node node = root; !(node instanceof Node.Leaf); ) {
            Question question = node instanceof Node.Chain chain ? chain.question() : ((Node.Branch) node).question();
            Order order = node instanceof Node.Chain chain ? answered.orderAt(chain) : ((Node.Branch) node).order();
            NodeAddress.Tabled table = new NodeAddress.Tabled(question.attribute(), earlier[question.attribute()]++);
            int group = Attribute.UNSEEN;
            if (order != null) {
                LocalPreference preference = new LocalPreference(question, order);
                group = groupAt.applyAsInt(preference);
                answered.add(question, group);
                path.add(new Turn(preference, group, rankAt.applyAsDouble(preference), table));
            }
            node = node instanceof Node.Chain chain ? chain.next() : ((Node.Branch) node).child(group);
        }
        return path;
    }
}
