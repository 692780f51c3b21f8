package org.plpexplorer.experiment.paper;

import org.plpexplorer.learn.Settings;

/**
 * How much of the paper to run.
 *
 * @param trees in each of the paper's forests
 * @param ourRepeats the repeats of the models that the paper does not have; 0 leaves them out
 * @param boostedTrees 0 leaves it to the learner
 */
public record ReproductionSize(int repeats, int trees, int ourRepeats, int boostedTrees) {
    public static final ReproductionSize FULL = new ReproductionSize(20, Settings.BAGGED_TREES, 5, 0);
    public static final ReproductionSize QUICK = new ReproductionSize(3, 200, 1, 100);

    public ReproductionSize paperOnly() {
        return new ReproductionSize(repeats, trees, 0, boostedTrees);
    }
}
