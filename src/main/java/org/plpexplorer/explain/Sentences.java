package org.plpexplorer.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Importance;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/** A tree in plain sentences. */
public final class Sentences {
    private final Domain domain;
    private final int most;
    private final List<Line> lines = new ArrayList<>();
    private long omitted;

    /** A sentence, and how deep it is indented under those that it refines. */
    public record Line(int indent, String text) {}

    private Sentences(Domain domain, int most) {
        this.domain = domain;
        this.most = most;
    }

    /** Reads a tree in at most so many sentences, the most important first, and says how much that leaves out. */
    public static List<Line> of(Tree tree, int most) {
        Sentences reading = new Sentences(tree.domain(), most);
        reading.read(
                tree.root(),
                Condition.ALWAYS,
                0,
                depthThatFits(tree.root(), Math.max(1, most - tree.plainOrder().size())));
        if (!tree.plainOrder().isEmpty()) {
            reading.readChain(tree.tables(), "Whatever is still tied goes by ", 0);
        }
        if (reading.omitted > 0) {
            reading.lines.add(new Line(
                    0, "The tree has " + Words.count((double) reading.omitted, "finer preference") + " besides."));
        }
        return reading.lines.isEmpty() ? List.of(new Line(0, "Everything is equally good.")) : reading.lines;
    }

    /** Why a tree cannot collapse: a sentence for each path of the cycle. */
    public static List<String> conflict(Domain domain, List<Importance.Precedence> cycle) {
        return cycle.stream()
                .map(edge -> "Where %s, %s comes before %s."
                        .formatted(
                                edge.where().describe(domain),
                                domain.get(edge.earlier()).name(),
                                domain.get(edge.later()).name()))
                .toList();
    }

    private static int depthThatFits(Node root, int most) {
        List<Node> level = List.of(root);
        int depth = 0;
        for (int count = 1; count <= most && !level.isEmpty(); count += level.size()) {
            depth++;
            level = level.stream()
                    .flatMap(node -> node instanceof Node.Branch branch ? branch.children().stream() : Stream.empty())
                    .filter(node -> !(node instanceof Node.Leaf))
                    .toList();
        }
        return depth;
    }

    private void read(Node node, Condition path, int indent, int depthLeft) {
        String opening = path.isAlways() ? "What matters most is " : "If " + lastStep(path) + ", next comes ";
        if (depthLeft == 0) {
            omitted += node.size();
        } else if (node instanceof Node.Branch branch) {
            add(
                    indent,
                    opening + domain.get(branch.attribute()).name() + ": " + order(branch.attribute(), branch.order())
                            + ".");
            branch.order()
                    .values()
                    .forEach(value ->
                            read(branch.child(value), path.and(branch.attribute(), value), indent + 1, depthLeft - 1));
        } else if (node instanceof Node.Chain) {
            List<Node.Chain> links = Node.Chain.linksFrom(node);
            readChain(links, opening, indent);
            if (links.get(links.size() - 1).next() instanceof Node.Branch after) {
                omitted += after.size();
            }
        }
    }

    private void readChain(List<Node.Chain> links, String opening, int indent) {
        for (Node.Chain link : links) {
            String start = (link == links.get(0) ? opening : "Then ")
                    + domain.get(link.attribute()).name();
            List<Cpt.Row> rows = link.table().rows();
            if (rows.size() == 1) {
                Condition when = rows.get(0).when();
                add(
                        indent,
                        start + (when.isAlways() ? "" : ", if " + when.describe(domain)) + ": "
                                + order(link.attribute(), rows.get(0).order()) + ".");
            } else {
                if (lines.size() < most) {
                    lines.add(new Line(
                            indent,
                            start + ", which depends on "
                                    + Words.list(link.table().parents().stream()
                                            .map(a -> domain.get(a).name())
                                            .toList())
                                    + "."));
                }
                rows.forEach(row -> add(
                        indent + 1,
                        "If " + row.when().describe(domain) + ": " + order(link.attribute(), row.order()) + "."));
            }
        }
    }

    private void add(int indent, String sentence) {
        if (lines.size() < most) {
            lines.add(new Line(indent, sentence));
        } else {
            omitted++;
        }
    }

    private String lastStep(Condition path) {
        return Condition.of(path.lastAttribute(), path.valueOf(path.lastAttribute()))
                .describe(domain);
    }

    private String order(int attribute, Order order) {
        List<String> labels = order.labels(domain.get(attribute));
        int shown = Math.min(labels.size(), 8);
        String rest = shown < labels.size() ? ", then " + Words.count(labels.size() - shown, "other") : "";
        return labels.size() == 2
                ? labels.get(0) + " over " + labels.get(1)
                : String.join(", then ", labels.subList(0, shown)) + rest;
    }
}
