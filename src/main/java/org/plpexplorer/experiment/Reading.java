package org.plpexplorer.experiment;

import java.util.Comparator;
import org.plpexplorer.analysis.Influence;

/**
 * What was measured of one model. A measure that was not taken is NaN.
 *
 * @param dataset the place of its dataset in the experiment
 * @param entry the place of its learner, or after the learners, of a line of its dataset
 * @param size the training examples or the trees, or {@link #WHOLE}
 * @param repeat from 0
 * @param test the share of the test examples that it decides correctly
 * @param undecided the share that it leaves undecided
 * @param train the share of its training examples that it decides correctly
 * @param modelSize its preferences, or the decision tree's tests
 * @param cutShort whether it reached its time limit, so that another machine may get another model
 * @param influence of the test items on {@code test}
 */
public record Reading(
        int dataset,
        int entry,
        int size,
        int repeat,
        double test,
        double undecided,
        double train,
        double modelSize,
        double seconds,
        boolean cutShort,
        Influence influence) {
    /** The size of a model that is on no curve: it had all the training examples. For a forest's curve, its single tree. */
    public static final int WHOLE = 0;

    static final Comparator<Reading> ORDER = Comparator.comparingInt(Reading::dataset)
            .thenComparingInt(Reading::entry)
            .thenComparingInt(Reading::size)
            .thenComparingInt(Reading::repeat);
}
