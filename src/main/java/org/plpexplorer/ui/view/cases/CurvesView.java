package org.plpexplorer.ui.view.cases;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.evaluation.CaseCurve;
import org.plpexplorer.figure.FigureResult;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.chart.ChartView;
import org.plpexplorer.ui.view.chart.FigureExportDialog;

/** Runs curves of loss against the number of cases, and draws the points as they come. A finished one joins the project. */
final class CurvesView extends BorderPane {
    private final Context context;
    private final Controllers controllers;
    private final CurveForm form = new CurveForm();
    private final Label fault = Ui.notice("", "danger");
    private final ObjectProperty<Optional<Job>> job = new SimpleObjectProperty<>(Optional.empty());
    private final ChartView chart;
    private final BorderPane plot;
    private Optional<FigureResult> shown = Optional.empty();

    CurvesView(Context context, Controllers controllers, Consultation consultation) {
        this.context = context;
        this.controllers = controllers;
        this.chart = Ui.withId(new ChartView(context.theme()), "case-curves");
        this.plot = new BorderPane(chart);
        plot.setBottom(Ui.styled(
                Ui.row(
                        Ui.spacer(),
                        Ui.button("Export figure…", Feather.IMAGE, this::export),
                        Ui.button(
                                "Export points…",
                                Feather.FILE_TEXT,
                                () -> shown.ifPresent(now ->
                                        controllers.export().table(now.figure().title(), now.raw()::lines)))),
                "footer"));
        plot.setMinSize(0, 0);
        setMinSize(0, 0);
        CaseBase base = consultation.base();
        if (base.simulated().isEmpty()
                && base.cases().stream().allMatch(stored -> stored.known().isEmpty())) {
            setCenter(Ui.emptyState(
                    Feather.TRENDING_DOWN,
                    "Curves need true solutions",
                    "The loss is the distance from a recommendation to the true solution, and these cases have only preferences. Open a multi-label ARFF file or a table with a column of known solutions, or try the sample.",
                    Ui.button("Open cases…", Feather.FOLDER, () -> CasesPage.open(context, controllers), Styles.ACCENT),
                    Ui.button("Try the sample", Feather.PLAY, controllers.open()::openSampleCases)));
            return;
        }
        ObservableList<Job> jobs = context.jobs().running();
        BooleanBinding running = Bindings.createBooleanBinding(
                () -> job.get().filter(jobs::contains).isPresent(), job, jobs);
        Button run = Ui.wide(Ui.button(
                "",
                null,
                () -> {
                    if (running.get()) {
                        job.get().ifPresent(context.jobs()::cancel);
                    } else {
                        run(consultation.base());
                    }
                },
                Styles.ACCENT));
        run.textProperty().bind(Bindings.when(running).then("Stop").otherwise("Run"));
        setLeft(Pieces.settings(run, fault, form));
        setCenter(
                Ui.emptyState(
                        Feather.TRENDING_DOWN,
                        "How many cases does it take?",
                        "Preferences are simulated from the true solutions, with one curve for each number of preferences and each beta. The curves show how far the recommendations are from the truth as the case base grows, beside nearest neighbours that know the true solutions.  Press Run."));
    }

    private void run(CaseBase base) {
        CaseCurve curve;
        try {
            curve = form.curve();
        } catch (BadInputException refused) {
            fault.setText(refused.getMessage());
            return;
        }
        fault.setText("");
        show(curve.result(base, List.of()));
        setCenter(plot);
        job.set(Optional.of(controllers.experiments().measureLoss(base, curve, this::show)));
    }

    private void show(FigureResult result) {
        shown = Optional.of(result);
        chart.show(result.figure());
    }

    /** Offers the figure for export. Returns false if there is none yet. */
    boolean export() {
        shown.ifPresent(now -> FigureExportDialog.show(context.window(), controllers.export(), now.figure()));
        return shown.isPresent();
    }
}
