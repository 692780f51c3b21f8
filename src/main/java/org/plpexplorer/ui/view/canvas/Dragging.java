package org.plpexplorer.ui.view.canvas;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Palette;

/** A value or a table being dragged among its peers: where it would land, and how that is shown. */
final class Dragging {
    private final TreeCanvas canvas;
    private List<Rectangle2D> peers = List.of();
    private IntConsumer drop = place -> {};
    private boolean pressed;
    private boolean sideways;
    private int from;
    private int to;
    private @Nullable Point2D pointer;

    Dragging(TreeCanvas canvas) {
        this.canvas = canvas;
    }

    /** Whether a mouse button is down on the drawing, when it must not move by itself. */
    boolean pressed() {
        return pressed;
    }

    void press() {
        pressed = true;
        peers = List.of();
        pointer = null;
    }

    /** Takes hold of one of some areas that stand in a row or a column. */
    void grip(List<Rectangle2D> areas, int index, boolean inRow, IntConsumer dropped) {
        peers = areas;
        from = index;
        to = index;
        sideways = inRow;
        drop = dropped;
    }

    /** Follows the pointer, and returns false if nothing is held. */
    boolean moveTo(Point2D point) {
        if (peers.isEmpty()) {
            return false;
        }
        pointer = point;
        to = IntStream.range(0, peers.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> distance(peers.get(i), point)))
                .orElseThrow();
        canvas.repaint();
        return true;
    }

    private static double distance(Rectangle2D area, Point2D point) {
        double across = Math.max(0, Math.max(area.getX() - point.getX(), point.getX() - area.getMaxX()));
        double down = Math.max(0, Math.max(area.getY() - point.getY(), point.getY() - area.getMaxY()));
        return Math.hypot(across, down);
    }

    void release() {
        boolean moved = pointer != null && to != from;
        press();
        pressed = false;
        canvas.repaint();
        if (moved) {
            drop.accept(to);
        }
    }

    void paint(Graphics2D graphics, Palette palette) {
        if (pointer == null) {
            return;
        }
        Rectangle2D held = peers.get(from);
        Rectangle2D target = peers.get(to);
        graphics.setColor(palette.accent());
        graphics.setStroke(new BasicStroke(1.5f));
        graphics.draw(new RoundRectangle2D.Double(
                sideways ? pointer.getX() - held.getWidth() / 2 : held.getX(),
                pointer.getY() - held.getHeight() / 2,
                held.getWidth(),
                held.getHeight(),
                8,
                8));
        if (to != from) {
            graphics.fill(
                    sideways
                            ? new Rectangle2D.Double(
                                    to < from ? target.getX() - 5 : target.getMaxX() + 2,
                                    target.getY() - 2,
                                    3,
                                    target.getHeight() + 4)
                            : new Rectangle2D.Double(
                                    target.getX() - 4,
                                    (to < from ? target.getY() : target.getMaxY()) - 1.5,
                                    target.getWidth() + 8,
                                    3));
        }
    }
}
