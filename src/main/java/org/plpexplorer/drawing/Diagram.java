package org.plpexplorer.drawing;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.plpexplorer.task.Progress;

/** A picture that is laid out for a width and read from the top, with parts that can be pointed at. */
public interface Diagram extends Drawable {
    /**
     * A part of the picture.
     *
     * @param words what it shows, for those who cannot see it
     * @param acts whether choosing it does something
     */
    record Spot(Rectangle2D area, String words, boolean acts) {}

    /** In reading order. */
    List<Spot> spots();

    /** What the picture says at a point beyond what is written there, or the empty string. */
    default String readingAt(double x, double y) {
        return spots().stream()
                .filter(spot -> spot.area().contains(x, y))
                .map(Spot::words)
                .findFirst()
                .orElse("");
    }

    /** Paints what lies between two heights, without the background. */
    void paint(Graphics2D graphics, double from, double to);

    Palette palette();

    @Override
    default void paint(Graphics2D graphics, Progress progress) {
        progress.check();
        graphics.setColor(palette().page());
        graphics.fill(new Rectangle2D.Double(0, 0, width(), height()));
        paint(graphics, 0, height());
    }
}
