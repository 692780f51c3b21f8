package org.plpexplorer.drawing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Turn;

/**
 * How far two outcomes have come through a picture.
 *
 * @param first the places that the first outcome has reached, each with the group by which it leaves
 * @param current the place of the step
 * @param finished whether the step is the last: the divergence node or the shared leaf
 */
public record Trail(
        Comparison comparison,
        Map<NodeAddress, Integer> first,
        Map<NodeAddress, Integer> second,
        NodeAddress current,
        boolean finished) {
    /**
     * The trail at a step from 0. At the last step both paths are shown to their ends.
     *
     * @param collapsed whether the picture is the collapsed view. Then the comparison must be that of the collapsed tree.
     */
    public static Trail of(Comparison comparison, int step, boolean collapsed) {
        boolean finished = step >= comparison.shared();
        int at = Math.min(step, comparison.shared());
        // A chain has nothing after the deciding table that tells the two apart.
        int shown = finished && !collapsed ? Integer.MAX_VALUE : at + 1;
        Map<NodeAddress, Integer> first = places(comparison.firstPath(), shown, collapsed);
        List<NodeAddress> inOrder = List.copyOf(first.keySet());
        NodeAddress current = at < comparison.firstPath().size()
                ? inOrder.get(at)
                : inOrder.isEmpty() ? NodeAddress.ROOT : inOrder.get(inOrder.size() - 1);
        return new Trail(comparison, first, places(comparison.secondPath(), shown, collapsed), current, finished);
    }

    /** The places that the paths pass up to the last step, which must be unfolded to follow them. */
    public static Set<NodeAddress> whole(Comparison comparison) {
        Trail trail = of(comparison, comparison.shared(), false);
        return trail.first.keySet().stream()
                .filter(spot -> spot instanceof NodeAddress.Reached reached
                        && reached.path().size() <= comparison.shared())
                .collect(Collectors.toSet());
    }

    private static Map<NodeAddress, Integer> places(List<Turn> path, int shown, boolean collapsed) {
        Map<NodeAddress, Integer> places = new LinkedHashMap<>();
        Condition prefix = Condition.ALWAYS;
        for (int i = 0; i <= path.size() && i < shown; i++) {
            if (i == path.size() && !collapsed) {
                places.put(new NodeAddress.Reached(prefix), Condition.ANY);
            }
            if (i < path.size()) {
                Turn turn = path.get(i);
                places.put(collapsed ? turn.table() : new NodeAddress.Reached(prefix), turn.group());
                prefix = prefix.and(turn.question(), turn.group());
            }
        }
        return places;
    }
}
