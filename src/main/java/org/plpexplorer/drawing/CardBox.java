package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;

/** A branching node: its attribute on top, and below it a row for each value from best to worst. */
public final class CardBox implements Box {
    static final double HEADER = 28;
    static final double ROW = 22;
    static final double FOOT = 4;

    private final NodeAddress.Reached spot;
    private final Rectangle2D bounds;
    final Node.Branch node;
    final Type.Text name;
    final List<Type.Text> labels;

    /** Null if there are no examples at all, so that nothing can be said. */
    final @Nullable Tally evidence;

    CardBox(
            NodeAddress.Reached spot,
            Rectangle2D bounds,
            Node.Branch node,
            MeasuredNames labels,
            @Nullable Tally evidence) {
        this.spot = spot;
        this.bounds = bounds;
        this.node = node;
        this.name = labels.name(node.attribute());
        this.labels = labels.values(node.attribute());
        this.evidence = evidence;
    }

    @Override
    public NodeAddress.Reached spot() {
        return spot;
    }

    @Override
    public Rectangle2D bounds() {
        return bounds;
    }

    public Node.Branch node() {
        return node;
    }

    @Override
    public List<Slot> slots() {
        return IntStream.range(0, node.order().size())
                .mapToObj(rank -> new Slot(0, node.order().valueAt(rank), row(rank)))
                .toList();
    }

    /** Where a click folds the card. */
    public Rectangle2D foldButton() {
        return new Rectangle2D.Double(bounds.getMaxX() - 24, bounds.getY() + 4, 20, 20);
    }

    Rectangle2D row(int rank) {
        return new Rectangle2D.Double(bounds.getX(), bounds.getY() + HEADER + rank * ROW, bounds.getWidth(), ROW);
    }
}
