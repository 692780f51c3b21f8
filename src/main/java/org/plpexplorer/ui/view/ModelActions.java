package org.plpexplorer.ui.view;

import java.util.List;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.controller.LearnController;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.cases.CasesPage;
import org.plpexplorer.ui.view.experiments.ExperimentsPage;
import org.plpexplorer.ui.view.model.DifferencesDialog;
import org.plpexplorer.ui.view.model.ModelPage;
import org.plpexplorer.ui.view.parts.Chooser;
import org.plpexplorer.ui.view.parts.NewDomainDialog;
import org.plpexplorer.ui.view.parts.ReportDialog;

/** What can be done to make a model, or to the model in focus as a whole. */
final class ModelActions {
    private final Context context;
    private final Controllers controllers;
    private final Workspace workspace;
    private final Pages pages;

    final Action newDomain;
    final Action newTree;
    final Action report;
    final Action duplicate;
    final Action differences;
    final Action apply;
    final Action saveModel;

    ModelActions(Context context, Controllers controllers, Pages pages) {
        this.context = context;
        this.controllers = controllers;
        this.workspace = context.workspace();
        this.pages = pages;
        DataController data = controllers.data();
        ObservableValue<String> needsModel =
                workspace.needing(now -> now.focus().model().isPresent(), "Learn or build a model first.");
        newDomain = Action.always(
                "New tree from nothing…",
                Feather.EDIT_3,
                "Shortcut+N",
                () -> NewDomainDialog.show(context, controllers));
        newTree = Action.always(
                "New tree by hand",
                Feather.EDIT_3,
                "Shortcut+T",
                () -> workspace.focus().data().ifPresentOrElse(any -> data.newTree(), newDomain.work()));
        report = new Action(
                "Export report…",
                Feather.FILE_TEXT,
                "Shortcut+R",
                needsModel,
                () -> ReportDialog.show(context, controllers.export()));
        duplicate = new Action("Duplicate model", Feather.COPY, "Shortcut+D", needsModel, data::duplicate);
        differences = new Action(
                "Differences from another model…",
                null,
                "",
                workspace.needing(
                        now -> now.focus()
                                .model()
                                .filter(item ->
                                        now.project().modelsOf(item.datasetId()).size() > 1)
                                .isPresent(),
                        "It takes two models of one dataset."),
                () -> DifferencesDialog.choose(context));
        apply = new Action(
                "Apply to another dataset…",
                null,
                "",
                workspace.needing(
                        now -> now.focus().model().isPresent()
                                && now.project().all(DatasetItem.class).size() > 1,
                        "Open the other dataset first."),
                this::apply);
        saveModel = new Action("Export model as JSON…", null, "", needsModel, controllers.export()::model);
    }

    List<List<Action>> menu() {
        ObservableValue<String> editable = workspace.watch(now -> EditController.whyLocked(now.focus()));
        return List.of(
                List.of(
                        new Action(
                                "Learn with the choices on the Learn page",
                                Feather.PLAY,
                                "Shortcut+L",
                                controllers.learn().whyNot(),
                                controllers.learn()::learn),
                        newTree,
                        new Action(
                                "Learn each person",
                                Feather.USERS,
                                "",
                                controllers.people().whyNotLearn(),
                                controllers.people()::learnAsChosen)),
                List.of(
                        duplicate,
                        differences,
                        apply,
                        new Action(
                                "Size against accuracy",
                                Feather.SLIDERS,
                                "",
                                workspace.needing(
                                        now -> LearnController.resizable(now.focus())
                                                .isPresent(),
                                        "Learn a compact tree first."),
                                () -> ((ModelPage) pages.show(Page.MODEL)).showSizes()),
                        new Action(
                                "Weights of case features",
                                null,
                                "",
                                workspace.needing(
                                        now -> !now.project()
                                                .all(CasesItem.class)
                                                .isEmpty(),
                                        "Open cases first."),
                                () -> ((CasesPage) pages.show(Page.CASES)).showWeights())),
                List.of(
                        new Action(
                                "Store collapsed",
                                null,
                                "",
                                editable,
                                () -> controllers.edit().store(true)),
                        new Action(
                                "Store expanded",
                                null,
                                "",
                                editable,
                                () -> controllers.edit().store(false))),
                List.of(Action.always(
                        "Reproduce the paper…",
                        Feather.BOOK_OPEN,
                        "",
                        () -> ExperimentsPage.reproduce(context, controllers))));
    }

    private void apply() {
        ModelItem model = workspace.focus().model().orElseThrow();
        Chooser.show(
                context.window(),
                "Apply " + model.name() + " to",
                workspace.project().all(DatasetItem.class).stream()
                        .filter(item -> item.id() != model.datasetId())
                        .toList(),
                DatasetItem::name,
                item -> controllers.open().apply(model, item));
    }
}
