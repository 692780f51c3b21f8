package org.plpexplorer.learn.forest;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.task.Progress;

/**
 * The examples as the additive and the boosted learner work on them. The rows are in the order of their {@link Runs}.
 *
 * @param attributes those that may be used, and in which the rows differ
 */
record Training(List<Bins> attributes, Residuals residuals) {
    private static final int ROWS_PER_ROOT = 160;

    /** With the given attributes: in narrow bands, or else in their usual ranges. */
    static Training of(
            Examples examples, int[] attributes, Pins pins, boolean usual, RandomGenerator random, Progress progress) {
        Runs runs = Runs.of(examples, random);
        List<Bins> bins = Arrays.stream(attributes)
                .parallel()
                .mapToObj(attribute -> {
                    progress.check();
                    return new Bins(examples.outcomes(), attribute, runs.rows(), pins, usual);
                })
                .filter(Bins::varies)
                .toList();
        return new Training(bins, new Residuals(examples, runs, random));
    }

    /** How many of so many rows are enough for one step of learning. More would cost time and change little. */
    static int enough(int rows) {
        return (int) Math.min(rows, ROWS_PER_ROOT * Math.sqrt(rows));
    }

    int rows() {
        return residuals.score.length;
    }
}
