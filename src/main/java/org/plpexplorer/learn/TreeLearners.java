package org.plpexplorer.learn;

/** Picks the learner of single trees that settings ask for. */
public final class TreeLearners {
    private TreeLearners() {}

    public static TreeLearner of(Settings settings) {
        return new GreedyLearner(settings.shape(), settings.pins());
    }
}
