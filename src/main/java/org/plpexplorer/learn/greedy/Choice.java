package org.plpexplorer.learn.greedy;

import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;

/** A candidate for a node: one order, or with a parent one order for each of the parent's values. */
public record Choice(int attribute, int parent, List<Order> orders, double correct) {
    private static final int NO_PARENT = -1;

    public static Choice always(int attribute, BestOrder best) {
        return new Choice(attribute, NO_PARENT, List.of(best.order()), best.correct());
    }

    /** A table with an order for each value of the parent. */
    public static Choice given(int parent, int attribute, List<BestOrder> rows) {
        double correct = 0;
        for (BestOrder row : rows) {
            correct += row.correct();
        }
        return new Choice(attribute, parent, rows.stream().map(BestOrder::order).toList(), correct);
    }

    /** The order of a choice that has no parent. */
    public Order order() {
        return orders.get(0);
    }

    public Node.Chain link(Domain domain) {
        return new Node.Chain(domain.question(attribute), table(domain), Node.LEAF);
    }

    private Cpt table(Domain domain) {
        if (parent == NO_PARENT || orders.stream().allMatch(order()::equals)) {
            return Cpt.always(order());
        }
        return new Cpt(IntStream.range(0, orders.size())
                .mapToObj(value -> new Cpt.Row(Condition.of(domain.question(parent), value), orders.get(value)))
                .toList());
    }
}
