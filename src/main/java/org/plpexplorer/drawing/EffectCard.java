package org.plpexplorer.drawing;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.plpexplorer.explain.forest.Effect;
import org.plpexplorer.explain.forest.Effects;
import org.plpexplorer.table.Words;

/**
 * One attribute's effect: a curve over the spread of its numbers, or a bar for each value.
 *
 * @param opened whether it lists all its values
 */
record EffectCard(Effects effects, Effect effect, Ruler ruler, Rectangle2D area, boolean opened) {
    private static final double PAD = 10;
    private static final double HEAD = 46;

    private static final double SPREAD = 16;
    private static final double AXIS = 22;
    private static final double LINE = 18;
    private static final double FIGURES = 46;
    private static final double SHARES = 60;
    private static final double LEAST_TICK = 15;
    private static final int MOST_LINES = 10;
    private static final int FOLDED_LINES = 8;
    private static final int BARS = 28;

    /**
     * The scale that cards share, for curves and bars alike.
     *
     * @param low with {@code high}, the range of changes in score that a card has room for
     * @param length how many pixels one point of score is
     */
    record Ruler(double low, double high, double length) {
        static Ruler of(List<Effect> shown, double cardWidth) {
            DoubleSummaryStatistics moves =
                    shown.stream().flatMapToDouble(Ruler::moves).summaryStatistics();
            double room = plot(cardWidth);
            return new Ruler(moves.getMin(), moves.getMax(), room / (moves.getMax() - moves.getMin()));
        }

        private static DoubleStream moves(Effect effect) {
            DoubleStream drawn = effect.isCurve()
                    ? effect.numbers().stream()
                            .flatMapToDouble(point -> DoubleStream.of(point.low(), point.mean(), point.high()))
                    : effect.points().mapToDouble(Effect.Point::mean);
            return DoubleStream.concat(drawn, DoubleStream.of(-effect.size(), effect.size()));
        }

        double extent() {
            return (high - low) * length;
        }

        /** How far from the lowest move another lies. */
        double of(double move) {
            return (move - low) * length;
        }
    }

    /** The height of a curve, and the width of the bars. */
    private static double plot(double cardWidth) {
        return Math.rint(Math.min(180, 60 + cardWidth / 5));
    }

    static double height(Effect effect, boolean opened, double width) {
        int lines = effect.listed().size();
        return effect.isCurve()
                ? HEAD + plot(width) + SPREAD + AXIS + 4
                : HEAD + LINE * (opened || !folds(effect) ? lines : FOLDED_LINES) + PAD;
    }

    private static boolean folds(Effect effect) {
        return !effect.isCurve() && effect.listed().size() > MOST_LINES;
    }

    Diagram.Spot spot() {
        return new Diagram.Spot(area, effects.spoken(effect), folds(effect));
    }

    /** The values that have a line. An empty one stands for those between the best and the worst. */
    private List<Optional<Effect.Point>> lines() {
        List<Optional<Effect.Point>> lines =
                new ArrayList<>(effect.listed().stream().map(Optional::of).toList());
        if (folds(effect) && !opened) {
            lines.subList(FOLDED_LINES / 2, lines.size() - FOLDED_LINES / 2 + 1).clear();
            lines.add(FOLDED_LINES / 2, Optional.empty());
        }
        return lines;
    }

    String readingAt(double x, double y) {
        if (y < area.getY() + HEAD) {
            return effect.attribute().name() + ": " + Words.roughPercent(effects.share(effect)) + " of what matters";
        }
        Optional<Effect.Point> pointed = effect.isCurve()
                ? effect.numbers().stream().min(Comparator.comparingDouble(point -> Math.abs(xOf(point) - x)))
                : lines().stream()
                        .skip((int) ((y - area.getY() - HEAD) / LINE))
                        .findFirst()
                        .flatMap(line -> line);
        return pointed.map(this::reading).orElse("");
    }

