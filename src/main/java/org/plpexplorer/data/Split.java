package org.plpexplorer.data;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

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

    /** Once so many items have been tested, more folds would narrow the margin by less than anyone reads. */
    private static final int ENOUGH_TESTED = 20_000;

    /** Holds out 30% of the items and tests on the pairs among them. */
    public static Split ofOutcomes(Examples examples, Items items, RandomGenerator random) {
        return Shuffled.of(items, random)
                .holdOut(examples, (int) Math.round(items.count() * TRAIN_SHARE), items.count());
    }

    /**
     * Cross-validation: each item is held out once. Small tables get fewer folds, of two items or more, and a handful of
     * items gets none. Of a large table only the first folds are made.
     */
    public static List<Split> folds(Examples examples, Items items, int mostFolds, RandomGenerator random) {
        long count = items.count();
        if (count < Items.FEWEST) {
            return List.of();
        }
        Shuffled shuffled = Shuffled.of(items, random);
        int folds = (int) Math.min(mostFolds, count / 2);
        return IntStream.range(0, folds)
                .filter(fold -> count * fold / folds < ENOUGH_TESTED)
                .parallel()
                .mapToObj(fold ->
                        shuffled.holdOut(examples, (int) (count * fold / folds), (int) (count * (fold + 1) / folds)))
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

    /** The items in random order, as each row's place in that order. */
    private record Shuffled(int[] placeOfRow, Items items) {

        static Shuffled of(Items items, RandomGenerator random) {
            int[] places = Shuffle.permutation(items.count(), random);
            return new Shuffled(
                    Arrays.stream(items.ofRow()).map(item -> places[item]).toArray(), items);
        }

        Split holdOut(Examples examples, int from, int to) {
            IntPredicate heldOut = row -> placeOfRow[row] >= from && placeOfRow[row] < to;
            Tasks tasks = examples.tasks();
            if (!tasks.isEmpty()) {
                IntPredicate tested = task -> heldOut.test(tasks.chosen(task));
                return new Split(
                        Examples.chosen(examples.outcomes(), tasks.filter(tested.negate())),
                        Examples.chosen(examples.outcomes(), tasks.filter(tested)),
                        0);
            }
            Examples test = examples.among(heldOut);
            int count = items.count();
            double alike =
                    count == placeOfRow.length ? 0 : test.tally(items.alike()).undecided();
            double fairShare = Math.max(0, to - from - 1) / Math.max(1.0, count - 1);
            return new Split(examples.among(heldOut.negate()), test, Math.floor(alike * (1 - fairShare)));
        }
    }
}
