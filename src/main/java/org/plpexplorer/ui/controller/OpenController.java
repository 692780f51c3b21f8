package org.plpexplorer.ui.controller;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.evaluation.TreeExplanation;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.cases.PackingSample;
import org.plpexplorer.io.read.Sample;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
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
    private final LearnController learn;
    private final PeopleController people;
    private final UserSettings settings;

    OpenController(
            Services services,
            ProjectController projects,
            LearnController learn,
            PeopleController people,
            UserSettings settings) {
        this.services = services;
        this.workspace = services.workspace();
        this.projects = projects;
        this.learn = learn;
        this.people = people;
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
        services.jobs()
                .run(
                        "Opening " + sample.title(),
                        progress -> Map.entry(
                                sample.load(),
                                sample.trees().stream()
                                        .map(sample::fileOf)
                                        .map(ModelFile::sample)
                                        .toList()),
                        read -> workspace.addSample(() -> add(read.getKey(), sample.trees(), read.getValue())));
    }

    /** A sample opens where it has most to show: on its first tree, or with nothing to learn from, in the interview. */
    private void add(Dataset dataset, List<String> names, List<Model> trees) {
        int datasetId = workspace.freeId();
        add(dataset);
        int first = workspace.freeId();
        for (int index = 0; index < trees.size(); index++) {
            ModelItem tree = new ModelItem(0, datasetId, names.get(index), trees.get(index), null);
            workspace.add("Open " + tree.name(), id -> tree.placed(id, datasetId));
        }
        if (!trees.isEmpty()) {
            workspace.choose(first);
            comparePapersExample(dataset);
        } else if (dataset.given().observations() == 0) {
            workspace.pageProperty().set(Page.INTERVIEW);
        }
    }

    /** Makes the paper's own example ready on the Compare page. */
    private void comparePapersExample(Dataset cars) {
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

    /** Adds a dataset. For a study in which people answered several tasks, it goes on to learn each person. */
    void add(Dataset dataset) {
        workspace.add("Open " + dataset.name(), id -> new DatasetItem(id, dataset));
        if (PeopleController.isPanel(dataset)) {
            people.learn(Recipe.DEFAULT);
            workspace.pageProperty().set(Page.PEOPLE);
        }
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

    /** Adds a recommendation as a tree, with the best solutions as its dataset. */
    public void explain(Recommendation recommendation) {
        services.jobs()
                .run(
                        "Explaining as a tree",
                        progress -> TreeExplanation.of(recommendation),
                        made -> addWithData(
                                "Explain as a tree",
                                new ModelItem(
                                        0,
                                        0,
                                        "Tree for " + recommendation.problem().name(),
                                        made.tree(),
                                        null),
                                made.dataset()));
    }

    /** A model joins the dataset in focus if that has its columns, and otherwise brings an empty one of its own. */
    private void addModel(String name, ModelFile saved) {
        Optional<DatasetItem> open = workspace.focus().data();
        Domain domain = saved.model().domain();
        if (open.isPresent()
                && CellReader.missing(open.get().dataset().source().table(), domain).stream()
                        .allMatch(column -> open.get().dataset().domain().find(column) >= 0)) {
            apply(
                    "Open " + name,
                    new ModelItem(0, 0, name, saved.model(), saved.provenance()),
                    open.get(),
                    refused -> addAlone(name, saved, refused));
        } else {
            addAlone(
                    name,
                    saved,
                    open.map(data -> data.name() + " lacks some of its attributes.")
                            .orElse(""));
        }
    }

    private void addAlone(String name, ModelFile saved, String why) {
        addWithData(
                "Open " + name,
                new ModelItem(0, 0, name, saved.model(), saved.provenance()),
                Dataset.empty(name + " attributes", saved.model().domain()));
        if (!why.isEmpty()) {
            workspace.say(why
                    + " To use this model on another table, open that and choose Model › Apply to another dataset.");
        }
    }

    /** Adds a copy of a model to a dataset, which stays as it is. */
    public void apply(ModelItem model, DatasetItem data) {
        apply(
                "Apply " + model.name(),
                model,
                data,
                refused -> services.dialogs().tell("The model cannot be applied", refused));
    }

    private void apply(String step, ModelItem model, DatasetItem data, Consumer<String> refused) {
        services.jobs()
                .<Runnable>run(
                        "Applying " + model.name(),
                        progress -> {
                            try {
                                int unseen = data.dataset()
                                        .readAs(model.model().domain())
                                        .outcomes()
                                        .withUnseenValues();
                                ModelItem wider = model.widenedFor(data.dataset());
                                return () -> addTo(step, wider, data, unseen);
                            } catch (BadInputException conflict) {
                                return () -> refused.accept(String.valueOf(conflict.getMessage()));
                            }
                        },
                        Runnable::run);
    }

    private void addTo(String step, ModelItem model, DatasetItem data, int unseen) {
        if (learn.add(step, data, model) && unseen > 0) {
            workspace.say(
                    Words.count(unseen, "row")
                            + " had a value that the model has never seen, which goes with the worst values unless a node places it.");
        }
    }

    /** Adds a dataset and a model over it in one step. The model's ids are replaced. */
    public void addWithData(String step, ModelItem model, Dataset dataset) {
        Project project = workspace.project();
        int id = workspace.freeId();
        Project both = project.with(new DatasetItem(id, dataset.named(project.freeName(dataset.name()))))
                .with(model.placed(id + 1, id).named(project.freeName(model.name())));
        workspace.commit(step, both);
        workspace.choose(id + 1);
        workspace.pageProperty().set(Page.of(model));
    }
}
