package org.plpexplorer.experiment;

import java.util.SplittableRandom;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Split;
import org.plpexplorer.data.Tally;
import org.plpexplorer.task.Progress;

/** The examples of one repeat on one dataset, which every learner gets alike. */
final class Repeat {
    private final int number;
    private final Items items;
    private final SplittableRandom random;
    private final long learnerSeed;
    private final Split split;

    private final boolean testsOnRest;

    /** The split and the seed are those of {@link Trained#learn} with this repeat's seed. */
    Repeat(Experiment experiment, Examples examples, Items items, int number) {
        this.number = number;
        this.items = items;
        random = new SplittableRandom(experiment.seedOf(number));
        learnerSeed = random.nextLong();
        testsOnRest = experiment.testsOnRest();
        split = testsOnRest
                ? new Split(examples, examples, 0)
                : experiment.protocol().splits(examples, items, random).get(0);
    }

    int number() {
        return number;
    }

    Items items() {
        return items;
    }

    long learnerSeed() {
        return learnerSeed;
    }

    Split split() {
        return split;
    }

    /** How many pairs there are to learn from; 0 if there are none to test on. */
    long available() {
        long pairs = split.train().strictPairs();
        if (testsOnRest) {
            return (long) (pairs * Split.TRAIN_SHARE);
        }
        return split.test().strictCount() > split.surplus() ? pairs : 0;
    }

    /** The examples for a learning curve. Call it once. */
    PairDraw draw(int most, Progress progress) {
        return new PairDraw(split.train(), most, random, progress);
    }

    /** A model's tally on the examples that are held out, from its tallies on the split's test side and on its own. */
    Tally heldOut(Tally tested, Tally trained) {
        if (!testsOnRest) {
            return split.corrected(tested);
        }
        // Subtracting spares listing the rest, which is nearly all pairs.
        return new Tally(
                Math.max(0, tested.correct() - trained.correct()),
                Math.max(0, tested.wrong() - trained.wrong()),
                Math.max(0, tested.undecided() - trained.undecided()));
    }
}
