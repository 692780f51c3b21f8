package org.plpexplorer.ui.view.canvas;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.CardBox;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.TableBox;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.NodeAddress;

/** The mouse on the drawing: select, fold, drag values, tables and cuts, pan and zoom. */
final class CanvasMouse {
    private static final double DRAG_STARTS = 4;

    private final TreeCanvas canvas;
    private final Canvas surface;

    private final TreeCanvas.@Nullable Editor editor;
    private double lastX;
    private double lastY;
    private boolean dragged;
    private boolean pressed;
    private @Nullable Gesture gesture;

    CanvasMouse(TreeCanvas canvas, Canvas surface, TreeCanvas.@Nullable Editor editor) {
        this.canvas = canvas;
        this.surface = surface;

        this.editor = editor;
    }

    void install() {
        surface.setOnMousePressed(this::press);
        surface.setOnMouseDragged(this::drag);
        surface.setOnMouseReleased(this::release);
        surface.setOnMouseMoved(event -> surface.setCursor(cursorAt(point(event))));
        surface.setOnZoom(event -> canvas.zoomAt(event.getZoomFactor(), event.getX(), event.getY()));
        surface.setOnScroll(event -> {
            if (event.isShortcutDown()) {
                canvas.zoomAt(Math.pow(1.003, event.getDeltaY()), event.getX(), event.getY());
            } else {
                canvas.viewport.pan(event.getDeltaX(), event.getDeltaY());
            }
        });
        surface.setOnContextMenuRequested(event -> {
            if (editor != null && canvas.selectedBox().isPresent()) {
                editor.showMenu(event.getScreenX(), event.getScreenY());
            }
        });
    }

    /** Whether a mouse button is down on the drawing, when it must not move by itself. */
    boolean isPressed() {
        return pressed;
    }

    void paint(Graphics2D graphics, Palette palette) {
        if (gesture != null && dragged) {
            gesture.paint(graphics, palette);
        }
    }

    private Point2D point(MouseEvent event) {
        return canvas.viewport.toPicture(event.getX(), event.getY());
    }

    private Optional<Box> boxAt(Point2D point) {
        return canvas.picture().flatMap(picture -> picture.boxAt(point.getX(), point.getY()));
    }

    private static Optional<Box.Slot> slotAt(Box box, Point2D point) {
        return box.slots().stream()
                .filter(slot -> slot.member() != Box.Slot.SEVERAL && slot.area().contains(point))
                .findFirst();
    }

    private static boolean toggles(Box box, Point2D point) {
        return box instanceof Box.Fold
                || (box instanceof CardBox card && card.foldButton().contains(point));
    }

    private Cursor cursorAt(Point2D point) {
        return boxAt(point)
                .map(box -> editor != null
                                && CutDrag.at(box, point, domain(), (limits, dropped) -> {})
                                        .isPresent()
                        ? Cursor.H_RESIZE
                        : editor != null
                                        && (box instanceof TableBox
                                                || slotAt(box, point).isPresent())
                                ? Cursor.OPEN_HAND
                                : Cursor.HAND)
                .orElse(Cursor.DEFAULT);
    }

    private void press(MouseEvent event) {
        // Otherwise the tabs around the drawing would take the keyboard.
        event.consume();
        canvas.requestFocus();
        lastX = event.getX();
        lastY = event.getY();
        dragged = false;
        pressed = true;
        gesture = null;
        Point2D point = point(event);
        boxAt(point).ifPresent(box -> {
            Optional<Box.Slot> slot = slotAt(box, point);
            int row = box instanceof TableBox table ? table.rowAt(point.getY()) : 0;
            Marks.Selection chosen = new Marks.Selection(
                    box.address(), row, slot.map(Box.Slot::member).orElse(Condition.ANY));
            canvas.display.selectionProperty().set(Optional.of(chosen));
            if (editor != null && event.getButton() == MouseButton.PRIMARY) {
                gesture = CutDrag.at(
                                box, point, domain(), (limits, dropped) -> editor.dragLimits(chosen, limits, dropped))
                        .orElseGet(() -> grip(editor, box, slot, chosen));
            }
        });
    }

    private Domain domain() {
        return canvas.picture().orElseThrow().tree().domain();
    }

    private @Nullable Gesture grip(TreeCanvas.Editor edits, Box box, Optional<Box.Slot> slot, Marks.Selection chosen) {
        if (slot.isPresent()) {
            Map<Integer, Rectangle2D> groups = new LinkedHashMap<>();
            box.slots().stream()
                    .filter(other -> other.row() == chosen.row())
                    .forEach(other -> groups.merge(other.group(), other.area(), Rectangle2D::createUnion));
            return new Rearranging(
                    List.copyOf(groups.values()),
                    slot.get().area(),
                    box instanceof TableBox,
                    gap -> edits.place(chosen, gap),
                    rank -> edits.tie(chosen, rank));
        }
        if (!(box instanceof TableBox table)) {
            return null;
        }
        List<Rectangle2D> areas =
                canvas.picture().orElseThrow().boxes().stream().map(Box::bounds).toList();
        int from = areas.indexOf(box.bounds());
        return new Rearranging(
                areas, box.bounds(), false, gap -> edits.moveTable(table.address(), gap > from ? gap - 1 : gap), null);
    }

    private void drag(MouseEvent event) {
        dragged |= Math.hypot(event.getX() - lastX, event.getY() - lastY) >= DRAG_STARTS;
        if (!dragged) {
            return;
        }
        surface.setCursor(gesture instanceof CutDrag ? Cursor.H_RESIZE : Cursor.CLOSED_HAND);
        if (gesture != null) {
            gesture.moveTo(point(event));
            canvas.repaint();
            canvas.viewport.bringIntoSight(
                    new Rectangle2D.Double(point(event).getX(), point(event).getY(), 0, 0));
        } else {
            canvas.viewport.pan(event.getX() - lastX, event.getY() - lastY);
        }
        lastX = event.getX();
        lastY = event.getY();
    }

    private void release(MouseEvent event) {
        Point2D point = point(event);
        Optional<Box> box = boxAt(point);
        Gesture ended = gesture;
        gesture = null;
        pressed = false;
        canvas.repaint();
        if (ended != null && dragged) {
            ended.drop();
        }
        surface.setCursor(cursorAt(point));
        if (dragged || event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (box.isEmpty()) {
            canvas.display.selectionProperty().set(Optional.empty());
        } else if (toggles(box.get(), point) && event.getClickCount() == 1) {
            canvas.display.toggle(((NodeAddress.Reached) box.get().address()).path());
        } else if (editor != null && box.get() instanceof Box.End && event.getClickCount() == 2) {
            editor.showMenu(event.getScreenX(), event.getScreenY());
        }
    }
}
