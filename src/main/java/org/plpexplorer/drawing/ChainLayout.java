package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;

/** Lays out tables one below the other, the most important first, each attribute beside its rows. */
public final class ChainLayout {
    static final double CHIP_GAP = 18;
    private static final double CHIP_HEIGHT = 22;
    private static final double LINE = 28;
    private static final double PAD = 3;
    private static final double TABLE_GAP = 10;
    private static final double WRAP_WIDTH = 620;
    private static final double EVIDENCE_WIDTH = 96;

    private final Tree tree;
    private final @Nullable Evidence evidence;
    private final MeasuredNames labels;
    private double right;

    ChainLayout(Tree tree, @Nullable Evidence evidence, MeasuredNames labels) {
        this.tree = tree;
        this.evidence = evidence;
        this.labels = labels;
    }

    /** The picture of a tree that {@linkplain Tree#isCollapsed is collapsed}. */
    public static Picture of(Tree collapsed, @Nullable Evidence evidence) {
        if (collapsed.tables().isEmpty()) {
            return TreeLayout.of(collapsed, Folding.NONE, evidence);
        }
        List<Box> boxes = new ArrayList<>();
        List<Picture.Edge> edges = new ArrayList<>();
        new ChainLayout(collapsed, evidence, new MeasuredNames(collapsed.domain())).place(Picture.MARGIN, boxes, edges);
        return new Picture(collapsed, boxes, edges, List.of());
    }

    /** Puts a compact tree's plain order below its exceptions, which suits a window and a page better than beside them. */
    void placePlainOrder(double below, List<Box> boxes, List<Picture.Edge> edges, List<TableBox.Placed> headings) {
        if (!tree.plainOrder().isEmpty()) {
            headings.add(new TableBox.Placed(
                    Type.BOLD.of("Then, in every branch, the plain order:"), Picture.MARGIN, below + 22));
            place(below + 40, boxes, edges);
        }
    }

    private void place(double top, List<Box> boxes, List<Picture.Edge> edges) {
        record Draft(
                Node.Chain link, double top, double bottom, List<TableBox.Line> lines, List<TableBox.Placed> remarks) {}
        List<Node.Chain> links = tree.tables();
        double nameWidth = Math.ceil(links.stream()
                        .mapToDouble(link -> labels.name(link.attribute()).width())
                        .max()
                        .orElse(0))
                + 60;
        List<Draft> drafts = new ArrayList<>();
        double y = top;
        for (Node.Chain link : links) {
            List<TableBox.Line> lines = new ArrayList<>();
            List<TableBox.Placed> remarks = new ArrayList<>();
            double bottom = fill(link, Picture.MARGIN + nameWidth + 12, y + PAD, lines, remarks) + PAD;
            drafts.add(new Draft(link, y, bottom, lines, remarks));
            y = bottom + TABLE_GAP;
        }
        double width = Math.ceil(right) - Picture.MARGIN + (evidence == null ? 12 : EVIDENCE_WIDTH);
        for (int i = 0; i < drafts.size(); i++) {
            Draft draft = drafts.get(i);
            Rectangle2D bounds =
                    new Rectangle2D.Double(Picture.MARGIN, draft.top(), width, draft.bottom() - draft.top());
            TableBox box = new TableBox(bounds, draft.link(), i + 1, nameWidth, labels, draft.lines(), draft.remarks());
            boxes.add(box);
            if (i > 0) {
                double x = Picture.MARGIN + nameWidth / 2;
                edges.add(new Picture.Edge(x, draft.top() - TABLE_GAP, x, draft.top(), box.spot(), false));
            }
        }
    }

    /** Places one table's contents, and returns where they end. */
    private double fill(
            Node.Chain link, double left, double top, List<TableBox.Line> lines, List<TableBox.Placed> remarks) {
        List<Integer> parents = link.table().parents();
        double[] columns = new double[parents.size() + 1];
        columns[0] = left;
        for (int i = 0; i < parents.size(); i++) {
            Type.Text heading = labels.small(
                    (i == 0 ? "if " : "and ") + labels.name(parents.get(i)).string());
            remarks.add(new TableBox.Placed(heading, columns[i], top + 11));
            double widest = labels.values(parents.get(i)).stream()
                    .mapToDouble(Type.Text::width)
                    .max()
                    .orElse(0);
            columns[i + 1] = columns[i] + Math.ceil(Math.max(heading.width(), widest)) + 16;
        }
        double y = parents.isEmpty() ? top : top + 18;
        for (int index = 0; index < link.table().rows().size(); index++) {
            Cpt.Row row = link.table().rows().get(index);
            List<TableBox.Placed> condition = new ArrayList<>();
            for (int i = 0; i < parents.size(); i++) {
                int value = row.when().valueOf(parents.get(i));
                condition.add(new TableBox.Placed(
                        value == Condition.ANY
                                ? labels.small("any")
                                : labels.values(parents.get(i)).get(value),
                        columns[i],
                        y + LINE / 2));
            }
            List<Box.Slot> chips = chips(link.attribute(), index, row.order(), columns[parents.size()], y);
            double bottom = chips.get(chips.size() - 1).area().getCenterY() + LINE / 2;
            lines.add(
                    new TableBox.Line(y, bottom, condition, chips, evidence == null ? null : evidence.of(link, index)));
            y = bottom;
        }
        if (!link.table().covers(Condition.ALWAYS, tree.domain())) {
            Type.Text remark = labels.small("otherwise it does not matter");
            remarks.add(new TableBox.Placed(remark, left, y + 8));
            right = Math.max(right, left + remark.width());
            y += 20;
        }
        return y;
    }

    private List<Box.Slot> chips(int attribute, int row, Order order, double left, double top) {
        List<Box.Slot> chips = new ArrayList<>();
        double x = left;
        double y = top + (LINE - CHIP_HEIGHT) / 2;
        for (int value : order.values().toArray()) {
            double width = Math.ceil(labels.values(attribute).get(value).width()) + 16;
            if (x > left && x + width > left + WRAP_WIDTH) {
                x = left;
                y += LINE;
            }
            chips.add(new Box.Slot(row, value, new Rectangle2D.Double(x, y, width, CHIP_HEIGHT)));
            right = Math.max(right, x + width);
            x += width + CHIP_GAP;
        }
        return chips;
    }
}
