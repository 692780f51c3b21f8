package org.plpexplorer.interview;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;

/**
 * A place in a tree, as far as it matters for what may stand there.
 *
 * @param reaching the answers that nothing above has decided
 * @param maxims how many {@linkplain Maxim maxims} stand above
 * @param ordered the attributes above whose values are fully ordered
 * @param parents those of them on which a table may depend
 */
record Place(BitSet reaching, int maxims, BitSet ordered, BitSet parents) {
    private static final double LIMIT = 0.35;
    private static final double VALUES = 0.35;
    private static final double NUMBER = 0.08;
    private static final double ORDER = 0.15;
    private static final double LEAF = 0.005;

    /** People have few maxims: after each, a plain number and the end are so many times likelier. */
    private static final double HASTE = 3;

    /** Who orders the values of one attribute tends to order those of the next. */
    private static final double HABIT = 25;

    /** Log-probabilities of what stands at a place; those of maxims are by kind. */
    record Priors(double[] maxims, double order, double leaf) {}

    int depth() {
        return maxims + ordered.cardinality();
    }

    Place belowMaxim(BitSet passed) {
        return new Place(passed, maxims + 1, ordered, parents);
    }

    Priors priors(Set<Maxim.Kind> kinds, boolean orders) {
        double haste = Math.pow(HASTE, maxims);
        double habit = ordered.isEmpty() ? 1 : HABIT;
        double[] weights = Arrays.stream(Maxim.Kind.values())
                .mapToDouble(kind -> !kinds.contains(kind)
                        ? 0
                        : switch (kind) {
                            case LIMIT -> LIMIT;
                            case VALUES -> VALUES;
                            case NUMBER -> NUMBER * haste * habit;
                        })
                .toArray();
        double order = orders ? ORDER * habit : 0;
        double leaf = LEAF * haste * haste * (ordered.isEmpty() ? 1 : 5 * HABIT);
        double total = Arrays.stream(weights).sum() + order + leaf;
        return new Priors(
                Arrays.stream(weights).map(weight -> Math.log(weight / total)).toArray(),
                Math.log(order / total),
                Math.log(leaf / total));
    }
}
