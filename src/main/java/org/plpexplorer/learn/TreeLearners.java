package org.plpexplorer.learn;

/** Picks the learner of single trees that settings ask for. */
public final class TreeLearners {
    private TreeLearners() {}

    public static TreeLearner of(Settings settings) {
        if (settings.shape() == Shape.COMPACT) {
            return new CompactLearner(settings.pins(), settings.timeLimit());
        }
        return switch (settings.method()) {
            case GREEDY -> new GreedyLearner(settings.shape(), settings.pins());
            case EXACT ->
                new ExactLearner(settings.shape(), settings.pins(), settings.equivalences(), settings.timeLimit());
        };
    }
}
