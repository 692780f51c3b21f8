package org.plpexplorer.ui.view.chart;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jfree.fx.FXGraphics2D;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Diagram;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.kit.Ui;

/** A diagram as wide as the view, which scrolls. The pointer reads it, the arrow keys go from spot to spot, and a click or Enter acts. */
public final class DiagramView extends Region {
    private static final double NARROWEST = 260;
    private static final double BAR = 10;

    private final Theme theme;
    private final String name;
    private final Canvas canvas = new Canvas();
    private final ScrollBar bar = new ScrollBar();
    private final Region ring = new Region();
    private final Label reading = Ui.withId(Ui.label("", "panel", "fine"), "diagram-reading");

    private @Nullable BiFunction<Double, Palette, Diagram> layout;
    private @Nullable Diagram diagram;
    private List<Diagram.Spot> spots = List.of();
    private IntConsumer action = spot -> {};
    private int current;
    private boolean stale;

    public DiagramView(Theme theme, String name) {
        this.theme = theme;
        this.name = name;
        bar.setOrientation(Orientation.VERTICAL);
        bar.setUnitIncrement(40);
        bar.valueProperty().subscribe((before, now) -> paint());
        ring.setStyle("-fx-border-color: -color-fg-default; -fx-border-width: 2; -fx-border-radius: 5;");
        ring.setMouseTransparent(true);
        reading.setStyle("-fx-padding: 6 10; -fx-border-color: -color-border-default;");
        reading.setMouseTransparent(true);
        reading.visibleProperty().bind(reading.textProperty().isNotEmpty());
        Stream.of(ring, reading).forEach(overlay -> overlay.setManaged(false));
        getChildren().addAll(canvas, ring, bar, reading);
        getStyleClass().add("diagram-view");
        javafx.scene.shape.Rectangle clip = new javafx.scene.shape.Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        setMinSize(0, 0);
        setPrefSize(480, 300);
        setFocusTraversable(true);
        setAccessibleText(name);
        canvas.setOnMouseMoved(this::point);
        canvas.setOnMouseExited(event -> reading.setText(""));
        canvas.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                requestFocus();
                spotAt(event).ifPresent(this::act);
            }
        });
        setOnScroll(event -> scrollTo(bar.getValue() - event.getDeltaY() / scale()));
        setOnKeyPressed(this::press);
        focusVisibleProperty().subscribe((before, now) -> mark());
        Stream.of(theme.darkProperty(), theme.textScaleProperty(), widthProperty(), heightProperty())
                .forEach(cause -> cause.subscribe((before, now) -> refresh()));
    }

    /**
     * Shows a diagram from its top.
     *
     * @param newLayout makes it for a width and a palette
     * @param onSpot is told the place of a spot that is chosen
     */
    public void show(BiFunction<Double, Palette, Diagram> newLayout, IntConsumer onSpot) {
        layout = newLayout;
        action = onSpot;
        current = 0;
        bar.setValue(0);
        refresh();
    }

    /** Lays the diagram out again, before the next frame. */
    public void refresh() {
        stale = true;
        requestLayout();
    }

    private double scale() {
        return theme.textScaleProperty().get();
    }

    @Override
    protected void layoutChildren() {
        if (!stale || layout == null) {
            return;
        }
        stale = false;
        Palette palette = theme.darkProperty().get() ? Palette.DARK : Palette.LIGHT;
        diagram = layout.apply(Math.max(NARROWEST, (getWidth() - BAR / 2) / scale()), palette);
        spots = diagram.spots();
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        double inSight = getHeight() / scale();
        bar.setMax(Math.max(0, diagram.height() - inSight));
        bar.setVisibleAmount(bar.getMax() * inSight / diagram.height());
        bar.setBlockIncrement(0.9 * inSight);
        bar.setVisible(bar.getMax() > 0);
        bar.resizeRelocate(getWidth() - BAR, 0, BAR, getHeight());
        scrollTo(bar.getValue());
        paint();
    }

    private void scrollTo(double top) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), top)));
    }

    private void paint() {
        GraphicsContext context = canvas.getGraphicsContext2D();
        context.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        if (diagram != null) {
            context.save();
            // Through the graphics and not the context, or a diagram that restores its transform would lose these.
            FXGraphics2D graphics = new FXGraphics2D(context);
            graphics.translate(0, -Math.rint(bar.getValue() * scale()));
            graphics.scale(scale(), scale());
            diagram.paint(graphics, bar.getValue(), bar.getValue() + getHeight() / scale());
            context.restore();
        }
        reading.setText("");
        mark();
    }

    /** Shows and says where the keyboard is. */
    private void mark() {
        boolean any = current < spots.size();
        ring.setVisible(any && isFocusVisible());
        setAccessibleText(any ? name + ". " + spots.get(current).words() : name);
        if (any) {
            Rectangle2D area = spots.get(current).area();
            ring.resizeRelocate(
                    area.getX() * scale(),
                    (area.getY() - bar.getValue()) * scale(),
                    area.getWidth() * scale(),
                    area.getHeight() * scale());
        }
    }

    private OptionalInt spotAt(MouseEvent event) {
        return IntStream.range(0, spots.size())
                .filter(i ->
                        spots.get(i).area().contains(event.getX() / scale(), event.getY() / scale() + bar.getValue()))
                .findFirst();
    }

    private void point(MouseEvent event) {
        canvas.setCursor(spotAt(event).stream().anyMatch(i -> spots.get(i).acts()) ? Cursor.HAND : Cursor.DEFAULT);
        reading.setText(
                diagram == null
                        ? ""
                        : diagram.readingAt(event.getX() / scale(), event.getY() / scale() + bar.getValue()));
        reading.autosize();
        boolean below = event.getY() + Ui.WIDE + reading.getHeight() < getHeight();
        reading.relocate(
                Math.max(0, Math.min(event.getX() + Ui.WIDE, getWidth() - reading.getWidth() - BAR)),
                below ? event.getY() + Ui.WIDE : event.getY() - Ui.GAP - reading.getHeight());
    }

    private void act(int spot) {
        current = spot;
        if (spot < spots.size() && spots.get(spot).acts()) {
            action.accept(spot);
        }
    }

    private void press(KeyEvent event) {
        if (event.isAltDown() || event.isShortcutDown() || spots.isEmpty()) {
            return;
        }
        int across = (int) spots.stream()
                .filter(spot -> spot.area().getY() == spots.get(0).area().getY())
                .count();
        switch (event.getCode()) {
            case LEFT -> moveTo(current - 1);
            case RIGHT -> moveTo(current + 1);
            case UP -> moveTo(current - across);
            case DOWN -> moveTo(current + across);
            case HOME -> moveTo(0);
            case END -> moveTo(spots.size());
            case PAGE_UP -> bar.adjustValue(0);
            case PAGE_DOWN -> bar.adjustValue(1);
            case ENTER, SPACE -> act(current);
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** Going beyond the first or the last spot shows the text that lies there. */
    private void moveTo(int spot) {
        current = Math.max(0, Math.min(spots.size() - 1, spot));
        Rectangle2D area = spots.get(current).area();
        double wanted = spot <= 0 ? 0 : spot >= spots.size() ? bar.getMax() : bar.getValue();
        scrollTo(Math.min(area.getY() - Ui.GAP, Math.max(area.getMaxY() + Ui.GAP - getHeight() / scale(), wanted)));
        mark();
        ring.setVisible(true);
    }
}
