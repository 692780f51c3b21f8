package org.plpexplorer.data;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.plpexplorer.task.Progress;

/**
 * Examples to learn from and examples to test on.
 *
 * @param surplus how many of the test examples to leave out of the undecided ones. Rows with the same values stay on
 *     one side, so a pair of them is tested whenever one of them is, far more often than any other pair. No model can
 *     decide such a pair, and this many of them bring them back to their share of the data.
 */
public record Split(Examples train, Examples test, double surplus) {
    /** The share that is learned from when the rest is held out, as in the paper. */
    public static final double TRAIN_SHARE = 0.7;

    private static final int FEWEST_FOR_FOLDS = 8;

    /** Holds out 30% of the outcomes and tests on the pairs among them. */
    public static Split ofOutcomes(Examples examples, RandomGenerator random, Progress progress) {
        Shuffled shuffled = Shuffled.of(examples, random, progress);
        return shuffled.holdOut(examples, (int) Math.round(shuffled.count * TRAIN_SHARE), shuffled.count);
    }

    /**
     * Cross-validation: each outcome is held out once. Small tables get fewer folds, of two outcomes or more, and a
     * handful of outcomes gets none, as any figure would be chance.
     */
    public static List<Split> folds(Examples examples, int mostFolds, RandomGenerator random, Progress progress) {
        Shuffled shuffled = Shuffled.of(examples, random, progress);
        long count = shuffled.count;
        if (count < FEWEST_FOR_FOLDS) {
            return List.of();
        }
        int folds = (int) Math.min(mostFolds, count / 2);
        return IntStream.range(0, folds)
                .mapToObj(fold -> {
                    progress.check();
                    return shuffled.holdOut(examples, (int) (count * fold / folds), (int) (count * (fold + 1) / folds));
                })
                .toList();
    }

    /** The paper's protocol: 70% of the strict pairs against the rest. One outcome can be on both sides. */
    public static Split ofPairs(Examples examples, RandomGenerator random) {
        return ofPairs(examples, (int) Math.round(examples.listable() * TRAIN_SHARE), random);
    }

    /** So many strict pairs, drawn without replacement, against the rest. */
    public static Split ofPairs(Examples examples, int trainSize, RandomGenerator random) {
        int total = examples.listable();
        Pairs.Builder train = new Pairs.Builder(trainSize);
        Pairs.Builder test = new Pairs.Builder(total - trainSize);
        int[] wantedAndLeft = {trainSize, total};
        examples.forEachStrict((better, worse, weight) -> {
            if (random.nextDouble() * wantedAndLeft[1]-- < wantedAndLeft[0]) {
                wantedAndLeft[0]--;
                train.add(better, worse, weight);
            } else {
                test.add(better, worse, weight);
            }
        });
        return new Split(
                Examples.listed(examples.outcomes(), train.build()),
                Examples.listed(examples.outcomes(), test.build()),
                0);
    }

    /** A model's tally on the test examples, less the surplus. */
    public Tally corrected(Tally tested) {
        return new Tally(tested.correct(), tested.wrong(), Math.max(0, tested.undecided() - surplus));
    }

    /** The distinct outcomes in random order, as each row's place in that order. */
    private record Shuffled(int[] placeOfRow, int count) {
        static Shuffled of(Examples examples, RandomGenerator random, Progress progress) {
            int[] identities = examples.outcomes().identities(progress);
            int[] places = Shuffle.permutation(Arrays.stream(identities).max().orElse(-1) + 1, random);
            return new Shuffled(
                    Arrays.stream(identities).map(identity -> places[identity]).toArray(), places.length);
        }

        Split holdOut(Examples examples, int from, int to) {
            IntPredicate heldOut = row -> placeOfRow[row] >= from && placeOfRow[row] < to;
            Examples test = examples.among(heldOut);
            double alike =
                    count == placeOfRow.length ? 0 : test.tally(placeOfRow).undecided();
            double fairShare = Math.max(0, to - from - 1) / Math.max(1.0, count - 1);
            return new Split(examples.among(heldOut.negate()), test, Math.floor(alike * (1 - fairShare)));
        }
    }
}
