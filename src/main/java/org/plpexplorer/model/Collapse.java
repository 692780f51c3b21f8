package org.plpexplorer.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a tree into one path of tables, one for each question.
 *
 * <p>Each question's order is a function of the outcome. Written as a reduced decision tree in order of importance, that
 * function asks exactly the questions on which it depends, which are the fewest parents that suffice, and it never asks
 * one where that one is skipped. Its paths are the table's rows.
 */
public final class Collapse {
    /** A table has a column for each question above it, so the tables of a deep tree grow with the square of its depth. */
    private static final int DEEPEST_SHOWN = 200;

    private Collapse() {}

    /** The collapsed form, or empty if {@link Importance#cycle} has the paths that prevent it. */
    public static Optional<Tree> of(Tree tree) {
        return new Importance(tree).order().map(order -> {
            Map<Question, List<Cpt.Row>> rows = preferences(tree);
            List<Node.Chain> links = order.stream()
                    .map(question -> new Node.Chain(
                            question, new Cpt(reduce(requireNonNull(rows.get(question)), order)), Node.LEAF))
                    .toList();
            return new Tree(tree.domain(), Node.Chain.linking(links));
        });
    }

    /** The collapsed form that the user sees and edits: a tree that is a chain already keeps its rows as they are. */
    public static Optional<Tree> asShown(Tree tree) {
        return tree.isCollapsed() ? Optional.of(tree) : of(requireShallow(tree));
    }

    /** The tree, unless it branches too deep for its tables to be read. */
    public static Tree requireShallow(Tree tree) {
        if (branchings(tree.root()) > DEEPEST_SHOWN) {
            throw new BadInputException("This tree branches more than " + DEEPEST_SHOWN
                    + " levels deep, which is too deep to collapse. The tree view shows it.");
        }
        return tree;
    }

    private static int branchings(Node node) {
        return node instanceof Node.Branch branch
                ? 1
                        + branch.children().stream()
                                .mapToInt(Collapse::branchings)
                                .max()
                                .orElse(0)
                : node instanceof Node.Chain chain ? branchings(chain.next()) : 0;
    }

    /** Every local preference of a tree by question, each with the whole condition under which it holds. */
    public static Map<Question, List<Cpt.Row>> preferences(Tree tree) {
        Map<Question, List<Cpt.Row>> rows = new LinkedHashMap<>();
        collect(withoutRepeats(tree.root(), new HashMap<>()), Condition.ALWAYS, rows);
        return rows;
    }

    /**
     * An equivalent subtree in which a table that repeats a question has rows only for the outcomes that have skipped
     * that question so far.
     */
    static Node withoutRepeats(Node node, Map<Question, List<Condition>> asked) {
        if (node instanceof Node.Branch branch) {
            return branch.withChildren(child -> withoutRepeats(child, asked));
        }
        if (!(node instanceof Node.Chain chain)) {
            return node;
        }
        List<Condition> earlier = asked.getOrDefault(chain.question(), List.of());
        List<Cpt.Row> rows = chain.table().rows();
        for (Condition taken : earlier) {
            rows = Cpt.outside(rows, taken);
        }
        asked.put(
                chain.question(),
                Stream.concat(earlier.stream(), chain.table().rows().stream().map(Cpt.Row::when))
                        .toList());
        Node next = withoutRepeats(chain.next(), asked);
        asked.put(chain.question(), earlier);
        return rows.isEmpty()
                ? next
                : new Node.Chain(chain.question(), earlier.isEmpty() ? chain.table() : new Cpt(rows), next);
    }

    private static void collect(Node node, Condition path, Map<Question, List<Cpt.Row>> rows) {
        if (node instanceof Node.Branch branch) {
            rows.computeIfAbsent(branch.question(), any -> new ArrayList<>()).add(new Cpt.Row(path, branch.order()));
            branch.order()
                    .values()
                    .filter(group -> !(branch.child(group) instanceof Node.Leaf))
                    .forEach(group -> collect(branch.child(group), path.and(branch.question(), group), rows));
        } else if (node instanceof Node.Chain chain) {
            for (Cpt.Row row : chain.table().rows()) {
                if (path.overlaps(row.when())) {
                    rows.computeIfAbsent(chain.question(), any -> new ArrayList<>())
                            .add(new Cpt.Row(path.and(row.when()), row.order()));
                }
            }
            collect(chain.next(), path, rows);
        }
    }

    /** The same function as the rows, asking as little as possible, in the given order of questions. */
    private static List<Cpt.Row> reduce(List<Cpt.Row> rows, List<Question> importance) {
        if (rows.size() == 1 && rows.get(0).when().questions().stream().allMatch(question -> question.size() > 1)) {
            // A single row needs all of its terms. Finding that out term by term would take time quadratic in the
            // depth.
            Condition when = rows.get(0).when();
            List<Question> terms = importance.stream()
                    .filter(Set.copyOf(when.questions())::contains)
                    .toList();
            if (terms.equals(when.questions())) {
                return rows;
            }
        }
        Set<Question> mentioned = new HashSet<>();
        rows.forEach(row -> mentioned.addAll(row.when().questions()));
        if (mentioned.isEmpty()) {
            return rows;
        }
        Question parent =
                importance.stream().filter(mentioned::contains).findFirst().orElseThrow();
        List<List<Cpt.Row>> parts = IntStream.range(0, parent.size())
                .mapToObj(group -> reduce(Cpt.given(rows, parent, group), importance))
                .toList();
        if (parts.stream().allMatch(parts.get(0)::equals)) {
            return parts.get(0);
        }
        List<Cpt.Row> reduced = new ArrayList<>();
        for (int group = 0; group < parts.size(); group++) {
            for (Cpt.Row row : parts.get(group)) {
                reduced.add(new Cpt.Row(Condition.of(parent, group).and(row.when()), row.order()));
            }
        }
        return reduced;
    }
}
