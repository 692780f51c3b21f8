package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.explain.Spread;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Scale;

/**
 * The spread of the rows that reach a node on a number, with the node's cuts.
 *
 * @param low the number at the left end. Outliers lie beyond the ends, so that they do not squash the rest.
 */
public record SpreadStrip(Rectangle2D area, Question question, double low, double high, int[] bars, Spread spread) {
    static final double HEIGHT = 22;
    static final double WIDTH = 120;

    private static final double LETTER = 17;
    private static final int BARS = 24;
    private static final double TAIL = 0.01;

    /** Null if no row has a number. */
    static @Nullable SpreadStrip of(Rectangle2D area, Question question, Spread spread) {
        if (spread.isEmpty()) {
            return null;
        }
        double[] cuts = cuts(question);
        double low = Math.min(spread.quantile(TAIL), cuts.length == 0 ? Double.POSITIVE_INFINITY : cuts[0]);
        double high = Math.max(
                spread.quantile(1 - TAIL), cuts.length == 0 ? Double.NEGATIVE_INFINITY : cuts[cuts.length - 1]);
        double margin = (high > low ? high - low : Math.max(1, Math.abs(low))) / BARS / 2;
        return new SpreadStrip(
                area, question, low - margin, high + margin, spread.bars(low - margin, high + margin, BARS), spread);
    }

    private static double[] cuts(Question question) {
        return question instanceof Groups groups ? groups.cuts() : new double[0];
    }

    SpreadStrip at(Rectangle2D other) {
        return new SpreadStrip(other, question, low, high, bars, spread);
    }

    public double xOf(double number) {
        return area.getX() + area.getWidth() * (number - low) / (high - low);
    }

    public double numberAt(double x) {
        return low + (high - low) * Math.max(0, Math.min(1, (x - area.getX()) / area.getWidth()));
    }

    /** A blank lies at the worse end. */
    private double xOf(Outcome outcome) {
        double number = outcome.number(question.attribute());
        return xOf(
                Double.isNaN(number)
                        ? (((Scale) question).lowerFirst() ? high : low)
                        : Math.max(low, Math.min(high, number)));
    }

    /**
     * Whether the letters of two compared outcomes go on a box's strip, at their numbers. That is so for a plain
     * number, whose single group cannot tell them apart.
     */
    static boolean showsLetters(Box box) {
        return box.strip().filter(strip -> strip.question instanceof Scale).isPresent();
    }

    /** The bars in the best group, or the better half of a plain number's, stand out. */
    void paint(Pen pen, NodeAddress address, Order order) {
        int tallest = Arrays.stream(bars).max().orElseThrow();
        double width = area.getWidth() / BARS;
        for (int bar = 0, before = 0; bar < BARS; before += bars[bar++]) {
            double typical = spread.numbers()[Math.min(before + bars[bar] / 2, spread.numbers().length - 1)];
            double height = bars[bar] == 0 ? 0 : Math.max(1.5, (area.getHeight() - 2) * bars[bar] / tallest);
            double middle = area.getX() + (bar + 0.5) * width;
            double worse = question instanceof Scale scale
                    ? (scale.lowerFirst() ? bar : BARS - 1 - bar) / (BARS - 1.0)
                    : Math.min(1, question.rankOf(order, Attribute.UNSEEN, typical) / Math.max(1, order.size() - 1));
            if (height > 0) {
                pen.fill(
                        middle - width / 2 + 0.4,
                        area.getMaxY() - 1 - height,
                        width - 0.8,
                        height,
                        Palette.between(pen.palette.accent(), pen.palette.border(), worse));
            }
        }
        pen.fill(area.getX(), area.getMaxY() - 1, area.getWidth(), 1, pen.palette.border());
        for (double cut : cuts(question)) {
            pen.fill(xOf(cut) - 0.75, area.getY() - 1, 1.5, area.getHeight() + 1, pen.palette.text());
        }
        Trail trail = pen.marks.trail();
        if (trail != null && question instanceof Scale) {
            double first = xOf(trail.comparison().first());
            double second = xOf(trail.comparison().second());
            // Close numbers are moved apart, each to its own side.
            double apart = Math.max(0, LETTER - Math.abs(first - second)) / 2 * (first <= second ? 1 : -1);
            if (trail.first().containsKey(address)) {
                pen.badge(true, first - apart, area.getCenterY());
            }
            if (trail.second().containsKey(address)) {
                pen.badge(false, second + apart, area.getCenterY());
            }
        }
    }
}
