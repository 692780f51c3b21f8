package org.plpexplorer.ui.view.parts;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.TreeLayout;
import org.plpexplorer.explain.Sentences;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.ShownTree;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.state.TreeForm;
import org.plpexplorer.ui.view.canvas.TreeCanvas;

/** A tree's drawing under a bar that switches its view, with the reason if it has no collapsed form. */
public final class TreePane extends BorderPane {
    private final Context context;
    private final ExportController exports;
    private final TreeDisplay display;
    private final TreeCanvas canvas;
    private final FlowPane bar;

    public TreePane(
            Context context, ExportController exports, TreeDisplay display, TreeCanvas.@Nullable Editor editor) {
        this.context = context;
        this.exports = exports;
        this.display = display;
        this.canvas = new TreeCanvas(display, context.theme(), editor);

        MenuButton levels = new MenuButton("Unfold", new FontIcon(Feather.LAYERS));
        levels.getItems().add(Ui.item("What fits the window", () -> display.fold(null)));
        for (int depth = 1; depth <= 6; depth++) {
            Folding folding = Folding.toDepth(depth);
            levels.getItems().add(Ui.item(Words.count(depth, "level"), () -> display.fold(folding)));
        }
        levels.getItems().add(Ui.item("Everything", this::unfoldAll));
        Ui.shownWhen(
                levels,
                display.shown().map(shown -> shown.filter(ShownTree::collapsed).isEmpty()));
        bar = Ui.styled(
                Ui.flow(Inputs.segments(display.viewProperty(), List.of(TreeForm.values()), TreeForm::title), levels),
                "bar");

        Label conflict = Ui.notice("", "warning");
        conflict.textProperty()
                .bind(display.shown()
                        .map(shown -> shown.filter(now -> !now.conflict().isEmpty())
                                .map(now -> "This tree cannot collapse into one order of importance. "
                                        + String.join(
                                                " ",
                                                Sentences.conflict(now.tree().domain(), now.conflict()))
                                        + " These paths are marked below.")
                                .orElse("")));
        VBox.setMargin(conflict, new Insets(Ui.GAP, 12, 0, 12));
        setTop(new VBox(bar, conflict));
        setCenter(canvas);
        setMinSize(0, 0);
    }

    public void nextView() {
        TreeForm[] views = TreeForm.values();
        display.viewProperty().set(views[(display.viewProperty().get().ordinal() + 1) % views.length]);
    }

    /** Puts more controls in the bar. */
    public void addToBar(Node... controls) {
        bar.getChildren().addAll(controls);
    }

    public TreeCanvas canvas() {
        return canvas;
    }

    public TreeDisplay display() {
        return display;
    }

    public void unfoldAll() {
        display.whenShown(shown -> context.jobs()
                .run("Unfolding", progress -> TreeLayout.deepestDrawable(shown.tree()), depth -> {
                    display.fold(Folding.toDepth(depth));
                    if (depth < Integer.MAX_VALUE) {
                        context.workspace()
                                .say("The whole tree is too large to draw, so its first " + Words.count(depth, "level")
                                        + " are unfolded.");
                    }
                }));
    }

    void export() {
        display.whenShown(shown -> new ExportDialog(
                        context, exports, shown, display.trailProperty().get())
                .show());
    }
}
