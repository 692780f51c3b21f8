package org.plpexplorer.learn.compact;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/** Says the same, or nearly, in fewer words. */
final class Tidying {
    /** Fewer bands than this are as easily read as steps. */
    private static final int MANY_BANDS = 4;

    /** The share of the rows at each end that is left out when the width of steps is chosen. */
    private static final double TAIL = 0.05;

    private static final int FEWEST_STEPS = 2;
    private static final int MOST_STEPS = 40;

    private Tidying() {}

    static Lineup of(Lineup start, Judge judge) {
        Lineup lineup = start;
        for (int place = lineup.size() - 1; place > 0; place--) {
            lineup = merged(lineup, place, judge);
        }
        for (int place = 0; place < lineup.size() && !judge.budget().isOver(); place++) {
            lineup = inSteps(lineup, place, judge);
        }
        return lineup;
    }

    /** Two neighbours on one attribute are one link. That is how a peak comes about. */
    private static Lineup merged(Lineup lineup, int place, Judge judge) {
        Link first = lineup.links.get(place - 1);
        Link second = lineup.links.get(place);
        if (first.criterion != second.criterion
                || !Objects.equals(first.among, second.among)
                || first.isScale()
                || second.isScale()
                || lineup.hasExceptions(first)
                || lineup.hasExceptions(second)) {
            return lineup;
        }
        int[] both = IntStream.range(0, first.groupOfSlot.length)
                .map(slot -> first.groupOfSlot[slot] * second.groups + second.groupOfSlot[slot])
                .toArray();
        int[] used = Arrays.stream(both).distinct().sorted().toArray();
        int[] groupOfSlot = Arrays.stream(both)
                .map(group -> Arrays.binarySearch(used, group))
                .toArray();
        return lineup.without(place)
                .without(place - 1)
                .with(
                        place - 1,
                        Link.grouping(
                                first.criterion,
                                judge.criteria().get(first.criterion),
                                groupOfSlot,
                                first.contrary || second.contrary,
                                first.among));
    }

    /** Many bands become steps of one round width, if that is worth as much. */
    private static Lineup inSteps(Lineup lineup, int place, Judge judge) {
        Link link = lineup.links.get(place);
        Criterion criterion = judge.criteria().get(link.criterion);
        if (link.isScale()
                || link.groups < MANY_BANDS
                || link.contrary
                || link.among != null
                || lineup.hasExceptions(link)) {
            return lineup;
        }
        double[] sorted = Encoder.sorted(criterion.numbers());
        if (sorted.length == 0) {
            return lineup;
        }
        int tail = (int) (TAIL * sorted.length);
        double span = sorted[sorted.length - 1 - tail] - sorted[tail];
        Lineup rest = lineup.without(place);
        Lineup best = lineup;
        for (double step : widths(span, sorted)) {
            Lineup stepped =
                    rest.with(place, Link.stepping(link.criterion, criterion, step, sorted[sorted.length / 2]));
            best = stepped.size() == lineup.size() ? judge.better(best, stepped) : best;
        }
        return best;
    }

    /** The widths 1, 2 and 5 times a power of ten that suit a span. Whole numbers get whole steps. */
    private static double[] widths(double span, double[] numbers) {
        if (!(span > 0 && Double.isFinite(span))) {
            return new double[0];
        }
        boolean whole = Arrays.stream(numbers).allMatch(number -> number == Math.rint(number));
        int power = (int) Math.floor(Math.log10(span / MOST_STEPS));
        return IntStream.rangeClosed(power, power + 2)
                .boxed()
                .flatMapToDouble(exponent ->
                        IntStream.of(1, 2, 5).mapToDouble(digit -> Double.parseDouble(digit + "e" + exponent)))
                .filter(step -> step >= span / MOST_STEPS && step <= span / FEWEST_STEPS && (step >= 1 || !whole))
                .toArray();
    }
}
