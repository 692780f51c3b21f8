package org.plpexplorer.learn;

import java.util.OptionalDouble;
import org.plpexplorer.model.Model;

/**
 * A model, and what its learner can prove about it.
 *
 * @param gap from exact learners: at most so many more examples can be satisfied by any tree of the class
 */
public record Learned<M extends Model>(M model, OptionalDouble gap) {
    /** A model about which nothing is proved. */
    public static <M extends Model> Learned<M> unproved(M model) {
        return new Learned<>(model, OptionalDouble.empty());
    }

    public boolean optimal() {
        return gap.isPresent() && gap.getAsDouble() == 0;
    }
}
