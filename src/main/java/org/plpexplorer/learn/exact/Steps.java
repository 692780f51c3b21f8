package org.plpexplorer.learn.exact;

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
import org.plpexplorer.learn.greedy.BestOrder;
import org.plpexplorer.learn.greedy.Choice;
import org.plpexplorer.task.Budget;

/** Lists the nodes that could fill a place: for each attribute, the best one. */
record Steps(Goal goal, Budget budget, RandomGenerator random) {
    /** The work of counting and ordering an attribute, apart from reading the examples and the counts. */
    private static final int OVERHEAD = 60;

    /** A step that decides less than about this share of the examples is not believed to be as accurate as it is. */
    private static final double SMALL_SHARE = 0.05;

    /** The most promising first, and equals in random order. */
    List<Step> at(Subproblem place) {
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
                BestOrder order = order(attributes[i], wins);
                Best alone = new Best(Choice.always(attributes[i], order), order.bound());
                steps.add(step(
                        place, count, wins, byParent.isEmpty() ? alone : withParent(alone, wins.decided(), byParent)));
            }
        }
        steps.sort((one, other) -> Double.compare(other.promise(), one.promise()));
        return steps;
    }

    private List<Undecided> partsBy(int parent, Subproblem place) {
        budget.spend(place.work());
        return place.strict().splitBy(parent);
    }

    private Wins count(Undecided examples, int attribute) {
        Wins wins = examples.wins(attribute);
        budget.spend(OVERHEAD + examples.work(wins.slots()) + (long) wins.slots() * wins.slots());
        return wins;
    }

    private BestOrder order(int attribute, Wins wins) {
        budget.spend(BestOrder.work(wins));
        return goal.order(attribute, wins, random);
    }

    /** An attribute that decides nothing can still pay as a split or a parent, if the examples differ in it. */
    private boolean matters(Wins wins) {
        return wins.decided() > 0 || (goal.form != Goal.Form.CHAIN && slotsWithTies(wins).length > 1);
    }

    /** The best choice on an attribute, and how many examples no choice on it can pass. */
    private record Best(Choice choice, double bound) {}

    /** Tries each parent. Among equals the table with the fewest rows stays. */
    private Best withParent(Best alone, double decided, Map<Integer, List<Undecided>> byParent) {
        Choice choice = alone.choice();
        int attribute = choice.attribute();
        if (choice.correct() >= decided || goal.pins.orders().containsKey(attribute)) {
            return alone;
        }
        BestOrder withoutExamples = new BestOrder(choice.order(), 0, 0);
        double bound = alone.bound();
        double slack = Search.slack(decided);
        for (Map.Entry<Integer, List<Undecided>> parent : byParent.entrySet()) {
            if (budget.isOver()) {
                return new Best(choice, decided);
            }
            Wins[] parts = parent.getValue().stream()
                    .map(part -> count(part, attribute))
                    .toArray(Wins[]::new);
            double toBeat = choice.correct() + (parts.length < choice.orders().size() ? -slack : slack);
            if (BestOrder.bound(parts) > toBeat) {
                List<BestOrder> rows = Arrays.stream(parts)
                        .map(part -> part.decided() == 0 ? withoutExamples : order(attribute, part))
                        .toList();
                Choice rival = Choice.given(parent.getKey(), attribute, rows);
                choice = rival.correct() > toBeat ? rival : choice;
                bound = Math.max(
                        bound, rows.stream().mapToDouble(BestOrder::bound).sum());
            }
        }
        return new Best(choice, bound);
    }

    private Step step(Subproblem place, double count, Wins wins, Best best) {
        Choice choice = best.choice();
        int attribute = choice.attribute();
        double decided = wins.decided();
        double cost = place.broken(attribute);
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
            left = new double[] {Arrays.stream(left).sum()};
            values = new int[] {Route.EVERY_VALUE};
        }
        return new Step(choice, gain, best.bound() - cost, promise, values, left);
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
