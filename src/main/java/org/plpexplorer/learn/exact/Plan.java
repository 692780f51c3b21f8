package org.plpexplorer.learn.exact;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.learn.greedy.Choice;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;

/**
 * A subtree that a search has found, with its score.
 *
 * @param step its root, or null for a leaf
 * @param below a plan for each of the step's values
 */
record Plan(@Nullable Step step, List<Plan> below, double score, int size) {
    static final Plan LEAF = leaf(0);

    static Plan leaf(double score) {
        return new Plan(null, List.of(), score, 0);
    }

    boolean isAllowedBy(Goal goal) {
        if (step != null && !goal.allows(step.choice())) {
            return false;
        }
        for (Plan plan : below) {
            if (!plan.isAllowedBy(goal)) {
                return false;
            }
        }
        return true;
    }

    /** The choices of a chain, the most important first. */
    List<Choice> links() {
        List<Choice> links = new ArrayList<>();
        for (Plan plan = this; plan.step != null; plan = plan.below.isEmpty() ? LEAF : plan.below.get(0)) {
            links.add(plan.step.choice());
        }
        return links;
    }

    Node asChain(Domain domain) {
        return Node.Chain.linking(
                links().stream().map(choice -> choice.link(domain)).toList());
    }

    Node asBranches(Domain domain) {
        return asBranches(domain, Choice::order);
    }

    /** The branching tree of this shape, with the given order for each choice. */
    Node asBranches(Domain domain, Function<Choice, Order> orderOf) {
        if (step == null) {
            return Node.LEAF;
        }
        Order order = orderOf.apply(step.choice());
        List<Node> children = new ArrayList<>(Collections.nCopies(order.size(), Node.LEAF));
        for (int i = 0; i < below.size(); i++) {
            children.set(step.values()[i], below.get(i).asBranches(domain, orderOf));
        }
        return new Node.Branch(domain.question(step.attribute()), order, children);
    }
}
