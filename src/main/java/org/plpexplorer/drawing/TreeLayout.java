package org.plpexplorer.drawing;

import static java.util.Objects.requireNonNull;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Extents;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/**
 * Lays out the full form of a tree from left to right, expanding chains only as far as they are unfolded. Each subtree
 * gets a horizontal band of its own, so nothing overlaps and outcomes run from best at the top to worst at the bottom.
 */
public final class TreeLayout {
    /** The most cards, leaves and folds in one picture. */
    public static final int MAX_BOXES = 300_000;

    static final String CANNOT_OCCUR = "cannot occur";

    private static final double COLUMN_GAP = 46;
    private static final double CARD_GAP = 10;
    private static final double STUB_HEIGHT = 18;
    private static final double MOST_TIERS_NAMED = 1e9;

    private final Tree tree;
    private final Folding folding;
    private final @Nullable Evidence evidence;
    private final MeasuredNames labels;
    private final Extents extents;
    private final List<Double> columnWidths = new ArrayList<>();
    private final List<Box> boxes = new ArrayList<>();
    private final List<Picture.Edge> edges = new ArrayList<>();
    private double tiersAbove;
    private double impossible;
    private int count;

    /** A subtree's band before it has a position. The offsets are from the top of the band. */
    private record Band(
            Condition path,
            Node node,
            CardBox.@Nullable Content content,
            double above,
            String label,
            double height,
            double boxTop,
            double childrenTop,
            List<Band> children) {
        double entry() {
            return boxTop + (children.isEmpty() ? STUB_HEIGHT : CardBox.HEADER) / 2;
        }
    }

    private TreeLayout(Tree tree, Folding folding, @Nullable Evidence evidence) {
        this.tree = tree;
        this.folding = folding;
        this.evidence = evidence;
        this.labels = new MeasuredNames(tree.domain());
        this.extents = new Extents();
    }

    static Picture of(Tree tree, Folding folding, @Nullable Evidence evidence) {
        return new TreeLayout(tree, folding, evidence).picture();
    }

    /** How many levels of cards can be unfolded within {@link #MAX_BOXES}; all of them is {@link Integer#MAX_VALUE}. */
    public static int deepestDrawable(Tree tree) {
        Extents.Extent whole = new Extents().of(tree.root());
        if (whole.nodes() + whole.leaves() <= MAX_BOXES) {
            return Integer.MAX_VALUE;
        }
        List<Node> level = List.of(tree.root());
        long boxes = 1;
        for (int depth = 0; ; depth++) {
            List<Node> next = new ArrayList<>();
            for (Node node : level) {
                if (node.opened() instanceof Node.Branch branch) {
                    next.addAll(branch.children());
                }
                if (boxes + next.size() > MAX_BOXES) {
                    return depth;
                }
            }
            boxes += next.size();
            level = next;
        }
    }

    private Picture picture() {
        Band root = measure(tree.root(), Condition.ALWAYS);
        place(root, Picture.MARGIN, Picture.MARGIN);
        return new Picture(tree, boxes, edges, List.of());
    }

