package org.plpexplorer.drawing;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Scale;

/** Paints the boxes of the full form: cards, leaves and folds. */
record CardPainter(Pen pen, Rectangle2D visible) {
    /** Where a card's values start, after their numbers. */
    static double indent(Node.Branch node) {
        return node.question() instanceof Scale
                ? 10
                : 19 + 7.0 * String.valueOf(node.order().size()).length();
    }

    void paint(CardBox card) {
        Palette palette = pen.palette;
        Rectangle2D box = card.bounds();
        boolean unsupported = Pen.unsupported(card.content.evidence());
        pen.fill(Pen.rounded(box, 0), palette.card());
        if (!unsupported) {
            pen.fill(
                    Pen.rounded(new Rectangle2D.Double(box.getX(), box.getY(), box.getWidth(), 20), 0),
                    palette.header());
            pen.fill(box.getX(), box.getY() + 10, box.getWidth(), CardBox.HEADER - 11, palette.header());
            if (card.content.evidence() != null) {
                pen.evidence(
                        card.content.evidence(),
                        box.getX() + 1,
                        box.getY() + CardBox.HEADER - 3,
                        box.getWidth() - 2,
                        2);
            }
        }
        double middle = box.getY() + CardBox.HEADER / 2 - 1;
        pen.write(card.content.name(), box.getX() + 10, middle, unsupported ? palette.muted() : palette.text());
        if (pen.marks.controls()) {
            pen.sign(card.foldButton().getCenterX(), middle, false, palette.muted());
        }
        if (pen.marks.pinned().contains(card.address())) {
            pen.pin(box.getMaxX() - 29, middle);
        }
        List<GroupLine> lines = card.content.lines();
        int from = (int) Math.max(0, (visible.getY() - box.getY() - CardBox.HEADER) / CardBox.ROW);
        for (int rank = from; rank < lines.size() && card.row(rank).getY() < visible.getMaxY(); rank++) {
            Rectangle2D row = card.row(rank);
            GroupLine line = lines.get(rank);
            Color taken = pen.trailColor(card.address(), line.group());
            if (taken != null) {
                pen.fill(row, palette.tint(taken));
            }
            line.paint(pen, card.address(), 0, row, row.getX() + indent(card.node), unsupported);
            if (card.node.question() instanceof Groups) {
                pen.write(Type.SMALL, String.valueOf(rank + 1), row.getX() + 10, row.getCenterY(), palette.muted());
            }
        }
        card.strip().ifPresent(strip -> strip.paint(pen, card.address(), card.node.order()));
        if (unsupported) {
            pen.write(
                    Type.SMALL,
                    Pen.lack(requireNonNull(card.content.evidence())),
                    box.getX() + 10,
                    box.getMaxY() - CardBox.FOOT - CardBox.REMARK / 2,
                    palette.muted());
        }
        pen.outline(box, unsupported);
    }

    /** The letters go on last, because they stick out over the card's ring and edges. */
    void paintBadges(CardBox card) {
        for (int rank = 0; rank < card.content.lines().size() && !SpreadStrip.showsLetters(card); rank++) {
            Rectangle2D row = card.row(rank);
            pen.badges(card.address(), card.content.lines().get(rank).group(), row.getMaxX() + 3, row.getCenterY());
        }
    }

    void paint(Box.End leaf) {
        Rectangle2D box = leaf.bounds();
        Rectangle2D square = new Rectangle2D.Double(box.getX() + 0.5, box.getCenterY() - 4.5, 9, 9);
        Color taken = pen.trailColor(leaf.address(), Condition.ANY);
        if (taken != null) {
            pen.fill(square, taken);
        }
        pen.draw(square, taken == null ? pen.palette.muted() : taken, 1);
        pen.write(
                Type.SMALL,
                leaf.label(),
                box.getX() + 16,
                box.getCenterY(),
                taken == null ? pen.palette.muted() : pen.palette.text());
    }

    void paint(Box.Fold fold) {
        Rectangle2D box = fold.bounds();
        pen.fill(Pen.rounded(box, 0), pen.palette.header());
        pen.outline(box, false);
        pen.sign(box.getX() + 11, box.getCenterY(), true, pen.palette.accent());
        pen.write(Type.SMALL, fold.label(), box.getX() + 21, box.getCenterY(), pen.palette.text());
    }
}
