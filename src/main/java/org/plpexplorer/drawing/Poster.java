package org.plpexplorer.drawing;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.task.Progress;

/** A whole picture as it is exported, with the names and the reason above it if it shows a comparison. */
public final class Poster implements Drawable {
    private static final double LINE = 20;
    private static final double NARROWEST_CAPTION = 460;

    private final Picture picture;
    private final Marks marks;
    private final Palette palette;
    private final List<Type.Text> caption = new ArrayList<>();

    public Poster(Picture picture, Palette palette) {
        this.picture = picture;
        this.marks = Marks.NONE;
        this.palette = palette;
    }

    public Poster(Picture picture, Palette palette, Trail trail, NamedOutcome first, NamedOutcome second) {
        this.picture = picture;
        this.marks = Marks.of(trail);
        this.palette = palette;
        caption.add(Type.BOLD.of(first.name()));
        caption.add(Type.BOLD.of(second.name()));
        String reason = Reasons.of(picture.tree(), first, second).reason();
        caption.addAll(Type.PLAIN.wrapped(reason, Math.max(NARROWEST_CAPTION, picture.width() - 2 * Picture.MARGIN)));
    }

    public Picture picture() {
        return picture;
    }

    @Override
    public double width() {
        double widest = caption.stream().mapToDouble(Type.Text::width).max().orElse(0);
        return Math.ceil(Math.max(picture.width(), widest + 2 * Picture.MARGIN + 24));
    }

    @Override
    public double height() {
        return Math.ceil(picture.height() + captionHeight());
    }

    private double captionHeight() {
        return caption.isEmpty() ? 0 : Picture.MARGIN + caption.size() * LINE;
    }

    @Override
    public void paint(Graphics2D graphics, Progress progress) {
        Pen pen = new Pen(graphics, palette, marks, progress);
        pen.fill(0, 0, width(), height(), palette.page());
        for (int line = 0; line < caption.size(); line++) {
            double y = Picture.MARGIN + (line + 0.5) * LINE;
            if (line < 2) {
                pen.badge(line == 0, Picture.MARGIN + 8, y);
            }
            pen.write(caption.get(line), Picture.MARGIN + (line < 2 ? 24 : 0), y, palette.text());
        }
        graphics.translate(0, captionHeight());
        Painter.paint(pen, picture, new Rectangle2D.Double(0, 0, picture.width(), picture.height()), 1);
    }
}
