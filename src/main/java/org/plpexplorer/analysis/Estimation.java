package org.plpexplorer.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Split;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.Learned;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * One run of learning a model and estimating its accuracy.
 *
 * <p>The time limit of a search is for all of it. The model's own search may take the whole limit, while the folds run
 * beside it and share the same stretch of time. What has not begun when that is over is left out.
 */
final class Estimation {
    /** The searches of the folds leave the rest of the time to the baselines. */
    private static final double FOR_FOLDS = 0.85;

    private static final double A_MOMENT = 0.01;

    /** An exact search cannot stop before it has counted all pairs of each attribute's values. It counts about this many a second. */
    private static final double VALUE_PAIRS = 5e6;

    private final Examples examples;
    private final Recipe recipe;
    private final Settings settings;
    private final Progress progress;
    private final Progress limited;
    private final long start = System.nanoTime();
    private final int workers = Math.max(2, Runtime.getRuntime().availableProcessors());
    private final long learnerSeed;
    private final Items items;
    private final Examples train;
    private final List<Split> splits;

    // By split, so that sums are taken in one order whichever split ends first.
    private final Map<Integer, Tested> own = new ConcurrentSkipListMap<>();
    private final Map<Integer, Tested> single = new ConcurrentSkipListMap<>();
    private final Map<Integer, Tested> additive = new ConcurrentSkipListMap<>();

    private final AtomicReference<Fitted> fitted = new AtomicReference<>();

    /** A model's marks on one split, and in a choice study its first choices too. */
    private record Tested(RowTallies marks, Predictions choices) {}

    private record Fitted(Learned<? extends Model> learned, Tally tally, double seconds) {}

    Estimation(Examples examples, int[] names, Recipe asked, Progress progress) {
        if (examples.strictCount() == 0) {
            throw new BadInputException(
                    "There is nothing to learn from: no outcome is said to be better than another.");
        }
        this.examples = examples;
        this.recipe = new Recipe(asked.settings(), asked.protocol().on(examples), asked.seed());
        this.settings = recipe.settings();
        this.progress = progress;
        refuseALimitThatCannotHold();
        this.limited = settings.searches() ? progress.within(settings.timeLimit()) : progress;
        SplittableRandom random = new SplittableRandom(recipe.seed());
        this.learnerSeed = random.nextLong();
        this.items = recipe.protocol() == Protocol.NONE
                ? Items.NONE
                : recipe.protocol() == Protocol.PEOPLE ? Items.ofPeople(examples) : Items.of(examples, names, progress);
        List<Split> all = recipe.protocol().splits(examples, items, random);
        this.train = isFolded() || all.isEmpty() ? examples : all.get(0).train();
        this.splits =
                all.stream().filter(split -> split.test().strictCount() > 0).toList();
        if (train.strictCount() == 0) {
            throw new BadInputException(
                    "There are too few examples to hold some out for a test. Learn from all of them, with cross-validation or no test.");
        }
    }

    private void refuseALimitThatCannotHold() {
        Domain domain = examples.domain();
        double needed = IntStream.range(0, domain.size())
                        .filter(attribute -> !settings.pins().excluded().contains(attribute))
                        .mapToDouble(attribute -> Math.pow(domain.get(attribute).size(), 2))
                        .sum()
                / VALUE_PAIRS;
        if (settings.searches()
                && !settings.isForest()
                && settings.shape() != Shape.COMPACT
                && needed > Math.max(1, settings.timeLimit())) {
            throw new BadInputException(
                    "Exact learning cannot keep to its time limit where attributes have so many values. Allow %s, leave those attributes out, or learn the compact tree."
                            .formatted(Words.count(Math.ceil(needed), "second")));
        }
    }

    /** Learns and tests, and if asked measures the baselines too. */
    Trained run(boolean compared) {
        progress.check();
        List<Runnable> jobs = new ArrayList<>();
        if (settings.searches()) {
            jobs.add(() -> fit(progress));
        } else {
            fit(progress.part(0, isFolded() ? 1.0 / (1 + splits.size()) : 0.9));
        }
        IntStream.range(0, isFolded() ? splits.size() : 0).forEach(fold -> jobs.add(() -> testFold(fold)));
        IntStream.range(0, compared ? splits.size() : 0).forEach(split -> jobs.add(() -> testBaselines(split)));
        inTurn(jobs);
        progress.check();
        Fitted done = requireNonNull(fitted.get());
        // If the user stopped early, the folds' models are unfinished and say nothing about this one.
        Estimate estimate = isFolded() && progress.hurried() ? Estimate.NONE : estimate(own, Optional.of(done.tally));
        boolean comparable = estimate.isMeasured() && additive.keySet().containsAll(own.keySet());
        return new Trained(
                done.learned.model(),
                new Provenance(
                        recipe,
                        Fingerprint.of(examples),
                        Version.NUMBER,
                        done.tally,
                        estimate,
                        comparable ? Optional.of(baselines()) : Optional.empty(),
                        done.learned.gap(),
                        done.seconds,
                        Optional.of(choices(own).first())
                                .filter(first -> first.isMeasured() && estimate.isMeasured())
                                .map(first -> new ChoiceScores(
                                        new Hits(first, estimate),
                                        Hits.NONE,
                                        comparable ? choices(additive) : Hits.NONE))));
    }

