package org.plpexplorer.ui.view.canvas;

import atlantafx.base.theme.Styles;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jfree.fx.FXGraphics2D;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.Painter;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Picture;
import org.plpexplorer.drawing.Style;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.ShownTree;
import org.plpexplorer.ui.state.TreeDisplay;

/** A display's picture on screen, with zoom and an overview map. It paints at most once a frame. */
public final class TreeCanvas extends Region {
    private static final double ZOOM_STEP = 1.25;

    private static final double MOST_ENLARGED = 1.4;

    final TreeDisplay display;
    final Viewport viewport = new Viewport(this::repaint);

    private final Theme theme;
    private final Canvas canvas = new Canvas();
    private final OverviewMap overview = new OverviewMap(viewport);
    private final HBox zoomBar;
    private final CanvasMouse mouse;
    private final AnimationTimer nextFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            stop();
            paint();
        }
    };
    private boolean zoomedByUser;

    /** What the drawing can ask of whoever may edit it. */
    public interface Editor {
        /** Gives a value a group of its own, in a gap between the groups. */
        void place(Marks.Selection value, int gap);

        /** Puts a value in the group at a place in the order. */
        void tie(Marks.Selection value, int rank);

        void dragLimits(Marks.Selection node, List<Double> limits, boolean dropped);

        void moveTable(NodeAddress.Tabled table, int place);

        /** Offers what can be done with the selection, at a point of the screen. */
        void showMenu(double screenX, double screenY);
    }

    /** Without an editor the drawing can be explored but not changed. */
    public TreeCanvas(TreeDisplay display, Theme theme, @Nullable Editor editor) {
        this.display = display;
        this.theme = theme;
        Button percent = Ui.named(
                Ui.button("", null, () -> zoomTo(theme.textScaleProperty().get()), Styles.FLAT), "Actual size");
        percent.textProperty().bind(viewport.scaleProperty().multiply(100).asString("%.0f%%"));
        zoomBar = Ui.styled(
                new HBox(
                        Ui.iconButton("Zoom out", Feather.MINUS, () -> zoomBy(-1)),
                        percent,
                        Ui.iconButton("Zoom in", Feather.PLUS, () -> zoomBy(1)),
                        Ui.iconButton("Fit", Feather.MAXIMIZE, this::fit)),
                "zoom-bar");
        zoomBar.setAlignment(Pos.CENTER);
        getChildren().addAll(canvas, overview, zoomBar);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TREE_VIEW);
        setAccessibleText("Preference tree. Use the arrow keys to move through it.");
        getStyleClass().add("tree-canvas");
        setMinSize(0, 0);
        setPrefSize(600, 300);
        mouse = new CanvasMouse(this, canvas, editor);
        mouse.install();
        new CanvasKeys(this, editor).install();

        display.shown().subscribe((before, now) -> now.ifPresentOrElse(shown -> arrive(before, shown), this::repaint));
        display.selectionProperty().subscribe((before, now) -> follow());
        display.trailProperty().subscribe((before, now) -> follow());
        Stream.of(display.emphasisedProperty(), display.pinnedProperty(), theme.darkProperty())
                .forEach(mark -> mark.subscribe(any -> repaint()));
        theme.textScaleProperty()
                .subscribe((before, now) -> picture().ifPresent(picture -> {
                    zoomedByUser = false;
                    suit(picture, false);
                    viewport.bringIntoSight(picture.boxes().get(0).bounds());
                    follow();
                }));
    }

    public void zoomBy(int steps) {
        zoomTo(viewport.scale() * Math.pow(ZOOM_STEP, steps));
    }

    private void zoomTo(double scale) {
        zoomedByUser = true;
        viewport.zoom(scale);
        follow();
    }

    void zoomAt(double factor, double x, double y) {
        zoomedByUser = true;
        viewport.zoom(viewport.scale() * factor, x, y);
    }

    public void fit() {
        zoomTo(Math.min(viewport.clearScale(), 2 * theme.textScaleProperty().get()));
        viewport.settle();
    }

    /** Selects the root if nothing is selected. */
    public void selectSomething() {
        picture()
                .filter(any -> selectedBox().isEmpty())
                .ifPresent(shown -> display.select(shown.boxes().get(0).address()));
    }

    /** Where an area of the picture is on the screen. */
    public Bounds onScreen(Rectangle2D area) {
        Point2D corner = viewport.toScreen(area.getX(), area.getY());
        return localToScreen(new BoundingBox(
                corner.getX(), corner.getY(), area.getWidth() * viewport.scale(), area.getHeight() * viewport.scale()));
    }

    public Optional<Picture> picture() {
        return display.shown().getValue().map(ShownTree::picture);
    }

    public Optional<Box> selectedBox() {
        return display.selectionProperty()
                .get()
                .flatMap(chosen -> picture().flatMap(picture -> picture.boxOf(chosen.address())));
    }

    /** A new tree starts at its root, as large as suits it. A changed one keeps the selection where it was on screen. */
    private void arrive(Optional<ShownTree> before, ShownTree now) {
        Picture picture = now.picture();
        boolean same = before.filter(old -> old.key().equals(now.key())
                        && old.collapsed() == now.collapsed()
                        && old.style() == now.style()
                        && old.conflict().isEmpty() == now.conflict().isEmpty())
                .isPresent();
        NodeAddress anchor =
                display.selectionProperty().get().map(Marks.Selection::address).orElse(NodeAddress.ROOT);
        Optional<Point2D> was = before.filter(old -> same)
                .flatMap(old -> old.picture().boxOf(anchor))
                .map(this::corner);
        viewport.setPicture(picture);
        zoomedByUser &= same;
        if (!zoomedByUser && !mouse.isPressed()) {
            suit(picture, same);
        }
        Optional<Point2D> is = picture.boxOf(anchor).map(this::corner);
        if (was.isPresent() && is.isPresent()) {
            viewport.pan(
                    was.get().getX() - is.get().getX(),
                    was.get().getY() - is.get().getY());
        } else if (!same) {
            Rectangle2D root = picture.boxes().get(0).bounds();
            viewport.centreOn(now.style() == Style.TOP_DOWN ? root.getCenterX() : 0, root.getY());
        }
        if (!zoomedByUser && !mouse.isPressed()) {
            viewport.settle();
        }
        follow();
    }

    /** Chooses a scale: enlarged if there is room, and a little shrunk if that shows all of the picture or its width. */
    private void suit(Picture picture, boolean neverLarger) {
        double text = theme.textScaleProperty().get();
        double smallest = Style.MOST_SHRUNK * Math.sqrt(text);
        double widthFits = getWidth() / picture.width();
        double least =
                viewport.fittingScale() >= smallest ? viewport.clearScale() : widthFits >= smallest ? widthFits : text;
        viewport.zoom(Math.max(
                Math.min(least, text),
                Math.min(
                        viewport.clearScale(), neverLarger ? Math.max(text, viewport.scale()) : MOST_ENLARGED * text)));
    }

    private Point2D corner(Box box) {
        return viewport.toScreen(box.bounds().getX(), box.bounds().getY());
    }

    /** Keeps the step of a comparison, or else the selection, in sight, and tells screen readers of it. */
    private void follow() {
        Optional<Box> step = display.trailProperty()
                .get()
                .flatMap(trail -> picture().flatMap(picture -> picture.boxOf(trail.current())));
        if (step.isPresent()) {
            bringIntoSight(step.get().bounds());
        } else {
            selectedBox().ifPresent(box -> {
                Marks.Selection chosen = display.selectionProperty().get().orElseThrow();
                Optional<Rectangle2D> slot = box.slots().stream()
                        .filter(s -> s.row() == chosen.row() && s.member() == chosen.member())
                        .map(Box.Slot::area)
                        .findFirst();
                if (!mouse.isPressed()) {
                    bringIntoSight(slot.orElse(box.bounds()));
                }
                setAccessibleText(Spoken.of(picture().orElseThrow().tree().domain(), box, chosen));
            });
        }
        repaint();
    }

    /** Also out from under the overview map. */
    private void bringIntoSight(Rectangle2D area) {
        viewport.bringIntoSight(area);
        Point2D corner = viewport.toScreen(area.getMaxX(), area.getMaxY());
        boolean low = area.getHeight() * viewport.scale() < overview.getLayoutY() - Ui.WIDE;
        if (low
                && viewport.overflows()
                && getHeight() > OverviewMap.LEAST_ROOM
                && corner.getX() > overview.getLayoutX()
                && corner.getY() > overview.getLayoutY()) {
            viewport.pan(0, overview.getLayoutY() - corner.getY() - Ui.GAP);
        }
    }

    void repaint() {
        nextFrame.start();
    }

    @Override
    protected void layoutChildren() {
        zoomBar.autosize();
        viewport.setBar(zoomBar.getWidth(), zoomBar.getHeight());
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            viewport.setScreen(getWidth(), getHeight());
            if (!zoomedByUser) {
                picture().ifPresent(picture -> suit(picture, false));
                viewport.settle();
            }
            follow();
        }
        double text = theme.textScaleProperty().get();
        if (getWidth() > 0 && getHeight() > 0) {
            display.setRoom(getWidth() / text, getHeight() / text);
        }
        zoomBar.relocate(getWidth() - zoomBar.getWidth() - Ui.GAP, getHeight() - zoomBar.getHeight() - Ui.GAP);
        overview.relocate(
                getWidth() - overview.getWidth() - Ui.GAP, zoomBar.getLayoutY() - overview.getHeight() - Ui.TIGHT);
    }

    private void paint() {
        Palette palette = theme.darkProperty().get() ? Palette.DARK : Palette.LIGHT;
        GraphicsContext context = canvas.getGraphicsContext2D();
        context.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        display.shown().getValue().ifPresent(shown -> {
            Set<NodeAddress> emphasised =
                    shown.conflict().isEmpty() ? display.emphasisedProperty().get() : shown.conflictSpots();
            Marks marks = new Marks(
                    display.selectionProperty().get().orElse(null),
                    emphasised,
                    display.pinnedProperty().get(),
                    display.trailProperty().get().orElse(null),
                    true);
            Point2D origin = viewport.toScreen(0, 0);
            context.save();
            context.translate(Math.rint(origin.getX()), Math.rint(origin.getY()));
            context.scale(viewport.scale(), viewport.scale());
            FXGraphics2D graphics = new FXGraphics2D(context);
            Painter.paint(graphics, shown.picture(), marks, palette, viewport.visible(), viewport.scale());
            mouse.paint(graphics, palette);
            context.restore();
            overview.paint(shown.picture(), palette, getHeight());
        });
    }
}