    private String reading(Effect.Point point) {
        String low = effects.figure(point.low());
        String high = effects.figure(point.high());
        return "%s: %s %s".formatted(effect.label(point), effects.figure(point.mean()), effects.unit())
                + (low.equals(high) ? "" : "\n" + low + " to " + high + " for most, by their other attributes")
                + (effect.isCurve() || !effects.ofData()
                        ? ""
                        : "\nIn " + Words.roughPercent(point.level().share()) + " of the rows");
    }

    void paint(Pen pen) {
        Palette palette = pen.palette;
        pen.fill(Pen.rounded(area, 0), palette.card());
        pen.draw(Pen.rounded(area, -0.5), Palette.between(palette.border(), palette.card(), 0.4), 1);
        Type.Text share = Type.SMALL.of(Words.roughPercent(effects.share(effect)));
        pen.write(share, right() - share.width(), area.getY() + 16, palette.muted());
        double room = area.getWidth() - 2 * PAD;
        pen.write(
                Type.BOLD.of(effect.attribute().name(), room - share.width() - PAD),
                left(),
                area.getY() + 16,
                palette.text());
        pen.write(Type.SMALL.of(caption(), room), left(), area.getY() + 33, palette.muted());
        if (effect.isCurve()) {
            paintAxes(pen);
            paintCurve(pen);
        } else {
            paintBars(pen);
        }
    }

    /**
     * The gist, and what the picture leaves out: the score of a blank beside a curve, or the rarest values of a list.
     */
    private String caption() {
        if (effect.isCurve()) {
            return effect.gist()
                    + effect.values().stream()
                            .map(point -> ". " + effect.label(point) + ": " + effects.figure(point.mean()))
                            .collect(Collectors.joining());
        }
        double tried =
                effect.points().mapToDouble(point -> point.level().share()).sum();
        return tried > 1 - 1e-9
                ? effect.gist()
                : (effects.ofData() ? "The commonest " : "Only ")
                        + effect.values().size() + " of "
                        + Words.count(effect.attribute().size(), "value");
    }

    private double left() {
        return area.getX() + PAD;
    }

    private double right() {
        return area.getMaxX() - PAD;
    }

    private double xOf(Effect.Point point) {
        return xOf(point.level().number());
    }

    private double xOf(double number) {
        double start = left() + FIGURES - 8;
        return start + (right() - 2 - start) * (number - effect.lowest()) / (effect.highest() - effect.lowest());
    }

    private double yOf(double move) {
        return area.getY() + HEAD + ruler.extent() - ruler.of(move);
    }

    private static Color grey(Palette palette) {
        return Palette.between(palette.border(), palette.card(), 0.3);
    }

    private void paintAxes(Pen pen) {
        double start = xOf(effect.lowest());
        double step = Ticks.step(LEAST_TICK / ruler.length);
        for (long tick = (long) Math.ceil(ruler.low / step); tick * step <= ruler.high; tick++) {
            double y = Math.rint(yOf(tick * step));
            pen.fill(
                    start,
                    y,
                    right() - start,
                    1,
                    Palette.between(pen.palette.border(), pen.palette.card(), tick == 0 ? 0 : 0.75));
            Type.Text figure = Type.SMALL.of(Ticks.signed(tick, step));
            pen.write(figure, start - 5 - figure.width(), y, pen.palette.muted());
        }
        double base = area.getY() + HEAD + Math.rint(ruler.extent()) + SPREAD + 4;
        if (effects.ofData()) {
            paintSpread(pen, base);
        }
        pen.fill(start, base, right() - start, 1, pen.palette.border());
        double free = Double.NEGATIVE_INFINITY;
        for (double number : Ticks.along(effect, right() - start)) {
            Type.Text label = Type.SMALL.of(effect.attribute().numbers().show(number), area.getWidth() / 2);
            double x = Math.max(left(), Math.min(right() + 2 - label.width(), xOf(number) - label.width() / 2));
            if (x >= free) {
                pen.fill(xOf(number) - 0.5, base, 1, 4, pen.palette.border());
                pen.write(label, x, base + 11, pen.palette.muted());
                free = x + label.width() + 8;
            }
        }
    }

