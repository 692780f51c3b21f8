package org.plpexplorer.ui.controller;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.evaluation.CaseCurve;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.Reading;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Runner;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.experiment.paper.Reproducer;
import org.plpexplorer.experiment.paper.Reproduction;
import org.plpexplorer.experiment.paper.ReproductionSize;
import org.plpexplorer.figure.FigureResult;
import org.plpexplorer.figure.Result;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.results.CurveLine;
import org.plpexplorer.io.results.PaperClone;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.project.Subjects;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;

/** Runs experiments as jobs, keeps their results, and acts on them. */
public final class ExperimentController {
    private final Services services;
    private final ProjectController projects;
    private final LearnController learning;
    private final ExportController exports;
    private final Workspace workspace;
    private final ObjectProperty<Optional<Running>> running = new SimpleObjectProperty<>(Optional.empty());

    /** An experiment under way. Its runner is there once the job has prepared the data. */
    public record Running(Job job, AtomicReference<@Nullable Runner> runner) {
        public Optional<Runner> started() {
            return Optional.ofNullable(runner.get());
        }
    }

    ExperimentController(
            Services services, ProjectController projects, LearnController learning, ExportController exports) {
        this.services = services;
        this.projects = projects;
        this.learning = learning;
        this.exports = exports;
        this.workspace = services.workspace();
        // A cancelled job hands over no result, so what it measured is kept when it leaves this list.
        services.jobs()
                .running()
                .subscribe(() -> running.get()
                        .filter(now -> !services.jobs().running().contains(now.job()))
                        .ifPresent(this::end));
    }

    public ObservableValue<Optional<Running>> running() {
        return running;
    }

    public void run(Experiment experiment, Supplier<List<Subject>> subjects) {
        AtomicReference<@Nullable Runner> started = new AtomicReference<>();
        Job job = services.jobs()
                .run(
                        experiment.kind().title(),
                        progress -> {
                            Runner runner = new Runner(experiment, subjects.get());
                            started.set(runner);
                            return runner.run(progress);
                        },
                        readings -> {});
        running.set(Optional.of(new Running(job, started)));
    }

    public void stop() {
        running.get().ifPresent(now -> services.jobs().cancel(now.job()));
    }

    private void end(Running ended) {
        ended.started()
                .map(Runner::soFar)
                .filter(readings -> !readings.all().isEmpty())
                .ifPresent(readings -> keep(readings.title(), readings));
        running.set(Optional.empty());
    }

    /** Adds a result to the project. A user who has gone on to other work is told, and left there. */
    private void keep(String name, Result result) {
        if (workspace.pageProperty().get() == Page.EXPERIMENTS) {
            workspace.add("Run " + name, id -> new ResultItem(id, name, result));
        } else {
            workspace.keep(name, result);
        }
    }

    /** Reproduces the paper from a clone of the authors' datasets. */
    public void reproduce(Path clone, ReproductionSize scale) {
        workspace.pageProperty().set(Page.EXPERIMENTS);
        services.jobs()
                .run(
                        "Reproducing the paper",
                        progress -> new Reproducer(PaperClone.load(clone, progress), scale, Settings.DEFAULT_SEED)
                                .run(progress),
                        reproduction -> keep(Reproduction.TITLE, reproduction));
    }

    /** Measures the loss on a case base, showing the points as they come. The finished curves join the project. */
    public Job measureLoss(CaseBase base, CaseCurve curve, Consumer<FigureResult> show) {
        List<CaseCurve.Point> known = new ArrayList<>();
        return services.jobs()
                .run(
                        "Measuring the loss",
                        progress -> curve.result(
                                base,
                                curve.run(
                                        base,
                                        point -> {
                                            known.add(point);
                                            FigureResult soFar = curve.result(base, known);
                                            services.jobs().scheduler().later(() -> {
                                                if (!progress.cancelled()) {
                                                    show.accept(soFar);
                                                }
                                            });
                                        },
                                        progress)),
                        result -> workspace.keep(result.figure().title(), result));
    }

    /** Learns again the typical model of a point, and adds it to the project. */
    public void openModel(Readings readings, int dataset, int entry, int size) {
        List<Reading> repeats = readings.at(dataset, entry, size);
        if (repeats.isEmpty()) {
            return;
        }
        Reading reading = Readings.typical(repeats);
        Project project = workspace.project();
        boolean byTrees = readings.experiment().kind() == Experiment.Kind.FOREST_SIZE;
        String name = readings.nameOf(reading)
                + (byTrees ? " of " + Words.count(size, "tree") : " from " + Words.count(size, "example"));
        services.jobs()
                .run(
                        "Opening the model",
                        progress -> {
                            Subject subject = Subjects.unchanged(
                                    project, readings.datasets().get(dataset), false);
                            Trained trained = Runner.modelOf(readings.experiment(), subject, reading, progress);
                            return new ModelItem(0, subject.id(), name, trained.model(), trained.provenance());
                        },
                        model -> {
                            boolean same = Objects.requireNonNull(model.provenance())
                                            .test()
                                            .accuracy()
                                    == reading.test();
                            workspace.say(
                                    same
                                            ? "This is the model of repeat " + (reading.repeat() + 1)
                                                    + ", the nearest to the mean: "
                                                    + model.provenance()
                                                            .estimate()
                                                            .words()
                                                    + "."
                                            : "Learned again, this model is not quite the one that was measured: a time limit or the program's version differs.");
                            learning.add(
                                    "Open " + name,
                                    project.find(DatasetItem.class, model.datasetId())
                                            .orElseThrow(),
                                    model);
                        });
    }

    /** The command reads the project's file, so that must hold the data. If it does not yet, this offers to save. */
    public void copyCommand(Readings readings, Measure measure, int against) {
        Project project = workspace.project();
        Optional<Path> file = workspace.file();
        services.jobs()
                .run(
                        "Copying the command",
                        progress -> {
                            readings.datasets().forEach(trace -> Subjects.unchanged(project, trace, true));
                            try {
                                return file.map(saved ->
                                        CurveLine.of(readings, ProjectFile.read(saved), saved, measure, against));
                            } catch (BadInputException notSavedYet) {
                                return Optional.<String>empty();
                            }
                        },
                        line -> line.ifPresentOrElse(
                                text -> exports.copy(
                                        text,
                                        readings.complete()
                                                ? "The command"
                                                : "The command, which runs all the repeats,"),
                                () -> offerToSave(() -> copyCommand(readings, measure, against))));
    }

    private void offerToSave(Runnable then) {
        services.dialogs()
                .ask(
                        "Save the project first",
                        "The command reads its data from the project's file, with every edit and answer, so that it gives the same numbers.",
                        "Save and copy")
                .ifPresent(yes -> projects.saveThen(then));
    }
}
