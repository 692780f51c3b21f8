package org.plpexplorer.ui.view.people;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.TileDiagram;
import org.plpexplorer.drawing.people.Tableau;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.chart.DiagramView;
import org.plpexplorer.ui.view.chart.FigureExportDialog;
import org.plpexplorer.ui.view.experiments.TablePane;

/** One part of the People page: a picture, with whatever controls it needs around it. */
abstract class TableauView extends BorderPane {
    protected final DiagramView picture;
    private final Context context;
    private final ExportController exports;
    private @Nullable Tableau shown;

    TableauView(Context context, ExportController exports, String name) {
        this.context = context;
        this.exports = exports;
        picture = Ui.withId(new DiagramView(context.theme(), name), "people-picture");
        setCenter(picture);
        setMinSize(0, 0);
    }

    /** Shows another model of people, or the same one with other data. */
    abstract void show(Survey survey);

    /** The controls for the page's bar. */
    List<Node> tools() {
        return List.of();
    }

    final void draw(Tableau tableau, IntConsumer onTile) {
        shown = tableau;
        picture.show(tableau::diagram, onTile);
    }

    final void drawNothing(String why) {
        shown = null;
        picture.show((width, palette) -> new TileDiagram(why, List.of(), width, palette), tile -> {});
    }

    final void exportPicture() {
        exportable()
                .ifPresent(tableau -> FigureExportDialog.show(
                        context.window(),
                        exports,
                        tableau.title(),
                        inPrint(tableau).plate(Palette.LIGHT)));
    }

    /** The picture for a reader who does not see the controls around it. */
    Tableau inPrint(Tableau tableau) {
        return tableau;
    }

    final void exportTable() {
        exportable()
                .map(tableau -> tableau.table().get())
                .ifPresent(table -> TablePane.export(context.window(), exports, table.title(), table));
    }

    private Optional<Tableau> exportable() {
        if (shown == null) {
            context.workspace().refuse("There is nothing to export here yet.");
        }
        return Optional.ofNullable(shown);
    }
}
