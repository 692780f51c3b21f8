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

    /**
     * This subtree, simplified for outcomes that are known to be in a group of a question above it. Tables whose answer
     * follows from that are dropped, and so are rows that cannot hold.
     */
    Node given(Question question, int group);

    /**
     * The same preferences as a leaf or a branching node, with whatever is below still collapsed. This is how a chain is
     * expanded lazily. The answers to all questions above must have been {@linkplain #given given}.
     */
    Node opened();

    /** The type of {@link #LEAF}. */
    record Leaf() implements Node {
        @Override
        public long size() {
            return 0;
        }

        @Override
        public Node given(Question question, int group) {
            return this;
        }

        @Override
        public Node opened() {
            return this;
        }
    }

    /**
     * A node with a subtree for each group.
     *
     * @param children by group, not by rank, so that a new order never swaps subtrees
     */
    record Branch(Question question, Order order, List<Node> children) implements Node {
        public Branch {
            children = List.copyOf(children);
        }

        /** A node with only leaves below it. */
        public static Branch of(LocalPreference preference) {
            return new Branch(
                    preference.question(),
                    preference.order(),
                    Collections.nCopies(preference.order().size(), LEAF));
        }

        public int attribute() {
            return question.attribute();
        }

        public LocalPreference preference() {
            return new LocalPreference(question, order);
        }

        public Node child(int group) {
            return group == Attribute.UNSEEN ? LEAF : children.get(group);
        }

        public Branch withChild(int group, Node child) {
            List<Node> changed = new ArrayList<>(children);
            changed.set(group, child);
            return new Branch(question, order, changed);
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
            return same ? this : new Branch(question, order, changed);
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
        public Node given(Question known, int group) {
            return withChildren(child -> child.given(known, group));
        }

        @Override
        public Node opened() {
            return this;
        }
    }

    /** A collapsed node: a table of orders, and one successor for all groups. It is skipped where its answer is known. */
    record Chain(Question question, Cpt table, Node next) implements Node {
        /** A node that always holds, with nothing after it. */
        public static Chain of(LocalPreference preference) {
            return new Chain(preference.question(), Cpt.always(preference.order()), LEAF);
        }

        /** A chain of unconditional preferences, the most important first. */
        static Node of(List<LocalPreference> preferences) {
            return linking(preferences.stream().map(Chain::of).toList());
        }

        /** The questions and tables of the given nodes, linked in that order whatever they pointed to before. */
        public static Node linking(List<Chain> links) {
            Node node = LEAF;
            for (int i = links.size() - 1; i >= 0; i--) {
                node = new Chain(links.get(i).question(), links.get(i).table(), node);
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

        public int attribute() {
            return question.attribute();
        }

        public LocalPreference preference(int row) {
            return new LocalPreference(question, table.rows().get(row).order());
        }

        @Override
        public long size() {
            return table.rows().size() + next.size();
        }

        @Override
        public Node given(Question known, int group) {
            Node after = next.given(known, group);
            int answer = known.implies(group, question);
            if (answer != Condition.ANY) {
                return question.equals(known) ? after : after.given(question, answer);
            }
            Cpt rest = table.given(known, group);
            if (rest.rows().isEmpty()) {
                return after;
            }
            return rest == table && after == next ? this : new Chain(question, rest, after);
        }

        @Override
        public Node opened() {
            if (table.rows().isEmpty()) {
                return next.opened();
            }
            return new Branch(
                    question,
                    table.rows().get(0).order(),
                    IntStream.range(0, question.size())
                            .mapToObj(group -> next.given(question, group))
                            .toList());
        }
    }
}
