package org.plpexplorer.drawing.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.stream.Stream;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.drawing.Lettering;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.task.Progress;

/** A figure's curves and key in print colours, to be exported. */
public record FigurePicture(Figure figure, double width, double height) implements Drawable {
    /** A long caption or key makes a picture taller before it leaves the curves and their axes less than this. */
    private static final double LOWEST_PLOT = 220;

    /** With the figure's own title, and how it was measured as the caption. */
    public static Plate plate(Figure figure) {
        Figure bare = new Figure("", "", figure.x(), figure.y(), figure.series(), figure.levels());
        return new Plate(
                figure.title(),
                figure.subtitle(),
                (width, height) -> new FigurePicture(
                        bare, width, Math.max(height, LOWEST_PLOT + Charts.heightOfKey(bare, width))));
    }

    @Override
    public void paint(Graphics2D graphics, Progress progress) {
        progress.check();
        Stream.concat(
                        figure.levels().stream().map(Figure.Level::name),
                        figure.series().stream().map(Figure.Series::name))
                .forEach(text -> Lettering.report(graphics, text, text));
        Charts.of(figure, ChartStyle.PRINT, width).draw(graphics, new Rectangle2D.Double(0, 0, width, height));
    }
}
