package org.plpexplorer.drawing.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.util.ShapeUtils;
import org.plpexplorer.drawing.Inks;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.figure.Figure;

/**
 * How a chart looks. Each series has its own mark and dashes beside its colour, so that a grey copy loses nothing.
 *
 * @param scale the size of text and marks, where 1 is normal
 */
public record ChartStyle(boolean dark, double scale) {
    public static final ChartStyle PRINT = new ChartStyle(false, 1);

    private static final float[][] DASHES = {{}, {8, 4}, {2, 3}, {9, 3, 2, 3}, {4, 3}};

    Palette palette() {
        return dark ? Palette.DARK : Palette.LIGHT;
    }

    Color grid() {
        return new Color(dark ? 0x262c36 : 0xe6e9ed);
    }

    Color color(int look) {
        return look == Figure.Level.OWN ? palette().muted() : Inks.of(look, palette());
    }

    Stroke stroke(int look) {
        float[] dashes = DASHES[look % DASHES.length];
        return new BasicStroke(
                1.8f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes.length == 0 ? null : dashes, 0);
    }

    Shape mark(int look) {
        float r = (float) (3.2 * scale);
        return switch (look % 6) {
            case 0 -> new Ellipse2D.Float(-r, -r, 2 * r, 2 * r);
            case 1 -> new Rectangle2D.Float(-0.9f * r, -0.9f * r, 1.8f * r, 1.8f * r);
            case 2 -> ShapeUtils.createUpTriangle(1.15f * r);
            case 3 -> ShapeUtils.createDiamond(1.3f * r);
            case 4 -> ShapeUtils.createDownTriangle(1.15f * r);
            default -> ShapeUtils.createDiagonalCross(0.8f * r, 0.25f * r);
        };
    }

    Font font(int style, int size) {
        return new Font(Font.SANS_SERIF, style, (int) Math.round(size * scale));
    }
}
