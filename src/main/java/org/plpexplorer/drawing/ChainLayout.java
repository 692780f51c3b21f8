package org.plpexplorer.drawing;

import static java.util.Objects.requireNonNull;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Tally;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;

/** Lays out tables one below the other, the most important first, each attribute beside its rows. */
public final class ChainLayout {
    static final double CHIP_GAP = 18;
    private static final double CHIP_HEIGHT = 22;
    private static final double LINE = 28;
    private static final double PAD = 3;
    private static final double TABLE_GAP = 10;
    private static final double WRAP_WIDTH = 480;
    private static final double EVIDENCE_WIDTH = 128;

    private final Tree tree;
    private final @Nullable Evidence evidence;
    private final MeasuredNames labels;
    private double right;

    private ChainLayout(Tree tree, @Nullable Evidence evidence, MeasuredNames labels) {
        this.tree = tree;
        this.evidence = evidence;
        this.labels = labels;
    }

    /** The picture of a tree that {@linkplain Tree#isCollapsed is collapsed}. */
    public static Picture of(Tree collapsed, @Nullable Evidence evidence) {
        if (collapsed.tables().isEmpty()) {
            return TreeLayout.of(collapsed, Folding.NONE, evidence);
        }
        return new ChainLayout(collapsed, evidence, new MeasuredNames(collapsed.domain())).place();
    }

    private Picture place() {
        List<Node.Chain> links = tree.tables();
        List<NodeAddress.Tabled> addresses = tree.tableAddresses();
        double nameWidth = Math.ceil(links.stream()
                        .mapToDouble(link -> labels.name(link.attribute()).width())
                        .max()
                        .orElse(0))
                + 60;
        List<TableBox.Draft> drafts = new ArrayList<>();
        double y = Picture.MARGIN;
        double widest = 0;
        for (int place = 0; place < links.size(); place++) {
            List<TableBox.Line> lines = new ArrayList<>();
            List<TableBox.Placed> remarks = new ArrayList<>();
            right = 0;
            double bottom =
                    fill(links.get(place), place, Picture.MARGIN + nameWidth + 12, y + PAD, lines, remarks) + PAD;
            drafts.add(new TableBox.Draft(addresses.get(place), links.get(place), y, bottom, lines, remarks));
            y = bottom + TABLE_GAP;
            widest = Math.max(
                    widest, Math.ceil(right) + (hasStrip(links.get(place)) ? SpreadStrip.WIDTH + CHIP_GAP : 0));
        }
        double width = widest - Picture.MARGIN + (evidence != null && evidence.hasExamples() ? EVIDENCE_WIDTH : 12);
        List<Box> boxes = new ArrayList<>();
        List<Picture.Edge> edges = new ArrayList<>();
        for (int i = 0; i < drafts.size(); i++) {
            TableBox.Draft draft = drafts.get(i);
            boxes.add(new TableBox(
                    draft, width, i + 1, nameWidth, labels.name(draft.link().attribute()), strip(draft, widest)));
            if (i > 0) {
                double x = Picture.MARGIN + nameWidth / 2;
                edges.add(new Picture.Edge(x, draft.top() - TABLE_GAP, x, draft.top(), draft.address(), false));
            }
        }
        return new Picture(tree, boxes, edges, List.of());
    }

    private boolean hasStrip(Node.Chain link) {
        return evidence != null && tree.domain().get(link.attribute()).isNumeric();
    }

    private @Nullable SpreadStrip strip(TableBox.Draft draft, double end) {
        Rectangle2D area = new Rectangle2D.Double(
                end - SpreadStrip.WIDTH, draft.lines().get(0).top() + PAD, SpreadStrip.WIDTH, SpreadStrip.HEIGHT);
        return hasStrip(draft.link())
                ? SpreadStrip.of(
                        area,
                        draft.link().question(),
                        requireNonNull(evidence)
                                .spread(draft.address(), draft.link().attribute()))
                : null;
    }

    /** Places one table's contents, and returns where they end. */
    private double fill(
            Node.Chain link,
            int place,
            double left,
            double top,
            List<TableBox.Line> lines,
            List<TableBox.Placed> remarks) {
        List<Question> parents = link.table().parents();
        double[] columns = new double[parents.size() + 1];
        columns[0] = left;
        for (int i = 0; i < parents.size(); i++) {
            Question parent = parents.get(i);
            Type.Text heading = labels.small((i == 0 ? "if " : "and ")
                    + labels.name(parents.get(i).attribute()).string());
            remarks.add(new TableBox.Placed(heading, columns[i], top + 11));
            double widest = link.table().rows().stream()
                    .mapToInt(row -> row.when().groupOf(parent))
                    .filter(group -> group != Condition.ANY)
                    .distinct()
                    .mapToDouble(group -> labels.condition(parent, group).width())
                    .max()
                    .orElse(0);
            columns[i + 1] = columns[i] + Math.ceil(Math.max(heading.width(), widest)) + 16;
        }
        double y = parents.isEmpty() ? top : top + 18;
        for (int index = 0; index < link.table().rows().size(); index++) {
            Cpt.Row row = link.table().rows().get(index);
            List<TableBox.Placed> condition = new ArrayList<>();
            for (int i = 0; i < parents.size(); i++) {
                int value = row.when().groupOf(parents.get(i));
                condition.add(new TableBox.Placed(
                        value == Condition.ANY ? labels.small("any") : labels.condition(parents.get(i), value),
                        columns[i],
                        y + LINE / 2));
            }
            List<TableBox.Chip> chips = chips(link.preference(index), columns[parents.size()], y);
            double bottom = chips.get(chips.size() - 1).area().getCenterY() + LINE / 2;
            Tally tally =
                    evidence == null || !evidence.hasExamples() ? null : evidence.telling(evidence.of(place, index));
            lines.add(new TableBox.Line(
                    y, bottom, condition, chips, tally, evidence == null || tally == null ? 0 : evidence.share(tally)));
            y = bottom;
        }
        if (!link.table().covers(Condition.ALWAYS)) {
            Type.Text remark = labels.small("otherwise this is skipped");
            remarks.add(new TableBox.Placed(remark, left, y + 8));
            right = Math.max(right, left + remark.width());
            y += 20;
        }
        return y;
    }

    private List<TableBox.Chip> chips(LocalPreference preference, double left, double top) {
        List<TableBox.Chip> chips = new ArrayList<>();
        double x = left;
        double y = top + (LINE - CHIP_HEIGHT) / 2;
        for (GroupLine line : GroupLine.inOrder(preference, labels)) {
            double width = line.width() + 2 * TableBox.Chip.PAD;
            if (x > left && x + width > left + WRAP_WIDTH) {
                x = left;
                y += LINE;
            }
            chips.add(new TableBox.Chip(line, new Rectangle2D.Double(x, y, width, CHIP_HEIGHT)));
            right = Math.max(right, x + width);
            x += width + CHIP_GAP;
        }
        return chips;
    }
}
