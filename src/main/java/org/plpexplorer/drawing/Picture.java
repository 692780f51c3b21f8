package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;

/** A tree laid out: boxes that know their place in the tree, and the edges between them. */
public final class Picture {
    static final double MARGIN = 20;

    private final Tree tree;
    private final List<Box> boxes;
    private final Map<NodeAddress, Box> bySpot = new HashMap<>();
    private final Rectangle2D bounds = new Rectangle2D.Double();
    final List<Edge> edges;
    final List<TableBox.Placed> headings;

    /** A line to a box: a curve from its value's row, or else straight. */
    record Edge(double x1, double y1, double x2, double y2, NodeAddress to, boolean curved) {}

    Picture(Tree tree, List<Box> boxes, List<Edge> edges, List<TableBox.Placed> headings) {
        this.tree = tree;
        this.boxes = Collections.unmodifiableList(boxes);
        this.edges = edges;
        this.headings = headings;
        for (Box box : boxes) {
            bySpot.put(box.address(), box);
            bounds.add(box.bounds().getMaxX() + MARGIN, box.bounds().getMaxY() + MARGIN);
        }
        headings.forEach(heading -> bounds.add(heading.x() + heading.text().width() + MARGIN, heading.y() + MARGIN));
    }

    /** With scores on the leaves in the place of their tiers, if there are any. They are listed best leaf first. */
    public Picture withScores(List<Double> scores) {
        return scores.isEmpty()
                ? this
                : new Picture(
                        tree,
                        boxes.stream()
                                .map(box -> box instanceof Box.End leaf
                                                && !leaf.label().equals(TreeLayout.CANNOT_OCCUR)
                                        ? new Box.End(
                                                leaf.address(),
                                                leaf.bounds(),
                                                leaf.above(),
                                                String.format(Locale.US, "%.2f", scores.get((int) leaf.above())))
                                        : box)
                                .toList(),
                        edges,
                        headings);
    }

    public Tree tree() {
        return tree;
    }

    /** In reading order: a node before its subtrees, and the best subtree first. */
    public List<Box> boxes() {
        return boxes;
    }

    public double width() {
        return bounds.getWidth();
    }

    public double height() {
        return bounds.getHeight();
    }

    public Optional<Box> boxOf(NodeAddress spot) {
        return Optional.ofNullable(bySpot.get(spot));
    }

    public Optional<Box> boxAt(double x, double y) {
        return boxes.stream().filter(box -> box.bounds().contains(x, y)).findFirst();
    }
}
