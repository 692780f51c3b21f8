package org.plpexplorer.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.data.Wins;
import org.plpexplorer.model.Order;

/** Lists the nodes that could fill a place: for each attribute, the best one. */
record Steps(Goal goal, Budget budget, RandomGenerator random) {
    /** The work of counting and ordering an attribute, apart from reading the examples and the counts. */
    private static final int OVERHEAD = 60;

    /** A step that decides less than about this share of the examples is not believed to be as accurate as it is. */
    private static final double SMALL_SHARE = 0.05;

    /** The most promising first, and equals in random order. */
    List<Step> at(Place place) {
        BitSet used = place.route().attributes();
        int[] attributes = goal.candidates(used);
        double count = place.strict().count();
        Map<Integer, List<Undecided>> byParent = new LinkedHashMap<>();
        if (goal.form == Goal.Form.CHAIN_WITH_PARENTS) {
            used.stream().forEach(parent -> byParent.put(parent, partsBy(parent, place)));
        }
        List<Step> steps = new ArrayList<>(attributes.length);
        for (int i : Shuffle.permutation(attributes.length, random)) {
            Wins wins = count(place.strict(), attributes[i]);
            if (attributes[i] == goal.pins.root() || matters(wins)) {
                steps.add(step(place, count, attributes[i], wins, byParent));
            }
        }
        steps.sort((one, other) -> Double.compare(other.promise(), one.promise()));
        return steps;
    }

    private List<Undecided> partsBy(int parent, Place place) {
        budget.spend(place.work());
        return place.strict().splitBy(parent);
    }

    private Wins count(Undecided examples, int attribute) {
        Wins wins = examples.wins(attribute);
        budget.spend(OVERHEAD + examples.work(wins.slots()) + BestOrder.work(wins, goal.exactValues()));
        return wins;
    }

    /** An attribute that decides nothing can still pay as a split or a parent, if the examples differ in it. */
    private boolean matters(Wins wins) {
        return wins.decided() > 0 || (goal.form != Goal.Form.CHAIN && slotsWithTies(wins).length > 1);
    }

    private Step step(Place place, double count, int attribute, Wins wins, Map<Integer, List<Undecided>> byParent) {
        BestOrder plain = goal.order(attribute, wins, random);
        Choice choice = Choice.always(attribute, plain);
        double bound = plain.bound();
        double decided = wins.decided();
        if (!byParent.isEmpty()
                && plain.correct() < decided
                && !goal.pins.orders().containsKey(attribute)) {
            for (Map.Entry<Integer, List<Undecided>> parent : byParent.entrySet()) {
                List<Order> orders = new ArrayList<>();
                double correct = 0;
                double most = 0;
                for (Undecided part : parent.getValue()) {
                    BestOrder best = part.isEmpty()
                            ? new BestOrder(plain.order(), 0, 0)
                            : goal.order(attribute, count(part, attribute), random);
                    orders.add(best.order());
                    correct += best.correct();
                    most += best.bound();
                }
                bound = Math.max(bound, most);
                double lead = correct - choice.correct();
                if (lead > Search.slack(count)
                        || (lead >= 0 && orders.size() < choice.orders().size())) {
                    choice = new Choice(attribute, parent.getKey(), orders, correct);
                }
            }
        }
        double cost =
                place.broken(attribute) + goal.penalty() + goal.discount(place, attribute, wins, choice.correct());
        double gain = choice.correct() - cost;
        double prior = SMALL_SHARE * count;
        double promise = (gain + prior / 2) / (decided + prior);

        int[] values = slotsWithTies(wins);
        double[] left = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            left[i] = wins.get(values[i], values[i]);
            values[i] = wins.valueIn(values[i]);
        }
        if (goal.form != Goal.Form.BRANCHING && values.length > 0) {
            for (int i = 1; i < left.length; i++) {
                left[0] += left[i];
            }
            return new Step(choice, gain, bound - cost, promise, new int[] {Route.EVERY_VALUE}, new double[] {left[0]});
        }
        return new Step(choice, gain, bound - cost, promise, values, left);
    }

    /** The slots of the values that both outcomes of some example have. */
    private static int[] slotsWithTies(Wins wins) {
        int[] slots = new int[wins.slots()];
        int count = 0;
        for (int slot = 0; slot < slots.length; slot++) {
            if (wins.get(slot, slot) > 0) {
                slots[count++] = slot;
            }
        }
        return count == slots.length ? slots : Arrays.copyOf(slots, count);
    }
}
