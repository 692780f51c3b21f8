package org.plpexplorer.learn;

import org.plpexplorer.data.Examples;
import org.plpexplorer.learn.exact.CompactLearner;
import org.plpexplorer.learn.exact.ExactLearner;
import org.plpexplorer.learn.forest.Bagging;
import org.plpexplorer.learn.forest.Boosting;
import org.plpexplorer.learn.greedy.GreedyLearner;
import org.plpexplorer.model.Model;
import org.plpexplorer.task.Progress;

/** The one way in to all learners. */
public final class Learners {
    private Learners() {}

    /** Learns a model. The result depends on the seed but not on the number of cores. */
    public static Learned<? extends Model> learn(Examples examples, Settings settings, long seed, Progress progress) {
        return switch (settings.ensemble()) {
            case SINGLE -> Learners.ofTrees(settings).learn(examples, seed, progress);
            case BAGGED -> Learned.unproved(new Bagging(examples, settings).learn(seed, progress));
            case BOOSTED -> Learned.unproved(Boosting.learn(examples, settings, seed, progress));
        };
    }

    /** The learner of single trees that settings ask for. */
    public static TreeLearner ofTrees(Settings settings) {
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
