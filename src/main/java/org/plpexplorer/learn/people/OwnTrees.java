package org.plpexplorer.learn.people;

import java.util.List;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Person;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Taste;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** For each person a tree of one of the paper's classes, from their own answers alone. */
public final class OwnTrees {
    private OwnTrees() {}

    /** A forest of people with such trees in place of their typical ones. The people share the time limit. */
    public static Forest inPlaceOf(Forest typical, Dataset dataset, Settings settings, long seed, Progress progress) {
        Crowd crowd = typical.asCrowd().orElseThrow();
        TreeLearner learner = Learners.ofTrees(
                dataset.given(),
                settings.withTimeLimit(
                        Math.max(0.2, settings.timeLimit() / crowd.people().size())));
        List<Tree> trees = dataset.people().parallelStream()
                .filter(Person::prefersAnything)
                .map(person -> {
                    progress.check();
                    return learner.learn(person.examples(), seed, progress).model();
                })
                .toList();
        return Forest.of(dataset.domain(), trees)
                .withCrowd(new Crowd(
                        crowd.steps(),
                        crowd.axes(),
                        crowd.pooled(),
                        crowd.segments(),
                        crowd.people().stream().map(Taste::unsure).toList()));
    }
}
