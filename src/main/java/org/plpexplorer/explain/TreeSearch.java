package org.plpexplorer.explain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/** Finds the places in a tree that match what the user types. */
public final class TreeSearch {
    public static final int MOST_FOUND = 500;
    private static final int MOST_VISITED = 200_000;

    private final Domain domain;
    private final List<String> terms;

    private TreeSearch(Domain domain, String query) {
        this.domain = domain;
        this.terms = Arrays.stream(Words.key(query).split("[\\s,=]+", -1))
                .filter(term -> !term.isEmpty())
                .toList();
    }

    /**
     * The nodes that match a query, the most important first. One word must name the node's attribute or one of its
     * values. Each other word must do so too, or name a step on the path to the node.
     *
     * @param tablesOnly whether the tree is shown collapsed
     */
    public static List<NodeAddress> find(Tree tree, boolean tablesOnly, String query) {
        TreeSearch search = new TreeSearch(tree.domain(), query);
        List<NodeAddress> found = new ArrayList<>();
        if (search.terms.isEmpty()) {
            return found;
        }
        if (tablesOnly) {
            tree.tableAddresses().stream()
                    .filter(table -> search.matches(table.attribute(), Condition.ALWAYS))
                    .forEach(found::add);
        } else {
            search.amongNodes(tree.root(), found);
        }
        return found;
    }

    private void amongNodes(Node root, List<NodeAddress> found) {
        record Visit(Node node, Condition path) {}
        Deque<Visit> queue = new ArrayDeque<>(List.of(new Visit(root, Condition.ALWAYS)));
        for (int seen = 1; !queue.isEmpty() && found.size() < MOST_FOUND; ) {
            Visit visit = queue.remove();
            if (visit.node().opened() instanceof Node.Branch branch) {
                if (matches(branch.attribute(), visit.path())) {
                    found.add(new NodeAddress.Reached(visit.path()));
                }
                for (int rank = 0; rank < branch.order().size() && seen < MOST_VISITED; rank++, seen++) {
                    int value = branch.order().valueAt(rank);
                    queue.add(new Visit(branch.child(value), visit.path().and(branch.question(), value)));
                }
            }
        }
    }

    private boolean matches(int attribute, Condition path) {
        Predicate<String> own = term -> has(domain.get(attribute).name(), term)
                || domain.get(attribute).values().stream().anyMatch(value -> has(value, term));
        Predicate<String> above = term -> IntStream.range(0, path.size())
                .anyMatch(i -> has(path.question(i).name(domain), term)
                        || has(path.question(i).label(domain, path.group(i)), term));
        return terms.stream().anyMatch(own) && terms.stream().allMatch(own.or(above));
    }

    private static boolean has(String text, String term) {
        return Words.key(text).contains(term);
    }
}
