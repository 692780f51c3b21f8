package org.plpexplorer.ui.view.experiments;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.analysis.figure.Result;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.Reading;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Runner;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.results.CurveLine;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.project.Subjects;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;

/** Runs experiments as jobs, keeps their results, and acts on them. */
final class ExperimentActions {
    private final Context context;
    private final Controllers controllers;
    private final Workspace workspace;
    private final ObjectProperty<Optional<Running>> running = new SimpleObjectProperty<>(Optional.empty());

    /** An experiment under way. Its runner is there once the job has prepared the data. */
    record Running(Job job, AtomicReference<@Nullable Runner> runner) {
        Optional<Runner> started() {
            return Optional.ofNullable(runner.get());
        }
    }

    ExperimentActions(Context context, Controllers controllers) {
        this.context = context;
        this.controllers = controllers;
        this.workspace = context.workspace();
        // However a job ends, it leaves this list. So what is measured is kept even when the job is cancelled.
        context.jobs()
                .running()
                .subscribe(() -> running.get()
                        .filter(now -> !context.jobs().running().contains(now.job()))
                        .ifPresent(this::end));
    }

    ObservableValue<Optional<Running>> running() {
        return running;
    }

    void run(Experiment experiment, Supplier<List<Subject>> subjects) {
        AtomicReference<@Nullable Runner> started = new AtomicReference<>();
        Job job = context.jobs()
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

    void stop() {
        running.get().ifPresent(now -> context.jobs().cancel(now.job()));
    }

    private void end(Running ended) {
        ended.started()
                .map(Runner::soFar)
                .filter(readings -> !readings.all().isEmpty())
                .ifPresent(readings -> keep(workspace, readings.title(), readings));
        running.set(Optional.empty());
    }

    /** Adds a result to the project. A user who has gone on to other work is told, and left there. */
    static void keep(Workspace workspace, String name, Result result) {
        if (workspace.pageProperty().get() == Page.EXPERIMENTS) {
            workspace.add("Run " + name, id -> new ResultItem(id, name, result));
        } else {
            workspace.keep(name, result);
        }
    }

    /** Learns again the typical model of a point, and adds it to the project. */
    void openModel(Readings readings, int dataset, int entry, int size) {
        List<Reading> repeats = readings.at(dataset, entry, size);
        if (repeats.isEmpty()) {
            return;
        }
        Reading reading = Readings.typical(repeats);
        Project project = workspace.project();
        boolean byTrees = readings.experiment().kind() == Experiment.Kind.FOREST_SIZE;
        String name = readings.nameOf(reading)
                + (byTrees ? " of " + Words.count(size, "tree") : " from " + Words.count(size, "example"));
        context.jobs()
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
                                                    + ", the nearest to the mean: " + Words.percent(reading.test())
                                                    + "."
                                            : "Learned again, this model is not quite the one that was measured: a time limit or the program's version differs.");
                            controllers
                                    .learn()
                                    .add(
                                            "Open " + name,
                                            project.find(DatasetItem.class, model.datasetId())
                                                    .orElseThrow(),
                                            model);
                        });
    }

    /** The command reads the project's file, so that must hold the data. If it does not yet, this offers to save. */
    void copyCommand(Readings readings, Measure measure, int against) {
        Project project = workspace.project();
        Optional<Path> file = workspace.file();
        context.jobs()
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
                                text -> controllers
                                        .export()
                                        .copy(
                                                text,
                                                readings.complete()
                                                        ? "The command"
                                                        : "The command, which runs all the repeats,"),
                                () -> offerToSave(() -> copyCommand(readings, measure, against))));
    }

    private void offerToSave(Runnable then) {
        Dialogs.form(
                context.window(),
                "Save the project first",
                Ui.text(
                        "The command reads its data from the project's file, with every edit and answer, so that it gives the same numbers."),
                "Save and copy",
                () -> controllers.project().saveThen(then));
    }
}
