package org.plpexplorer.learn.exact;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Wins;
import org.plpexplorer.learn.greedy.BestOrder;
import org.plpexplorer.learn.greedy.Choice;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.task.Budget;

/**
 * Finds the best CIUP tree, in which all nodes on an attribute share one order.
 *
 * <p>Branch and bound over pairs of values. The best CICP tree that obeys the pairs settled so far is an upper bound.
 * Giving its nodes shared orders makes it a CIUP tree, a lower bound, and the pair of values on which that loses most
 * is settled next, one way and then the other. The first lower bound comes from the best UIUP tree. At worst the time
 * is exponential in the number of pairs of values.
 */
final class SharedOrderSearch {
    /** The most work for a search whose only purpose is a good tree, not a proof. */
    private static final long HEURISTIC_WORK = 60_000_000;

    /** The most pairs that are settled at once, which bounds the stack. Below that the gap stays open. */
    private static final int DEEPEST = 400;

    private final Domain domain;
    private final Pins pins;
    private final Subproblem root;
    private final Budget budget;
    private final RandomGenerator random;
    private final double slack;
    private Node best = Node.LEAF;
    private double bestScore = Double.NEGATIVE_INFINITY;

    /** A node of a plan with the counts of the examples that reach it. */
    private record Use(Choice choice, Wins wins) {}

    /** A plan with one order for each attribute, and the score that it then has. */
    private record Shared(List<Use> uses, Map<Integer, Order> orders, double score) {}

    SharedOrderSearch(Domain domain, Pins pins, Subproblem root, Budget budget, RandomGenerator random) {
        this.domain = domain;
        this.pins = pins;
        this.root = root;
        this.budget = budget;
        this.random = random;
        this.slack = Search.slack(root.strict().count());
    }

    ExactLearner.Found run() {
        Plan chain = search(new Goal(domain, Goal.Form.CHAIN, pins))
                .run(HEURISTIC_WORK)
                .plan();
        keep(chain.asChain(domain), chain.score());
        climb(chain.links().stream().collect(Collectors.toMap(Choice::attribute, Choice::order)));
        PartialOrders free = new PartialOrders(domain, pins);
        double bound = branch(free, search(free), 0);
        return new ExactLearner.Found(best, bestScore, bound > bestScore + slack ? bound : bestScore);
    }

    private Search search(Goal goal) {
        return new Search(goal, root, budget, random);
    }

    /** Looks for a better tree that obeys the settled pairs. Returns a score that no such tree passes. */
    private double branch(PartialOrders settled, Search search, int depth) {
        Search.Result relaxed = search.run(Search.ANY_WORK, bestScore + 3 * slack);
        if (relaxed.bound() <= bestScore + 2 * slack) {
            return bestScore;
        }
        Shared shared = share(relaxed.plan(), settled);
        if (keep(relaxed.plan(), shared)) {
            climb(shared.orders());
        }
        PartialOrders.Before disputed = mostDisputed(shared, settled);
        // If sharing lost nothing, any gap is that of the search itself, and no pair of values will close it.
        if (disputed == null || depth == DEEPEST || relaxed.plan().score() <= shared.score() + slack) {
            return relaxed.bound();
        }
        double bound = bestScore;
        for (PartialOrders.Before before : List.of(disputed, disputed.reversed())) {
            if (budget.isOver() || relaxed.bound() <= bestScore + slack) {
                return relaxed.bound();
            }
            PartialOrders narrower = settled.and(before);
            bound = Math.max(bound, branch(narrower, search.narrowedTo(narrower), depth + 1));
        }
        return Math.min(bound, relaxed.bound());
    }

    /** Takes turns at finding the best tree for the orders and the best orders for the tree, while that gains. */
    private void climb(Map<Integer, Order> start) {
        Map<Integer, Order> orders = start;
        for (boolean gained = true; gained && !budget.isOver(); ) {
            Plan plan = search(new Goal(domain, Goal.Form.BRANCHING, pins.withOrders(orders)))
                    .run(HEURISTIC_WORK, bestScore)
                    .plan();
            Shared shared = share(plan, new PartialOrders(domain, pins));
            gained = keep(plan, shared);
            orders = shared.orders();
        }
    }

    private boolean keep(Plan plan, Shared shared) {
        return shared.score() >= bestScore - slack
                && keep(
                        plan.asBranches(
                                domain, choice -> requireNonNull(shared.orders().get(choice.attribute()))),
                        shared.score());
    }

    /** Keeps a tree that scores more, or the same with a smaller size. Returns whether it scores more. */
    private boolean keep(Node tree, double score) {
        boolean better = score > bestScore + slack;
        if (better || (score >= bestScore - slack && tree.size() < best.size())) {
            best = tree;
            bestScore = score;
        }
        return better;
    }

    /** Gives each attribute the order that does best over all its nodes together. */
    private Shared share(Plan plan, Goal goal) {
        List<Use> uses = new ArrayList<>();
        collect(plan, root, uses);
        Map<Integer, List<Use>> byAttribute = uses.stream()
                .collect(Collectors.groupingBy(use -> use.choice().attribute(), TreeMap::new, Collectors.toList()));
        Map<Integer, Order> orders = new HashMap<>();
        double score = plan.score();
        for (Map.Entry<Integer, List<Use>> attribute : byAttribute.entrySet()) {
            if (attribute.getValue().size() == 1) {
                orders.put(
                        attribute.getKey(), attribute.getValue().get(0).choice().order());
                continue;
            }
            int size = domain.get(attribute.getKey()).size();
            Wins total = new Wins(
                    size,
                    IntStream.range(0, size).toArray(),
                    attribute.getValue().get(0).wins().blank());
            for (Use use : attribute.getValue()) {
                total.addAll(use.wins());
                score -= use.choice().correct();
            }
            budget.spend(BestOrder.work(total));
            BestOrder order = goal.order(attribute.getKey(), total, random);
            orders.put(attribute.getKey(), order.order());
            score += order.correct();
        }
        return new Shared(uses, orders, score);
    }

    private void collect(Plan plan, Subproblem place, List<Use> uses) {
        Step step = plan.step();
        if (step != null) {
            budget.spend(3L * place.work());
            uses.add(new Use(step.choice(), place.strict().wins(step.attribute())));
            List<Subproblem> places = place.below(step.attribute(), step.values());
            for (int i = 0; i < places.size(); i++) {
                collect(plan.below().get(i), places.get(i), uses);
            }
        }
    }

    /** The pair of values, as the shared order has it, that costs the nodes that would rather reverse it the most. */
    private PartialOrders.@Nullable Before mostDisputed(Shared shared, PartialOrders settled) {
        Map<PartialOrders.Before, Double> losses = new LinkedHashMap<>();
        for (Use use : shared.uses()) {
            int attribute = use.choice().attribute();
            Order order = requireNonNull(shared.orders().get(attribute));
            Wins wins = use.wins();
            for (int one = 0; one < wins.slots(); one++) {
                for (int other = 0; other < wins.slots(); other++) {
                    int better = wins.valueIn(one);
                    int worse = wins.valueIn(other);
                    double loss = wins.get(other, one) - wins.get(one, other);
                    if (loss > 0
                            && order.prefers(better, worse)
                            && use.choice().order().prefers(worse, better)) {
                        losses.merge(new PartialOrders.Before(attribute, better, worse), loss, Double::sum);
                    }
                }
            }
        }
        return losses.entrySet().stream()
                .filter(loss -> settled.leavesOpen(loss.getKey()))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
    }
}
