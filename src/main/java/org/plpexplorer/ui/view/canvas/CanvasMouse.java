package org.plpexplorer.ui.view.canvas;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.CardBox;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.TableBox;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;

/** The mouse on the drawing: select, fold, drag values and tables, pan and zoom. */
final class CanvasMouse {
    private static final double DRAG_STARTS = 4;

    private final TreeCanvas canvas;
    private final Canvas surface;
    private final Dragging dragging;
    private final TreeCanvas.@Nullable Editor editor;
    private double lastX;
    private double lastY;
    private boolean dragged;

    CanvasMouse(TreeCanvas canvas, Canvas surface, Dragging dragging, TreeCanvas.@Nullable Editor editor) {
        this.canvas = canvas;
        this.surface = surface;
        this.dragging = dragging;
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

    private Point2D point(MouseEvent event) {
        return canvas.viewport.toPicture(event.getX(), event.getY());
    }

    private Optional<Box> boxAt(Point2D point) {
        return canvas.picture().flatMap(picture -> picture.boxAt(point.getX(), point.getY()));
    }

    private static Optional<Box.Slot> slotAt(Box box, Point2D point) {
        return box.slots().stream().filter(slot -> slot.area().contains(point)).findFirst();
    }

    private static boolean toggles(Box box, Point2D point) {
        return box instanceof Box.Fold
                || (box instanceof CardBox card && card.foldButton().contains(point));
    }

    private Cursor cursorAt(Point2D point) {
        return boxAt(point)
                .map(box -> editor != null
                                && (box instanceof TableBox
                                        || slotAt(box, point).isPresent())
                        ? Cursor.OPEN_HAND
                        : Cursor.HAND)
                .orElse(Cursor.DEFAULT);
    }

    private void press(MouseEvent event) {
        // Or the tabs around the drawing would take the keyboard.
        event.consume();
        canvas.requestFocus();
        lastX = event.getX();
        lastY = event.getY();
        dragged = false;
        dragging.press();
        Point2D point = point(event);
        boxAt(point).ifPresent(box -> {
            Optional<Box.Slot> slot = slotAt(box, point);
            int row = box instanceof TableBox table ? table.rowAt(point.getY()) : 0;
            Marks.Selection chosen = new Marks.Selection(
                    box.spot(), row, slot.map(Box.Slot::value).orElse(Condition.ANY));
            canvas.display.selectionProperty().set(Optional.of(chosen));
            if (editor != null && event.getButton() == MouseButton.PRIMARY) {
                grip(editor, box, slot, chosen);
            }
        });
    }

    private void grip(TreeCanvas.Editor edits, Box box, Optional<Box.Slot> slot, Marks.Selection chosen) {
        if (slot.isPresent()) {
            List<Rectangle2D> areas = box.slots().stream()
                    .filter(other -> other.row() == chosen.row())
                    .map(Box.Slot::area)
                    .toList();
            dragging.grip(
                    areas,
                    areas.indexOf(slot.get().area()),
                    box instanceof TableBox,
                    rank -> edits.moveValue(chosen, rank));
        } else if (box instanceof TableBox table) {
            List<Rectangle2D> areas = canvas.picture().orElseThrow().boxes().stream()
                    .filter(TableBox.class::isInstance)
                    .map(Box::bounds)
                    .toList();
            dragging.grip(
                    areas,
                    areas.indexOf(box.bounds()),
                    false,
                    place -> edits.moveTable(table.link().attribute(), place));
        }
    }

    private void drag(MouseEvent event) {
        dragged |= Math.hypot(event.getX() - lastX, event.getY() - lastY) >= DRAG_STARTS;
        if (!dragged) {
            return;
        }
        surface.setCursor(Cursor.CLOSED_HAND);
        if (dragging.moveTo(point(event))) {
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
        dragging.release();
        surface.setCursor(cursorAt(point));
        if (dragged || event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (box.isEmpty()) {
            canvas.display.selectionProperty().set(Optional.empty());
        } else if (toggles(box.get(), point) && event.getClickCount() == 1) {
            canvas.display.toggle(((NodeAddress.Reached) box.get().spot()).path());
        } else if (editor != null && box.get() instanceof Box.End && event.getClickCount() == 2) {
            editor.showMenu(event.getScreenX(), event.getScreenY());
        }
    }
}
