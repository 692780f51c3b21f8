package org.plpexplorer.explain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Tally;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.data.Wins;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** How each local preference of a tree decides the examples that reach it. Counts are made when first asked for. */
public final class Evidence {
    private final Tree tree;
    private final Examples examples;
    private final Progress progress;
    private final Map<Condition, List<Undecided>> below = new HashMap<>();
    private final Map<Integer, List<Wins>> ofTables = new HashMap<>();
    private final Map<Condition, Wins> ofNodes = new HashMap<>();

    public Evidence(Tree tree, Examples examples) {
        this(tree, examples, Progress.NONE);
    }

    /** For one job. Once that is cancelled, this is of no more use. */
    public Evidence(Tree tree, Examples examples, Progress progress) {
        this.tree = tree;
        this.examples = examples;
        this.progress = progress;
    }

    /** The examples whose outcomes both take a path. */
    public synchronized Undecided reaching(Condition path) {
        if (path.isAlways()) {
            return Undecided.of(examples);
        }
        Condition parent = path.parent();
        List<Undecided> parts = below.get(parent);
        if (parts == null) {
            Undecided above = reaching(parent);
            if (above.isEmpty()) {
                return above;
            }
            progress.check();
            parts = above.splitBy(path.lastAttribute());
            below.put(parent, parts);
        }
        return parts.get(path.valueOf(path.lastAttribute()));
    }

    /** How the branching node at the end of a path decides. */
    public synchronized Tally of(Condition path, Node.Branch node) {
        Undecided left = reaching(path);
        return left.isEmpty()
                ? Tally.ZERO
                : ofNodes.computeIfAbsent(path, p -> left.wins(node.attribute()))
                        .tally(node.order());
    }

    /** How one row of one of the tree's {@link Tree#tables} decides. */
    public Tally of(Node.Chain table, int row) {
        return winsOf(table).get(row).tally(table.table().rows().get(row).order());
    }

    /** For each row of one of the tree's tables, the counts of the examples that reach it. */
    public synchronized List<Wins> winsOf(Node.Chain table) {
        if (ofTables.isEmpty()) {
            Undecided left = beforeTables();
            for (Node.Chain link : tree.tables()) {
                List<Undecided> parts = byRow(left, link);
                ofTables.put(
                        link.attribute(),
                        parts.stream()
                                .skip(1)
                                .map(part -> part.wins(link.attribute()))
                                .toList());
                left = after(parts, link);
            }
        }
        return requireNonNull(ofTables.get(table.attribute()));
    }

    /** The examples that the first so many of the tree's tables leave undecided. */
    public Undecided afterTables(int count) {
        Undecided left = beforeTables();
        for (Node.Chain link : tree.tables().subList(0, count)) {
            left = after(byRow(left, link), link);
        }
        return left;
    }

    private Undecided beforeTables() {
        if (tree.plainOrder().isEmpty()) {
            return Undecided.of(examples);
        }
        List<Undecided> atLeaves = new ArrayList<>();
        collectLeaves(tree.root(), Condition.ALWAYS, atLeaves);
        return Undecided.union(examples, atLeaves);
    }

    private void collectLeaves(Node node, Condition path, List<Undecided> atLeaves) {
        if (node instanceof Node.Branch branch) {
            branch.order()
                    .values()
                    .forEach(
                            value -> collectLeaves(branch.child(value), path.and(branch.attribute(), value), atLeaves));
        } else {
            atLeaves.add(reaching(path));
        }
    }

    /** The examples that skip a table, then those of each row. */
    private List<Undecided> byRow(Undecided left, Node.Chain link) {
        progress.check();
        Cpt table = link.table();
        return left.partition(
                table.rows().size() + 1,
                row -> 1 + table.rowFor(a -> examples.outcomes().value(row, a)));
    }

    private Undecided after(List<Undecided> parts, Node.Chain link) {
        progress.check();
        Undecided tested = Undecided.union(examples, parts.subList(1, parts.size()));
        return Undecided.union(examples, List.of(parts.get(0), tested.agreeingOn(link.attribute())));
    }
}
