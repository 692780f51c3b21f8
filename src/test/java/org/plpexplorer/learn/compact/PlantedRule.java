package org.plpexplorer.learn.compact;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.learn.Synthetic;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Spelling;

/** A buyer's rule of two limits, a tie and a final number, among ten columns of which six or seven do not matter. */
public record PlantedRule(Tree tree) {
    private static final Quantity FREE =
            new Quantity(Spelling.PLAIN, Quantity.Grain.WHOLE, 0, List.of(15_000.0), List.of(), Quantity.Binding.NONE);

    /** Six numbers, alternately even and skewed, and then four attributes of six values. */
    static final Domain DOMAIN = new Domain(Stream.concat(
                    IntStream.range(0, 6).mapToObj(a -> Attribute.number("N" + a, FREE)),
                    Synthetic.uniform(4, 6).attributes().stream())
            .toList());

    /** The limits are no round numbers, and the final number may be one of theirs. */
    public static PlantedRule drawn(RandomGenerator random) {
        return new PlantedRule(Tree.chain(
                DOMAIN,
                List.of(
                        LocalPreference.bands(0, true, random.nextInt(7_000, 21_000)),
                        LocalPreference.bands(1, true, random.nextInt(40_000, 100_000)),
                        LocalPreference.ranking(6, new double[0], 6, value -> value == 1 || value == 4 ? 0 : 1),
                        LocalPreference.byNumber(random.nextInt(3), true))));
    }

    static Outcomes outcomes(RandomGenerator random, int rows) {
        short[][] columns = new short[DOMAIN.size()][rows];
        double[][] numbers = new double[DOMAIN.size()][];
        for (int a = 0; a < DOMAIN.size(); a++) {
            boolean numeric = DOMAIN.get(a).isNumeric();
            numbers[a] = new double[numeric ? rows : 0];
            for (int row = 0; row < rows; row++) {
                columns[a][row] = (short) (numeric ? Attribute.UNSEEN : random.nextInt(6));
                if (numeric) {
                    numbers[a][row] = Math.rint(
                            a % 2 == 0
                                    ? random.nextDouble(4_000, 24_000)
                                    : 60_000 * Math.exp(random.nextGaussian() / 2));
                }
            }
        }
        return new Outcomes(DOMAIN, columns, numbers);
    }

    /** New rows, rated as the rule ranks them. */
    public Examples rated(RandomGenerator random, int rows) {
        Outcomes outcomes = outcomes(random, rows);
        return Examples.rated(outcomes, Ratings.of(tree.tiers(outcomes)));
    }
}
