package org.plpexplorer.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.data.AnswerFolds;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.OwnAnswers;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.learn.people.CrowdLearner;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/** How well a model of each person predicts held-out answers with fewer answers from each, or with fewer people. */
public record CrowdCurve(By by, Protocol protocol, List<Point> points) {
    /** The look that the additive model has in experiments too. */
    private static final int ADDITIVE_LOOK = 4;

    /** What there is less of. */
    public enum By {
        TASKS("Tasks for each person", 1),
        PEOPLE("People", 5);

        private final String words;
        private final int least;

        By(String words, int least) {
            this.words = words;
            this.least = least;
        }

        public String words() {
            return words;
        }
    }

    /** The scores after learning from at most so many answers of each person, or from so many people. */
    public record Point(int size, ChoiceScores scores) {}

    public CrowdCurve {
        points = List.copyOf(points);
    }

    /**
     * Sizes double up to what the folds have to learn from: for tasks, those of the median person. A recipe without a
     * test holds out tasks. If the user will not wait, the curve ends early.
     */
    public static CrowdCurve of(Dataset dataset, Recipe recipe, By by, Progress progress) {
        Protocol protocol = recipe.protocol() == Protocol.PEOPLE ? Protocol.PEOPLE : Protocol.TASKS;
        SplittableRandom random = new SplittableRandom(recipe.seed());
        CrowdEstimation estimation =
                new CrowdEstimation(recipe.settings().on(dataset).pins(), CrowdLearner.AUTO, random.nextLong());
        List<AnswerFolds.Fold> folds = CrowdEstimation.folds(dataset.people(), protocol, random);
        List<Person> train = folds.get(0).train();
        int most = by == By.PEOPLE
                ? train.size()
                : train.stream()
                        .mapToInt(OwnAnswers::count)
                        .sorted()
                        .skip(train.size() / 2)
                        .findFirst()
                        .orElse(0);
        int[] sizes = IntStream.concat(
                        IntStream.iterate(by.least, size -> 1.4 * size < most, size -> 2 * size), IntStream.of(most))
                .toArray();
        long seed = random.nextLong();
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < sizes.length; i++) {
            int size = sizes[i];
            // The same draws at every size, so that a larger sample holds the smaller.
            SplittableRandom same = new SplittableRandom(seed);
            List<AnswerFolds.Fold> fewer = folds.stream()
                    .map(fold ->
                            by == By.TASKS ? fewerAnswers(fold, size, same) : fewerPeople(fold, size, protocol, same))
                    .toList();
            estimation
                    .test(fewer, progress.part((double) i / sizes.length, (i + 1.0) / sizes.length))
                    .ifPresent(scores -> points.add(new Point(size, scores)));
        }
        if (points.isEmpty() && !progress.hurried()) {
            throw new BadInputException("This curve needs the answers of several people, and enough to hold some out.");
        }
        return new CrowdCurve(by, protocol, points);
    }

    private static AnswerFolds.Fold fewerAnswers(AnswerFolds.Fold fold, int size, RandomGenerator random) {
        return new AnswerFolds.Fold(
                fold.train().stream()
                        .map(person -> OwnAnswers.shuffled(person, random).at(place -> place < size))
                        .toList(),
                fold.test());
    }

    /** Held-out tasks are those of the people who remain, or the test would be one on strangers. */
    private static AnswerFolds.Fold fewerPeople(
            AnswerFolds.Fold fold, int size, Protocol protocol, RandomGenerator random) {
        List<Person> kept = Arrays.stream(Shuffle.permutation(fold.train().size(), random))
                .limit(size)
                .mapToObj(fold.train()::get)
                .toList();
        Set<String> names = kept.stream().map(Person::name).collect(Collectors.toSet());
        return new AnswerFolds.Fold(
                kept,
                fold.test().stream()
                        .filter(person -> protocol == Protocol.PEOPLE || names.contains(person.name()))
                        .toList());
    }

    public Figure figure() {
        boolean tasks =
                points.stream().anyMatch(point -> point.scores.own().first().isMeasured());
        return new Figure(
                "Learning curve",
                protocol.words() + ", with 95% margins",
                new Figure.Axis(by.words(), true),
                Figure.Axis.linear(tasks ? "First choices predicted (%)" : "Pairs predicted (%)"),
                List.of(
                        series("Each person's model", ChoiceScores::own, 0),
                        series("PLP-trees alone", ChoiceScores::chains, 1),
                        series("One additive model", ChoiceScores::pooled, ADDITIVE_LOOK)),
                List.of());
    }

    private Figure.Series series(String name, Function<ChoiceScores, Hits> way, int look) {
        return new Figure.Series(
                name,
                points.stream()
                        .map(point -> {
                            Estimate estimate = way.apply(point.scores).headline();
                            return Figure.Point.around(point.size, 100 * estimate.accuracy(), 100 * estimate.margin())
                                    .within(0, 100);
                        })
                        .toList(),
                look);
    }
}
