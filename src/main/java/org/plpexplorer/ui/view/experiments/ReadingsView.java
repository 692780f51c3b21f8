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
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.drawing.RanksDiagram;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Curves;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.ReadingTables;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Remarks;
import org.plpexplorer.experiment.Runner;
import org.plpexplorer.experiment.Standings;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.RankFigure;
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
    private static final int ALL = -1;

    private final Context context;
    private final ExportController exports;
    private final ChartView chart;
    private final TablePane table;
    private final RanksPane ranks;
    private final ObjectProperty<Boolean> asFigure = new SimpleObjectProperty<>(true);
    private final BooleanProperty hasCurves = new SimpleBooleanProperty(true);
    private final BooleanProperty severalDatasets = new SimpleBooleanProperty();
    private final BooleanProperty overAll = new SimpleBooleanProperty();
    private final ComboBox<Measure> measure = Inputs.choice("Measure", List.of(Measure.values()), Measure::title);
    private final ComboBox<String> dataset = Inputs.choice("Dataset shown", List.of(), name -> name);
    private final ComboBox<String> against = Inputs.choice("Compare with", List.of(), name -> "Against " + name);

    private final Label remarks = Ui.withId(Ui.notice("", "warning"), "remarks");
    private final Latest preparing = new Latest();
    private Optional<Supplier<Readings>> source = Optional.empty();
    private Optional<Shown> shown = Optional.empty();

    /** @param dataset its place, or {@link #ALL} */
    private record Shown(
            Readings readings,
            int dataset,
            Figure figure,
            Optional<RankFigure> ranks,
            TextTable table,
            List<String> remarks) {
        TextTable printed() {
            return table.noting(remarks);
        }
    }

    ReadingsView(Context context, ExportController exports, ExperimentController actions) {
        this.context = context;
        this.exports = exports;
        chart = Ui.withId(new ChartView(context.theme()), "chart");
        table = new TablePane(context.theme());
        ranks = new RanksPane(context.theme());
        chart.onChoice(
                "Click or press Enter for a model behind it",
                hit -> shown.ifPresent(now -> actions.openModel(
                        now.readings(),
                        now.dataset(),
                        Curves.entries(now.readings().experiment()).get(hit.series()),
                        (int) hit.point().x())));
        BooleanBinding hasFigure = hasCurves.or(overAll);
        BooleanBinding figure = hasFigure.and(asFigure.isEqualTo(true));
        BooleanBinding curves = figure.and(overAll.not());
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
                                hasFigure),
                        Ui.shownWhen(dataset, severalDatasets),
                        measure,
                        Ui.shownWhen(against, figure.not()),
                        exportMenu(hasFigure),
                        command),
                "bar");
        setTop(Ui.ownHeight(new Deferred(() -> choices)));
        setCenter(new StackPane(
                Ui.shownWhen(chart, curves),
                new Deferred(figure.and(overAll), () -> ranks),
                new Deferred(figure.not(), () -> table)));
        setBottom(remarks);
        setMargin(remarks, new Insets(0, 12, 10, 12));
        setMinSize(0, 0);
        Stream.of(
                        measure.valueProperty(),
                        dataset.getSelectionModel().selectedIndexProperty(),
                        against.getSelectionModel().selectedIndexProperty())
                .forEach(choice -> choice.subscribe((before, now) -> prepare()));
    }

    private MenuButton exportMenu(BooleanBinding hasFigure) {
        MenuButton menu = Ui.withId(new MenuButton("Export", new FontIcon(Feather.DOWNLOAD)), "export-result");
        MenuItem figure = item("Figure as PNG, SVG or PDF…", this::exportFigure);
        MenuItem points = item("Points as CSV…", now -> {
            Measure chosen = measure.getValue();
            TablePane.export(
                    exports,
                    now.readings().title() + " points",
                    TableFormat.CSV,
                    () -> ReadingTables.points(now.readings(), chosen));
        });
        figure.visibleProperty().bind(hasFigure);
        points.visibleProperty().bind(hasCurves);
        menu.getItems().addAll(figure, points);
        for (TableFormat format : TableFormat.values()) {
            menu.getItems()
                    .add(item(
                            "Table as " + format.title() + "…",
                            now -> TablePane.export(exports, now.readings().title(), format, now::printed)));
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
            if (asFigure.get() && (hasCurves.get() || overAll.get())) {
                exportFigure(now);
            } else {
                TablePane.export(context.window(), exports, now.readings().title(), now.printed());
            }
        });
    }

    private void exportFigure(Shown now) {
        if (now.dataset() != ALL) {
            FigureExportDialog.show(context.window(), exports, now.figure());
            return;
        }
        now.ranks()
                .ifPresentOrElse(
                        figure -> FigureExportDialog.show(
                                context.window(), exports, figure.title(), RanksDiagram.plate(figure)),
                        () -> context.workspace().refuse("There are no ranks to export."));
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
        Optional<Readings> before = shown.map(Shown::readings);
        int wantedDataset = placeIn(dataset) - 1;
        int wantedReference = placeIn(against);

        source.ifPresent(supplier -> preparing.run(
                progress -> {
                    Readings readings = supplier.get();
                    boolean same = before.filter(earlier -> areOfOneRun(earlier, readings))
                            .isPresent();
                    int place = readings.datasets().size() == 1
                            ? 0
                            : same ? wantedDataset : readings.experiment().kind() == Experiment.Kind.TABLE ? ALL : 0;
                    int reference = same ? wantedReference : 0;
                    Standings standings = new Standings(readings, chosen);
                    return new Shown(
                            readings,
                            place,
                            Curves.of(readings, Math.max(0, place), chosen),
                            place == ALL ? standings.figure() : Optional.empty(),
                            place == ALL
                                    ? standings.table(reference)
                                    : ReadingTables.ofDataset(readings, place, chosen, reference),
                            Remarks.on(readings));
                },
                this::display));
    }

    private static boolean areOfOneRun(Readings one, Readings other) {
        return one.experiment().equals(other.experiment()) && one.datasets().equals(other.datasets());
    }

    private void display(Shown next) {
        Experiment experiment = next.readings().experiment();
        boolean another = shown.filter(now -> areOfOneRun(now.readings(), next.readings()))
                .isEmpty();
        shown = Optional.of(next);
        if (another) {
            hasCurves.set(experiment.kind() != Experiment.Kind.TABLE);
            severalDatasets.set(next.readings().datasets().size() > 1);
            dataset.getItems()
                    .setAll(Stream.concat(
                                    Stream.of("All datasets"),
                                    next.readings().datasets().stream().map(Subject.Trace::name))
                            .toList());
            dataset.getSelectionModel().select(next.dataset() + 1);
            against.getItems()
                    .setAll(experiment.contenders().stream()
                            .map(Contender::title)
                            .toList());
            against.getSelectionModel().selectFirst();

            asFigure.set(hasCurves.get());
        }
        overAll.set(next.dataset() == ALL);
        ranks.show(next.ranks());
        chart.show(next.figure());
        table.show(next.table());
        remarks.setText(String.join("\n", next.remarks()));
    }
}
