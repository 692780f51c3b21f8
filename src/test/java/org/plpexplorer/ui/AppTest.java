package org.plpexplorer.ui;

import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.WindowTest;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.canvas.TreeCanvas;

/** The base of journeys through the whole window, at 1280 by 720. */
public abstract class AppTest extends WindowTest {
    @TempDir
    protected Path folder;

    protected Context context;
    protected Workspace workspace;
    private Stage stage;

    @Override
    public void start(Stage primary) {
        stage = new Stage();
        MainWindow window = new MainWindow(stage, picker, folder.resolve("user"));
        context = window.context();
        workspace = context.workspace();
        stage.setX(0);
        stage.setY(0);
        stage.setWidth(1280);
        stage.setHeight(720);
        window.show(Optional.empty());
    }

    /** Leaves as a user would, so that nothing is still being written when the folder is deleted. */
    @AfterEach
    void quit() {
        interact(() -> {
            List.copyOf(Window.getWindows()).stream()
                    .filter(window -> window != stage)
                    .forEach(Window::hide);
            context.jobs().cancelAll();
            workspace.markSaved(workspace.project(), Optional.empty());
            stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
        });
        await("the window closes", () -> !stage.isShowing());
    }

    protected void openSample(String title) {
        click(title);
        await("the sample opens", () -> workspace.focus().item().isPresent());
    }

    /** Adds a dataset without going through a file. */
    protected void add(Dataset dataset) {
        interact(() -> workspace.add("Open", id -> new DatasetItem(id, dataset)));
    }

    /** By its tab, or if it has none now, by its shortcut. */
    protected void show(Page page) {
        Parent pages = find(".pages");
        String tab = "#tab-" + Words.key(page.name());
        if (read(() -> pages.lookup(tab) != null)) {
            click(tab);
        } else {
            interact(stage::requestFocus);
            push(KeyCode.CONTROL, KeyCode.valueOf("DIGIT" + (page.ordinal() + 1)));
        }
    }

    protected void menu(String... names) {
        Arrays.stream(names).forEach(this::click);
    }

    /** Presses a button that may be scrolled out of sight. */
    protected void press(String button) {
        interact(this.<Button>find(button)::fire);
    }

    protected Tree tree() {
        return read(() -> workspace.focus().tree().orElseThrow());
    }

    /** Where on the screen a place of the tree is drawn, or one value of it, once the drawing shows the tree in focus. */
    protected Point2D pointOf(NodeAddress spot, int row, int value) {
        TreeCanvas canvas = find(".tree-canvas");
        await(
                "the drawing has " + spot,
                () -> canvas.picture()
                        .filter(picture -> picture.boxOf(spot).isPresent() && isCurrent(picture.tree()))
                        .isPresent());
        return read(() -> {
            stage.requestFocus();
            Box box = canvas.picture().orElseThrow().boxOf(spot).orElseThrow();
            Rectangle2D corner =
                    new Rectangle2D.Double(box.bounds().getX(), box.bounds().getY(), 30, 18);
            Bounds bounds = canvas.onScreen(box.slots().stream()
                    .filter(slot -> slot.row() == row && slot.member() == value)
                    .map(Box.Slot::area)
                    .findFirst()
                    .orElse(corner));
            return new Point2D(bounds.getCenterX(), bounds.getCenterY());
        });
    }

    /** The gap just before or just after a value, where another is dropped so as not to tie with it. */
    protected Point2D gapBeside(NodeAddress address, int value, boolean before) {
        Point2D middle = pointOf(address, 0, value);
        TreeCanvas canvas = find(".tree-canvas");
        Bounds area =
                read(() -> canvas.onScreen(canvas.picture().orElseThrow().boxOf(address).orElseThrow().slots().stream()
                        .filter(slot -> slot.member() == value)
                        .findFirst()
                        .orElseThrow()
                        .area()));
        return address instanceof NodeAddress.Tabled
                ? new Point2D(before ? area.getMinX() - 2 : area.getMaxX() + 2, middle.getY())
                : new Point2D(middle.getX(), before ? area.getMinY() + 1 : area.getMaxY() - 1);
    }

    protected Point2D pointOf(NodeAddress spot) {
        return pointOf(spot, 0, Condition.ANY);
    }

    private boolean isCurrent(Tree drawn) {
        Tree tree = workspace.focus().tree().orElseThrow();
        return drawn.equals(tree)
                || Collapse.asShown(tree).filter(drawn::equals).isPresent();
    }

    /** Puts text in a field at once, which is much quicker than the robot's typing. */
    protected void fill(String field, String text) {
        TextInputControl input = find(field);
        click(field);
        interact(() -> input.setText(text));
    }
}
