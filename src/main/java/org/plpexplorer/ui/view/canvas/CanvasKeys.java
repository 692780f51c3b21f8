package org.plpexplorer.ui.view.canvas;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.CardBox;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.Picture;
import org.plpexplorer.drawing.TableBox;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;

/**
 * The keyboard on the drawing. On cards, up and down go through the values and on to the next card of the level, right
 * follows a value, and left goes back. On tables, up and down go through the rows, and left and right through values.
 */
record CanvasKeys(TreeCanvas canvas, TreeCanvas.@Nullable Editor editor) {
    void install() {
        canvas.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() == canvas
                    && !event.isAltDown()
                    && !event.isShortcutDown()
                    && canvas.picture().isPresent()
                    && handle(event.getCode(), canvas.picture().get())) {
                event.consume();
            }
        });
    }

    private boolean handle(KeyCode key, Picture picture) {
        Optional<Box> selected = canvas.selectedBox();
        if (key == KeyCode.PAGE_UP || key == KeyCode.PAGE_DOWN) {
            canvas.viewport.pan(0, (key == KeyCode.PAGE_UP ? 0.8 : -0.8) * canvas.getHeight());
        } else if (key == KeyCode.HOME || (key.isArrowKey() && selected.isEmpty())) {
            canvas.display.select(picture.boxes().get(0).address());
        } else if (selected.isEmpty()) {
            return false;
        } else if (key.isArrowKey()) {
            Marks.Selection at = canvas.display.selectionProperty().get().orElseThrow();
            (key == KeyCode.UP || key == KeyCode.DOWN
                            ? vertically(picture, selected.get(), at, key == KeyCode.UP ? -1 : 1)
                            : sideways(selected.get(), at, key == KeyCode.LEFT ? -1 : 1))
                    .ifPresent(next -> canvas.display.selectionProperty().set(Optional.of(next)));
        } else if (key == KeyCode.ESCAPE) {
            canvas.display.selectionProperty().set(Optional.empty());
        } else if (key == KeyCode.SPACE && selected.get().address() instanceof NodeAddress.Reached at) {
            canvas.display.toggle(at.path());
        } else if ((key == KeyCode.ENTER || key == KeyCode.CONTEXT_MENU) && editor != null) {
            Bounds bounds = canvas.onScreen(selected.get().bounds());
            editor.showMenu(bounds.getMinX() + 16, bounds.getMinY() + 22);
        } else {
            return false;
        }
        return true;
    }

    private static Optional<Marks.Selection> vertically(Picture picture, Box box, Marks.Selection at, int step) {
        List<Marks.Selection> own = stops(box);
        int next =
                own.indexOf(box instanceof TableBox ? new Marks.Selection(at.address(), at.row(), Condition.ANY) : at)
                        + step;
        if (next >= 0 && next < own.size()) {
            return Optional.of(own.get(next));
        }
        List<Box> level = picture.boxes().stream()
                .filter(other -> depth(other) == depth(box))
                .toList();
        int beside = level.indexOf(box) + step;
        if (beside < 0 || beside >= level.size()) {
            return Optional.empty();
        }
        List<Marks.Selection> theirs = stops(level.get(beside));
        return Optional.of(theirs.get(step > 0 ? 0 : theirs.size() - 1));
    }

    /** Tables count as one level. */
    private static int depth(Box box) {
        return box.address() instanceof NodeAddress.Reached at ? at.path().size() : 0;
    }

    /** Where up and down stop within a box. */
    private static List<Marks.Selection> stops(Box box) {
        if (box instanceof TableBox table) {
            return IntStream.range(0, table.link().table().rows().size())
                    .mapToObj(row -> new Marks.Selection(box.address(), row, Condition.ANY))
                    .toList();
        }
        return values(box, 0);
    }

    /** A row as a whole, then each of its values. */
    private static List<Marks.Selection> values(Box box, int row) {
        return IntStream.concat(
                        IntStream.of(Condition.ANY),
                        box.slots().stream()
                                .filter(slot -> slot.row() == row && slot.member() != Box.Slot.SEVERAL)
                                .mapToInt(Box.Slot::member))
                .mapToObj(value -> new Marks.Selection(box.address(), row, value))
                .toList();
    }

    private Optional<Marks.Selection> sideways(Box box, Marks.Selection at, int step) {
        if (!(box.address() instanceof NodeAddress.Reached reached)) {
            List<Marks.Selection> values = values(box, at.row());
            return Optional.of(values.get(Math.max(0, Math.min(values.size() - 1, values.indexOf(at) + step))));
        }
        Condition path = reached.path();
        if (step < 0) {
            return path.isAlways()
                    ? Optional.empty()
                    : Optional.of(new Marks.Selection(new NodeAddress.Reached(path.parent()), 0, firstMember(path)));
        }
        if (box instanceof CardBox card) {
            int group = card.slots().stream()
                    .filter(slot -> slot.member() == at.member())
                    .mapToInt(Box.Slot::group)
                    .findFirst()
                    .orElse(card.node().order().valueAt(0));
            return group == Attribute.UNSEEN
                    ? Optional.empty()
                    : Optional.of(Marks.Selection.of(
                            new NodeAddress.Reached(path.and(card.node().question(), group))));
        }
        if (box instanceof Box.Fold) {
            canvas.display.toggle(path);
        }
        return Optional.empty();
    }

    /** The value by which a path leaves the card above its end. */
    private int firstMember(Condition path) {
        return canvas.picture().flatMap(picture -> picture.boxOf(new NodeAddress.Reached(path.parent()))).stream()
                .flatMap(card -> card.slots().stream())
                .filter(slot -> slot.group() == path.lastGroup() && slot.member() != Box.Slot.SEVERAL)
                .mapToInt(Box.Slot::member)
                .findFirst()
                .orElse(Condition.ANY);
    }
}
