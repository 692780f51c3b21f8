package org.plpexplorer.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;

/** Lists every tree of a class that pins allow, for domains of a few small attributes. It shares nothing with the search. */
record AllTrees(Domain domain, Pins pins) {
    Stream<Tree> of(Shape shape) {
        Stream<Node> roots = switch (shape) {
            case UIUP -> chains(List.of(), false).stream();
            case UICP -> chains(List.of(), true).stream();
            case CICP -> branches(List.of()).stream();
            default -> fixings().flatMap(fixed -> new AllTrees(domain, fixed).branches(List.of()).stream());
        };
        return roots.map(root -> new Tree(domain, root));
    }

    /** Every way to pin an order to each attribute. */
    Stream<Pins> fixings() {
        return product(IntStream.range(0, domain.size()).mapToObj(this::orders).toList()).stream()
                .map(orders -> IntStream.range(0, orders.size()).boxed().collect(Collectors.toMap(a -> a, orders::get)))
                .map(pins::withOrders);
    }

    private List<Node> chains(List<Integer> above, boolean parents) {
        List<Node> chains = leafIfAllowed(above);
        for (int attribute : next(above)) {
            List<Cpt> tables =
                    new ArrayList<>(orders(attribute).stream().map(Cpt::always).toList());
            for (int parent : parents ? above : List.<Integer>of()) {
                for (List<Order> rows :
                        product(Collections.nCopies(domain.get(parent).size(), orders(attribute)))) {
                    tables.add(new Cpt(IntStream.range(0, rows.size())
                            .mapToObj(
                                    value -> new Cpt.Row(Condition.of(domain.question(parent), value), rows.get(value)))
                            .toList()));
                }
            }
            for (Node rest : chains(plus(above, attribute), parents)) {
                tables.forEach(table -> chains.add(new Node.Chain(domain.question(attribute), table, rest)));
            }
        }
        return chains;
    }

    private List<Node> branches(List<Integer> above) {
        List<Node> trees = leafIfAllowed(above);
        for (int attribute : next(above)) {
            List<Node> subtrees = branches(plus(above, attribute));
            for (List<Node> children :
                    product(Collections.nCopies(domain.get(attribute).size(), subtrees))) {
                orders(attribute)
                        .forEach(order -> trees.add(new Node.Branch(domain.question(attribute), order, children)));
            }
        }
        return trees;
    }

    private List<Node> leafIfAllowed(List<Integer> above) {
        return new ArrayList<>(above.isEmpty() && pins.root() != Pins.NO_ROOT ? List.of() : List.of(Node.LEAF));
    }

    private List<Integer> next(List<Integer> above) {
        return IntStream.range(0, domain.size())
                .filter(a -> above.size() < pins.maxDepth()
                        && !above.contains(a)
                        && !pins.excluded().contains(a))
                .filter(a -> !above.isEmpty() || pins.root() == Pins.NO_ROOT || pins.root() == a)
                .boxed()
                .toList();
    }

    private List<Order> orders(int attribute) {
        int size = domain.get(attribute).size();
        return product(Collections.nCopies(
                        size, IntStream.range(0, size).boxed().toList()))
                .stream()
                .filter(values -> Set.copyOf(values).size() == size)
                .map(values -> Order.of(values.stream().mapToInt(v -> v).toArray()))
                .filter(order -> order.equals(pins.orders().getOrDefault(attribute, order)))
                .toList();
    }

    private static <T> List<List<T>> product(List<List<T>> factors) {
        List<List<T>> product = List.of(List.of());
        for (List<T> factor : factors) {
            product = product.stream()
                    .flatMap(start -> factor.stream().map(last -> plus(start, last)))
                    .toList();
        }
        return product;
    }

    private static <T> List<T> plus(List<T> start, T last) {
        return Stream.concat(start.stream(), Stream.of(last)).toList();
    }
}
