package org.plpexplorer.drawing.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.util.ShapeUtils;
import org.plpexplorer.drawing.Palette;

/**
 * How a chart looks. The colours are Okabe and Ito's, which the colour-blind tell apart. Each series also has its own
 * mark and dashes, so that a grey copy loses nothing.
 *
 * @param scale the size of text and marks, where 1 is normal
 */
public record ChartStyle(boolean dark, double scale) {
    public static final ChartStyle PRINT = new ChartStyle(false, 1);

    private static final int[] ON_LIGHT = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x222222, 0x56b4e9};
    private static final int[] ON_DARK = {0x56b4e9, 0xf0843c, 0x2fc79b, 0xe09bc3, 0xf0e442, 0xe6edf3, 0x7f8cff};
    private static final float[][] DASHES = {{}, {8, 4}, {2, 3}, {9, 3, 2, 3}, {4, 3}};
    private static final float[][] LEVEL_DASHES = {{3, 3}, {10, 4}, {1, 3}, {8, 3, 1, 3}};

    Palette palette() {
        return dark ? Palette.DARK : Palette.LIGHT;
    }

    Color grid() {
        return new Color(dark ? 0x262c36 : 0xe6e9ed);
    }

    Color color(int series) {
        return new Color((dark ? ON_DARK : ON_LIGHT)[series % ON_LIGHT.length]);
    }

    Stroke stroke(int series) {
        return dashed(1.8f, DASHES[series % DASHES.length]);
    }

    Stroke levelStroke(int level) {
        return dashed(1.2f, LEVEL_DASHES[level % LEVEL_DASHES.length]);
    }

    private static Stroke dashed(float width, float[] dashes) {
        return new BasicStroke(
                width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes.length == 0 ? null : dashes, 0);
    }

    Shape mark(int series) {
        float r = (float) (3.2 * scale);
        return switch (series % 6) {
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
