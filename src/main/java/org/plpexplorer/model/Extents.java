package org.plpexplorer.model;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Counts the nodes and leaves that subtrees have when expanded, without expanding what repeats. Not thread-safe. */
public final class Extents {
    private static final Extent LEAF = new Extent(0, 1);

    private final IdentityHashMap<Node, Extent> ofBranches = new IdentityHashMap<>();
    private final Map<Node, Extent> ofChains = new HashMap<>();

    /** Counts that can pass any integer type: a chain of 200 attributes stands for a very large tree. */
    public record Extent(double nodes, double leaves) {}

    /** The extent of a subtree whose ancestors' answers have been {@linkplain Node#given given}. */
    public Extent of(Node node) {
        if (node instanceof Node.Leaf) {
            return LEAF;
        }
        List<Node.Chain> links = Node.Chain.linksFrom(node);
        if (!links.isEmpty()
                && links.get(links.size() - 1).next() instanceof Node.Leaf
                && links.stream().allMatch(link -> link.table().covers(Condition.ALWAYS))
                && links.stream().mapToInt(Node.Chain::attribute).distinct().count() == links.size()) {
            return complete(links);
        }
        Map<Node, Extent> known = node instanceof Node.Chain ? ofChains : ofBranches;
        Extent extent = known.get(node);
        if (extent == null) {
            extent = node.opened() instanceof Node.Branch branch ? below(branch) : LEAF;
            known.put(node, extent);
        }
        return extent;
    }

    /** Where nothing is ever skipped, the orders do not matter to the count. */
    private Extent complete(List<Node.Chain> links) {
        double nodes = 0;
        double leaves = 1;
        for (Node.Chain link : links) {
            nodes += leaves;
            leaves *= link.question().size();
        }
        return new Extent(nodes, leaves);
    }

    private Extent below(Node.Branch branch) {
        double nodes = 1;
        double leaves = 0;
        for (Node child : branch.children()) {
            Extent extent = of(child);
            nodes += extent.nodes();
            leaves += extent.leaves();
        }
        return new Extent(nodes, leaves);
    }
}
