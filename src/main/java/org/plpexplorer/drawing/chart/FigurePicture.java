package org.plpexplorer.drawing.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.stream.Stream;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.drawing.Lettering;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.task.Progress;

/** A figure in print colours, to be exported. */
public record FigurePicture(Figure figure, double width, double height) implements Drawable {
    /** Enough for print: about 300 dots per inch across a page. */
    public static final int PIXELS_PER_UNIT = 3;

    /** At a size that suits the width of a page. */
    public FigurePicture(Figure figure) {
        this(figure, 720, 460);
    }

    @Override
    public void paint(Graphics2D graphics, Progress progress) {
        progress.check();
        Stream.concat(
                        Stream.of(figure.title(), figure.subtitle(), figure.x().name()),
                        figure.series().stream().map(Figure.Series::name))
                .forEach(text -> Lettering.report(graphics, text, text));
        Charts.of(figure, ChartStyle.PRINT).draw(graphics, new Rectangle2D.Double(0, 0, width, height));
    }
}