    private boolean isFolded() {
        return recipe.protocol().isFolded();
    }

    /** Jobs begin in their order. After a failure no more do. */
    private void inTurn(List<Runnable> jobs) {
        Queue<Runnable> waiting = new ConcurrentLinkedQueue<>(jobs);
        IntStream.range(0, workers).parallel().forEach(worker -> {
            try {
                for (Runnable job = waiting.poll(); job != null; job = waiting.poll()) {
                    if (fitted.get() != null) {
                        progress.advance(1 - (waiting.size() + 1.0) / (jobs.size() + 1), "Estimating accuracy");
                    }
                    job.run();
                }
            } finally {
                waiting.clear();
            }
        });
    }

    private void fit(Progress watched) {
        long begun = System.nanoTime();
        Learned<? extends Model> learned = Learners.learn(train, withShareOfTime(1), learnerSeed, watched);
        double seconds = (System.nanoTime() - begun) / 1e9;
        if (!isFolded() && !splits.isEmpty()) {
            own.put(0, marks(learned.model(), 0));
        }
        fitted.set(new Fitted(learned, Accuracy.of(learned.model(), train, progress.silent()), seconds));
    }

    private void testFold(int fold) {
        if (limited.hurried()) {
            return;
        }
        // One compact tree ends by itself. Any other search would take all the time that it is given.
        boolean endsByItself = settings.shape() == Shape.COMPACT && settings.ensemble() == Settings.Ensemble.SINGLE;
        double share = endsByItself ? 1 : FOR_FOLDS / Math.ceil((splits.size() - fold) / (workers - 1.0));
        Model model = Learners.learn(splits.get(fold).train(), withShareOfTime(share), learnerSeed, progress.silent())
                .model();
        own.put(fold, marks(model, fold));
    }

    private void testBaselines(int split) {
        if (limited.hurried()) {
            return;
        }
        Examples part = splits.get(split).train();
        Pins pins = settings.pins().withRoot(Pins.NO_ROOT).withMaxDepth(Pins.ANY_DEPTH);
        single.put(split, marks(Tree.chain(part.domain(), List.of(new SingleColumns(part, pins).best())), split));
        Settings summed =
                Settings.DEFAULT.asForest(Settings.Ensemble.ADDITIVE, 0).withPins(pins);
        Model model =
                Learners.learn(part, summed, learnerSeed, limited.silent()).model();
        if (!limited.hurried()) {
            additive.put(split, marks(model, split));
        }
    }

    private Settings withShareOfTime(double share) {
        double left = settings.timeLimit() - (System.nanoTime() - start) / 1e9;
        return settings.searches()
                ? settings.withTimeLimit(Math.max(Math.min(A_MOMENT, settings.timeLimit()), left * share))
                : settings;
    }

    private Tested marks(Model model, int split) {
        RowTallies marks = Accuracy.marks(model, splits.get(split).test(), progress.silent());
        return new Tested(
                marks.counted(splits.get(split).corrected(marks.tally())),
                new Predictions().add(model, splits.get(split).test(), progress.silent()));
    }

    /**
     * Over the splits on which the model itself was tested.
     *
     * @param ties the tally of a model that learned from everything, if there is one
     */
    private Estimate estimate(Map<Integer, Tested> bySplit, Optional<Tally> ties) {
        Estimate byPerson = choices(bySplit).pairs();
        return own.keySet().stream()
                .map(bySplit::get)
                .map(Tested::marks)
                .reduce(RowTallies::plus)
                .map(marks -> new Estimate(
                        marks.tally(),
                        byPerson.isMeasured()
                                ? byPerson.margin()
                                : isFolded()
                                        ? Margin.ofFolds(marks, items, examples.ratings(), ties.orElse(marks.tally()))
                                        : Margin.of(marks, items, examples.ratings())))
                .orElse(Estimate.NONE);
    }

    private Hits choices(Map<Integer, Tested> bySplit) {
        return own.keySet().stream()
                .map(bySplit::get)
                .map(Tested::choices)
                .reduce(new Predictions(), Predictions::plus)
                .hits();
    }

    private Baselines baselines() {
        int column = new SingleColumns(train, settings.pins()).best().attribute();
        return new Baselines(
                examples.domain().get(column).name(),
                estimate(single, Optional.empty()),
                estimate(additive, Optional.empty()));
    }
}
