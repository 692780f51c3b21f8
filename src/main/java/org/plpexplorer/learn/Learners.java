package org.plpexplorer.learn;

import org.plpexplorer.data.Examples;
import org.plpexplorer.model.Model;
import org.plpexplorer.task.Progress;

/** The one way in to all learners. */
public final class Learners {
    private Learners() {}

    /** Learns a model. The result depends on the seed but not on the number of cores. */
    public static Learned<? extends Model> learn(Examples examples, Settings settings, long seed, Progress progress) {
        return switch (settings.ensemble()) {
            case SINGLE -> TreeLearners.of(settings).learn(examples, seed, progress);
            case BAGGED -> Learned.unproved(new Bagging(examples, settings).learn(seed, progress));
            case BOOSTED -> Learned.unproved(Boosting.learn(examples, settings, seed, progress));
        };
    }
}
