package org.plpexplorer.ui.controller;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.evaluation.TreeExplanation;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.cases.PackingSample;
import org.plpexplorer.io.read.Recoding;
import org.plpexplorer.io.read.Sample;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.DomainChanges;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.importing.ImportDialog;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.UserSettings;
import org.plpexplorer.ui.state.Workspace;

/** Brings things into the project: files of any kind, pasted cells and samples. */
public final class OpenController {
    static final FilePicker.Kind MODEL = FilePicker.Kind.of("PLP model", "json");

    private static final List<FilePicker.Kind> KINDS = List.of(
            new FilePicker.Kind(
                    "Tables, models and projects",
                    Stream.of(ImportDialog.DATA, MODEL, ProjectController.PROJECT)
                            .flatMap(kind -> kind.endings().stream())
                            .toList()),
            ImportDialog.DATA,
            ProjectController.PROJECT,
            MODEL);

    private final Services services;
    private final Workspace workspace;
    private final ProjectController projects;
    private final UserSettings settings;

    OpenController(Services services, ProjectController projects, UserSettings settings) {
        this.services = services;
        this.workspace = services.workspace();
        this.projects = projects;
        this.settings = settings;
    }

    public void chooseFile() {
        services.dialogs().fileToOpen("Open", KINDS).ifPresent(this::open);
    }

    public void chooseFolder() {
        services.dialogs().folder("Open a dataset of the paper's authors").ifPresent(this::open);
    }

    public void open(Path file) {
        String name = Words.key(file.toString());
        if (name.endsWith("." + ProjectFile.ENDING)) {
            projects.open(file);
        } else if (name.endsWith(".json")) {
            services.jobs().run("Opening " + file.getFileName(), progress -> ModelFile.read(file), saved -> {
                settings.addRecent(file);
                addModel(Input.stem(file), saved);
            });
        } else {
            services.dialogs().previewFile(file, dataset -> {
                settings.addRecent(file);
                add(dataset);
            });
        }
    }

    public void paste() {
        String text = services.dialogs().clipboardText();
        if (text.isBlank()) {
            workspace.refuse("There are no cells on the clipboard. Copy a table in your spreadsheet first.");
        } else {
            services.dialogs().previewCells(text, this::add);
        }
    }

    public void open(Sample sample) {
        services.jobs().run("Opening " + sample.title(), progress -> sample.load(), dataset -> {
            if (sample.key().equals("cars")) {
                services.jobs()
                        .run(
                                "Opening Figure 1",
                                progress -> ModelFile.figure1(),
                                figure -> workspace.addSample(() -> addWithFigure1(dataset, figure)));
            } else {
                workspace.addSample(() -> add(dataset));
            }
        });
    }

    /** With the paper's own example ready on the Compare page. */
    private void addWithFigure1(Dataset cars, Model figure) {
        int datasetId = workspace.freeId();
        add(cars);
        workspace.add("Open Figure 1", id -> new ModelItem(id, datasetId, "Figure 1", figure, null));
        List<NamedOutcome> rows = IntStream.range(0, cars.outcomes().size())
                .mapToObj(row -> NamedOutcome.of(cars, row))
                .toList();
        Function<String, NamedOutcome> car = values -> rows.stream()
                .filter(row -> row.outcome().describe(cars.domain()).equals(values))
                .findFirst()
                .orElseThrow();
        workspace
                .matchupProperty()
                .set(Optional.of(new Matchup(
                        cars.domain(),
                        car.apply("sedan, Ford, medium, automatic"),
                        car.apply("sedan, Honda, high, manual"))));
    }

    private void add(Dataset dataset) {
        workspace.add("Open " + dataset.name(), id -> new DatasetItem(id, dataset));
    }

    public void add(CaseBase base) {
        workspace.add("Open " + base.name(), id -> new CasesItem(id, base));
    }

    public void openSampleCases() {
        services.jobs()
                .run(
                        "Opening What to pack",
                        progress -> PackingSample.create(),
                        base -> workspace.addSample(() -> add(base)));
    }

    /** Adds the preferences behind a recommendation as a dataset, with a tree learned from them. */
    public void explain(Recommendation recommendation) {
        services.jobs()
                .run(
                        "Explaining as a tree",
                        progress -> Map.entry(
                                TreeExplanation.dataset(recommendation),
                                TreeExplanation.learn(recommendation, Settings.DEFAULT, progress)),
                        made -> addWithData(
                                "Explain as a tree",
                                new ModelItem(
                                        0,
                                        0,
                                        "Tree for " + recommendation.problem().name(),
                                        made.getValue().model(),
                                        made.getValue().provenance()),
                                made.getKey()));
    }

    /** A model joins the dataset in focus if it has its attributes, and otherwise brings an empty one of its own. */
    private void addModel(String name, ModelFile saved) {
        Optional<DatasetItem> open = workspace.focus().data();
        Domain domain = saved.model().domain();
        if (open.isPresent() && open.get().dataset().domain().equals(domain)) {
            workspace.add(
                    "Open " + name, id -> new ModelItem(id, open.get().id(), name, saved.model(), saved.provenance()));
        } else {
            addWithData(
                    "Open " + name,
                    new ModelItem(0, 0, name, saved.model(), saved.provenance()),
                    Dataset.empty(name + " attributes", domain));
            open.ifPresent(data -> workspace.say(
                    "To use this model on " + data.name() + ", choose Model › Apply to another dataset."));
        }
    }

    /** Adds a copy of a dataset, described by a model's attributes and ranges, together with a copy of the model. */
    public void apply(ModelItem model, Dataset dataset) {
        services.jobs()
                .run(
                        "Applying " + model.name(),
                        progress -> Recoding.to(dataset, model.model().domain()),
                        recoded -> {
                            int unseen = recoded.outcomes().withUnseenValues();
                            try {
                                addWithData(
                                        "Apply " + model.name(),
                                        model,
                                        recoded.named(dataset.name() + " for " + model.name()));
                                if (unseen > 0) {
                                    services.dialogs()
                                            .tell(
                                                    "Some values are new to the model",
                                                    Words.count(unseen, "outcome")
                                                            + " had a value that the model has never seen. Such a value ranks last.");
                                }
                            } catch (BadInputException refused) {
                                services.dialogs()
                                        .tell(
                                                "The model cannot be applied",
                                                Words.count(unseen, "outcome") + " have values that it has never seen. "
                                                        + refused.getMessage());
                            }
                        });
    }

    /** Adds a dataset and a model over it in one step. The model's ids are replaced. */
    public void addWithData(String step, ModelItem model, Dataset dataset) {
        Project project = workspace.project();
        int id = workspace.freeId();
        Project both = project.with(new DatasetItem(id, dataset.named(project.freeName(dataset.name()))))
                .with(model.placed(id + 1, id).named(project.freeName(model.name())));
        workspace.commit(step, DomainChanges.absorbUnseen(both, id));
        workspace.choose(id + 1);
        workspace.pageProperty().set(Page.MODEL);
    }
}
