package org.plpexplorer.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.task.Progress;

/** The strokes that all painters share, on a {@link Graphics2D} in the coordinates of the picture. */
final class Pen {
    private static final double RADIUS = 10;
    private static final float[] DASHES = {4, 3};

    final Palette palette;
    final Marks marks;
    final Progress progress;
    private final Graphics2D graphics;
    private final Map<Type, Font> fonts = new EnumMap<>(Type.class);

    Pen(Graphics2D graphics, Palette palette, Marks marks, Progress progress) {
        this.progress = progress;
        this.graphics = graphics;
        this.palette = palette;
        this.marks = marks;
    }

    static RoundRectangle2D rounded(Rectangle2D box, double grow) {
        return new RoundRectangle2D.Double(
                box.getX() - grow,
                box.getY() - grow,
                box.getWidth() + 2 * grow,
                box.getHeight() + 2 * grow,
                RADIUS + 2 * grow,
                RADIUS + 2 * grow);
    }

    void fill(java.awt.Shape shape, Color color) {
        graphics.setColor(color);
        graphics.fill(shape);
    }

    void fill(double x, double y, double width, double height, Color color) {
        fill(new Rectangle2D.Double(x, y, width, height), color);
    }

    void draw(java.awt.Shape shape, Color color, double width) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    /** A border, dashed if no example supports what is inside. */
    void outline(Rectangle2D box, boolean unsupported) {
        graphics.setColor(palette.border());
        graphics.setStroke(
                new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, unsupported ? DASHES : null, 0));
        graphics.draw(rounded(box, -0.5));
    }

    /** Text that starts at x and is centred on y. */
    void write(Type type, String text, double x, double y, Color color) {
        write(type, text, text, x, y, color);
    }

    private void write(Type type, String text, String full, double x, double y, Color color) {
        Lettering.report(graphics, text, full);
        graphics.setFont(fonts.computeIfAbsent(type, Type::font));
        graphics.setColor(color);
        graphics.drawString(text, (float) x, (float) Math.rint(y + type.drop()));
    }

    void write(Type.Text text, double x, double y, Color color) {
        write(text.type(), text.string(), text.full(), x, y, color);
    }

    /** A plus or minus sign. */
    void sign(double x, double y, boolean plus, Color color) {
        fill(x - 4, y - 0.75, 8, 1.5, color);
        if (plus) {
            fill(x - 0.75, y - 4, 1.5, 8, color);
        }
    }

    void pin(double x, double y) {
        fill(new Ellipse2D.Double(x - 3.5, y - 7, 7, 7), palette.accent());
        fill(x - 0.75, y - 1, 1.5, 7, palette.accent());
    }

    /** The shares of right and wrong decisions, side by side. */
    void evidence(Tally tally, double x, double y, double width, double height) {
        double right = width * tally.correct() / (tally.correct() + tally.wrong());
        fill(x, y, right, height, palette.right());
        if (tally.wrong() > 0) {
            fill(x + right + 1, y, Math.max(1, width - right - 1), height, palette.wrong());
        }
    }

    static boolean unsupported(@Nullable Tally evidence) {
        return evidence != null && evidence.correct() == 0;
    }

    /** Why something is {@link #unsupported}, which is the key to its dashes. */
    static String lack(Tally evidence) {
        return evidence.wrong() == 0 ? "no evidence" : "contradicted";
    }

    /** The colour of a place, or of one value of it, that the compared outcomes take; null if neither does. */
    @Nullable
    Color trailColor(NodeAddress spot, int value) {
        boolean first = takes(true, spot, value);
        boolean second = takes(false, spot, value);
        return first && second ? palette.both() : first ? palette.first() : second ? palette.second() : null;
    }

    /** The letters of the outcomes that take a value, in a row from x. */
    void badges(NodeAddress spot, int value, double x, double y) {
        boolean first = takes(true, spot, value);
        if (first) {
            badge(true, x, y);
        }
        if (takes(false, spot, value)) {
            badge(false, first ? x + 17 : x, y);
        }
    }

    void badge(boolean first, double x, double y) {
        fill(new Ellipse2D.Double(x - 8, y - 8, 16, 16), first ? palette.first() : palette.second());
        write(Type.BADGE, first ? "A" : "B", x - 4.2, y, palette.page());
    }

    boolean takes(boolean first, NodeAddress spot, int value) {
        Trail trail = marks.trail();
        Integer taken = trail == null ? null : (first ? trail.first() : trail.second()).get(spot);
        return taken != null && (value == Condition.ANY || taken == value);
    }

    /** While a comparison is shown no value is marked as selected, since the mark would look like outcome A's. */
    boolean isSelected(NodeAddress address, int row, int member) {
        return marks.trail() == null && new Marks.Selection(address, row, member).equals(marks.selection());
    }
}
