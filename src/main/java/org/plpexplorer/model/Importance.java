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

/** The "comes before" relation between attributes, over all paths of a tree. */
public final class Importance {
    /** For each attribute, in order of first appearance, the attributes that follow it on some path. */
    private final Map<Integer, Map<Integer, Precedence>> after = new LinkedHashMap<>();

    /**
     * One attribute comes before another.
     *
     * @param where a condition under which the path passes both
     */
    public record Precedence(int earlier, int later, Condition where) {}

    /** A node above the one being visited, and the conditions under which it is not skipped. */
    private record Ancestor(int attribute, List<Condition> active) {}

    public Importance(Tree tree) {
        visit(tree.withoutPlainOrder().root(), Condition.ALWAYS, new ArrayList<>());
    }

    /** An order of the tree's attributes that every path follows, if there is one. */
    public Optional<List<Integer>> order() {
        List<Integer> order = acyclicPart();
        return order.size() == after.size() ? Optional.of(order) : Optional.empty();
    }

    /** A shortest cycle: the paths that prevent collapsing. Empty if the tree is collapsible. */
    public List<Precedence> cycle() {
        Set<Integer> suspects = new LinkedHashSet<>(after.keySet());
        acyclicPart().forEach(suspects::remove);
        List<Precedence> shortest = List.of();
        for (int start : suspects) {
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

    private List<Integer> acyclicPart() {
        Map<Integer, Integer> waitingFor = new LinkedHashMap<>();
        after.keySet().forEach(attribute -> waitingFor.put(attribute, 0));
        after.values().forEach(later -> later.keySet().forEach(a -> waitingFor.merge(a, 1, Integer::sum)));
        List<Integer> order = new ArrayList<>();
        while (true) {
            Optional<Integer> free = waitingFor.entrySet().stream()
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

    private List<Precedence> cycleThrough(int start) {
        Map<Integer, Precedence> reachedBy = new HashMap<>();
        Deque<Integer> queue = new ArrayDeque<>(List.of(start));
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
            edge = edge.earlier() == start ? null : reachedBy.get(edge.earlier());
        }
        return cycle;
    }

    private Map<Integer, Precedence> following(int attribute) {
        return after.computeIfAbsent(attribute, a -> new LinkedHashMap<>());
    }

    private void visit(Node node, Condition path, List<Ancestor> ancestors) {
        if (node instanceof Node.Branch branch) {
            enter(new Ancestor(branch.attribute(), List.of(Condition.ALWAYS)), path, ancestors);
            branch.order()
                    .values()
                    .filter(value -> !(branch.child(value) instanceof Node.Leaf))
                    .forEach(value -> visit(branch.child(value), path.and(branch.attribute(), value), ancestors));
            ancestors.remove(ancestors.size() - 1);
        } else if (node instanceof Node.Chain chain) {
            List<Condition> active = chain.table().rows().stream()
                    .map(Cpt.Row::when)
                    .filter(path::overlaps)
                    .toList();
            enter(new Ancestor(chain.attribute(), active), path, ancestors);
            visit(chain.next(), path, ancestors);
            ancestors.remove(ancestors.size() - 1);
        }
    }

    private void enter(Ancestor node, Condition path, List<Ancestor> ancestors) {
        if (!node.active().isEmpty()) {
            following(node.attribute());
        }
        for (Ancestor ancestor : ancestors) {
            if (!ancestor.active().isEmpty() && !following(ancestor.attribute()).containsKey(node.attribute())) {
                meeting(ancestor, node)
                        .ifPresent(both -> following(ancestor.attribute())
                                .put(
                                        node.attribute(),
                                        new Precedence(ancestor.attribute(), node.attribute(), path.and(both))));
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
