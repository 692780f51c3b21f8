package org.plpexplorer.ui.view.experiments;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Curves;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.ReadingTables;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Remarks;
import org.plpexplorer.experiment.Runner;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.io.results.TableFormat;
import org.plpexplorer.ui.controller.ExperimentController;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.chart.ChartView;
import org.plpexplorer.ui.view.chart.FigureExportDialog;

/** An experiment's curves and its table, while it runs and afterwards. */
final class ReadingsView extends BorderPane {
    private final Context context;
    private final ExportController exports;
    private final ChartView chart;
    private final TablePane table;
    private final ObjectProperty<Boolean> asFigure = new SimpleObjectProperty<>(true);
    private final BooleanProperty hasCurves = new SimpleBooleanProperty(true);
    private final BooleanProperty severalDatasets = new SimpleBooleanProperty();
    private final ComboBox<Measure> measure = Inputs.choice("Measure", List.of(Measure.values()), Measure::title);
    private final ComboBox<String> dataset = Inputs.choice("Dataset shown", List.of(), name -> name);
    private final ComboBox<String> against = Inputs.choice("Compare with", List.of(), name -> "Against " + name);
    private final CheckBox log = Ui.rigid(new CheckBox("Log axis"));
    private final Label remarks = Ui.withId(Ui.notice("", "warning"), "remarks");
    private final Latest preparing = new Latest();
    private Optional<Supplier<Readings>> source = Optional.empty();
    private Optional<Shown> shown = Optional.empty();

    private record Shown(Readings readings, int dataset, Figure figure, TextTable table, String remarks) {}

    ReadingsView(Context context, ExportController exports, ExperimentController actions) {
        this.context = context;
        this.exports = exports;
        chart = Ui.withId(new ChartView(context.theme()), "chart");
        table = new TablePane(context.theme());
        chart.onChoice(
                "Click or press Enter for a model behind it",
                hit -> shown.ifPresent(now -> actions.openModel(
                        now.readings(),
                        now.dataset(),
                        Curves.entries(now.readings().experiment()).get(hit.series()),
                        (int) hit.point().x())));
        BooleanBinding figure = hasCurves.and(asFigure.isEqualTo(true));
        Stream.of(dataset, against).forEach(box -> box.setStyle("-fx-max-width: 17em;"));
        Node command = Ui.button(
                "Copy as command",
                null,
                () -> shown.ifPresent(
                        now -> actions.copyCommand(now.readings(), measure.getValue(), placeIn(against))));
        Node choices = Ui.styled(
                Ui.flow(
                        Ui.shownWhen(
                                Inputs.segments(asFigure, List.of(true, false), yes -> yes ? "Figure" : "Table"),
                                hasCurves),
                        measure,
                        Ui.shownWhen(dataset, figure.and(severalDatasets)),
                        Ui.shownWhen(log, figure),
                        Ui.shownWhen(against, figure.not()),
                        exportMenu(),
                        command),
                "bar");
        setTop(Ui.ownHeight(new Deferred(() -> choices)));
        setCenter(new StackPane(Ui.shownWhen(chart, figure), new Deferred(figure.not(), () -> table)));
        setBottom(remarks);
        setMargin(remarks, new Insets(0, 12, 10, 12));
        setMinSize(0, 0);
        Stream.of(
                        measure.valueProperty(),
                        dataset.getSelectionModel().selectedIndexProperty(),
                        against.getSelectionModel().selectedIndexProperty(),
                        log.selectedProperty())
                .forEach(choice -> choice.subscribe((before, now) -> prepare()));
    }

    private MenuButton exportMenu() {
        MenuButton menu = Ui.withId(new MenuButton("Export", new FontIcon(Feather.DOWNLOAD)), "export-result");
        MenuItem figure = item(
                "Figure as PNG, SVG or PDF…", now -> FigureExportDialog.show(context.window(), exports, now.figure()));
        MenuItem points = item("Points as CSV…", now -> {
            Measure chosen = measure.getValue();
            TablePane.export(
                    exports,
                    now.readings().title() + " points",
                    TableFormat.CSV,
                    () -> ReadingTables.points(now.readings(), chosen));
        });
        Stream.of(figure, points).forEach(item -> item.visibleProperty().bind(hasCurves));
        menu.getItems().addAll(figure, points);
        for (TableFormat format : TableFormat.values()) {
            menu.getItems()
                    .add(item(
                            "Table as " + format.title() + "…",
                            now -> TablePane.export(exports, now.readings().title(), format, now::table)));
        }
        menu.getItems()
                .add(item(
                        "Raw runs as CSV…",
                        now -> TablePane.export(
                                exports,
                                now.readings().title() + " runs",
                                TableFormat.CSV,
                                () -> ReadingTables.raw(now.readings()))));
        return menu;
    }

    private MenuItem item(String name, Consumer<Shown> action) {
        return Ui.item(name, () -> shown.ifPresent(action));
    }

    /** Exports what is in sight. */
    void export() {
        shown.ifPresent(now -> {
            if (chart.isVisible()) {
                FigureExportDialog.show(context.window(), exports, now.figure());
            } else {
                TablePane.export(context.window(), exports, now.readings().title(), now.table());
            }
        });
    }

    void show(Readings readings) {
        source = Optional.of(() -> readings);
        prepare();
    }

    /** Shows what a runner has so far, unless the last look is still being drawn. */
    void watch(Runner runner) {
        source = Optional.of(runner::soFar);
        if (!preparing.busyProperty().get()) {
            prepare();
        }
    }

    private static int placeIn(ComboBox<String> box) {
        return Math.max(0, box.getSelectionModel().getSelectedIndex());
    }

    private void prepare() {
        Measure chosen = measure.getValue();
        int wantedDataset = placeIn(dataset);
        int wantedReference = placeIn(against);
        boolean logX = log.isSelected();
        source.ifPresent(supplier -> preparing.run(
                progress -> {
                    Readings readings = supplier.get();
                    int place = Math.min(wantedDataset, readings.datasets().size() - 1);
                    return new Shown(
                            readings,
                            place,
                            Curves.of(readings, place, chosen, logX),
                            ReadingTables.summary(
                                    readings,
                                    chosen,
                                    Math.min(
                                            wantedReference,
                                            readings.experiment().contenders().size() - 1)),
                            String.join("\n", Remarks.on(readings)));
                },
                this::display));
    }

    private void display(Shown next) {
        Experiment experiment = next.readings().experiment();
        boolean another = shown.filter(now -> now.readings().experiment().equals(experiment)
                        && now.readings().datasets().equals(next.readings().datasets()))
                .isEmpty();
        shown = Optional.of(next);
        if (another) {
            hasCurves.set(experiment.kind() != Experiment.Kind.TABLE);
            severalDatasets.set(next.readings().datasets().size() > 1);
            log.setSelected(!experiment.sizes().even());
            offer(
                    dataset,
                    next.readings().datasets().stream().map(Subject.Trace::name).toList());
            offer(
                    against,
                    experiment.contenders().stream().map(Contender::title).toList());
        }
        chart.show(next.figure().withLogX(log.isSelected()));
        table.show(next.table());
        remarks.setText(next.remarks());
    }

    private static void offer(ComboBox<String> box, List<String> items) {
        if (!box.getItems().equals(items)) {
            box.getItems().setAll(items);
            box.getSelectionModel().selectFirst();
        }
    }
}
