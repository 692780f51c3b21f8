package org.plpexplorer.explain.forest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Words;

/**
 * How a forest's score moves with one attribute, from what it is on average.
 *
 * @param numbers at the numbers that were tried, rising
 * @param values at the values that were tried, the best first. A blank in a numeric attribute counts as a value.
 * @param size how far it moves a row's score, on average
 */
public record Effect(Attribute attribute, List<Point> numbers, List<Point> values, double size) {
    /** A curve goes one way if it never goes back by more than this share of its height. */
    private static final double WOBBLE = 0.25;
    /** Going back shows in the picture unless it is so many times less than that. */
    private static final double STEADIER = 5;

    private static final String MOSTLY = ", on the whole";

    /** The shape of a curve over many numbers is judged without this share of the rows at each end. */
    private static final double TAIL = 0.03;

    private static final double TIE = 1e-6;

    /**
     * The move at one level.
     *
     * @param low with {@code high}, the range of the move for eight rows in ten, since it can depend on their other
     *     attributes
     */
    public record Point(Level level, double mean, double low, double high) {}

    public Stream<Point> points() {
        return Stream.concat(numbers.stream(), values.stream());
    }

    /** Whether it is drawn as a curve, and not value by value. */
    public boolean isCurve() {
        return numbers.size() > 2;
    }

    /** Whether every number that occurs was tried, and each stands for itself. */
    public boolean hasFewNumbers() {
        return numbers.size() <= Level.FEW_NUMBERS;
    }

    /** What is listed value by value, the best first. */
    public List<Point> listed() {
        return isCurve()
                ? values
                : points().sorted(Comparator.comparingDouble(point -> -point.mean()))
                        .toList();
    }

    public String label(Point point) {
        return attribute.label(point.level().value(), point.level().number());
    }

    /** Its shape in a few words, such as "Lower is better" or "Best on average: Honda". */
    public String gist() {
        if (points().mapToDouble(point -> point.level().share() * Math.abs(point.mean()))
                        .sum()
                < size / 2) {
            return "Depends on the other attributes";
        }
        List<Point> listed = listed();
        return isCurve()
                ? shape()
                : "Best on average: "
                        + Words.list(listed.stream()
                                .takeWhile(point -> listed.get(0).mean() - point.mean() <= TIE * size)
                                .map(this::label)
                                .toList());
    }

    private String shape() {
        List<Point> curve = hasFewNumbers() ? numbers : withoutTails();
        Point best = Collections.max(curve, Comparator.comparingDouble(Point::mean));
        Point worst = Collections.min(curve, Comparator.comparingDouble(Point::mean));
        double slack = WOBBLE * (best.mean() - worst.mean());
        boolean time = attribute.numbers().isTime();
        int last = curve.size() - 1;
        if (slack <= WOBBLE * size / 10) {
            return "Much the same for most numbers";
        } else if (goes(curve, 0, last, 1, slack)) {
            return (time ? "Later is better" : "Higher is better")
                    + (goes(curve, 0, last, 1, slack / STEADIER) ? "" : MOSTLY);
        } else if (goes(curve, 0, last, -1, slack)) {
            return (time ? "Earlier is better" : "Lower is better")
                    + (goes(curve, 0, last, -1, slack / STEADIER) ? "" : MOSTLY);
        } else if (turnsAt(curve, best, 1, slack)) {
            return "Best around " + around(best);
        }
        return turnsAt(curve, worst, -1, slack) ? "Worst around " + around(worst) : "Goes up and down";
    }

    private List<Point> withoutTails() {
        double all =
                numbers.stream().mapToDouble(point -> point.level().share()).sum();
        List<Point> kept = new ArrayList<>();
        double before = 0;
        for (Point point : numbers) {
            if (before + point.level().share() > TAIL * all && before < (1 - TAIL) * all) {
                kept.add(point);
            }
            before += point.level().share();
        }
        return kept.size() > 2 ? kept : numbers;
    }

    private static boolean turnsAt(List<Point> curve, Point turn, int way, double slack) {
        int at = curve.indexOf(turn);
        return goes(curve, 0, at, way, slack) && goes(curve, at, curve.size() - 1, -way, slack);
    }

    /**
     * Whether a stretch of the curve goes one way, never turning back by more than the slack.
     *
     * @param way 1 for rising, -1 for falling
     */
    private static boolean goes(List<Point> curve, int from, int to, int way, double slack) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (Point point : curve.subList(from, to + 1)) {
            farthest = Math.max(farthest, way * point.mean());
            if (farthest - way * point.mean() > slack) {
                return false;
            }
        }
        return true;
    }

    /** A round number near the middle of the level stretch that starts at a point. */
    private String around(Point start) {
        int from = numbers.indexOf(start);
        int to = from;
        while (to + 1 < numbers.size() && numbers.get(to + 1).mean() == start.mean()) {
            to++;
        }
        double middle = numbers.get((from + to) / 2).level().number();
        double reach = (highest() - lowest()) / 50;
        return attribute.numbers().show(round(middle - reach, middle + reach, middle));
    }

    /** A histogram of the rows along the curve: their share in each of some bars of equal width. */
    public double[] spread(int bars) {
        double[] at = numbers.stream()
                .mapToDouble(point -> bars * (point.level().number() - lowest()) / (highest() - lowest()))
                .toArray();
        double[] shares = new double[bars];
        for (int i = 0; i < at.length; i++) {
            // A number's rows spread halfway to its neighbours, but over at most one bar each way.
            double from = Math.max(at[i] - 1, (at[Math.max(0, i - 1)] + at[i]) / 2);
            double to = Math.min(at[i] + 1, (at[Math.min(at.length - 1, i + 1)] + at[i]) / 2);
            for (int bar = (int) from; bar < Math.min(bars, to) && from < to; bar++) {
                shares[bar] +=
                        numbers.get(i).level().share() * (Math.min(to, bar + 1) - Math.max(from, bar)) / (to - from);
            }
        }
        return shares;
    }

    public double lowest() {
        return numbers.get(0).level().number();
    }

    public double highest() {
        return numbers.get(numbers.size() - 1).level().number();
    }

    private double round(double above, double atMost, double near) {
        return Ranges.roundest(
                above, atMost, near, attribute.numbers().spelling().notation());
    }
}
