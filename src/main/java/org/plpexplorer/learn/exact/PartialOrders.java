package org.plpexplorer.learn.exact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Wins;
import org.plpexplorer.learn.greedy.BestOrder;
import org.plpexplorer.learn.greedy.Choice;
import org.plpexplorer.model.Domain;

/** Branching trees in which some values must come before others, wherever their attribute occurs. */
final class PartialOrders extends Goal {
    /** By attribute, closed under transitivity. */
    private final Map<Integer, Set<Before>> required;

    /** One value of an attribute is preferred to another. */
    record Before(int attribute, int better, int worse) {
        Before reversed() {
            return new Before(attribute, worse, better);
        }
    }

    /** Nothing is required yet, apart from the pins. */
    PartialOrders(Domain domain, Pins pins) {
        this(domain, pins, Map.of());
    }

    private PartialOrders(Domain domain, Pins pins, Map<Integer, Set<Before>> required) {
        super(domain, Form.BRANCHING, pins);
        this.required = required;
    }

    /** These requirements and one more, which they must leave open. */
    PartialOrders and(Before next) {
        Set<Before> known = of(next.attribute());
        List<Integer> above = new ArrayList<>(List.of(next.better()));
        List<Integer> below = new ArrayList<>(List.of(next.worse()));
        for (Before before : known) {
            if (before.worse() == next.better()) {
                above.add(before.better());
            }
            if (before.better() == next.worse()) {
                below.add(before.worse());
            }
        }
        Set<Before> closed = new LinkedHashSet<>(known);
        above.forEach(better -> below.forEach(worse -> closed.add(new Before(next.attribute(), better, worse))));
        Map<Integer, Set<Before>> more = new HashMap<>(required);
        more.put(next.attribute(), closed);
        return new PartialOrders(domain, pins, more);
    }

    boolean leavesOpen(Before before) {
        Set<Before> known = of(before.attribute());
        return !known.contains(before) && !known.contains(before.reversed());
    }

    private Set<Before> of(int attribute) {
        return required.getOrDefault(attribute, Set.of());
    }

    @Override
    boolean allows(Choice choice) {
        for (Before before : of(choice.attribute())) {
            if (!choice.order().prefers(before.better(), before.worse())) {
                return false;
            }
        }
        return true;
    }

    /** Each requirement is added to the counts with more weight than all examples, so no best order breaks one. */
    @Override
    BestOrder order(int attribute, Wins wins, RandomGenerator random) {
        Set<Before> requirements = of(attribute);
        if (requirements.isEmpty()) {
            return super.order(attribute, wins, random);
        }
        Wins biased = wins.copy();
        double weight = Math.max(2 * wins.decided(), Double.MIN_NORMAL);
        for (Before before : requirements) {
            int better = wins.slotOf(before.better());
            int worse = wins.slotOf(before.worse());
            if (better >= 0 && worse >= 0) {
                biased.add(better, worse, weight);
            }
        }
        BestOrder best = BestOrder.of(biased, null, random);
        double correct = wins.tally(best.order()).correct();
        return new BestOrder(best.order(), correct, correct + (best.bound() - best.correct()));
    }
}
