package org.plpexplorer.learn.people;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Person;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** One tree for each person who answered something, as a forest that decides by majority. */
public record Crowd(Forest forest, List<String> names) {
    /** Of the settings, those for single trees count. The people share the time limit. */
    public static Crowd learn(Dataset dataset, Settings settings, long seed, Progress progress) {
        List<Person> people = dataset.people().stream()
                .filter(person -> person.examples().strictCount() > 0)
                .toList();
        if (people.isEmpty()) {
            throw new BadInputException(
                    "The data does not say whose answers it holds, or nobody prefers anything. Give it a column for the person.");
        }
        TreeLearner learner = Learners.ofTrees(
                dataset.given(),
                settings.on(dataset).withTimeLimit(Math.max(0.2, settings.timeLimit() / people.size())));
        AtomicInteger done = new AtomicInteger();
        List<Tree> trees = people.parallelStream()
                .map(person -> {
                    progress.report((double) done.getAndIncrement() / people.size(), "Learning");
                    return learner.learn(person.examples(), seed, progress.silent())
                            .model();
                })
                .toList();
        return new Crowd(
                Forest.of(dataset.domain(), trees),
                people.stream().map(Person::name).toList());
    }
}
