package org.plpexplorer.model.edit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Question;

/**
 * The replacement of one question by another, with the mapping by which subtrees, orders and conditions follow.
 *
 * @param sources for each new group, the old one whose subtree and rows it takes
 * @param order the new order at the edited node. Other rows and nodes keep their own, and use this only to break ties.
 */
public record Regrouping(Question after, int[] sources, Order order) {
    /** The same groups under another question. */
    public static Regrouping renaming(Question after) {
        return new Regrouping(after, IntStream.range(0, after.size()).toArray(), Order.natural(after.size()));
    }

    /** Another preference altogether. Its groups take over from the old ones rank by rank. */
    public static Regrouping replacing(LocalPreference before, LocalPreference after) {
        Order old = before.order();
        return new Regrouping(
                after.question(),
                IntStream.range(0, after.order().size())
                        .map(group -> old.valueAt(Math.min(after.order().rankOf(group), old.size() - 1)))
                        .toArray(),
                after.order());
    }

    public LocalPreference preference() {
        return new LocalPreference(after, order);
    }

    /** Translates an order of the old groups into one of the new groups. */
    Order apply(Order old) {
        if (sources.length == old.size()
                && IntStream.range(0, sources.length).allMatch(group -> sources[group] == group)) {
            return old;
        }
        return Order.of(order.values()
                .boxed()
                .sorted(Comparator.comparingInt(group -> old.rankOf(sources[group])))
                .mapToInt(group -> group)
                .toArray());
    }

    /** A subtree with some of its questions changed. The function gives null for those that stay. */
    public static Node apply(Node node, Function<Question, @Nullable Regrouping> changes) {
        if (node instanceof Node.Branch branch) {
            Regrouping change = changes.apply(branch.question());
            Node.Branch below = branch.withChildren(child -> apply(child, changes));
            return change == null
                    ? below
                    : new Node.Branch(
                            change.after,
                            change.apply(branch.order()),
                            Arrays.stream(change.sources).mapToObj(below::child).toList());
        }
        if (!(node instanceof Node.Chain chain)) {
            return node;
        }
        Regrouping change = changes.apply(chain.question());
        List<Cpt.Row> rows = chain.table().rows().stream()
                .flatMap(row -> apply(row.when(), changes).stream()
                        .map(when -> new Cpt.Row(when, change == null ? row.order() : change.apply(row.order()))))
                .toList();
        Node next = apply(chain.next(), changes);
        return rows.isEmpty()
                ? next
                : new Node.Chain(change == null ? chain.question() : change.after, new Cpt(rows), next);
    }

    /** The conditions that take over from one: none if its group is gone, and several if that has been divided. */
    static List<Condition> apply(Condition when, Function<Question, @Nullable Regrouping> changes) {
        List<Condition> heirs = List.of(Condition.ALWAYS);
        for (int term = 0; term < when.size(); term++) {
            int old = when.group(term);
            Regrouping change =
                    Objects.requireNonNullElse(changes.apply(when.question(term)), renaming(when.question(term)));
            heirs = heirs.stream()
                    .flatMap(start -> IntStream.range(0, change.sources.length)
                            .filter(group -> change.sources[group] == old)
                            .mapToObj(group -> start.and(change.after, group)))
                    .toList();
        }
        return heirs;
    }
}
