package org.plpexplorer.learn;

import org.plpexplorer.data.Examples;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** Learns one tree. Implementations hold settings but no state, so one serves many threads at once. */
public interface TreeLearner {
    Learned<Tree> learn(Examples examples, long seed, Progress progress);
}
