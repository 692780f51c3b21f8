package org.plpexplorer.explain.forest;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Ranges;

/** Rows for a forest that has no data: every value equally often, and numbers evenly over all that the forest cuts. */
final class MadeUpRows {
    private static final int ROWS = 1_000;
    private static final int NUMBERS = 100;

    private MadeUpRows() {}

    static Outcomes of(Forest forest) {
        Domain domain = forest.domain();
        DoubleSummaryStatistics[] cuts = Stream.generate(DoubleSummaryStatistics::new)
                .limit(domain.size())
                .toArray(DoubleSummaryStatistics[]::new);
        for (Tree tree : forest.trees()) {
            for (Question question : tree.questions()) {
                if (question instanceof Groups groups) {
                    Arrays.stream(groups.cuts()).forEach(cuts[question.attribute()]);
                }
            }
        }
        SplittableRandom random = new SplittableRandom(Settings.DEFAULT_SEED);
        short[][] columns = new short[domain.size()][ROWS];
        double[][] numbers = new double[domain.size()][];
        for (int a = 0; a < domain.size(); a++) {
            Attribute attribute = domain.get(a);
            int[] order = Shuffle.permutation(ROWS, random);
            double[] own = attribute.isNumeric() ? numbers(attribute.numbers(), cuts[a]) : Outcomes.NO_NUMBERS;
            numbers[a] = attribute.isNumeric()
                    ? Arrays.stream(order).mapToDouble(i -> own[i % own.length]).toArray()
                    : own;
            for (int row = 0; row < ROWS; row++) {
                columns[a][row] = (short) (attribute.isNumeric() ? Attribute.UNSEEN : order[row] % attribute.size());
            }
        }
        return new Outcomes(domain, columns, numbers);
    }

    private static double[] numbers(Quantity quantity, DoubleSummaryStatistics cuts) {
        if (quantity.binding() == Quantity.Binding.EACH_NUMBER) {
            return IntStream.rangeClosed(0, quantity.cuts().size())
                    .mapToDouble(quantity::typical)
                    .toArray();
        }
        quantity.cuts().forEach(cuts::accept);
        double first = cuts.getCount() == 0 ? quantity.lowest() + 1 : cuts.getMin();
        double low = quantity.lowest() < first ? quantity.lowest() : Quantity.below(List.of(first));
        double last = Math.max(first, cuts.getMax());
        double step = (last - low) / (0.9 * NUMBERS);

        return IntStream.range(0, NUMBERS)
                .mapToDouble(i -> low + i * step)
                .map(near -> quantity.isWhole()
                        ? Math.ceil(near)
                        : Ranges.roundest(
                                near - step / 2,
                                near + step / 2,
                                near,
                                quantity.spelling().notation()))
                .distinct()
                .toArray();
    }
}