    private void paintSpread(Pen pen, double base) {
        double each = (xOf(effect.highest()) - xOf(effect.lowest())) / BARS;
        Map<Double, Double> bars = new TreeMap<>();
        if (effect.hasFewNumbers()) {
            effect.numbers()
                    .forEach(point -> bars.merge(xOf(point), point.level().share(), Double::sum));
        } else {
            double[] shares = effect.spread(BARS);
            IntStream.range(0, BARS).forEach(bar -> bars.put(xOf(effect.lowest()) + each * (bar + 0.5), shares[bar]));
        }
        double tallest = Collections.max(bars.values());
        bars.forEach((middle, share) -> {
            double height = Math.max(1, SPREAD * share / tallest);
            pen.fill(middle - each / 2 + 0.4, base - height, each - 0.8, height, grey(pen.palette));
        });
    }

    private void paintCurve(Pen pen) {
        List<Effect.Point> points = effect.numbers();
        Path2D band = path(Effect.Point::high);
        for (int i = points.size() - 1; i >= 0; i--) {
            band.lineTo(xOf(points.get(i)), yOf(points.get(i).low()));
        }
        band.closePath();
        Color accent = pen.palette.accent();
        pen.fill(band, new Color(accent.getRed(), accent.getGreen(), accent.getBlue(), 44));
        pen.draw(path(Effect.Point::mean), accent, 2);
        if (effect.hasFewNumbers()) {
            points.forEach(point ->
                    pen.fill(new Ellipse2D.Double(xOf(point) - 2.5, yOf(point.mean()) - 2.5, 5, 5), accent));
        }
    }

    private Path2D path(ToDoubleFunction<Effect.Point> move) {
        Path2D path = new Path2D.Double();
        path.moveTo(
                xOf(effect.lowest()), yOf(move.applyAsDouble(effect.numbers().get(0))));
        effect.numbers().stream().skip(1).forEach(point -> path.lineTo(xOf(point), yOf(move.applyAsDouble(point))));
        return path;
    }

    private void paintBars(Pen pen) {
        List<Optional<Effect.Point>> lines = lines();
        double start = right() - FIGURES - ruler.extent();
        double zero = Math.rint(start + ruler.of(0));
        double commonest = effect.points()
                .mapToDouble(point -> point.level().share())
                .max()
                .orElseThrow();
        double y = area.getY() + HEAD + LINE / 2;
        for (Optional<Effect.Point> line : lines) {
            if (line.isEmpty()) {
                String more = Words.number(effect.listed().size() - lines.size() + 1) + " more…";
                pen.write(Type.SMALL, more, left() + 2, y, pen.palette.accent());
            } else {
                Effect.Point point = line.get();
                double end = zero + ruler.of(point.mean()) - ruler.of(0);
                if (effects.ofData()) {
                    double length = Math.max(
                            1,
                            Math.min(SHARES, start - left() - 4) * point.level().share() / commonest);
                    pen.fill(left(), y - 7, length, 14, Palette.between(grey(pen.palette), pen.palette.card(), 0.6));
                }
                pen.write(
                        Type.SMALL.of(effect.label(point), Math.min(zero, end) - left() - 6),
                        left() + 2,
                        y,
                        pen.palette.text());
                pen.fill(Math.min(zero, end), y - 5, Math.abs(end - zero), 10, pen.palette.accent());
                Type.Text figure = Type.SMALL.of(effects.figure(point.mean()));
                pen.write(figure, right() - figure.width(), y, pen.palette.muted());
            }
            y += LINE;
        }
        pen.fill(zero - 0.5, area.getY() + HEAD, 1, LINE * lines.size(), pen.palette.border());
    }
}
