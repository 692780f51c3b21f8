package org.plpexplorer.learn.exact;

import java.util.BitSet;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Wins;
import org.plpexplorer.learn.greedy.BestOrder;
import org.plpexplorer.learn.greedy.Choice;
import org.plpexplorer.model.Domain;

/**
 * Which trees a {@link Search} chooses from, and how it scores them. A tree scores the strict examples
 * that it decides correctly less the equivalences that it breaks. Subclasses narrow the choice.
 */
class Goal {
    /** The kinds of node that a tree is made of. */
    enum Form {
        CHAIN,
        CHAIN_WITH_PARENTS,
        BRANCHING
    }

    final Domain domain;
    final Form form;
    final Pins pins;

    Goal(Domain domain, Form form, Pins pins) {
        this.domain = domain;
        this.form = form;
        this.pins = pins;
    }

    /** The attributes that may come next on a path that has used the given ones. */
    int[] candidates(BitSet used) {
        return pins.candidates(domain, used);
    }

    /** The best order that the attribute may have. */
    BestOrder order(int attribute, Wins wins, RandomGenerator random) {
        return BestOrder.of(wins, pins.orders().get(attribute), random);
    }

    /** Whether this goal, too, allows an order that a wider one has chosen. */
    boolean allows(Choice choice) {
        return choice.order().equals(pins.orders().getOrDefault(choice.attribute(), choice.order()));
    }

    /** The score of a leaf. */
    double atLeaf(Subproblem place) {
        return place.route().length() == 0 && pins.root() != Pins.NO_ROOT ? Double.NEGATIVE_INFINITY : 0;
    }
}
