package org.plpexplorer.ui.view.canvas;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Picture;

/** A small map of the whole picture with the visible part framed, shown while it does not all fit. A click goes there. */
final class OverviewMap extends Canvas {
    private static final int WIDTH = 132;
    private static final int HEIGHT = 104;
    static final int LEAST_ROOM = 3 * HEIGHT;

    private final Viewport viewport;
    private final WritableImage map = new WritableImage(WIDTH, HEIGHT);
    private @Nullable Picture mapped;
    private @Nullable Palette colors;

    OverviewMap(Viewport viewport) {
        super(WIDTH, HEIGHT);
        this.viewport = viewport;
        setVisible(false);
        setId("overview");
        setAccessibleText("Overview map");
        setCursor(Cursor.HAND);
        setOnMousePressed(this::go);
        setOnMouseDragged(this::go);
    }

    private void go(MouseEvent event) {
        if (mapped != null) {
            viewport.centreOn(event.getX() / WIDTH * mapped.width(), event.getY() / HEIGHT * mapped.height());
        }
    }

    /** It stays away from a drawing so low that it would cover much of it. */
    void paint(Picture picture, Palette palette, double room) {
        setVisible(viewport.overflows() && room > LEAST_ROOM);
        if (!isVisible()) {
            mapped = null;
            return;
        }
        // The two directions are scaled apart, because an unfolded tree is far taller than wide.
        double across = WIDTH / picture.width();
        double down = HEIGHT / picture.height();
        if (picture != mapped || palette != colors) {
            mapped = picture;
            colors = palette;
            draw(picture, palette, across, down);
        }
        GraphicsContext context = getGraphicsContext2D();
        context.clearRect(0, 0, WIDTH, HEIGHT);
        context.drawImage(map, 0, 0);
        context.setLineWidth(1);
        context.setStroke(color(palette.border()));
        context.strokeRect(0.5, 0.5, WIDTH - 1, HEIGHT - 1);
        Rectangle2D seen =
                viewport.visible().createIntersection(new Rectangle2D.Double(0, 0, picture.width(), picture.height()));
        context.setLineWidth(2);
        context.setStroke(color(palette.accent()));
        context.strokeRect(
                seen.getX() * across + 1,
                seen.getY() * down + 1,
                Math.max(2, seen.getWidth() * across - 2),
                Math.max(2, seen.getHeight() * down - 2));
    }

    private void draw(Picture picture, Palette palette, double across, double down) {
        int[] pixels = new int[WIDTH * HEIGHT];
        Arrays.fill(pixels, palette.card().getRGB());
        for (Box box : picture.boxes()) {
            Rectangle2D area = box.bounds();
            for (int y = (int) (area.getY() * down);
                    !(box instanceof Box.End) && y <= (int) (area.getMaxY() * down);
                    y++) {
                Arrays.fill(
                        pixels,
                        y * WIDTH + (int) (area.getX() * across),
                        y * WIDTH + (int) (area.getMaxX() * across) + 1,
                        palette.border().getRGB());
            }
        }
        map.getPixelWriter().setPixels(0, 0, WIDTH, HEIGHT, PixelFormat.getIntArgbInstance(), pixels, 0, WIDTH);
    }

    private static Color color(java.awt.Color color) {
        return Color.rgb(color.getRed(), color.getGreen(), color.getBlue());
    }
}
