package org.plpexplorer.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Importance;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/** A tree in plain sentences. */
public final class Sentences {
    private final Domain domain;
    private final int most;
    private final @Nullable Evidence evidence;
    private final List<Line> lines = new ArrayList<>();
    private long omitted;

    /** A sentence, and how deep it is indented under those that it refines. */
    public record Line(int indent, String text) {}

    private Sentences(Domain domain, int most, @Nullable Evidence evidence) {
        this.domain = domain;
        this.evidence = evidence;
        this.most = most;
    }

    /** Reads a tree in at most so many sentences, the most important first, and says how much that leaves out. */
    public static List<Line> of(Tree tree, int most) {
        return of(tree, most, null);
    }

    /** The same, saying of each table how many of the comparisons it decides. */
    public static List<Line> of(Tree tree, int most, @Nullable Evidence evidence) {
        Sentences reading = new Sentences(tree.domain(), most, tree.isChain() ? evidence : null);
        reading.read(tree.root(), Condition.ALWAYS, 0, depthThatFits(tree.root(), most));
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
                                edge.earlier().name(domain),
                                edge.later().name(domain)))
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
        String opening = path.isAlways() ? "First comes " : "If " + lastStep(path) + ", next comes ";
        if (depthLeft == 0) {
            omitted += node.size();
        } else if (node instanceof Node.Branch branch) {
            add(indent, opening + domain.get(branch.attribute()).name() + ": " + order(branch.preference()) + ".");
            branch.order()
                    .values()
                    .forEach(value ->
                            read(branch.child(value), path.and(branch.question(), value), indent + 1, depthLeft - 1));
        } else if (node instanceof Node.Chain) {
            List<Node.Chain> links = Node.Chain.linksFrom(node);
            readChain(links, opening, indent);
            if (links.get(links.size() - 1).next() instanceof Node.Branch after) {
                omitted += after.size();
            }
        }
    }

    private void readChain(List<Node.Chain> links, String opening, int indent) {
        for (int place = 0; place < links.size(); place++) {
            Node.Chain link = links.get(place);
            String decides = lines.size() < most ? decides(place) : "";
            String start = (place == 0 ? opening : "Then ")
                    + domain.get(link.attribute()).name();
            List<Cpt.Row> rows = link.table().rows();
            if (rows.size() == 1) {
                Condition when = rows.get(0).when();
                add(
                        indent,
                        start + (when.isAlways() ? "" : ", if " + when.describe(domain)) + ": "
                                + order(link.preference(0)) + "." + decides);
            } else {
                if (lines.size() < most) {
                    lines.add(new Line(
                            indent,
                            start + ", which depends on "
                                    + Words.list(link.table().parents().stream()
                                            .map(parent -> parent.name(domain))
                                            .distinct()
                                            .toList())
                                    + "." + decides));
                }
                rows.forEach(row -> add(
                        indent + 1,
                        "If " + row.when().describe(domain) + ": "
                                + order(new LocalPreference(link.question(), row.order())) + "."));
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
        return Condition.of(path.lastQuestion(), path.lastGroup()).describePath(domain);
    }

    private String decides(int table) {
        return evidence == null || evidence.share(evidence.ofTable(table)) == 0
                ? ""
                : " It decides " + Words.roughPercent(evidence.share(evidence.ofTable(table))) + " of the comparisons.";
    }

    private String order(LocalPreference preference) {
        List<String> labels = new ArrayList<>(preference.labels(domain));
        if (preference.question() instanceof Groups groups && groups.bands() > 0) {
            // Blanks go last unless something else is said.
            int rank = preference.order().rankOf(groups.groupOfMember(Groups.REST));
            if (rank + 1 < labels.size() && !labels.get(rank).contains(Attribute.EMPTY)) {
                labels.set(rank, labels.get(rank) + " or blank");
            }
        }
        int shown = Math.min(labels.size(), 8);
        String rest = shown < labels.size() ? ", then " + Words.count(labels.size() - shown, "other") : "";
        return labels.size() == 2
                ? labels.get(0)
                        + (preference.question() instanceof Groups groups && groups.bands() > 0 ? ", then " : " over ")
                        + labels.get(1)
                : String.join(", then ", labels.subList(0, shown)) + rest;
    }
}
