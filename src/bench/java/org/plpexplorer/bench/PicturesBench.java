package org.plpexplorer.bench;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.explain.forest.Effects;
import org.plpexplorer.explain.forest.Lead;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Scores;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.task.Progress;

/** The time that a forest's two pictures take to work out: {@code src/bench/run PicturesBench}. */
public final class PicturesBench {
    private PicturesBench() {}

    public static void main(String[] arguments) {
        Settings boosted = Settings.DEFAULT.asForest(Settings.Ensemble.BOOSTED, 0);
        Settings bagged = Settings.of(Shape.CICP, Settings.Method.GREEDY).asForest(Settings.Ensemble.BAGGED, 0);
        Examples usual = table(3_000, 20, 5);
        Forest large = learn(usual, boosted);
        time("Boosted, 3,000 rows of 20", large, usual);
        time("The same on a million rows", large, table(1_000_000, 20, 5));
        Forest voting = learn(usual, bagged);
        for (Rule rule : List.of(Rule.MAJORITY, Rule.BORDA, Rule.COPELAND)) {
            time("Bagged, " + rule.title(), voting.withRule(rule), usual);
        }
        Examples wide = table(1_000, 2_000, 5);
        time("Boosted, 2,000 attributes", learn(wide, boosted), wide);
        Examples varied = table(20_000, 10, 5_000);
        time("Boosted, 5,000 values", learn(varied, boosted), varied);
    }

    private static Forest learn(Examples examples, Settings settings) {
        return Learners.learn(examples, settings, 1, Progress.NONE)
                .model()
                .asForest()
                .orElseThrow();
    }

    private static void time(String what, Forest forest, Examples examples) {
        Outcomes rows = examples.outcomes();
        Duration start = processorTime();
        Effects.of(forest, rows, Progress.NONE);
        Duration between = processorTime();
        Lead.of(forest, rows.get(0), rows.get(1), Progress.NONE);
        System.out.printf(
                "%-32s %,6d trees: what it prefers %,6d ms, a lead %,6d ms of processor time%n",
                what,
                forest.members().size(),
                between.minus(start).toMillis(),
                processorTime().minus(between).toMillis());
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    /** Every other attribute is a number. A row's rating follows a sum in which each attribute counts less than the last. */
    private static Examples table(int rows, int width, int values) {
        List<String> names =
                IntStream.range(0, values).mapToObj(value -> "v" + value).toList();
        Quantity quantity = new Quantity(
                Spelling.PLAIN, Quantity.Grain.ANY, 0, List.of(0.25, 0.5, 0.75), List.of(), Quantity.Binding.NONE);
        Domain domain = new Domain(IntStream.range(0, width)
                .mapToObj(a -> a % 2 == 0 ? new Attribute("A" + a, names) : Attribute.number("A" + a, quantity))
                .toList());
        SplittableRandom random = new SplittableRandom(1);
        short[][] columns = new short[width][rows];
        double[][] numbers = new double[width][];
        double[] sums = new double[rows];
        for (int a = 0; a < width; a++) {
            double[] drawn = random.doubles(rows).toArray();
            numbers[a] = a % 2 == 0 ? Outcomes.NO_NUMBERS : drawn;
            for (int row = 0; row < rows; row++) {
                columns[a][row] = (short) (a % 2 == 0 ? drawn[row] * values : Attribute.UNSEEN);
                sums[row] += drawn[row] * 20 / (a + 5);
            }
        }
        return Examples.rated(new Outcomes(domain, columns, numbers), Ratings.of(Scores.tiers(sums)));
    }
}
