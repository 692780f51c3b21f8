package org.plpexplorer.explain.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.plpexplorer.explain.Spread;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Ranges;

/**
 * A value or a number at which an attribute is tried.
 *
 * @param number NaN unless it is a number
 * @param share the share of the rows that have this value, or whose number is nearer to this than to any other tried
 */
public record Level(int value, double number, double share) {
    private static final int MOST_VALUES = 100;

    /** So many numbers are tried at even distances, and as many again at even quantiles. */
    private static final int STEPS = 48;

    /** Of many different numbers, this share at each end is left out, so that outliers do not squash the rest. */
    private static final double TAIL = 0.01;

    static final int FEW_NUMBERS = 20;

    boolean isNumber() {
        return !Double.isNaN(number);
    }

    /**
     * The levels to try: first numbers that occur in the rows, rising, and then the commonest values. A blank counts as
     * a value.
     */
    static List<Level> of(Outcomes outcomes, int[] rows, int attribute) {
        Spread spread = Spread.of(outcomes, Arrays.stream(rows), attribute);
        double[] numbers = spread.isEmpty() ? spread.numbers() : tried(spread);
        List<Level> levels = new ArrayList<>();
        for (int i = 0, from = 0; i < numbers.length; i++) {
            int to = i + 1 == numbers.length
                    ? spread.numbers().length
                    : Ranges.countBelow(
                            spread.numbers(), Math.max(Math.nextUp(numbers[i]), numbers[i] / 2 + numbers[i + 1] / 2));
            levels.add(new Level(Attribute.UNSEEN, numbers[i], (double) (to - from) / rows.length));
            from = to;
        }
        int[] counts = new int[outcomes.domain().get(attribute).size() + 1];
        for (int row : rows) {
            counts[outcomes.value(row, attribute) + 1] += Double.isNaN(outcomes.number(row, attribute)) ? 1 : 0;
        }
        IntStream.range(0, counts.length)
                .filter(i -> counts[i] > 0)
                .mapToObj(i -> new Level(i - 1, Double.NaN, (double) counts[i] / rows.length))
                .sorted(Comparator.comparingDouble(level -> -level.share))
                .limit(MOST_VALUES)
                .forEach(levels::add);
        return levels;
    }

    private static double[] tried(Spread spread) {
        double[] sorted = spread.numbers();
        double[] distinct = IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
                .mapToDouble(i -> sorted[i])
                .toArray();
        if (distinct.length <= FEW_NUMBERS) {
            return distinct;
        }
        double tail = spread.quantile(TAIL) < spread.quantile(1 - TAIL) ? TAIL : 0;
        double low = spread.quantile(tail);
        double high = spread.quantile(1 - tail);
        return IntStream.rangeClosed(0, STEPS)
                .mapToDouble(step -> (double) step / STEPS)
                .flatMap(way -> DoubleStream.of(
                        spread.quantile(tail + way * (1 - 2 * tail)),
                        sorted[Ranges.countBelow(sorted, Math.min(high, low * (1 - way) + high * way))]))
                .map(number -> number + 0.0)
                .sorted()
                .distinct()
                .toArray();
    }
}
