package org.plpexplorer.analysis;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.Learned;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Model;
import org.plpexplorer.task.Progress;

/** A learned model with where it came from. The window and the command line both get theirs from {@link #learn}. */
public record Trained(Model model, Provenance provenance) {
    public static Trained learn(Dataset dataset, Recipe recipe, Progress progress) {

        return learn(
                dataset.examples(),
                new Recipe(recipe.settings().on(dataset), recipe.protocol(), recipe.seed()),
                progress);
    }

    public static Trained learn(Examples examples, Recipe recipe, Progress progress) {
        if (examples.strictCount() == 0) {
            throw new BadInputException(
                    "There is nothing to learn from: no outcome is said to be better than another.");
        }
        SplittableRandom random = new SplittableRandom(recipe.seed());
        long learnerSeed = random.nextLong();
        List<Split> splits = recipe.protocol().splits(examples, random, progress);
        progress.check();
        boolean crossValidated = recipe.protocol() == Protocol.CV;
        Examples train =
                crossValidated || splits.isEmpty() ? examples : splits.get(0).train();

        if (train.strictCount() == 0) {
            throw new BadInputException(
                    "There are too few examples to hold some out for a test. Learn from all of them, with cross-validation or no test.");
        }

        long start = System.nanoTime();
        Learned<? extends Model> learned =
                Learners.learn(train, recipe.settings(), learnerSeed, progress.part(0, crossValidated ? 0.25 : 0.9));
        double seconds = (System.nanoTime() - start) / 1e9;

        Model model = learned.model();
        Tally test = crossValidated
                ? crossValidate(splits, recipe.settings(), learnerSeed, progress.part(0.25, 1))
                : splits.stream()
                        .map(split -> test(model, split, progress.silent()))
                        .reduce(Tally.ZERO, Tally::plus);
        progress.check();
        return new Trained(
                model,
                new Provenance(
                        recipe,
                        Fingerprint.of(examples),
                        Version.NUMBER,
                        Accuracy.of(model, train, progress.silent()),
                        test,
                        learned.gap(),
                        seconds));
    }

    /** A model's tally on a split's test examples. */
    public static Tally test(Model model, Split split, Progress progress) {
        return split.corrected(Accuracy.of(model, split.test(), progress));
    }

    /** The folds share one more time limit between them. If the user will not wait, there is no estimate. */
    private static Tally crossValidate(List<Split> folds, Settings settings, long seed, Progress progress) {
        Settings brief = settings.withTimeLimit(settings.timeLimit() / folds.size());
        AtomicInteger done = new AtomicInteger();
        progress.report(0, "Estimating accuracy");
        List<Tally> tallies = folds.parallelStream()
                .map(fold -> {
                    if (progress.hurried() || fold.test().strictCount() == 0) {
                        return Tally.ZERO;
                    }
                    Tally tally = test(
                            Learners.learn(fold.train(), brief, seed, progress.silent())
                                    .model(),
                            fold,
                            progress.silent());
                    progress.report((double) done.incrementAndGet() / folds.size(), "Estimating accuracy");
                    return tally;
                })
                .toList();
        return progress.hurried() ? Tally.ZERO : tallies.stream().reduce(Tally.ZERO, Tally::plus);
    }
}
