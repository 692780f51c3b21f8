package org.plpexplorer.learn.exact;

import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Wins;

/**
 * The goal of a compact tree's searches, which does not take an attribute with many values at face value.
 *
 * <p>Even if such an attribute means nothing, the best order of its k values on n rows beats a coin toss by a share of
 * the examples that grows as the square root of k / n. A lead that chance can explain counts for nothing, and a much
 * larger one counts almost in full.
 */
class ChanceDiscount extends Goal {
    /** An attribute with up to this many values is taken at face value. */
    private static final int FEW_VALUES = 5;

    private static final double CHANCE = 0.7;

    /** Beyond this many values an exact order costs more time than it is worth on new outcomes. */
    private static final int EXACT_VALUES = 8;

    /** An attribute with more values than this is not even used to break ties unless it beats chance. */
    static final int MANY_VALUES = 16;

    private final int rows;

    ChanceDiscount(Examples examples, Form form, Pins pins) {
        super(examples.domain(), form, pins);
        this.rows = examples.outcomes().size();
    }

    @Override
    int exactValues() {
        return EXACT_VALUES;
    }

    @Override
    double discount(Subproblem place, int attribute, Wins wins, double correct) {
        double free = wins.slots() - FEW_VALUES;
        if (free <= 0 || pins.orders().containsKey(attribute)) {
            return 0;
        }
        double decided = wins.decided();
        double lead = correct - decided / 2;
        double chance = decided
                * CHANCE
                * Math.sqrt(free / Math.max(1, Math.min(rows, place.strict().work())));
        if (lead > chance) {
            return chance * chance / lead;
        }
        return wins.slots() > MANY_VALUES ? correct : Math.max(0, lead);
    }
}
