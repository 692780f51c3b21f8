package org.plpexplorer.drawing.chart;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.util.ShapeUtils;
import org.plpexplorer.figure.Figure;

/**
 * A figure's horizontal lines. Those that fall together take turns with their dashes, and each has hollow marks at
 * places of its own, so none hides another.
 */
final class LevelLines extends AbstractXYAnnotation {
    private static final long serialVersionUID = 1;
    private static final float DASH = 5;
    private static final double TOUCHING = 3;
    private static final int MARKS = 2;

    private final transient List<Figure.Level> levels;
    private final transient ChartStyle style;

    LevelLines(List<Figure.Level> levels, ChartStyle style) {
        this.levels = levels;
        this.style = style;
    }

    /** The stroke of one of some lines that take turns. */
    static Stroke stroke(int turn, int turns) {
        float period = DASH * Math.max(2, turns);
        return new BasicStroke(
                1.2f,
                BasicStroke.CAP_BUTT,
                BasicStroke.JOIN_ROUND,
                1,
                new float[] {DASH, period - DASH},
                (period - turn * DASH) % period);
    }

    @Override
    public void draw(
            Graphics2D graphics,
            XYPlot plot,
            Rectangle2D area,
            ValueAxis across,
            ValueAxis upward,
            int renderer,
            PlotRenderingInfo info) {
        double[] heights = levels.stream()
                .mapToDouble(level -> upward.valueToJava2D(level.value(), area, RectangleEdge.LEFT))
                .toArray();
        for (int i = 0; i < heights.length; i++) {
            double y = heights[i];
            List<Integer> touching = IntStream.range(0, heights.length)
                    .filter(other -> Math.abs(heights[other] - y) < TOUCHING)
                    .boxed()
                    .toList();
            graphics.setPaint(style.color(levels.get(i).look()));
            graphics.setStroke(stroke(touching.indexOf(i), touching.size()));
            graphics.draw(new Line2D.Double(area.getMinX(), y, area.getMaxX(), y));
        }
        graphics.setStroke(new BasicStroke(1.2f));
        for (int i = 0; i < heights.length; i++) {
            for (int n = 0; n < MARKS; n++) {
                double x = area.getMinX() + area.getWidth() * (n + (i + 0.5) / heights.length) / MARKS;
                Shape mark = ShapeUtils.createTranslatedShape(style.mark(i), x, heights[i]);
                graphics.setPaint(style.palette().page());
                graphics.fill(mark);
                graphics.setPaint(style.color(levels.get(i).look()));
                graphics.draw(mark);
            }
        }
    }
}
