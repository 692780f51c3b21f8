package org.plpexplorer.drawing.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.text.NumberFormat;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.table.Words;

/** Makes the one chart that both the screen and the exports paint. It needs no display. */
public final class Charts {
    /** Beyond so many points, marks would hide their line. */
    private static final int MOST_MARKS = 60;

    private static final int LONGEST_NAME = 70;

    private final Figure figure;
    private final ChartStyle style;
    private final Palette palette;
    private final DoubleSummaryStatistics across = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics upward = new DoubleSummaryStatistics();
    private final LegendItemCollection legend = new LegendItemCollection();
    private final XYPlot plot = new XYPlot();

    private Charts(Figure figure, ChartStyle style) {
        this.figure = figure;
        this.style = style;
        this.palette = style.palette();
    }

    public static JFreeChart of(Figure figure, ChartStyle style) {
        return new Charts(figure, style).chart();
    }

    private JFreeChart chart() {
        addSeries();
        addLevels();
        plot.setDomainAxis(axis(figure.x(), across, 0.025));
        plot.setRangeAxis(axis(figure.y(), upward, 0.05));
        plot.setFixedLegendItems(legend);
        plot.setBackgroundPaint(palette.page());
        plot.setOutlineVisible(false);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setDomainGridlinePaint(style.grid());
        plot.setRangeGridlinePaint(style.grid());
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));

        JFreeChart chart = new JFreeChart(null, null, plot, false);
        chart.setBackgroundPaint(palette.page());
        chart.setPadding(new RectangleInsets(8, 6, 6, 14));
        chart.addSubtitle(heading(figure.title(), style.font(Font.BOLD, 15), palette.text(), 2));
        chart.addSubtitle(heading(figure.subtitle(), style.font(Font.PLAIN, 11), palette.muted(), 8));
        LegendTitle key = new LegendTitle(plot);
        key.setPosition(RectangleEdge.BOTTOM);
        key.setItemFont(style.font(Font.PLAIN, 12));
        key.setItemPaint(palette.text());
        key.setItemLabelPadding(new RectangleInsets(2, 4, 2, 14));
        chart.addSubtitle(key);
        return chart;
    }

    private void addSeries() {
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        DeviationRenderer renderer = new DeviationRenderer(true, true);
        renderer.setAlpha(figure.series().size() > 3 ? 0.09f : 0.14f);
        for (int i = 0; i < figure.series().size(); i++) {
            Figure.Series series = figure.series().get(i);
            YIntervalSeries points = new YIntervalSeries(i);
            series.points().stream().filter(figure::shows).forEach(point -> {
                double low = figure.y().holds(point.low()) ? point.low() : point.mean();
                double high = figure.y().holds(point.high()) ? point.high() : point.mean();
                points.add(point.x(), point.mean(), low, high);
                across.accept(point.x());
                upward.accept(low);
                upward.accept(high);
            });
            data.addSeries(points);
            Color color = style.color(i);
            renderer.setSeriesPaint(i, color);
            renderer.setSeriesFillPaint(i, color);
            renderer.setSeriesStroke(i, style.stroke(i));
            renderer.setSeriesShape(i, style.mark(i));
            renderer.setSeriesShapesVisible(i, points.getItemCount() <= MOST_MARKS);
            addToLegend(series.name(), color, style.stroke(i), style.mark(i));
        }
        plot.setDataset(data);
        plot.setRenderer(renderer);
    }

    private void addLevels() {
        for (int i = 0; i < figure.levels().size(); i++) {
            Figure.Level level = figure.levels().get(i);
            if (figure.y().holds(level.value())) {
                Color color = level.series() == Figure.Level.OWN ? palette.muted() : style.color(level.series());
                ValueMarker line = new ValueMarker(level.value(), color, style.levelStroke(i));
                line.setAlpha(1);
                plot.addRangeMarker(line);
                upward.accept(level.value());
                addToLegend(level.name(), color, style.levelStroke(i), new Path2D.Float());
            }
        }
    }

    private void addToLegend(String name, Color color, Stroke stroke, Shape mark) {
        double half = 14 * style.scale();
        String label = name.codePointCount(0, name.length()) > LONGEST_NAME
                ? name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "…"
                : name;
        Shape line = new Line2D.Double(-half, 0, half, 0);
        legend.add(new LegendItem(
                Words.printable(label),
                null,
                null,
                null,
                true,
                mark,
                true,
                color,
                false,
                color,
                stroke,
                true,
                line,
                stroke,
                color));
    }

    private ValueAxis axis(Figure.Axis described, DoubleSummaryStatistics values, double margin) {
        double least = values.getCount() == 0 ? 1 : values.getMin();
        double most = values.getCount() == 0 ? 100 : values.getMax();
        ValueAxis axis;
        if (described.log()) {
            double factor = most / least < 2 ? 1.6 : Math.pow(most / least, margin);
            axis = new RoundLogAxis();
            axis.setRange(least / factor, most * factor);
        } else {
            double room = most - least > 1e-9 ? (most - least) * margin : Math.max(Math.abs(most) * 0.01, 0.01);
            NumberAxis linear = new NumberAxis();
            NumberFormat format = NumberFormat.getInstance(Locale.US);
            format.setMaximumFractionDigits(6);
            linear.setNumberFormatOverride(format);
            axis = linear;
            axis.setRange(least - room, most + room);
        }
        axis.setLabel(Words.printable(described.name()));
        axis.setLabelFont(style.font(Font.PLAIN, 12));
        axis.setLabelPaint(palette.text());
        axis.setTickLabelFont(style.font(Font.PLAIN, 11));
        axis.setTickLabelPaint(palette.muted());
        axis.setTickLabelInsets(new RectangleInsets(5, 6, 5, 6));
        axis.setAxisLinePaint(palette.edge());
        axis.setTickMarkPaint(palette.edge());
        return axis;
    }

    private static TextTitle heading(String text, Font font, Color color, double below) {
        TextTitle title = new TextTitle(Words.printable(text), font);
        title.setPaint(color);
        title.setHorizontalAlignment(HorizontalAlignment.LEFT);
        title.setTextAlignment(HorizontalAlignment.LEFT);
        title.setPadding(0, 8, below, 0);
        return title;
    }
}
