package org.plpexplorer.learn.exact;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Undecided;

/**
 * A place for a node, with the examples that reach it.
 *
 * @param equivalences those that no node above has told apart; null where they do not count
 */
record Subproblem(Route route, Undecided strict, @Nullable Undecided equivalences) {
    static Subproblem root(Examples examples, boolean equivalences) {
        return new Subproblem(
                Route.EMPTY, Undecided.of(examples), equivalences ? Undecided.ofEquivalences(examples) : null);
    }

    /** The places below a node on an attribute, one for each of the given values or for {@link Route#EVERY_VALUE}. */
    List<Subproblem> below(int attribute, int[] values) {
        List<Subproblem> places = new ArrayList<>(values.length);
        if (values.length == 1 && values[0] == Route.EVERY_VALUE) {
            places.add(new Subproblem(
                    route.then(attribute, Route.EVERY_VALUE),
                    strict.agreeingOn(attribute),
                    equivalences == null ? null : equivalences.agreeingOn(attribute)));
        } else if (values.length > 0) {
            List<Undecided> strictParts = strict.splitBy(attribute);
            List<Undecided> equivalentParts = equivalences == null ? null : equivalences.splitBy(attribute);
            for (int value : values) {
                places.add(new Subproblem(
                        route.then(attribute, value),
                        strictParts.get(value),
                        equivalentParts == null ? null : equivalentParts.get(value)));
            }
        }
        return places;
    }

    /** How many equivalence examples a node on this attribute would tell apart. */
    double broken(int attribute) {
        return equivalences == null || equivalences.isEmpty()
                ? 0
                : equivalences.wins(attribute).decided();
    }

    int work() {
        return strict.work() + (equivalences == null ? 0 : equivalences.work());
    }
}
