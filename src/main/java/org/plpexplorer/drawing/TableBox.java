package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;

/** A node of a chain: its attribute, and beside it a line for each row of its table. */
public final class TableBox implements Box {
    private final Rectangle2D bounds;
    final Node.Chain link;
    final int number;
    final Type.Text name;
    final double nameWidth;
    final List<Type.Text> labels;
    final List<Line> lines;

    /** Text that belongs to no row: the parents' names, and the remark on missing rows. */
    final List<Placed> remarks;

    /** Text at a position, where y is the middle of the line. */
    record Placed(Type.Text text, double x, double y) {}

    /** One row: its condition, its values as chips, and its evidence if there are examples. */
    record Line(
            double top,
            double bottom,
            List<Placed> condition,
            List<Slot> chips,
            @Nullable Tally evidence) {}

    TableBox(
            Rectangle2D bounds,
            Node.Chain link,
            int number,
            double nameWidth,
            MeasuredNames labels,
            List<Line> lines,
            List<Placed> remarks) {
        this.bounds = bounds;
        this.link = link;
        this.number = number;
        this.name = labels.name(link.attribute());
        this.nameWidth = nameWidth;
        this.labels = labels.values(link.attribute());
        this.lines = lines;
        this.remarks = remarks;
    }

    @Override
    public NodeAddress.Tabled spot() {
        return new NodeAddress.Tabled(link.attribute());
    }

    @Override
    public Rectangle2D bounds() {
        return bounds;
    }

    public Node.Chain link() {
        return link;
    }

    @Override
    public List<Slot> slots() {
        return lines.stream().flatMap(line -> line.chips().stream()).toList();
    }

    /** The row of the table that is drawn at a height, or the nearest. */
    public int rowAt(double y) {
        return (int) Math.min(
                lines.size() - 1,
                lines.stream().filter(line -> line.bottom() < y).count());
    }
}
