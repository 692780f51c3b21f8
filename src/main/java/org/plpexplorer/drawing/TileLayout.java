package org.plpexplorer.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.plpexplorer.task.Progress;

/** A tile at some width. Its tree stands beside its lines if both fit, and otherwise below them. */
final class TileLayout {
    private static final double PAD = 14;
    private static final double HEAD = 34;
    private static final double TEXT_LINE = 18;
    private static final double BAR_LINE = 24;
    private static final double BAR = 10;
    private static final double GAP = 10;
    private static final double BETWEEN = 4;
    private static final double BADGE = 22;
    private static final double BESIDE_TREE = 300;

    /** A tree is shrunk to this share of its size before it moves below the lines. */
    private static final double LEAST_SCALE = 0.9;

    private final Tile tile;
    private final double room;
    private final double scale;
    private final boolean beside;
    private final double linesHeight;

    TileLayout(Tile tile, double width, boolean mayStandBeside) {
        this.tile = tile;
        double inner = width - 2 * PAD;
        beside = mayStandBeside && tile.tree() != null;
        room = beside ? BESIDE_TREE : inner;
        scale = Math.min(1, (beside ? inner - BESIDE_TREE - 2 * GAP : inner) / Math.max(1, treeWidth(tile)));
        linesHeight = tile.lines().stream().mapToDouble(this::heightOf).sum();
    }

    static boolean fitsBeside(Tile tile, double width) {
        return LEAST_SCALE * treeWidth(tile) <= width - 2 * PAD - BESIDE_TREE - 2 * GAP;
    }

    private static double treeWidth(Tile tile) {
        Tile.Shown tree = tile.tree();
        return tree == null
                ? 0
                : tree.picture().width()
                        - 2 * Picture.MARGIN
                        + tree.notes().stream()
                                .mapToDouble(
                                        note -> GAP + Type.SMALL.whole(note).width())
                                .max()
                                .orElse(0);
    }

    double height() {
        Tile.Shown tree = tile.tree();
        double drawn = tree == null ? 0 : scale * (tree.picture().height() - 2 * Picture.MARGIN);
        return Math.ceil(PAD
                + (beside
                        ? Math.max(HEAD + linesHeight - BETWEEN, PAD + drawn)
                        : HEAD + linesHeight + (tree == null ? -BETWEEN : GAP + drawn)));
    }

    private double heightOf(Tile.Line line) {
        return line instanceof Tile.Remark remark ? TEXT_LINE * wrapped(remark).size() + BETWEEN : BAR_LINE;
    }

    private List<Type.Text> wrapped(Tile.Remark remark) {
        Type type = remark.tone() == Tile.Tone.STRONG
                ? Type.BOLD
                : remark.tone() == Tile.Tone.MUTED ? Type.SMALL : Type.PLAIN;
        double left = room - indent(remark);
        return type.wrapped(remark.text(), left).stream()
                .map(line -> line.width() > left ? type.of(line.string(), left) : line)
                .toList();
    }

    private static double indent(Tile.Remark remark) {
        return remark.tone() == Tile.Tone.FIRST || remark.tone() == Tile.Tone.SECOND ? BADGE : 0;
    }

    void paint(Graphics2D graphics, Palette palette, Rectangle2D area) {
        Pen pen = new Pen(graphics, palette, Marks.NONE, Progress.NONE);
        pen.fill(Pen.rounded(area, 0), palette.card());
        pen.outline(area, false);
        double x = area.getX() + PAD;
        Type.Text aside = Type.SMALL.of(tile.aside(), room / 2);
        pen.write(Type.BOLD.of(tile.title(), room - aside.width() - GAP), x, area.getY() + 20, palette.text());
        pen.write(aside, x + room - aside.width(), area.getY() + 20, palette.muted());
        double y = area.getY() + HEAD;
        for (Tile.Line line : tile.lines()) {
            if (line instanceof Tile.Remark remark) {
                paint(pen, remark, x, y + TEXT_LINE / 2);
            } else if (line instanceof Tile.Bar bar) {
                paint(pen, bar, x, y + BAR_LINE / 2 - 2);
            }
            y += heightOf(line);
        }
        if (tile.tree() != null) {
            paint(
                    graphics,
                    palette,
                    tile.tree(),
                    beside ? x + room + 2 * GAP : x,
                    beside ? area.getY() + PAD : y + GAP);
        }
    }

    private void paint(Pen pen, Tile.Remark remark, double x, double y) {
        if (indent(remark) > 0) {
            pen.badge(remark.tone() == Tile.Tone.FIRST, x + 8, y);
        }
        List<Type.Text> lines = wrapped(remark);
        Color ink = remark.tone() == Tile.Tone.MUTED ? pen.palette.muted() : pen.palette.text();
        for (int line = 0; line < lines.size(); line++) {
            pen.write(lines.get(line), x + indent(remark), y + line * TEXT_LINE, ink);
        }
    }

    private void paint(Pen pen, Tile.Bar bar, double x, double y) {
        double labels = Math.min(0.5 * room, widest(Tile.Bar::label, Type.PLAIN));
        double figures = widest(Tile.Bar::figure, Type.PLAIN);
        double left = x + (bar.label().isEmpty() ? 0 : labels + GAP);
        double length = Math.max(GAP, x + room - figures - GAP - left);
        Palette palette = pen.palette;
        pen.write(Type.PLAIN.of(bar.label(), labels), x, y, palette.text());
        pen.fill(left, y - BAR / 2, length, BAR, palette.header());
        pen.fill(left, y - BAR / 2, length * bar.share(), BAR, bar.strong() ? palette.first() : palette.edge());
        if (bar.margin() > 0) {
            double low = left + length * Math.max(0, bar.share() - bar.margin());
            double high = left + length * Math.min(1, bar.share() + bar.margin());
            pen.fill(low, y - 0.6, high - low, 1.2, palette.text());
            DoubleStream.of(low, high).forEach(end -> pen.fill(end - 0.6, y - 3, 1.2, 6, palette.text()));
        }
        Type.Text figure = Type.PLAIN.whole(bar.figure());
        pen.write(figure, x + room - figure.width(), y, palette.text());
    }

    private double widest(Function<Tile.Bar, String> words, Type type) {
        return tile.lines().stream()
                .mapToDouble(line -> line instanceof Tile.Bar bar
                        ? type.whole(words.apply(bar)).width()
                        : 0)
                .max()
                .orElse(0);
    }

    private void paint(Graphics2D graphics, Palette palette, Tile.Shown tree, double x, double y) {
        Picture picture = tree.picture();
        Pen pen = new Pen(graphics, palette, tree.trail() == null ? Marks.NONE : Marks.of(tree.trail()), Progress.NONE);
        AffineTransform before = graphics.getTransform();
        graphics.translate(x - scale * Picture.MARGIN, y - scale * Picture.MARGIN);
        graphics.scale(scale, scale);
        Painter.paint(pen, picture, new Rectangle2D.Double(0, 0, picture.width(), picture.height()), 1);
        for (int box = 0; box < Math.min(tree.notes().size(), picture.boxes().size()); box++) {
            Rectangle2D bounds = picture.boxes().get(box).bounds();
            pen.write(
                    Type.SMALL,
                    tree.notes().get(box),
                    bounds.getMaxX() + GAP,
                    bounds.getY() + TEXT_LINE - 1,
                    palette.muted());
        }
        graphics.setTransform(before);
    }
}
