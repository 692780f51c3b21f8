package org.plpexplorer.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Scale;

/**
 * What the user has fixed, and no learner may change.
 *
 * @param orders by attribute, the order that its {@linkplain Domain#question values or usual ranges} must have wherever it occurs. Ranges from one end to the other only say {@linkplain #lowerIsBetter which end is better}.
 * @param root the most important attribute, or {@link #NO_ROOT}
 * @param excluded attributes that may not be used
 * @param maxDepth the most attributes on any path
 */
public record Pins(Map<Integer, Order> orders, int root, Set<Integer> excluded, int maxDepth) {
    public static final int NO_ROOT = -1;
    public static final int ANY_DEPTH = Domain.MAX_ATTRIBUTES;
    public static final Pins NONE = new Pins(Map.of(), NO_ROOT, Set.of(), ANY_DEPTH);

    public Pins {
        orders = Map.copyOf(orders);
        excluded = Set.copyOf(excluded);
        if (excluded.contains(root)) {
            throw new BadInputException("The most important attribute cannot also be left out.");
        }
        if (maxDepth < 1) {
            throw new BadInputException("The depth limit must be 1 or more.");
        }
    }

    /** These pins, with further orders for the attributes that have none yet. */
    public Pins withOrders(Map<Integer, Order> more) {
        Map<Integer, Order> all = new HashMap<>(more);
        all.putAll(orders);
        return new Pins(all, root, excluded, maxDepth);
    }

    /** These pins, and as many of some others as do not go against them. */
    public Pins over(Pins others) {
        int first = root != NO_ROOT || excluded.contains(others.root) ? root : others.root;
        Set<Integer> out = Stream.concat(
                        excluded.stream(), others.excluded.stream().filter(a -> a != first))
                .collect(Collectors.toSet());
        return new Pins(
                withOrders(others.orders).orders, first, out, maxDepth == ANY_DEPTH ? others.maxDepth : maxDepth);
    }

    /** These pins with just the given orders. */
    public Pins withOnlyOrders(Map<Integer, Order> only) {
        return new Pins(only, root, excluded, maxDepth);
    }

    public Pins withRoot(int attribute) {
        return new Pins(orders, attribute, excluded, maxDepth);
    }

    public Pins withExcluded(Set<Integer> attributes) {
        return new Pins(orders, root, attributes, maxDepth);
    }

    public Pins withMaxDepth(int depth) {
        return new Pins(orders, root, excluded, depth);
    }

    /** The attributes that may come next on a path that has used the given ones. */
    public int[] candidates(Domain domain, BitSet used) {
        if (used.isEmpty() && root != NO_ROOT) {
            return new int[] {root};
        }
        int[] free = new int[used.cardinality() < maxDepth ? domain.size() : 0];
        int count = 0;
        for (int attribute = 0; attribute < free.length; attribute++) {
            if (!used.get(attribute) && !excluded.contains(attribute)) {
                free[count++] = attribute;
            }
        }
        return Arrays.copyOf(free, count);
    }

    /** Which end of a number is pinned as the better, wherever it is cut; empty if neither is. */
    public Optional<Boolean> lowerIsBetter(Domain domain, int attribute) {
        Order order = orders.get(attribute);
        int bands = domain.question(attribute).bands();
        return Stream.of(true, false)
                .filter(lower -> order != null
                        && bands > 0
                        && IntStream.range(0, bands)
                                .allMatch(rank -> order.valueAt(rank) == (lower ? rank : bands - 1 - rank)))
                .findFirst();
    }

    /** These pins with one end of a number as the better. */
    public Pins withBetterEnd(Domain domain, int attribute, boolean lower) {
        return withOnlyOrders(Map.of(attribute, fromOneEnd(domain.question(attribute), lower)))
                .withOrders(orders);
    }

    /** The bands from one end to the other, and then whatever is no number. */
    static Order fromOneEnd(Groups question, boolean lower) {
        return Order.startingWith(
                IntStream.range(0, question.bands())
                        .map(rank -> lower ? rank : question.bands() - 1 - rank)
                        .toArray(),
                question.size());
    }

    /** Whether a preference says nothing against the pinned orders. It may tie what they tell apart. */
    public boolean allow(Domain domain, LocalPreference preference) {
        int attribute = preference.attribute();
        Order pinned = orders.get(attribute);
        if (pinned == null || !(preference.question() instanceof Groups groups)) {
            return pinned == null
                    || lowerIsBetter(domain, attribute)
                            .equals(Optional.of(((Scale) preference.question()).lowerFirst()));
        }
        Groups usual = domain.question(attribute);
        int[] members = lowerIsBetter(domain, attribute)
                .map(lower -> IntStream.range(0, groups.bands()).map(rank -> lower ? rank : groups.bands() - 1 - rank))
                .orElse(pinned.values()
                        .map(member -> usual.isBand(member)
                                ? groups.memberOf(
                                        Attribute.UNSEEN,
                                        domain.get(attribute).numbers().typical(member))
                                : member - usual.bands() + groups.bands()))
                .toArray();
        return IntStream.range(1, members.length)
                .noneMatch(i -> preference
                        .order()
                        .prefers(groups.groupOfMember(members[i]), groups.groupOfMember(members[i - 1])));
    }

    /** These pins for another domain, as far as it has their attributes and values. */
    public Pins in(Domain from, Domain to) {
        IntUnaryOperator moved = attribute -> to.find(from.get(attribute).name());
        Map<Integer, Order> kept = new HashMap<>();
        orders.forEach((attribute, order) -> {
            int there = moved.applyAsInt(attribute);
            if (there >= 0) {
                order(from, attribute, order, to, there).ifPresent(same -> kept.put(there, same));
            }
        });
        return new Pins(
                kept,
                root == NO_ROOT ? NO_ROOT : moved.applyAsInt(root),
                excluded.stream()
                        .map(moved::applyAsInt)
                        .filter(attribute -> attribute >= 0)
                        .collect(Collectors.toSet()),
                maxDepth);
    }

    private Optional<Order> order(Domain from, int attribute, Order order, Domain to, int there) {
        Groups question = to.question(there);
        if (from.get(attribute).isNumeric() || to.get(there).isNumeric()) {
            return from.question(attribute).on(there).equals(question)
                            && from.get(attribute).values().equals(to.get(there).values())
                    ? Optional.of(order)
                    : lowerIsBetter(from, attribute)
                            .filter(lower -> question.bands() > 0)
                            .map(lower -> fromOneEnd(question, lower));
        }
        ToIntFunction<String> finder = to.get(there).finder();
        return Optional.of(Order.startingWith(
                order.values()
                        .map(value ->
                                finder.applyAsInt(from.get(attribute).values().get(value)))
                        .filter(value -> value != Attribute.UNSEEN)
                        .distinct()
                        .toArray(),
                question.size()));
    }
}
