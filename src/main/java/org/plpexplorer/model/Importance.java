package org.plpexplorer.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The "comes before" relation between questions, over all paths of a tree. */
public final class Importance {
    /** For each question, in order of first appearance, the questions that follow it on some path. */
    private final Map<Question, Map<Question, Precedence>> after = new LinkedHashMap<>();

    private final Tree tree;

    /**
     * Whether to record the precedences that follow from others by transitivity. Their number grows with the square of
     * the depth, and only the search for a shortest cycle needs them.
     */
    private final boolean complete;

    /**
     * One question comes before another.
     *
     * @param where a condition under which the path passes both
     */
    public record Precedence(Question earlier, Question later, Condition where) {}

    /** A node above the one being visited, and the conditions under which it is not skipped. */
    private record Ancestor(Question question, List<Condition> active) {}

    public Importance(Tree tree) {
        this(tree, false);
    }

    private Importance(Tree tree, boolean complete) {
        this.tree = tree;
        this.complete = complete;
        visit(Collapse.withoutRepeats(tree.root(), new HashMap<>()), Condition.ALWAYS, new ArrayList<>());
    }

    /** An order of the tree's questions that every path follows, if there is one. */
    Optional<List<Question>> order() {
        List<Question> order = acyclicPart();
        return order.size() == after.size() ? Optional.of(order) : Optional.empty();
    }

    /** A shortest cycle: the paths that prevent collapsing. Empty if the tree is collapsible. */
    public List<Precedence> cycle() {
        return order().isPresent() ? List.of() : new Importance(tree, true).shortestCycle();
    }

    private List<Precedence> shortestCycle() {
        Set<Question> suspects = new LinkedHashSet<>(after.keySet());
        acyclicPart().forEach(suspects::remove);
        List<Precedence> shortest = List.of();
        for (Question start : suspects) {
            List<Precedence> cycle = cycleThrough(start);
            if (!cycle.isEmpty() && (shortest.isEmpty() || cycle.size() < shortest.size())) {
                shortest = cycle;
            }
            if (shortest.size() == 2) {
                break;
            }
        }
        return shortest;
    }

    private List<Question> acyclicPart() {
        Map<Question, Integer> waitingFor = new LinkedHashMap<>();
        after.keySet().forEach(question -> waitingFor.put(question, 0));
        after.values().forEach(later -> later.keySet().forEach(a -> waitingFor.merge(a, 1, Integer::sum)));
        List<Question> order = new ArrayList<>();
        while (true) {
            Optional<Question> free = waitingFor.entrySet().stream()
                    .filter(e -> e.getValue() == 0)
                    .map(Map.Entry::getKey)
                    .findFirst();
            if (free.isEmpty()) {
                return order;
            }
            order.add(free.get());
            waitingFor.remove(free.get());
            following(free.get()).keySet().forEach(later -> waitingFor.merge(later, -1, Integer::sum));
        }
    }

    private List<Precedence> cycleThrough(Question start) {
        Map<Question, Precedence> reachedBy = new HashMap<>();
        Deque<Question> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty() && !reachedBy.containsKey(start)) {
            for (Precedence edge : following(queue.remove()).values()) {
                if (reachedBy.putIfAbsent(edge.later(), edge) == null) {
                    queue.add(edge.later());
                }
            }
        }
        List<Precedence> cycle = new ArrayList<>();
        Precedence edge = reachedBy.get(start);
        while (edge != null) {
            cycle.add(0, edge);
            edge = edge.earlier().equals(start) ? null : reachedBy.get(edge.earlier());
        }
        return cycle;
    }

    private Map<Question, Precedence> following(Question question) {
        return after.computeIfAbsent(question, a -> new LinkedHashMap<>());
    }

    private void visit(Node node, Condition path, List<Ancestor> ancestors) {
        if (node instanceof Node.Branch branch) {
            enter(new Ancestor(branch.question(), List.of(Condition.ALWAYS)), path, ancestors);
            branch.order()
                    .values()
                    .filter(group -> !(branch.child(group) instanceof Node.Leaf))
                    .forEach(group -> visit(branch.child(group), path.and(branch.question(), group), ancestors));
            ancestors.remove(ancestors.size() - 1);
        } else if (node instanceof Node.Chain chain) {
            List<Condition> active = chain.table().rows().stream()
                    .map(Cpt.Row::when)
                    .filter(path::overlaps)
                    .toList();
            enter(new Ancestor(chain.question(), active), path, ancestors);
            visit(chain.next(), path, ancestors);
            ancestors.remove(ancestors.size() - 1);
        }
    }

    private void enter(Ancestor node, Condition path, List<Ancestor> ancestors) {
        if (!node.active().isEmpty()) {
            following(node.question());
        }
        // It is enough to look back to the last node that is never skipped: the order is transitive through that one.
        int from = complete ? 0 : Math.max(0, ancestors.size() - 1);
        while (from > 0 && ancestors.get(from).active().stream().noneMatch(Condition::isAlways)) {
            from--;
        }
        for (Ancestor ancestor : ancestors.subList(from, ancestors.size())) {
            if (!ancestor.active().isEmpty() && !following(ancestor.question()).containsKey(node.question())) {
                meeting(ancestor, node)
                        .ifPresent(both -> following(ancestor.question())
                                .put(
                                        node.question(),
                                        new Precedence(ancestor.question(), node.question(), path.and(both))));
            }
        }
        ancestors.add(node);
    }

    private static Optional<Condition> meeting(Ancestor upper, Ancestor lower) {
        for (Condition one : upper.active()) {
            for (Condition other : lower.active()) {
                if (one.overlaps(other)) {
                    return Optional.of(one.and(other));
                }
            }
        }
        return Optional.empty();
    }
}
