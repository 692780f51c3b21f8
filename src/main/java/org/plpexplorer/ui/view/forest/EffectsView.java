package org.plpexplorer.ui.view.forest;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.EffectsDiagram;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.explain.forest.Effects;
import org.plpexplorer.model.Forest;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.chart.DiagramView;
import org.plpexplorer.ui.view.chart.FigureExportDialog;

/** What a forest prefers, in pictures. They are measured in the background. */
final class EffectsView extends StackPane {
    private final Context context;
    private final ExportController exports;
    private final DiagramView picture;
    private final Latest measuring = new Latest();
    private final Set<Integer> opened = new HashSet<>();
    private @Nullable Effects shown;
    private boolean exportWanted;

    EffectsView(Context context, ExportController exports) {
        this.context = context;
        this.exports = exports;
        picture = Ui.withId(new DiagramView(context.theme(), "What the forest prefers"), "effects");
        // It keeps the keyboard while it waits, which an invisible node would not.
        picture.opacityProperty()
                .bind(Bindings.when(measuring.busyProperty()).then(0).otherwise(1));
        picture.mouseTransparentProperty().bind(measuring.busyProperty());
        getChildren().addAll(picture, Ui.shownWhen(Ui.label("Asking the trees…", "muted"), measuring.busyProperty()));
        setMinSize(0, 0);
    }

    void show(Forest forest, Supplier<Dataset> data) {
        shown = null;
        exportWanted = false;
        measuring.run(
                progress -> {
                    Effects effects = Effects.of(forest, data.get().outcomes(), progress);
                    // The first layout loads the fonts, which would stall the window.
                    new EffectsDiagram(effects, Set.of(), EffectsDiagram.PAGE, Palette.LIGHT).spots();
                    return effects;
                },
                effects -> {
                    shown = effects;
                    opened.clear();
                    picture.show((width, palette) -> new EffectsDiagram(effects, opened, width, palette), this::toggle);
                    if (exportWanted) {
                        export();
                    }
                });
    }

    private void toggle(int card) {
        if (!opened.remove(card)) {
            opened.add(card);
        }
        picture.refresh();
    }

    /** Offers to export the pictures, as soon as they are there. */
    void export() {
        Effects effects = shown;
        exportWanted = effects == null;
        if (effects != null) {
            String title = "What " + context.workspace().focus().title() + " prefers";
            Set<Integer> open = Set.copyOf(opened);
            FigureExportDialog.show(
                    context.window(), exports, title, EffectsDiagram.plate(effects, title, open, Palette.LIGHT));
        }
    }

    void takeKeyboard() {
        picture.requestFocus();
    }
}
