package org.plpexplorer.figure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.plpexplorer.table.Words;

/**
 * Curves with confidence bands. Values are in the units that their axis names: 85.8 on "Accuracy (%)".
 *
 * @param subtitle how it was measured
 * @param series each keeps its place, also while it has no points
 */
public record Figure(String title, String subtitle, Axis x, Axis y, List<Series> series, List<Level> levels)
        implements Exhibit {
    /** So many looks differ in colour, and then the colours come round again with other marks and dashes. */
    public static final int COLOURS = 13;

    public record Axis(String name, boolean log) {
        public static Axis linear(String name) {
            return new Axis(name, false);
        }

        /** Whether a value has a place on this axis. */
        public boolean holds(double value) {
            return Double.isFinite(value) && (!log || value > 0);
        }
    }

    /**
     * One curve, with its points from left to right.
     *
     * @param look a number from 0 that stands for its colour, dashes and marks, or {@link #BY_PLACE}
     */
    public record Series(String name, List<Point> points, int look) {
        public static final int BY_PLACE = -1;

        public Series {
            points = List.copyOf(points);
        }

        public Series(String name, List<Point> points) {
            this(name, points, BY_PLACE);
        }
    }

    /** A mean with the ends of its band. */
    public record Point(double x, double mean, double low, double high) {
        /** A point without a band. */
        public static Point at(double x, double y) {
            return new Point(x, y, y, y);
        }

        /** A mean with a band that reaches as far on each side. */
        public static Point around(double x, double mean, double reach) {
            return new Point(x, mean, mean - reach, mean + reach);
        }

        /** With the band cut to what the measure can be, such as 0 to 100. */
        public Point within(double least, double most) {
            return new Point(x, mean, Math.max(least, low), Math.min(most, high));
        }
    }

    /**
     * A horizontal line for reference.
     *
     * @param look that of the series whose colour it has, or {@link #OWN}
     */
    public record Level(String name, double value, int look) {
        public static final int OWN = -1;
    }

    public Figure {
        series = List.copyOf(series);
        levels = List.copyOf(levels);
    }

    /** The look of the series at a place. */
    public int lookOf(int place) {
        int look = series.get(place).look();
        return look == Series.BY_PLACE ? place : look;
    }

    /** Whether a point has a place on both axes. */
    public boolean shows(Point point) {
        return x.holds(point.x()) && y.holds(point.mean());
    }

    /** The points as a table. */
    public TextTable table() {
        List<List<String>> rows = new ArrayList<>();
        for (Series curve : series) {
            for (Point p : curve.points()) {
                rows.add(List.of(curve.name(), digits(p.x()), digits(p.mean()), digits(p.low()), digits(p.high())));
            }
        }
        levels.forEach(level -> rows.add(List.of(level.name(), "", digits(level.value()), "", "")));
        return new TextTable(title, subtitle, List.of("Curve", x.name(), y.name(), "Band from", "Band to"), rows);
    }

    /** A value to five significant digits, with all of its whole part. */
    public static String digits(double value) {
        if (!Double.isFinite(value)) {
            return "";
        }
        return Math.abs(value) >= 1e4
                ? Words.number(Math.rint(value))
                : BigDecimal.valueOf(value)
                        .round(new MathContext(5))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
