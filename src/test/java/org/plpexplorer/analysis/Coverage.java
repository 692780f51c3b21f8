package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Scores;
import org.plpexplorer.task.Progress;

/** How often an estimate's interval holds the true accuracy of its model, on tables drawn from a known population. */
public record Coverage(double share, double meanMargin, double meanError) {

    private static final int NUMBERS = 4;
    private static final int VALUES = 6;
    private static final Domain DOMAIN = new Domain(IntStream.range(0, NUMBERS + 2)
            .mapToObj(a -> a < NUMBERS
                    ? new Attribute("N" + a, List.of(), Map.of(), Quantity.UNKNOWN)
                    : Attribute.of("C" + a, "a", "b", "c", "d", "e", "f"))
            .toList());

    /** A way to come by examples. */
    public enum Design {
        FIVE_STARS,
        RANKED,
        RARE_YES,
        PURE_NOISE,
        /** Yes or no, by chance alone. */
        COIN_FLIPS,
        /** Twenty people rate half of the items each, and share a liking for an item that its values do not show. */
        PEOPLE,
        /** Groups of five, each with a taste of its own. */
        GROUPS,
        /** Three listed pairs for each row. */
        PAIRS;

        public Examples draw(int items, SplittableRandom random) {
            Outcomes outcomes = outcomes(items, random);
            double[] liking = IntStream.range(0, items)
                    .mapToDouble(row -> (this == PURE_NOISE ? 0 : worth(outcomes, row)) + 0.7 * random.nextGaussian())
                    .toArray();
            return switch (this) {
                case FIVE_STARS, PURE_NOISE ->
                    Examples.rated(
                            outcomes,
                            Ratings.of(Arrays.stream(liking)
                                    .mapToInt(Coverage::stars)
                                    .toArray()));
                case COIN_FLIPS ->
                    Examples.rated(outcomes, Ratings.of(random.ints(items, 0, 2).toArray()));
                case RANKED -> Examples.rated(outcomes, Ratings.of(Scores.tiers(liking)));
                case RARE_YES ->
                    Examples.rated(
                            outcomes,
                            Ratings.of(Arrays.stream(liking)
                                    .mapToInt(x -> x > 1.8 ? 0 : 1)
                                    .toArray()));
                case PEOPLE -> {
                    int[] slots = IntStream.range(0, 20 * items)
                            .filter(slot -> random.nextBoolean())
                            .toArray();
                    yield Examples.rated(
                            outcomes.select(Arrays.stream(slots)
                                    .map(slot -> slot % items)
                                    .toArray()),
                            Ratings.of(
                                    Arrays.stream(slots)
                                            .map(slot -> stars(liking[slot % items] + 0.5 * random.nextGaussian()))
                                            .toArray(),
                                    Arrays.stream(slots)
                                            .map(slot -> slot / items)
                                            .toArray()));
                }
                case GROUPS -> {
                    double[] taste = IntStream.rangeClosed(0, items / 5)
                            .mapToDouble(group -> random.nextGaussian())
                            .toArray();
                    yield Examples.rated(
                            outcomes,
                            Ratings.of(
                                    IntStream.range(0, items)
                                            .map(row -> stars(liking[row] + taste[row / 5] * outcomes.number(row, 0)))
                                            .toArray(),
                                    IntStream.range(0, items)
                                            .map(row -> row / 5)
                                            .toArray()));
                }
                case PAIRS -> {
                    Pairs.Builder pairs = new Pairs.Builder();
                    for (int i = 0; i < 3 * items; i++) {
                        int one = random.nextInt(items);
                        int other = (one + random.nextInt(1, items)) % items;
                        boolean wins = liking[one] + 0.5 * random.nextGaussian() > liking[other];
                        pairs.add(wins ? one : other, wins ? other : one, 1);
                    }
                    yield Examples.listed(outcomes, pairs.build());
                }
            };
        }
    }

    /** The truth is the model's accuracy on 5,000 new items. */
    public static Coverage of(Design design, int items, Settings settings, Protocol protocol, int tables) {
        return of(design, items, settings, protocol, tables, 0);
    }

    public static Coverage of(
            Design design, int items, Settings settings, Protocol protocol, int tables, int firstSeed) {
        Examples population = design.draw(5_000, new SplittableRandom(firstSeed - 1));
        List<double[]> runs = IntStream.range(firstSeed, firstSeed + tables)
                .mapToObj(seed -> Trained.learn(
                        design.draw(items, new SplittableRandom(seed)),
                        new Recipe(settings, protocol, tables + seed),
                        Progress.NONE))
                .filter(trained -> trained.provenance().tested())
                .map(trained -> new double[] {
                    Math.abs(trained.provenance().estimate().accuracy()
                            - Accuracy.of(trained.model(), population).accuracy()),
                    trained.provenance().estimate().margin()
                })
                .toList();
        return new Coverage(
                (double) runs.stream().filter(run -> run[0] <= run[1]).count() / runs.size(),
                runs.stream().mapToDouble(run -> run[1]).average().orElseThrow(),
                runs.stream().mapToDouble(run -> run[0]).average().orElseThrow());
    }

    private static Outcomes outcomes(int rows, SplittableRandom random) {
        short[][] values = new short[DOMAIN.size()][rows];
        double[][] numbers = new double[DOMAIN.size()][];
        for (int a = 0; a < DOMAIN.size(); a++) {
            numbers[a] = a < NUMBERS
                    ? DoubleStream.generate(random::nextGaussian).limit(rows).toArray()
                    : Outcomes.NO_NUMBERS;
            for (int row = 0; row < rows; row++) {
                values[a][row] = (short) (a < NUMBERS ? Attribute.UNSEEN : random.nextInt(VALUES));
            }
        }
        return new Outcomes(DOMAIN, values, numbers);
    }

    private static double worth(Outcomes outcomes, int row) {
        return outcomes.number(row, 0) + 0.5 * outcomes.number(row, 1) + 0.3 * (outcomes.value(row, NUMBERS) - 2.5);
    }

    private static int stars(double liking) {
        return (int) Math.max(0, Math.min(4, Math.round(2 - liking)));
    }
}
