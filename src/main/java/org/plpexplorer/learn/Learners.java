package org.plpexplorer.learn;

import org.plpexplorer.data.Discretisation;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.compact.CompactLearner;
import org.plpexplorer.learn.exact.ExactLearner;
import org.plpexplorer.learn.forest.Additive;
import org.plpexplorer.learn.forest.Bagging;
import org.plpexplorer.learn.forest.Boosting;
import org.plpexplorer.learn.greedy.GreedyLearner;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** The one way in to all learners. */
public final class Learners {
    private Learners() {}

    /** Learns a model. The result depends on the seed but not on the number of cores. */
    public static Learned<? extends Model> learn(Examples examples, Settings settings, long seed, Progress progress) {
        return switch (settings.ensemble()) {
            case SINGLE -> ofTrees(examples, settings).learn(examples, seed, progress);
            case BAGGED -> Learned.unproved(new Bagging(examples, settings).learn(seed, progress));
            case BOOSTED -> Learned.unproved(Boosting.learn(examples, settings, seed, progress));
            case ADDITIVE -> Learned.unproved(Additive.learn(examples, settings, seed, progress));
        };
    }

    /**
     * The learner of single trees that settings ask for, for the given examples or any part of them. Where it needs
     * numbers in ranges, they are cut once, from the whole.
     */
    public static TreeLearner ofTrees(Examples whole, Settings settings) {
        if (settings.shape() == Shape.COMPACT) {
            return new CompactLearner(settings.pins(), settings.timeLimit());
        }
        Discretisation coding = Discretisation.of(whole, settings.pins());
        Outcomes coded = coding.apply(whole.outcomes());
        TreeLearner learner = ofValues(settings, coding.apply(settings.pins()));
        return (examples, seed, progress) -> {
            Learned<Tree> learned = learner.learn(examples.over(coded), seed, progress);
            return new Learned<>(coding.restore(learned.model()), learned.gap());
        };
    }

    private static TreeLearner ofValues(Settings settings, Pins pins) {
        return switch (settings.method()) {
            case GREEDY -> new GreedyLearner(settings.shape(), pins);
            case EXACT -> new ExactLearner(settings.shape(), pins, settings.equivalences(), settings.timeLimit());
        };
    }
}
