package org.plpexplorer.drawing;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Condition;
import org.plpexplorer.task.Progress;

/** Paints a picture, on the screen and in every export. It skips what is not visible, and text too small to read. */
public final class Painter {
    private static final double SMALLEST_WITH_TEXT = 0.4;

    private final Picture picture;
    private final Pen pen;
    private final Rectangle2D visible;

    private Painter(Picture picture, Pen pen, Rectangle2D visible) {
        this.picture = picture;
        this.pen = pen;
        this.visible = visible;
    }

    /**
     * Paints in the picture's coordinates.
     *
     * @param scale how many pixels a unit of the picture is
     */
    public static void paint(
            Graphics2D graphics, Picture picture, Marks marks, Palette palette, Rectangle2D visible, double scale) {
        paint(new Pen(graphics, palette, marks, Progress.NONE), picture, visible, scale);
    }

    static void paint(Pen pen, Picture picture, Rectangle2D visible, double scale) {
        Painter painter = new Painter(picture, pen, visible);
        boolean detailed = scale >= SMALLEST_WITH_TEXT;
        painter.paintEdges(detailed, scale);
        List<Box> boxes = picture.boxes().stream()
                .filter(box -> box.bounds().intersects(visible))
                .toList();
        for (Box box : boxes) {
            pen.progress.check();
            if (detailed) {
                painter.paint(box);
            } else if (!(box instanceof Box.End)) {
                pen.fill(box.bounds(), pen.palette.border());
            }
            painter.paintRing(box, Math.max(1, 0.7 / scale));
        }
        if (detailed) {
            picture.headings.stream()
                    .filter(heading -> visible.intersects(
                            heading.x(), heading.y() - 10, heading.text().width() + 1, 20))
                    .forEach(heading -> pen.write(heading.text(), heading.x(), heading.y(), pen.palette.text()));
        }
        if (detailed && pen.marks.trail() != null) {
            CardPainter cards = new CardPainter(pen, visible);
            boxes.stream()
                    .filter(CardBox.class::isInstance)
                    .map(CardBox.class::cast)
                    .forEach(cards::paintBadges);
        }
    }

    private void paintEdges(boolean detailed, double scale) {
        List<Picture.Edge> marked = new ArrayList<>();
        for (Picture.Edge edge : picture.edges) {
            pen.progress.check();
            double rise = Math.abs(edge.y2() - edge.y1());
            if (!visible.intersects(
                    Math.min(edge.x1(), edge.x2()) - 1,
                    Math.min(edge.y1(), edge.y2()) - 1,
                    Math.abs(edge.x2() - edge.x1()) + 2,
                    rise + 2)) {
                continue;
            }
            if (colorOf(edge) != null) {
                marked.add(edge);
            } else if (detailed || rise * scale > 3) {
                pen.draw(shape(edge, detailed), pen.palette.edge(), Math.max(1.2, 0.5 / scale));
            }
        }
        marked.forEach(
                edge -> pen.draw(shape(edge, detailed), requireNonNull(colorOf(edge)), Math.max(3, 1.5 / scale)));
    }

    private @Nullable Color colorOf(Picture.Edge edge) {
        Color taken = pen.trailColor(edge.to(), Condition.ANY);
        return taken == null
                        && !pen.marks.emphasised().isEmpty()
                        && pen.marks.emphasised().contains(edge.to())
                ? pen.palette.emphasis()
                : taken;
    }

    private static java.awt.Shape shape(Picture.Edge edge, boolean curved) {
        if (!curved || !edge.curved() || edge.y1() == edge.y2()) {
            return new Line2D.Double(edge.x1(), edge.y1(), edge.x2(), edge.y2());
        }
        double middle = (edge.x1() + edge.x2()) / 2;
        return new CubicCurve2D.Double(
                edge.x1(), edge.y1(), middle + 4, edge.y1(), middle - 4, edge.y2(), edge.x2(), edge.y2());
    }

    private void paint(Box box) {
        if (box instanceof CardBox card) {
            new CardPainter(pen, visible).paint(card);
        } else if (box instanceof TableBox table) {
            new TablePainter(pen, visible).paint(table);
        } else if (box instanceof Box.End leaf) {
            new CardPainter(pen, visible).paint(leaf);
        } else if (box instanceof Box.Fold fold) {
            new CardPainter(pen, visible).paint(fold);
        }
    }

    private void paintRing(Box box, double thickness) {
        Marks marks = pen.marks;
        Trail trail = marks.trail();
        if (trail != null && trail.current().equals(box.address())) {
            pen.draw(
                    Pen.rounded(box.bounds(), 2),
                    trail.finished() ? pen.palette.emphasis() : pen.palette.both(),
                    3 * thickness);
        } else if (marks.selection() != null && marks.selection().address().equals(box.address())) {
            pen.draw(Pen.rounded(box.bounds(), 1.5), pen.palette.accent(), 2 * thickness);
        } else if (marks.emphasised().contains(box.address())) {
            pen.draw(Pen.rounded(box.bounds(), 1.5), pen.palette.emphasis(), 2 * thickness);
        }
    }
}
