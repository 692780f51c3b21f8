package org.plpexplorer.ui.view.canvas;

import static java.util.Objects.requireNonNull;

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

/** A value or a table being dragged among its peers: into a gap between them, or onto one to tie with it. */
final class Rearranging implements Gesture {
    /** The share of a peer at each end that still counts as the gap beside it. */
    private static final double EDGE = 0.25;

    private static final double WIDEST_EDGE = 8;
    private static final int NOWHERE = -1;

    private final List<Rectangle2D> peers;
    private final Rectangle2D held;
    private final int from;
    private final boolean sideways;
    private final IntConsumer intoGap;
    private final @Nullable IntConsumer onto;
    private Point2D pointer;
    private int gap = NOWHERE;
    private int tied = NOWHERE;

    /**
     * @param peers areas that stand in a row or a column. What is held is one of them, or a part of one.
     * @param intoGap is given the gap, of which 0 is before the first peer
     * @param onto is given the peer; null if nothing can tie
     */
    Rearranging(
            List<Rectangle2D> peers,
            Rectangle2D held,
            boolean sideways,
            IntConsumer intoGap,
            @Nullable IntConsumer onto) {
        this.peers = peers;
        this.held = held;
        this.pointer = new Point2D.Double(held.getCenterX(), held.getCenterY());
        this.from = nearest(pointer);
        this.sideways = sideways;
        this.intoGap = intoGap;
        this.onto = onto;
    }

    private int nearest(Point2D point) {
        return IntStream.range(0, peers.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> distance(peers.get(i), point)))
                .orElseThrow();
    }

    private static double distance(Rectangle2D area, Point2D point) {
        double across = Math.max(0, Math.max(area.getX() - point.getX(), point.getX() - area.getMaxX()));
        double down = Math.max(0, Math.max(area.getY() - point.getY(), point.getY() - area.getMaxY()));
        return Math.hypot(across, down);
    }

    @Override
    public void moveTo(Point2D point) {
        pointer = point;
        int peer = nearest(point);
        Rectangle2D area = peers.get(peer);
        double length = sideways ? area.getWidth() : area.getHeight();
        double along = sideways ? point.getX() - area.getX() : point.getY() - area.getY();
        double edge = Math.min(WIDEST_EDGE, EDGE * length);
        boolean inside = onto != null && area.contains(point) && along > edge && along < length - edge;
        // Dropped right beside its own place, a tied value leaves its group, while a value that is alone stays put.
        boolean alone = held.equals(peers.get(from));
        int beside = onto == null ? peer + (peer > from ? 1 : 0) : peer + (along > length / 2 ? 1 : 0);
        tied = inside && peer != from ? peer : NOWHERE;
        gap = inside || (alone && (beside == from || beside == from + 1)) ? NOWHERE : beside;
    }

    @Override
    public void drop() {
        if (tied != NOWHERE) {
            requireNonNull(onto).accept(tied);
        } else if (gap != NOWHERE) {
            intoGap.accept(gap);
        }
    }

    @Override
    public void paint(Graphics2D graphics, Palette palette) {
        graphics.setColor(palette.accent());
        graphics.setStroke(new BasicStroke(tied == NOWHERE ? 1.5f : 3));
        if (tied != NOWHERE) {
            Rectangle2D target = peers.get(tied);
            graphics.draw(new RoundRectangle2D.Double(
                    target.getX() - 2, target.getY() - 2, target.getWidth() + 4, target.getHeight() + 4, 12, 12));
            return;
        }
        graphics.draw(new RoundRectangle2D.Double(
                sideways ? pointer.getX() - held.getWidth() / 2 : held.getX(),
                pointer.getY() - held.getHeight() / 2,
                held.getWidth(),
                held.getHeight(),
                8,
                8));
        if (gap != NOWHERE) {
            int peer = nearest(pointer);
            Rectangle2D target = peers.get(peer);
            graphics.fill(
                    sideways
                            ? new Rectangle2D.Double(
                                    gap == peer ? target.getX() - 5 : target.getMaxX() + 2,
                                    target.getY() - 2,
                                    3,
                                    target.getHeight() + 4)
                            : new Rectangle2D.Double(
                                    target.getX() - 4,
                                    (gap == peer ? target.getY() : target.getMaxY()) - 1.5,
                                    target.getWidth() + 8,
                                    3));
        }
    }
}
