package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Tally;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;

/** A branching node: its attribute on top, below it a row for each group from best to worst, and last the spread of a number. */
public final class CardBox implements Box {
    static final double HEADER = 28;
    static final double ROW = 22;
    static final double FOOT = 4;
    static final double REMARK = 16;

    private final NodeAddress.Reached address;
    private final Rectangle2D bounds;
    final Node.Branch node;
    final Content content;

    /**
     * What a card shows, wherever it is.
     *
     * @param evidence null if there are no examples at all, so that nothing can be said
     */
    record Content(
            Type.Text name,
            List<GroupLine> lines,
            @Nullable Tally evidence,
            @Nullable SpreadStrip strip) {
        static Content of(
                Condition path, Node.Branch node, MeasuredNames names, @Nullable Evidence evidence, boolean numeric) {
            return new Content(
                    names.name(node.attribute()),
                    GroupLine.inOrder(node.preference(), names),
                    evidence == null || !evidence.hasExamples() ? null : evidence.telling(evidence.of(path, node)),
                    evidence == null || !numeric
                            ? null
                            : SpreadStrip.of(
                                    new Rectangle2D.Double(),
                                    node.question(),
                                    evidence.spread(new NodeAddress.Reached(path), node.attribute())));
        }

        double height() {
            return HEADER
                    + lines.size() * ROW
                    + (strip == null ? 0 : SpreadStrip.HEIGHT + FOOT)
                    + (Pen.unsupported(evidence) ? REMARK : 0)
                    + FOOT;
        }
    }

    CardBox(NodeAddress.Reached address, Rectangle2D bounds, Node.Branch node, Content content) {
        this.address = address;
        this.bounds = bounds;
        this.node = node;
        this.content = content;
    }

    @Override
    public NodeAddress.Reached address() {
        return address;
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
        return IntStream.range(0, content.lines().size())
                .mapToObj(
                        rank -> content.lines().get(rank).slots(0, row(rank), bounds.getX() + CardPainter.indent(node)))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Optional<SpreadStrip> strip() {
        return Optional.ofNullable(content.strip())
                .map(strip -> strip.at(new Rectangle2D.Double(
                        bounds.getX() + 10,
                        row(content.lines().size()).getY() + 2,
                        bounds.getWidth() - 20,
                        SpreadStrip.HEIGHT)));
    }

    /** Where a click folds the card. */
    public Rectangle2D foldButton() {
        return new Rectangle2D.Double(bounds.getMaxX() - 24, bounds.getY() + 4, 20, 20);
    }

    Rectangle2D row(int rank) {
        return new Rectangle2D.Double(bounds.getX(), bounds.getY() + HEADER + rank * ROW, bounds.getWidth(), ROW);
    }
}
