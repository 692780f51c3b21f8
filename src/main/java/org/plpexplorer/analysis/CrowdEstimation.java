package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.plpexplorer.data.AnswerFolds;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.OwnAnswers;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.people.CrowdLearner;
import org.plpexplorer.learn.people.OwnTrees;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Forest;
import org.plpexplorer.task.Progress;

/** One run of learning a model of each person and estimating its accuracy. */
record CrowdEstimation(Pins pins, int segments, long seed) {
    /** Of a larger study, a sample of people with about so many answers is tested. The margin says what that costs. */
    private static final int ENOUGH_ANSWERS = 6_000;

    static Trained run(Dataset dataset, Recipe asked, int segments, Progress progress) {
        Settings settings = asked.settings().on(dataset).asForest(Settings.Ensemble.SINGLE, 0);
        Recipe recipe = new Recipe(settings, asked.protocol().ofPeople(), asked.seed());
        SplittableRandom random = new SplittableRandom(recipe.seed());
        CrowdEstimation estimation = new CrowdEstimation(settings.pins(), segments, random.nextLong());
        double share = recipe.protocol() == Protocol.NONE ? 1 : 0.3;
        long start = System.nanoTime();
        Forest typical = estimation.learn(dataset.people(), progress.part(0, share));
        Forest forest = settings.shape() == Shape.COMPACT
                ? typical
                : OwnTrees.inPlaceOf(typical, dataset, settings, recipe.seed(), progress.silent());
        double seconds = (System.nanoTime() - start) / 1e9;
        Optional<ChoiceScores> tested = recipe.protocol() == Protocol.NONE
                ? Optional.empty()
                : estimation.test(folds(dataset.people(), recipe.protocol(), random), progress.part(share, 1));
        return new Trained(
                forest,
                new Provenance(
                        recipe,
                        Fingerprint.of(dataset.examples()),
                        Version.NUMBER,
                        Predictions.tally(forest, dataset, progress),
                        tested.map(scores -> scores.own().pairs()).orElse(Estimate.NONE),
                        Optional.empty(),
                        OptionalDouble.empty(),
                        seconds,
                        tested));
    }

    static List<AnswerFolds.Fold> folds(List<Person> people, Protocol protocol, RandomGenerator random) {
        long answers = people.stream().mapToLong(OwnAnswers::count).sum();
        List<Person> sample = Arrays.stream(Shuffle.permutation(people.size(), random))
                .limit(Math.max(100, (long) ENOUGH_ANSWERS * people.size() / Math.max(1, answers)))
                .sorted()
                .mapToObj(people::get)
                .toList();
        return protocol == Protocol.PEOPLE
                ? AnswerFolds.ofPeople(sample, random)
                : AnswerFolds.ofAnswers(sample, random);
    }

    private Forest learn(List<Person> people, Progress progress) {
        return CrowdLearner.learn(people, pins, segments, seed, progress);
    }

    /** Empty if there is too little to hold anything out, or if the user will not wait. */
    Optional<ChoiceScores> test(List<AnswerFolds.Fold> folds, Progress progress) {
        AtomicInteger begun = new AtomicInteger();
        List<Map<Predictions.Way, Predictions>> counted = folds.parallelStream()
                .filter(fold ->
                        !progress.hurried() && !fold.test().isEmpty() && CrowdLearner.canLearn(fold.train(), pins))
                .map(fold -> {
                    progress.advance((double) begun.getAndIncrement() / folds.size(), "Estimating accuracy");
                    Crowd crowd =
                            learn(fold.train(), progress.silent()).asCrowd().orElseThrow();
                    return Arrays.stream(Predictions.Way.values())
                            .collect(Collectors.toMap(
                                    Function.identity(),
                                    way -> new Predictions().add(crowd, way, fold.test(), progress)));
                })
                .toList();
        return Optional.of(ChoiceScores.of(way ->
                        counted.stream().map(fold -> fold.get(way)).reduce(new Predictions(), Predictions::plus)))
                .filter(scores -> scores.own().pairs().isMeasured() && !progress.hurried());
    }
}