    private Band measure(Node collapsed, Condition path) {
        if (++count > MAX_BOXES) {
            throw new BadInputException(
                    "Unfolded, this tree has more than %s boxes, which is too many to draw. Limit the depth, or use the collapsed view."
                            .formatted(Words.number(MAX_BOXES)));
        }
        if (!path.isAlways() && !path.parent().allows(path.lastQuestion(), path.lastGroup())) {
            double leaves = extents.of(collapsed).leaves();
            impossible += leaves;
            tiersAbove += leaves;
            return stub(path, Node.LEAF, CANNOT_OCCUR);
        }
        if (!(collapsed.opened() instanceof Node.Branch node)) {
            tiersAbove++;
            return stub(path, Node.LEAF, leafLabel(path));
        }
        if (!folding.isOpen(path)) {
            Extents.Extent hidden = extents.of(collapsed);
            tiersAbove += hidden.leaves();
            String more = hidden.nodes() > MOST_TIERS_NAMED
                    ? " and over a billion more"
                    : " and " + Words.number(hidden.nodes() - 1) + " more";
            return stub(path, node, labels.name(node.attribute()).string() + (hidden.nodes() > 1 ? more : ""));
        }
        CardBox.Content content = CardBox.Content.of(
                path,
                node,
                labels,
                evidence,
                tree.domain().get(node.attribute()).isNumeric());
        double widest =
                content.lines().stream().mapToDouble(GroupLine::width).max().orElse(0);
        widen(
                path.size(),
                Math.max(
                        96,
                        Math.max(labels.name(node.attribute()).width() + 50, widest + CardPainter.indent(node) + 12)));
        List<Band> children = new ArrayList<>();
        node.order()
                .values()
                .forEach(value -> children.add(measure(node.child(value), path.and(node.question(), value))));

        double stack = children.stream().mapToDouble(Band::height).sum();
        Band last = children.get(children.size() - 1);
        double middle = (children.get(0).entry() + stack - last.height() + last.entry()) / 2;
        double cardTop = middle - CardBox.HEADER - children.size() * CardBox.ROW / 2;
        double top = Math.min(0, cardTop - CARD_GAP / 2);
        double bottom = Math.max(stack, cardTop + content.height() + CARD_GAP / 2);
        return new Band(path, node, content, 0, "", bottom - top, cardTop - top, -top, children);
    }

    private String leafLabel(Condition path) {

        return path.isAlways()
                ? "Everything is equally good"
                : tiersAbove < MOST_TIERS_NAMED ? Words.ordinal((long) (tiersAbove - impossible)) : "";
    }

    private Band stub(Condition path, Node node, String label) {
        widen(path.size(), stubWidth(label));
        return new Band(
                path, node, null, tiersAbove - 1, label, CardBox.ROW, (CardBox.ROW - STUB_HEIGHT) / 2, 0, List.of());
    }

    private double stubWidth(String label) {
        // Digits are equally wide, so thousands of tiers need only a few measurements.
        char[] shape = label.toCharArray();
        for (int i = 0; i < shape.length; i++) {
            shape[i] = shape[i] >= '0' && shape[i] <= '9' ? '0' : shape[i];
        }
        return labels.small(new String(shape)).width() + 30;
    }

    private void widen(int column, double width) {
        if (column == columnWidths.size()) {
            columnWidths.add(0.0);
        }
        columnWidths.set(column, Math.max(columnWidths.get(column), Math.ceil(width)));
    }

    private void place(Band band, double x, double top) {
        NodeAddress.Reached spot = new NodeAddress.Reached(band.path());
        double y = Math.rint(top + band.boxTop());
        if (band.children().isEmpty()) {
            Rectangle2D bounds = new Rectangle2D.Double(x, y, stubWidth(band.label()), STUB_HEIGHT);
            boxes.add(
                    band.node() instanceof Node.Leaf
                            ? new Box.End(spot, bounds, band.above(), band.label())
                            : new Box.Fold(spot, bounds, band.label()));
            return;
        }
        Node.Branch node = (Node.Branch) band.node();
        double width = columnWidths.get(band.path().size());
        CardBox.Content content = requireNonNull(band.content());
        CardBox card = new CardBox(spot, new Rectangle2D.Double(x, y, width, content.height()), node, content);
        boxes.add(card);
        double childTop = top + band.childrenTop();
        for (int rank = 0; rank < band.children().size(); rank++) {
            Band child = band.children().get(rank);
            edges.add(new Picture.Edge(
                    x + width,
                    card.row(rank).getCenterY(),
                    x + width + COLUMN_GAP,
                    Math.rint(childTop + child.entry()),
                    new NodeAddress.Reached(child.path()),
                    true));
            place(child, x + width + COLUMN_GAP, childTop);
            childTop += child.height();
        }
    }
}
