package org.plpexplorer.ui.view.canvas;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.plpexplorer.drawing.Picture;

/** Which part of a picture is on screen, and how large. The picture can never be moved out of sight. */
final class Viewport {
    private static final double SMALLEST = 0.02;
    private static final double LARGEST = 4;
    private static final double MARGIN = 24;

    /** Room below a picture that does not fit, so that its end can be moved out from under the overview map. */
    private static final double BELOW = 150;

    private final DoubleProperty scale = new SimpleDoubleProperty(1);
    private final Runnable changed;
    private double left;
    private double top;
    private double width;
    private double height;
    private double barWidth;
    private double barHeight;
    private double pictureWidth;
    private double pictureHeight;

    Viewport(Runnable changed) {
        this.changed = changed;
    }

    DoubleProperty scaleProperty() {
        return scale;
    }

    double scale() {
        return scale.get();
    }

    void setScreen(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
        pan(0, 0);
    }

    /** The size of the zoom bar, which covers the bottom right corner. */
    void setBar(double newWidth, double newHeight) {
        barWidth = newWidth;
        barHeight = newHeight;
    }

    void setPicture(Picture picture) {
        pictureWidth = picture.width();
        pictureHeight = picture.height();
    }

    /** In the picture's coordinates. */
    Rectangle2D visible() {
        return new Rectangle2D.Double(-left / scale(), -top / scale(), width / scale(), height / scale());
    }

    Point2D toPicture(double x, double y) {
        return new Point2D.Double((x - left) / scale(), (y - top) / scale());
    }

    Point2D toScreen(double x, double y) {
        return new Point2D.Double(x * scale() + left, y * scale() + top);
    }

    /** The scale at which the whole picture just fits. */
    double fittingScale() {
        return Math.min(width / pictureWidth, height / pictureHeight);
    }

    /** The scale at which the whole picture just fits above the zoom bar or beside it. */
    double clearScale() {
        return Math.min(
                fittingScale(), Math.max((height - barHeight) / pictureHeight, (width - barWidth) / pictureWidth));
    }

    void pan(double right, double down) {
        double beside = width - pictureWidth * scale();
        left = Math.max(Math.min(0, beside), Math.min(Math.max(0, beside), left + right));
        double spare = height - pictureHeight * scale();
        top = Math.max(Math.min(0, spare - (overflows() ? BELOW : 0)), Math.min(Math.max(0, spare), top + down));
        changed.run();
    }

    /** Whether some of the picture is off screen, apart from its margin. */
    boolean overflows() {
        return scale() > fittingScale() * 1.02;
    }

    /** Zooms around a point of the screen. */
    void zoom(double to, double x, double y) {
        Point2D fixed = toPicture(x, y);
        scale.set(Math.max(SMALLEST, Math.min(LARGEST, to)));
        Point2D now = toScreen(fixed.getX(), fixed.getY());
        pan(x - now.getX(), y - now.getY());
    }

    void zoom(double to) {
        zoom(to, width / 2, height / 2);
    }

    void centreOn(double x, double y) {
        Point2D now = toScreen(x, y);
        pan(width / 2 - now.getX(), height / 2 - now.getY());
    }

    /** Centres the picture in each direction in which it fits, and moves it from under the zoom bar if there is room. */
    void settle() {
        Rectangle2D visible = visible();
        centreOn(
                pictureWidth <= visible.getWidth() + 1 ? pictureWidth / 2 : visible.getCenterX(),
                pictureHeight <= visible.getHeight() + 1 ? pictureHeight / 2 : visible.getCenterY());
        Point2D end = toScreen(pictureWidth, pictureHeight);
        double right = width - barWidth - end.getX();
        double down = height - barHeight - end.getY();
        if (!overflows() && right < 0 && down < 0) {
            boolean fitsBeside = pictureWidth * scale() <= width - barWidth + 1;
            pan(fitsBeside ? right : 0, fitsBeside ? 0 : down);
        }
    }

    /** Moves as little as brings an area into sight; of a large area, its top left. */
    void bringIntoSight(Rectangle2D area) {
        Point2D from = toScreen(area.getX(), area.getY());
        Point2D to = toScreen(area.getMaxX(), area.getMaxY());
        pan(shift(from.getX(), to.getX(), width), shift(from.getY(), to.getY(), height));
    }

    private static double shift(double from, double to, double size) {
        return Math.max(MARGIN - from, Math.min(0, size - MARGIN - to));
    }
}
