package org.plpexplorer.bench;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Split;
import org.plpexplorer.explain.forest.Effects;
import org.plpexplorer.explain.forest.Imitation;
import org.plpexplorer.explain.forest.Lead;
import org.plpexplorer.explain.forest.Likeness;
import org.plpexplorer.explain.forest.MajorityCycle;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Scores;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Times bagged forests of 5,000 trees on Car Evaluation, what the window asks of them, and a table of 100,000 rows. */
public final class ForestBench {
    private static final int RUNS = 3;
    private static final int LARGE = 100_000;

    private ForestBench() {}

    public static void main(String[] arguments) {
        Examples cars = Reference.table("CE");
        Split split = Split.ofPairs(cars, new SplittableRandom(1));
        System.out.println("| 5,000 trees on CE | Learn and score, s | Learning alone, s | Trees | Accuracy |");
        for (Settings.Method method : Settings.Method.values()) {
            for (Shape shape : List.of(Shape.UIUP, Shape.UICP, Shape.CIUP_BFS, Shape.CICP)) {
                bagged(Settings.of(shape, method), split);
            }
        }
        bagged(Settings.DEFAULT, split);
        Settings bagged = Settings.of(Shape.CICP, Settings.Method.GREEDY).asForest(Settings.Ensemble.BAGGED, 0);
        analyses(learn(cars, bagged), cars);
        large(bagged);
    }

    private static void bagged(Settings single, Split split) {
        Settings settings = single.asForest(Settings.Ensemble.BAGGED, 0);
        Forest forest = learn(split.train(), settings);
        System.out.printf(
                "| %s | %.2f | %.2f | %d | %s |%n",
                settings.title(),
                Stopwatch.median(RUNS, () -> Accuracy.of(learn(split.train(), settings), split.test())),
                Stopwatch.once(() -> learn(split.train(), settings)),
                forest.members().size(),
                Words.percent(Accuracy.of(forest, split.test()).accuracy()));
    }

    private static void analyses(Forest forest, Examples examples) {
        Outcomes outcomes = examples.outcomes();
        for (Rule rule : Rule.ALL) {
            if (forest.allows(rule)) {
                time("Accuracy on all pairs, " + rule.title(), () -> Accuracy.of(forest.withRule(rule), examples));
            }
        }
        time("What it prefers", () -> Effects.of(forest, outcomes, Progress.NONE));
        time("Likeness", () -> Likeness.of(forest, outcomes, Progress.NONE));
        time("Imitation", () -> Imitation.of(forest, outcomes, Pins.NONE, Progress.NONE));
        time("Parts of a lead", () -> Lead.of(forest, outcomes.get(100), outcomes.get(1_000), Progress.NONE));
        time("Majority cycle", () -> MajorityCycle.find(forest, outcomes, Progress.NONE));
    }

    /** Generated rows of 20 attributes, each with its own rating from a sum of random effects. */
    private static void large(Settings bagged) {
        SplittableRandom random = new SplittableRandom(1);
        Domain domain = new Domain(IntStream.range(0, 20)
                .mapToObj(a -> Attribute.of("A" + a, "a", "b", "c", "d", "e"))
                .toList());
        Outcomes outcomes = Fixtures.outcomes(random, domain, LARGE);
        double[] worth = new double[LARGE];
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            double[] effects = random.doubles(5).toArray();
            short[] column = outcomes.copyOfValues(attribute);
            Arrays.setAll(worth, row -> worth[row] + effects[column[row]]);
        }
        Examples examples = Examples.rated(outcomes, Ratings.of(Scores.tiers(worth)));
        for (Settings settings : List.of(bagged, bagged.asForest(Settings.Ensemble.BOOSTED, 0))) {
            Forest forest = learn(examples, settings);
            time("100,000 rows, " + settings.title() + ": learn", () -> learn(examples, settings));
            time("100,000 rows, " + settings.title() + ": accuracy", () -> Accuracy.of(forest, examples));
            time("100,000 rows, " + settings.title() + ": rank", () -> forest.tiers(outcomes));
        }
    }

    private static Forest learn(Examples examples, Settings settings) {
        return (Forest) Learners.learn(examples, settings, 1, Progress.NONE).model();
    }

    private static void time(String what, Runnable work) {
        System.out.printf("| %s | %.2f s |%n", what, Stopwatch.once(work));
    }
}
