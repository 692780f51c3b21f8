package org.plpexplorer.learn.exact;

import org.plpexplorer.learn.greedy.Choice;

/**
 * One node that could fill a place, judged without what comes below it.
 *
 * @param gain what it adds to the score
 * @param bound no node on this attribute adds more; above the gain only where its order is not proved best
 * @param promise a guess at how well the best subtree with this root does, by which steps are tried
 * @param values those below which strict examples are left, or just {@link Route#EVERY_VALUE}
 * @param left how many are left below each of these values
 */
record Step(Choice choice, double gain, double bound, double promise, int[] values, double[] left) {
    int attribute() {
        return choice.attribute();
    }

    /** The number of local preferences. */
    int size() {
        return choice.orders().size();
    }
}
