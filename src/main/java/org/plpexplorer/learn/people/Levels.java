package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Ranges;

/**
 * What one attribute is like among the rows that people were shown.
 *
 * @param numbers a sample of its numbers, rising
 * @param values those that occur, the most common first; {@link Attribute#UNSEEN} for a missing number
 */
record Levels(int attribute, double[] numbers, List<Integer> values) {
    private static final int SAMPLE = 20_000;

    /** Of the attributes that may be used and that differ within some set. */
    static List<Levels> of(Outcomes outcomes, List<ChoiceSets> people, Pins pins) {
        List<int[]> sets =
                people.stream().flatMap(own -> Arrays.stream(own.sets())).toList();
        int[] rows = sets.stream().flatMapToInt(Arrays::stream).toArray();
        return IntStream.range(0, outcomes.domain().size())
                .filter(attribute -> !pins.excluded().contains(attribute))
                .filter(attribute -> sets.stream()
                        .anyMatch(set ->
                                !Arrays.stream(set).allMatch(row -> Items.agree(outcomes, attribute, row, set[0]))))
                .mapToObj(attribute -> of(outcomes, rows, attribute))
                .toList();
    }

    private static Levels of(Outcomes outcomes, int[] rows, int attribute) {
        int[] counts = new int[outcomes.domain().get(attribute).size() + 1];
        double[] numbers = new double[rows.length];
        int found = 0;
        for (int row : rows) {
            if (Double.isNaN(outcomes.number(row, attribute))) {
                counts[outcomes.value(row, attribute) + 1]++;
            } else {
                numbers[found++] = outcomes.number(row, attribute);
            }
        }
        Arrays.sort(numbers, 0, found);
        long last = found - 1L;
        int kept = Math.min(found, SAMPLE);
        return new Levels(
                attribute,
                IntStream.range(0, kept)
                        .mapToDouble(i -> numbers[(int) (i * last / Math.max(1, kept - 1))] + 0.0)
                        .toArray(),
                IntStream.range(Attribute.UNSEEN, counts.length - 1)
                        .filter(value -> counts[value + 1] > 0)
                        .boxed()
                        .sorted(Comparator.comparingInt(value -> -counts[value + 1]))
                        .toList());
    }

    /** Its different numbers if there are at most so many, and otherwise its quantiles, from the least to the greatest. */
    double[] knots(int most) {
        double[] all = Arrays.stream(numbers).distinct().toArray();
        return all.length <= most
                ? all
                : IntStream.range(0, most)
                        .mapToDouble(i -> numbers[i * (numbers.length - 1) / (most - 1)])
                        .distinct()
                        .toArray();
    }

    /** At most so many cuts: at each number but the least if there are few, and otherwise at round ones, evenly. */
    List<Double> cuts(int most, Notation notation) {
        List<Double> each = Arrays.stream(numbers)
                .distinct()
                .skip(1)
                .limit(most + 1L)
                .boxed()
                .toList();
        return each.size() <= most ? each : Ranges.even(numbers, most + 1, notation);
    }

    /** Whether it has at most two different numbers, as a yes or no that is written 1 or 0 has. */
    boolean isFlag() {
        return Arrays.stream(numbers).distinct().limit(3).count() < 3;
    }

    double deviation() {
        double mean = Arrays.stream(numbers).average().orElse(0);
        return Math.sqrt(Arrays.stream(numbers)
                .map(number -> (number - mean) * (number - mean))
                .average()
                .orElse(0));
    }
}
