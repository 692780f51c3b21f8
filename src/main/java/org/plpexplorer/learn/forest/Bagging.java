package org.plpexplorer.learn.forest;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.plpexplorer.data.EquivalenceSampler;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * The forests of Liu and Truszczynski (GCAI 2016): each tree is learned from its own small sample of the examples,
 * drawn with replacement. A tree's seed depends only on its place, so a smaller forest is a prefix of a larger one.
 *
 * <p>The time limit is for the whole forest. When it is up, or the user will not wait, the result is the trees so far.
 * Greedy trees involve no search and have no limit.
 */
public final class Bagging {
    /** One tree's search may take this part of the time limit, so that a hard sample does not starve the others. */
    private static final int MOST_SHARES = 20;

    private final Examples examples;
    private final Settings settings;
    private final PairSampler strict;
    private final EquivalenceSampler equivalent;

    public Bagging(Examples examples, Settings settings) {
        this.examples = examples;
        this.settings = settings;
        this.strict = new PairSampler(examples);
        this.equivalent = new EquivalenceSampler(examples);
    }

    public Forest learn(long seed, Progress progress) {
        int size = settings.trees() == 0 ? Settings.BAGGED_TREES : settings.trees();
        long[] seeds = new SplittableRandom(seed).longs(size).toArray();
        // So few examples bear out no cut and no tie, and the search for them would take most of the time.
        Settings member = settings.shape() == Shape.COMPACT
                ? settings.withShape(Shape.UIUP).withMethod(Settings.Method.GREEDY)
                : settings;
        TreeLearner learner =
                Learners.ofTrees(examples, member.withTimeLimit(settings.timeLimit() / Math.min(size, MOST_SHARES)));
        Progress limited = settings.searches() ? progress.within(settings.timeLimit()) : progress;
        int equivalences = settings.searches() && settings.equivalences() ? equivalencesInSample() : 0;
        String doing = "Learning " + Words.count(size, "tree");
        Tree[] trees = new Tree[size];
        AtomicInteger next = new AtomicInteger();
        // Places are handed out in turn, not by the stream, so the trees so far are always the first ones.
        IntStream.range(0, size).parallel().forEach(turn -> {
            progress.check();
            if (next.get() == 0 || !limited.hurried()) {
                int place = next.getAndIncrement();
                progress.report((double) place / size, doing);
                SplittableRandom random = new SplittableRandom(seeds[place]);
                Examples sample = new Examples(
                        examples.outcomes(),
                        Ratings.NONE,
                        strict.draw(settings.sample() - equivalences, random).strict(),
                        equivalent.draw(equivalences, random));
                trees[place] = learner.learn(sample, random.nextLong(), limited.silent())
                        .model();
            }
        });
        return Forest.of(examples.domain(), Arrays.asList(trees).subList(0, next.get()))
                .withRule(settings.rule());
    }

    /** Equivalences get the share of a sample that they have of the examples, but never all of it. */
    private int equivalencesInSample() {
        double share = examples.equivalentCount() / (examples.equivalentCount() + examples.strictCount());
        return (int) Math.min(settings.sample() - 1, Math.round(settings.sample() * share));
    }
}
