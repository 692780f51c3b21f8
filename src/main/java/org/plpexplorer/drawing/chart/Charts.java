package org.plpexplorer.drawing.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.text.NumberFormat;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.block.Block;
import org.jfree.chart.block.BlockContainer;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Shortening;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;

/** Makes the one chart that both the screen and the exports paint. It needs no display. */
public final class Charts {
    /** Beyond so many points, marks would hide their line. */
    private static final int MOST_MARKS = 60;

    private static final int LONGEST_NAME = 70;
    private static final RectangleInsets PADDING = new RectangleInsets(8, 6, 6, 14);

    /** What a line of the key needs beside its name. */
    private static final double BESIDE_NAME = 70;

    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

    private final Figure figure;
    private final ChartStyle style;
    private final Palette palette;
    private final double width;
    private final DoubleSummaryStatistics across = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics upward = new DoubleSummaryStatistics();
    private final LegendItemCollection legend = new LegendItemCollection();
    private final XYPlot plot = new XYPlot();

    private Charts(Figure figure, ChartStyle style, double width) {
        this.width = width;
        this.figure = figure;
        this.style = style;
        this.palette = style.palette();
    }

    public static JFreeChart of(Figure figure, ChartStyle style) {
        return of(figure, style, Double.POSITIVE_INFINITY);
    }

    /** For a known width, to which names are shortened. */
    static JFreeChart of(Figure figure, ChartStyle style, double width) {
        return new Charts(figure, style, width).chart();
    }

    /** The height of a printed figure's key. */
    static double heightOfKey(Figure figure, double width) {
        Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        return of(figure, ChartStyle.PRINT, width)
                .getLegend()
                .arrange(graphics, RectangleConstraint.NONE.toRangeWidth(new Range(0, PADDING.trimWidth(width))))
                .getHeight();
    }

    private JFreeChart chart() {
        addSeries();
        addLevels();
        plot.setDomainAxis(axis(figure.x(), across, 0.025));
        plot.setRangeAxis(axis(figure.y(), upward, 0.02));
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
        chart.setPadding(PADDING);
        if (!figure.title().isEmpty()) {
            chart.addSubtitle(heading(figure.title(), style.font(Font.BOLD, 15), palette.text(), 2));
            chart.addSubtitle(heading(figure.subtitle(), style.font(Font.PLAIN, 11), palette.muted(), 8));
        }
        LegendTitle key = Double.isFinite(width) ? keyInColumns() : new LegendTitle(plot);
        key.setPosition(RectangleEdge.BOTTOM);
        key.setItemFont(keyFont());
        key.setItemPaint(palette.text());
        key.setItemLabelPadding(new RectangleInsets(1, 4, 1, 12));
        chart.addSubtitle(key);
        return chart;
    }

    /** Its items are equally wide, so that they line up where they take several lines. */
    private LegendTitle keyInColumns() {
        ToDoubleFunction<LegendItem> length =
                item -> keyFont().getStringBounds(item.getLabel(), MEASURE).getWidth();
        double longest = IntStream.range(0, legend.getItemCount())
                .mapToObj(legend::get)
                .mapToDouble(length)
                .max()
                .orElse(0);
        return new LegendTitle(plot) {
            @Override
            protected Block createLegendItemBlock(LegendItem item) {
                BlockContainer padded = new BlockContainer();
                padded.add(super.createLegendItemBlock(item));
                padded.setPadding(0, 0, 0, longest - length.applyAsDouble(item));
                return padded;
            }
        };
    }

    private Font keyFont() {
        return style.font(Font.PLAIN, Double.isFinite(width) ? 11 : 12);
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
            int look = figure.lookOf(i);
            Color color = style.color(look);
            renderer.setSeriesPaint(i, color);
            renderer.setSeriesFillPaint(i, color);
            renderer.setSeriesStroke(i, style.stroke(look));
            renderer.setSeriesShape(i, style.mark(look));
            renderer.setSeriesShapesVisible(i, points.getItemCount() <= MOST_MARKS);
            addToLegend(series.name(), "", look, style.stroke(look), style.mark(look));
        }
        plot.setDataset(data);
        plot.setRenderer(renderer);
    }

    private void addLevels() {
        List<Figure.Level> levels = figure.levels().stream()
                .filter(level -> figure.y().holds(level.value()))
                .toList();
        plot.getRenderer().addAnnotation(new LevelLines(levels, style), Layer.BACKGROUND);
        for (int i = 0; i < levels.size(); i++) {
            Figure.Level level = levels.get(i);
            upward.accept(level.value());
            addToLegend(
                    level.name(),
                    ": " + TextTable.decimal(level.value(), 1),
                    level.look(),
                    LevelLines.stroke(0, 1),
                    style.mark(i));
        }
    }

    /** @param value of a horizontal line, whose mark is hollow; empty for a curve */
    private void addToLegend(String name, String value, int look, Stroke stroke, Shape mark) {
        double half = 14 * style.scale();
        Color color = style.color(look);
        String label = Words.printable(Shortening.of(
                name,
                List.of(),
                kept -> kept.length() <= LONGEST_NAME
                        && keyFont().getStringBounds(kept + value, MEASURE).getWidth() <= width - BESIDE_NAME));
        legend.add(new LegendItem(
                label + value,
                null,
                null,
                null,
                true,
                mark,
                true,
                value.isEmpty() ? color : palette.page(),
                !value.isEmpty(),
                color,
                new BasicStroke(1.2f),
                true,
                new Line2D.Double(-half, 0, half, 0),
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
