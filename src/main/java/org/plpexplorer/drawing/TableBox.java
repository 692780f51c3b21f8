package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;

/** A node of a chain: its attribute, and beside it a line for each row of its table. */
public final class TableBox implements Box {
    private final NodeAddress.Tabled address;
    private final Rectangle2D bounds;
    private final @Nullable SpreadStrip strip;
    final Node.Chain link;
    final int number;
    final Type.Text name;
    final double nameWidth;
    final List<Line> lines;

    /** Text that belongs to no row: the parents' names, and the remark on missing rows. */
    final List<Placed> remarks;

    /** Text at a position, where y is the middle of the line. */
    record Placed(Type.Text text, double x, double y) {}

    /** One group, in a frame. */
    record Chip(GroupLine line, Rectangle2D area) {
        static final double PAD = 8;
    }

    /**
     * One row: its condition, its groups as chips, and its evidence if there are examples.
     *
     * @param share how many of all comparisons it decides
     */
    record Line(
            double top,
            double bottom,
            List<Placed> condition,
            List<Chip> chips,
            @Nullable Tally evidence,
            double share) {}

    /** All of a table but the width, which is that of the widest. */
    record Draft(
            NodeAddress.Tabled address,
            Node.Chain link,
            double top,
            double bottom,
            List<Line> lines,
            List<Placed> remarks) {}

    TableBox(Draft draft, double width, int number, double nameWidth, Type.Text name, @Nullable SpreadStrip strip) {
        this.address = draft.address();
        this.bounds = new Rectangle2D.Double(Picture.MARGIN, draft.top(), width, draft.bottom() - draft.top());
        this.link = draft.link();
        this.number = number;
        this.name = name;
        this.nameWidth = nameWidth;
        this.lines = draft.lines();
        this.remarks = draft.remarks();
        this.strip = strip;
    }

    @Override
    public NodeAddress.Tabled address() {
        return address;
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
        return IntStream.range(0, lines.size())
                .boxed()
                .flatMap(row -> lines.get(row).chips().stream()
                        .flatMap(chip ->
                                chip.line().slots(row, chip.area(), chip.area().getX() + Chip.PAD).stream()))
                .toList();
    }

    @Override
    public Optional<SpreadStrip> strip() {
        return Optional.ofNullable(strip);
    }

    /** The row of the table that is drawn at a height, or the nearest. */
    public int rowAt(double y) {
        return (int) Math.min(
                lines.size() - 1,
                lines.stream().filter(line -> line.bottom() < y).count());
    }
}
