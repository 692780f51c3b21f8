package org.plpexplorer.learn.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Scores;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.task.Progress;

/** Random offers with three numbers from 0 to 1, the last of which is sometimes blank or "ask", and two named attributes. */
final class Offers {
    static final Settings BOOSTED = Settings.DEFAULT.asForest(Settings.Ensemble.BOOSTED, 0);
    static final Settings ADDITIVE = Settings.DEFAULT.asForest(Settings.Ensemble.ADDITIVE, 0);
    static final Domain DOMAIN = domain(Quantity.Binding.NONE);

    private Offers() {}

    static Domain domain(Quantity.Binding binding) {
        Quantity quantity = new Quantity(Spelling.PLAIN, Quantity.Grain.ANY, 0, List.of(0.3, 0.6), List.of(), binding);
        return Domain.of(
                Attribute.number("X", quantity),
                Attribute.number("Y", quantity),
                new Attribute("Z", List.of("ask"), Map.of(), quantity),
                Attribute.of("Colour", "red", "green", "blue", "grey"),
                Attribute.of("New", "yes", "no"));
    }

    static Outcome one(RandomGenerator random) {
        int kind = random.nextInt(10);
        return Outcome.of(new int[] {-1, -1, kind == 0 ? 0 : -1, random.nextInt(4), random.nextInt(2)}, new double[] {
            random.nextDouble(),
            random.nextDouble(),
            kind < 2 ? Double.NaN : random.nextDouble(),
            Double.NaN,
            Double.NaN
        });
    }

    static Outcomes outcomes(RandomGenerator random, Domain domain, int rows) {
        List<Outcome> all = new ArrayList<>();
        IntStream.range(0, rows).forEach(row -> all.add(one(random)));
        return Outcomes.of(domain, all);
    }

    static Examples rated(RandomGenerator random, int rows, ToDoubleFunction<Outcome> worth) {
        return rated(outcomes(random, DOMAIN, rows), worth);
    }

    static Examples rated(Outcomes outcomes, ToDoubleFunction<Outcome> worth) {
        double[] worths = new double[outcomes.size()];
        Arrays.setAll(worths, row -> worth.applyAsDouble(outcomes.get(row)));
        return Examples.rated(outcomes, Ratings.of(Scores.tiers(worths)));
    }

    /** The same rows, compared only within so many in a row. */
    static Examples grouped(Examples rated, int size) {
        int[] groups = IntStream.range(0, rated.outcomes().size())
                .map(row -> row / size)
                .toArray();
        return Examples.rated(
                rated.outcomes(), Ratings.of(rated.ratings().levels().toArray(), groups));
    }

    static Examples listed(Examples rated) {
        return Examples.listed(rated.outcomes(), rated.listStrict());
    }

    static Forest learn(Examples examples, Settings settings) {
        return Learners.learn(examples, settings, 7, Progress.NONE)
                .model()
                .asForest()
                .orElseThrow();
    }

    static double accuracy(Examples train, Settings settings, Examples test) {
        return Accuracy.of(learn(train, settings), test).accuracy();
    }
}
