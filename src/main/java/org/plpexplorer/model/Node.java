package org.plpexplorer.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A node of a PLP-tree. Full, collapsed and partly collapsed trees differ only in which kinds they use. */
public sealed interface Node {
    /** Where a path ends. Outcomes that reach the same leaf are equivalent. */
    Node LEAF = new Leaf();

    /** The number of local preferences from here down: branching nodes and table rows. */
    long size();

    /** This node for the outcomes that have a certain value of an attribute above it. */
    Node given(int attribute, int value);

    /**
     * The same preferences as a leaf or a branching node, with whatever is below still collapsed. This is how a chain
     * is expanded lazily. The values of all attributes above must have been {@linkplain #given given}.
     */
    Node opened();

    /** The type of {@link #LEAF}. */
    record Leaf() implements Node {
        @Override
        public long size() {
            return 0;
        }

        @Override
        public Node given(int attribute, int value) {
            return this;
        }

        @Override
        public Node opened() {
            return this;
        }
    }

    /**
     * A node with a subtree for each value.
     *
     * @param children by value, not by rank, so that a new order never swaps subtrees
     */
    record Branch(int attribute, Order order, List<Node> children) implements Node {
        public Branch {
            children = List.copyOf(children);
        }

        /** A node with only leaves below it. */
        public static Branch of(int attribute, Order order) {
            return new Branch(attribute, order, Collections.nCopies(order.size(), LEAF));
        }

        public Node child(int value) {
            return value == Attribute.UNSEEN ? LEAF : children.get(value);
        }

        public Branch withChild(int value, Node child) {
            List<Node> changed = new ArrayList<>(children);
            changed.set(value, child);
            return new Branch(attribute, order, changed);
        }

        /** This node with a function applied to each child; the node itself if that changes none. */
        public Branch withChildren(UnaryOperator<Node> change) {
            List<Node> changed = new ArrayList<>(children.size());
            boolean same = true;
            for (Node child : children) {
                Node after = change.apply(child);
                changed.add(after);
                same &= after == child;
            }
            return same ? this : new Branch(attribute, order, changed);
        }

        @Override
        public long size() {
            long size = 1;
            for (Node child : children) {
                size += child.size();
            }
            return size;
        }

        @Override
        public Node given(int known, int value) {
            return withChildren(child -> child.given(known, value));
        }

        @Override
        public Node opened() {
            return this;
        }
    }

    /** A collapsed node: a table of orders, and one successor for all values. */
    record Chain(int attribute, Cpt table, Node next) implements Node {
        /** A chain of unconditional preferences, the most important first. */
        public static Node of(List<LocalPreference> preferences) {
            Node node = LEAF;
            for (int i = preferences.size() - 1; i >= 0; i--) {
                node = new Chain(
                        preferences.get(i).attribute(),
                        Cpt.always(preferences.get(i).order()),
                        node);
            }
            return node;
        }

        /** The attributes and tables of the given nodes, linked in that order whatever they pointed to before. */
        public static Node linking(List<Chain> links) {
            Node node = LEAF;
            for (int i = links.size() - 1; i >= 0; i--) {
                node = new Chain(links.get(i).attribute(), links.get(i).table(), node);
            }
            return node;
        }

        /** The run of chain nodes that starts at a node. */
        public static List<Chain> linksFrom(Node start) {
            List<Chain> links = new ArrayList<>();
            for (Node node = start; node instanceof Chain chain; node = chain.next()) {
                links.add(chain);
            }
            return links;
        }

        @Override
        public long size() {
            return table.rows().size() + next.size();
        }

        @Override
        public Node given(int known, int value) {
            Cpt rest = table.given(known, value);
            Node after = next.given(known, value);
            if (rest.rows().isEmpty()) {
                return after;
            }
            return rest == table && after == next ? this : new Chain(attribute, rest, after);
        }

        @Override
        public Node opened() {
            if (table.rows().isEmpty()) {
                return next.opened();
            }
            Order order = table.rows().get(0).order();
            return new Branch(
                    attribute,
                    order,
                    IntStream.range(0, order.size())
                            .mapToObj(value -> next.given(attribute, value))
                            .toList());
        }
    }
}
