package org.plpexplorer.ui.view.experiments;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.figure.Exhibit;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.chart.ChartView;
import org.plpexplorer.ui.view.chart.FigureExportDialog;

/** Finished figures and tables, one at a time. */
final class ExhibitsView extends BorderPane {
    private final ComboBox<Entry> choice;
    private final ChartView chart;
    private final TablePane table;

    private record Entry(String title, Runnable show, Runnable export) {}

    /** @param notes shown under the first */
    ExhibitsView(
            Context context,
            ExportController exports,
            List<Exhibit> figuresAndTables,
            List<String> notes,
            Node... actions) {
        chart = Ui.withId(new ChartView(context.theme()), "chart");
        table = new TablePane(context.theme());
        choice = Inputs.choice(
                "Table or figure",
                figuresAndTables.stream()
                        .map(one -> entry(context.window(), exports, one))
                        .toList(),
                Entry::title);
        choice.setStyle("-fx-max-width: 28em;");
        choice.setVisibleRowCount(20);
        choice.valueProperty().subscribe(exhibit -> exhibit.show().run());
        FlowPane bar = Ui.flow(choice, Ui.button("Export this…", Feather.DOWNLOAD, this::export));
        bar.getChildren().addAll(actions);
        setTop(Ui.styled(bar, "bar"));
        Label words = Ui.text(String.join("\n", notes), "footer", "roomy", "muted", "fine");
        setBottom(Ui.shownWhen(
                Ui.wide(words),
                choice.getSelectionModel()
                        .selectedIndexProperty()
                        .isEqualTo(0)
                        .and(words.textProperty().isNotEmpty())));
        setMinSize(0, 0);
    }

    private Entry entry(Window owner, ExportController exports, Exhibit shown) {
        if (shown instanceof Figure figure) {
            return new Entry(
                    figure.title(),
                    () -> {
                        chart.show(figure);
                        setCenter(chart);
                    },
                    () -> FigureExportDialog.show(owner, exports, figure));
        }
        TextTable text = (TextTable) shown;
        return new Entry(
                text.title(),
                () -> {
                    table.show(text);
                    setCenter(table);
                },
                () -> TablePane.export(owner, exports, text.title(), text));
    }

    void export() {
        choice.getValue().export().run();
    }
}
