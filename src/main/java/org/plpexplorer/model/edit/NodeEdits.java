package org.plpexplorer.model.edit;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;

/**
 * Edits to the full form of a tree, each at the end of a path. Only that path is expanded, and a tree that was a chain
 * is one again afterwards if it can be.
 */
public record NodeEdits(Tree tree) {
    private static final double MOST_NODES_PASTED = 100_000;

    /** The attributes that a path has not used. */
    public List<Integer> unused(Condition path) {
        return IntStream.range(0, tree.domain().size())
                .filter(a -> path.valueOf(a) == Condition.ANY)
                .boxed()
                .toList();
    }

    /** Gives a node a new order. Each subtree stays with its value. */
    public Edit reorder(Condition path, Order order) {
        Node.Branch node = branchAt(path);
        return put(
                "Reorder " + name(node.attribute()), path, new Node.Branch(node.attribute(), order, node.children()));
    }

    /** Turns a leaf into a node, with the order that the attribute has elsewhere in the tree if it has one. */
    public Edit split(Condition path, int attribute) {
        return split(path, attribute, usualOrder(attribute));
    }

    public Edit split(Condition path, int attribute, Order order) {
        if (nodeAt(path) instanceof Node.Branch) {
            throw new BadInputException("Only a leaf can be split.");
        }
        checkUnused(path, attribute);
        return put("Split on " + name(attribute), path, Node.Branch.of(attribute, order));
    }

    /** Puts another attribute at a node. The subtrees stay, rank by rank, without their own nodes on that attribute. */
    public Edit replace(Condition path, int attribute) {
        return replace(path, attribute, usualOrder(attribute));
    }

    public Edit replace(Condition path, int attribute, Order order) {
        Node.Branch old = branchAt(path);
        checkUnused(path, attribute);
        if (attribute == old.attribute()) {
            throw new BadInputException("This node is already on " + name(attribute) + ".");
        }
        List<Node> children = IntStream.range(0, order.size())
                .mapToObj(value -> {
                    int rank = Math.min(order.rankOf(value), old.order().size() - 1);
                    return assuming(old.child(old.order().valueAt(rank)), attribute, value);
                })
                .toList();
        return put(
                "Replace " + name(old.attribute()) + " with " + name(attribute),
                path,
                new Node.Branch(attribute, order, children));
    }

    public Edit prune(Condition path) {
        return put("Prune " + name(branchAt(path).attribute()), path, Node.LEAF);
    }

    /** Puts a subtree, as {@link Tree#at} gives it, in the place of whatever is at a path. */
    public Edit paste(Condition path, Node subtree) {
        Tree copy = new Tree(tree.domain(), subtree);
        Collapse.preferences(copy).keySet().forEach(attribute -> checkUnused(path, attribute));
        if (tree.plainOrder().isEmpty()) {
            return put("Paste", path, subtree);
        }
        if (copy.expandedSize() > MOST_NODES_PASTED) {
            throw new BadInputException(
                    "Written out, the copied subtree is too large to be an exception to a plain order.");
        }
        return put("Paste", path, copy.expanded().root());
    }

    /** Gives an attribute one order wherever it occurs. */
    public Edit applyEverywhere(int attribute, Order order, NodeAddress from) {
        List<LocalPreference> plain = tree.plainOrder().stream()
                .map(p -> p.attribute() == attribute ? new LocalPreference(attribute, order) : p)
                .toList();
        return new Edit(
                "Use one order of " + name(attribute) + " everywhere",
                settled(new Tree(tree.domain(), withOrder(tree.root(), attribute, order), plain)),
                from);
    }

    /** Puts a subtree at a path, under the given name. */
    public Edit put(String name, Condition path, Node subtree) {
        nodeAt(path);
        Node root = put(tree.root(), path, path.attributes().toArray(), 0, subtree);
        return new Edit(
                name,
                settled(Validity.check(new Tree(tree.domain(), root, tree.plainOrder()))),
                new NodeAddress.Reached(path));
    }

    /** The order that an attribute has where it is most important, or else the order in which its values are listed. */
    public Order usualOrder(int attribute) {
        return Collapse.preferences(tree).getOrDefault(attribute, List.of()).stream()
                .min(Comparator.comparingInt(row -> row.when().size()))
                .map(Cpt.Row::order)
                .orElse(Order.natural(tree.domain().get(attribute).size()));
    }

    /** A subtree for the outcomes that have one value of an attribute, which it then no longer asks about. */
    static Node assuming(Node node, int attribute, int value) {
        if (node instanceof Node.Branch branch) {
            return branch.attribute() == attribute
                    ? branch.child(value).given(attribute, value)
                    : branch.withChildren(child -> assuming(child, attribute, value));
        }
        if (node instanceof Node.Chain chain) {
            return chain.attribute() == attribute
                    ? chain.next().given(attribute, value)
                    : new Node.Chain(chain.attribute(), chain.table(), assuming(chain.next(), attribute, value));
        }
        return node;
    }

    private static Node put(Node node, Condition path, int[] attributes, int depth, Node subtree) {
        if (depth == attributes.length) {
            return subtree;
        }
        Node.Branch branch = (Node.Branch) node.opened();
        int value = path.valueOf(attributes[depth]);
        return branch.withChild(value, put(branch.child(value), path, attributes, depth + 1, subtree));
    }

    private static Node withOrder(Node node, int attribute, Order order) {
        if (node instanceof Node.Branch branch) {
            return branch.attribute() == attribute
                    ? new Node.Branch(attribute, order, branch.children())
                    : branch.withChildren(child -> withOrder(child, attribute, order));
        }
        if (node instanceof Node.Chain chain) {
            return chain.attribute() == attribute
                    ? new Node.Chain(
                            attribute,
                            new Cpt(chain.table().rows().stream()
                                    .map(row -> new Cpt.Row(row.when(), order))
                                    .toList()),
                            chain.next())
                    : new Node.Chain(chain.attribute(), chain.table(), withOrder(chain.next(), attribute, order));
        }
        return node;
    }

    private Tree settled(Tree edited) {
        return tree.root() instanceof Node.Chain ? Collapse.of(edited).orElse(edited) : edited;
    }

    private Node nodeAt(Condition path) {
        return tree.at(path).orElseThrow(() -> new BadInputException("The tree no longer has this node."));
    }

    private Node.Branch branchAt(Condition path) {
        if (nodeAt(path) instanceof Node.Branch branch) {
            return branch;
        }
        throw new BadInputException("This is a leaf: it has no attribute or order.");
    }

    private void checkUnused(Condition path, int attribute) {
        if (path.valueOf(attribute) != Condition.ANY) {
            throw new BadInputException(
                    "The path to here already asks about " + name(attribute) + ", and a path may ask only once.");
        }
    }

    private String name(int attribute) {
        return tree.domain().get(attribute).name();
    }
}
