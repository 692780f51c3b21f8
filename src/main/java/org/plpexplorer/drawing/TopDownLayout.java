package org.plpexplorer.drawing;

import static java.util.Objects.requireNonNull;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Scale;

/** Rearranges the boxes of a sideways picture from the top down. Each subtree gets a column of its own. */
final class TopDownLayout {
    private static final double GAP = 12;
    private static final double EDGE_HEIGHT = 40;
    private static final double LABEL_HEIGHT = 18;

    private final Picture sideways;
    private final MeasuredNames labels;
    private final Map<NodeAddress, Double> widths = new HashMap<>();
    private final List<Double> levelHeights = new ArrayList<>();
    private final List<Box> boxes = new ArrayList<>();
    private final List<Picture.Edge> edges = new ArrayList<>();
    private final List<TableBox.Placed> headings = new ArrayList<>();

    private TopDownLayout(Picture sideways) {
        this.sideways = sideways;
        this.labels = new MeasuredNames(sideways.tree().domain());
    }

    static Picture of(Picture sideways) {
        TopDownLayout layout = new TopDownLayout(sideways);
        Box root = sideways.boxes().get(0);
        layout.measure(root, 0, 0);
        layout.place(root, Picture.MARGIN, Picture.MARGIN, 0);
        return new Picture(sideways.tree(), layout.boxes, layout.edges, layout.headings);
    }

    private List<Box> children(Box box) {
        if (!(box instanceof CardBox card)) {
            return List.of();
        }
        return card.node
                .order()
                .values()
                .mapToObj(value -> sideways.boxOf(
                                new NodeAddress.Reached(card.address().path().and(card.node.question(), value)))
                        .orElseThrow())
                .toList();
    }

    /** The value that leads to a child, which is written above it. */
    private Type.Text label(Box parent, int rank) {
        CardBox card = (CardBox) parent;
        return labels.small(
                card.node.question() instanceof Scale
                        ? "if equal"
                        : labels.group(card.node.question(), card.node.order().valueAt(rank))
                                .string());
    }

    private double measure(Box box, double labelWidth, int depth) {
        if (depth == levelHeights.size()) {
            levelHeights.add(0.0);
        }
        levelHeights.set(depth, Math.max(levelHeights.get(depth), box.bounds().getHeight()));
        List<Box> children = children(box);
        double below = 0;
        for (int rank = 0; rank < children.size(); rank++) {
            below += measure(children.get(rank), label(box, rank).width(), depth + 1);
        }
        double width =
                Math.max(below, Math.ceil(Math.max(labelWidth, box.bounds().getWidth())) + GAP);
        widths.put(box.address(), width);
        return width;
    }

    private double widthOf(Box box) {
        return requireNonNull(widths.get(box.address()));
    }

    private void place(Box box, double left, double top, int depth) {
        Rectangle2D old = box.bounds();
        Rectangle2D bounds = new Rectangle2D.Double(
                Math.rint(left + (widthOf(box) - old.getWidth()) / 2), top, old.getWidth(), old.getHeight());
        boxes.add(
                box instanceof CardBox card
                        ? new CardBox(card.address(), bounds, card.node, card.content)
                        : box instanceof Box.End leaf
                                ? new Box.End(leaf.address(), bounds, leaf.above(), leaf.label())
                                : new Box.Fold(((Box.Fold) box).address(), bounds, ((Box.Fold) box).label()));
        List<Box> children = children(box);
        double x = left
                + (widthOf(box) - children.stream().mapToDouble(this::widthOf).sum()) / 2;
        double labelTop = top + levelHeights.get(depth) + EDGE_HEIGHT;
        for (int rank = 0; rank < children.size(); rank++) {
            Box child = children.get(rank);
            double middle = x + widthOf(child) / 2;
            edges.add(new Picture.Edge(
                    bounds.getX() + bounds.getWidth() * (rank + 0.5) / children.size(),
                    bounds.getMaxY(),
                    middle,
                    labelTop,
                    child.address(),
                    false));
            headings.add(new TableBox.Placed(
                    label(box, rank), middle - label(box, rank).width() / 2, labelTop + LABEL_HEIGHT / 2 - 1));
            place(child, x, labelTop + LABEL_HEIGHT, depth + 1);
            x += widthOf(child);
        }
    }
}
