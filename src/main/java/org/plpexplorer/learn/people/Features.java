package org.plpexplorer.learn.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Axis;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;

/**
 * The terms of the additive model. Each is a shape along one {@link Axis}: a value, the slope of a number, or a bend in
 * it. They are scaled so that weights of about 1 are usual, which makes bends small unless the answers insist.
 */
final class Features {
    /** A draw of one person's weights costs the square of their number. */
    static final int MOST_ATTRIBUTES = 150;

    /** With more terms than this, numbers bend less and the rarest values go without a score. */
    private static final int ENOUGH = 64;

    private static final int MOST_KNOTS = 5;

    /** The height of a number's first wave. Further waves are shorter and lower. */
    private static final double BEND = 0.45;

    /** So many standard deviations of a number count as much as having a value. */
    private static final double SLOPE = 1.5;

    private final List<Axis> axes = new ArrayList<>();

    /** By axis and term, the term's height at each point. */
    private final List<double[][]> shapes = new ArrayList<>();

    private final int size;

    Features(List<Levels> attributes) {
        int most = ENOUGH;
        while (most > 2 && terms(attributes, most) > ENOUGH) {
            most--;
        }
        for (Levels levels : attributes) {
            add(levels, most);
        }
        size = shapes.stream().mapToInt(own -> own.length).sum();
    }

    private static int terms(List<Levels> attributes, int most) {
        return attributes.stream()
                .mapToInt(levels -> (levels.numbers().length > 0 ? Math.min(most, MOST_KNOTS) - 1 : 0)
                        + Math.min(most, levels.values().size()))
                .sum();
    }

    private void add(Levels levels, int most) {
        double[] found = levels.knots(Math.min(most, MOST_KNOTS));
        double[] knots = found.length < 2 ? new double[0] : found;
        Axis axis = new Axis(
                levels.attribute(),
                Arrays.stream(knots).boxed().toList(),
                levels.values().stream().limit(most).toList());
        List<double[]> own = new ArrayList<>();
        if (knots.length > 0) {
            double middle = levels.numbers()[levels.numbers().length / 2];
            double unit = levels.isFlag() ? knots[1] - knots[0] : SLOPE * levels.deviation();
            own.add(shape(axis, point -> point < knots.length ? (knots[point] - middle) / unit : 0));
        }
        IntStream.range(1, knots.length - 1)
                .forEach(waves -> own.add(shape(
                        axis,
                        point -> point < knots.length
                                ? BEND / waves * Math.sin(Math.PI * waves * point / (knots.length - 1))
                                : 0)));
        if (knots.length == 0 && axis.size() == 2 && levels.values().size() == 2) {
            own.add(shape(axis, point -> point - 0.5));
        } else {
            IntStream.range(knots.length, axis.size())
                    .forEach(value -> own.add(shape(axis, point -> point == value ? 1 : 0)));
        }
        axes.add(axis);
        shapes.add(own.toArray(double[][]::new));
    }

    private static double[] shape(Axis axis, IntToDoubleFunction height) {
        return IntStream.range(0, axis.size()).mapToDouble(height).toArray();
    }

    int size() {
        return size;
    }

    List<Axis> axes() {
        return axes;
    }

    /** Each term's height for a row. */
    double[] of(Outcomes outcomes, int row) {
        double[] terms = new double[size];
        int term = 0;
        for (int axis = 0; axis < axes.size(); axis++) {
            Axis.Blend blend = axes.get(axis).blend(outcomes, row);
            for (double[] shape : shapes.get(axis)) {
                terms[term++] = blend.ofLow() * shape[blend.low()] + blend.ofHigh() * shape[blend.high()];
            }
        }
        return terms;
    }

    /** The score at each point of the axes for some weights of the terms, as far as the pinned orders allow. */
    List<Double> scores(double[] weights, Pins pins, Domain domain) {
        List<Double> scores = new ArrayList<>();
        int term = 0;
        for (int axis = 0; axis < axes.size(); axis++) {
            double[] sums = new double[axes.get(axis).size()];
            for (double[] shape : shapes.get(axis)) {
                double weight = weights[term++];
                Arrays.setAll(sums, point -> sums[point] + weight * shape[point]);
            }
            keepOrder(sums, pinned(axes.get(axis), pins, domain));
            Arrays.stream(sums).forEach(sum -> scores.add(CrowdLearner.rounded(sum)));
        }
        return scores;
    }

    /** Whether a number that a step puts last scores more than any that it puts first. */
    boolean contradict(List<Double> scores, LocalPreference step) {
        NavigableMap<Double, Double> bestByRank = new TreeMap<>();
        int at = 0;
        for (Axis axis : axes) {
            for (int knot = 0;
                    axis.attribute() == step.attribute() && knot < axis.knots().size();
                    knot++) {
                bestByRank.merge(
                        step.question()
                                .rankOf(
                                        step.order(),
                                        Attribute.UNSEEN,
                                        axis.knots().get(knot)),
                        scores.get(at + knot),
                        Math::max);
            }
            at += axis.size();
        }
        return !bestByRank.isEmpty()
                && bestByRank.lastEntry().getValue() > bestByRank.firstEntry().getValue();
    }

    /** The points whose order is pinned, best first. */
    private static int[] pinned(Axis axis, Pins pins, Domain domain) {
        Order order = pins.orders().get(axis.attribute());
        if (order == null) {
            return new int[0];
        }
        int knots = axis.knots().size();
        Groups usual = domain.question(axis.attribute());
        int rising = pins.lowerIsBetter(domain, axis.attribute()).orElse(true) ? 1 : -1;
        return IntStream.range(0, knots > 0 ? knots : axis.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(point -> order.rankOf(
                                knots > 0
                                        ? usual.groupOf(
                                                Attribute.UNSEEN, axis.knots().get(point))
                                        : usual.groupOf(axis.values().get(point), Double.NaN)))
                        .thenComparingInt(point -> rising * point))
                .mapToInt(point -> point)
                .toArray();
    }

    /** Makes the scores fall along an order: each becomes the mean of the least up to it and the greatest from it on. */
    private static void keepOrder(double[] scores, int[] bestFirst) {
        double[] given =
                Arrays.stream(bestFirst).mapToDouble(point -> scores[point]).toArray();
        for (int rank = 0; rank < given.length; rank++) {
            scores[bestFirst[rank]] = (Arrays.stream(given, 0, rank + 1).min().orElseThrow()
                            + Arrays.stream(given, rank, given.length).max().orElseThrow())
                    / 2;
        }
    }
}
