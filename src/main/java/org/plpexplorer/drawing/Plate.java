package org.plpexplorer.drawing;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import org.plpexplorer.task.Progress;

/**
 * A figure that is ready for print: a title and a caption, either of which may be empty, above a picture that is laid
 * out for its size. So text is as large in a column as across a page.
 */
public record Plate(String title, String caption, Content content) {
    /** Over 300 dots per inch. */
    public static final int PIXELS_PER_UNIT = 4;

    private static final double POINTS_PER_UNIT = 0.75;
    private static final double MARGIN = 8;

    /** Where a figure is to go. The smallest text is 8.25 points in each. */
    public enum Format {
        /** 240 points, which is one of two columns. */
        COLUMN("Column", 320, 260),
        /** 468 points, which is a page with margins of an inch. */
        PAGE("Page", 624, 400),
        SLIDE("Slide", 880, 495);

        private final String title;
        private final double width;
        private final double height;

        Format(String title, double width, double height) {
            this.title = title;
            this.width = width;
            this.height = height;
        }

        public String title() {
            return title;
        }
    }

    /** Makes the picture for some room. It may take another height, and is shrunk if it takes more width. */
    public interface Content {
        Drawable in(double width, double height);
    }

    public Plate titled(String newTitle, String newCaption) {
        return new Plate(newTitle, newCaption, content);
    }

    public Drawable print(Format format, Palette palette) {
        Paragraphs head = Paragraphs.of(title, caption, format.width - 2 * MARGIN);
        return new Printed(head, content.in(format.width, format.height - head.height()), format.width, palette);
    }

    private record Printed(Paragraphs head, Drawable picture, double width, Palette palette) implements Drawable {
        private double shrink() {
            return Math.min(1, width / picture.width());
        }

        @Override
        public double height() {
            return Math.ceil(head.height() + picture.height() * shrink());
        }

        @Override
        public double pointsPerUnit() {
            return POINTS_PER_UNIT;
        }

        @Override
        public void paint(Graphics2D graphics, Progress progress) {
            Pen pen = new Pen(graphics, palette, Marks.NONE, progress);
            pen.fill(0, 0, width, height(), palette.page());
            head.paint(pen, MARGIN, MARGIN / 2);
            AffineTransform before = graphics.getTransform();
            graphics.translate(0, head.height());
            graphics.scale(shrink(), shrink());
            picture.paint(graphics, progress);
            graphics.setTransform(before);
        }
    }
}
