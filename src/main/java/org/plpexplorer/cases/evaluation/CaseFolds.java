package org.plpexplorer.cases.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/** Ten-fold cross-validation over the cases of a case base, numbered from 0. */
final class CaseFolds {
    static final int FOLDS = 10;

    private CaseFolds() {}

    /** The training cases are in random order, so the first few are a fair sample. */
    record Fold(int[] train, int[] test) {}

    /** Does some work on every fold, in parallel. Fewer than ten cases get a fold each. */
    static <T> List<T> map(int size, long seed, Progress progress, Function<Fold, T> work) {
        if (size < 2) {
            throw new BadInputException("Testing needs at least two cases: one to hold out and one to reason from.");
        }
        int[] order = Shuffle.permutation(size, new SplittableRandom(seed).split());
        int folds = Math.min(FOLDS, size);
        AtomicInteger done = new AtomicInteger();
        return IntStream.range(0, folds)
                .parallel()
                .mapToObj(fold -> {
                    T result = work.apply(new Fold(
                            IntStream.range(0, size)
                                    .filter(i -> i % folds != fold)
                                    .map(i -> order[i])
                                    .toArray(),
                            IntStream.range(0, size)
                                    .filter(i -> i % folds == fold)
                                    .map(i -> order[i])
                                    .toArray()));
                    progress.report((double) done.incrementAndGet() / folds, "Testing on held-out cases");
                    return result;
                })
                .toList();
    }

    static List<Case> pick(List<Case> cases, int[] indexes) {
        return Arrays.stream(indexes).mapToObj(cases::get).toList();
    }
}
