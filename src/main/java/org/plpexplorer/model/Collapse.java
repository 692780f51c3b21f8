package org.plpexplorer.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Turns a tree into one path of tables.
 *
 * <p>Each attribute's order is a function of the outcome. Written as a reduced decision tree in order of importance,
 * that function asks for exactly the attributes on which it depends, which are the fewest parents that suffice, and
 * it never asks for one where that one is skipped. Its paths are the table's rows.
 */
public final class Collapse {
    private Collapse() {}

    /** The collapsed form, or empty if {@link Importance#cycle} has the paths that prevent it. */
    public static Optional<Tree> of(Tree tree) {
        return new Importance(tree).order().map(order -> {
            Map<Integer, List<Cpt.Row>> rows = preferences(tree);
            List<Node.Chain> links = order.stream()
                    .map(a -> new Node.Chain(
                            a, new Cpt(reduce(requireNonNull(rows.get(a)), order, tree.domain())), Node.LEAF))
                    .toList();
            return new Tree(tree.domain(), Node.Chain.linking(links));
        });
    }

    /** The collapsed form that the user sees and edits: a tree that is a chain already keeps its rows as they are. */
    public static Optional<Tree> asShown(Tree tree) {
        return tree.isCollapsed() ? Optional.of(tree) : of(tree);
    }

    /** Every local preference of a tree by attribute, each with the whole condition under which it holds. */
    public static Map<Integer, List<Cpt.Row>> preferences(Tree tree) {
        Map<Integer, List<Cpt.Row>> rows = new LinkedHashMap<>();
        collect(tree.withoutPlainOrder().root(), Condition.ALWAYS, rows);
        return rows;
    }

    private static void collect(Node node, Condition path, Map<Integer, List<Cpt.Row>> rows) {
        if (node instanceof Node.Branch branch) {
            rows.computeIfAbsent(branch.attribute(), a -> new ArrayList<>()).add(new Cpt.Row(path, branch.order()));
            branch.order()
                    .values()
                    .filter(value -> !(branch.child(value) instanceof Node.Leaf))
                    .forEach(value -> collect(branch.child(value), path.and(branch.attribute(), value), rows));
        } else if (node instanceof Node.Chain chain) {
            for (Cpt.Row row : chain.table().rows()) {
                if (path.overlaps(row.when())) {
                    rows.computeIfAbsent(chain.attribute(), a -> new ArrayList<>())
                            .add(new Cpt.Row(path.and(row.when()), row.order()));
                }
            }
            collect(chain.next(), path, rows);
        }
    }

    /** The same function as the rows, asking for as little as possible, in the given order of attributes. */
    public static List<Cpt.Row> reduce(List<Cpt.Row> rows, List<Integer> importance, Domain domain) {
        BitSet mentioned = new BitSet();
        rows.forEach(row -> row.when().attributes().forEach(mentioned::set));
        if (mentioned.isEmpty()) {
            return rows;
        }
        int parent = importance.stream().filter(mentioned::get).findFirst().orElseThrow();
        List<List<Cpt.Row>> parts = IntStream.range(0, domain.get(parent).size())
                .mapToObj(value -> reduce(Cpt.given(rows, parent, value), importance, domain))
                .toList();
        if (parts.stream().allMatch(parts.get(0)::equals)) {
            return parts.get(0);
        }
        List<Cpt.Row> reduced = new ArrayList<>();
        for (int value = 0; value < parts.size(); value++) {
            for (Cpt.Row row : parts.get(value)) {
                reduced.add(new Cpt.Row(Condition.of(parent, value).and(row.when()), row.order()));
            }
        }
        return reduced;
    }
}
