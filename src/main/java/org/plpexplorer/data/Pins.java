package org.plpexplorer.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;

/**
 * What the user has fixed, and no learner may change.
 *
 * @param orders by attribute, the order that it must have wherever it occurs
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
}
