package org.plpexplorer.ui.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.cases.CasesPage;
import org.plpexplorer.ui.view.data.DataPage;
import org.plpexplorer.ui.view.data.JudgmentsDialog;
import org.plpexplorer.ui.view.data.TableActions;
import org.plpexplorer.ui.view.interview.InterviewPage;
import org.plpexplorer.ui.view.parts.AttributesDialog;

/**
 * What the user can do from anywhere in the window: the actions of the File and Edit menus, and the tables of the others.
 * Menus, the toolbar and shortcuts all come from here.
 */
final class Actions {
    private final Context context;
    private final Controllers controllers;
    private final Workspace workspace;
    private final Pages pages;

    final Action open;
    final Action paste;
    final Action save;
    final Action undo;
    final Action redo;
    final Action export;
    final Action rename;
    final Action delete;
    final TableActions table;
    final ModelActions model;
    final ViewActions view;

    Actions(Context context, Controllers controllers, Pages pages) {
        this.context = context;
        this.controllers = controllers;
        this.workspace = context.workspace();
        this.pages = pages;
        DataController data = controllers.data();
        ObservableValue<String> needsItem =
                workspace.needing(now -> now.focus().item().isPresent(), "Open something first.");
        table = new TableActions(context, controllers.table(), () -> (DataPage) pages.show(Page.DATA));
        model = new ModelActions(context, controllers, pages);
        view = new ViewActions(context, controllers, pages, needsItem);
        open = Action.always("Open…", Feather.FOLDER, "Shortcut+O", controllers.open()::chooseFile);
        paste = Action.always(
                "Paste cells as a table", Feather.CLIPBOARD, "Shortcut+Shift+V", controllers.open()::paste);
        save = new Action(
                "Save",
                Feather.SAVE,
                "Shortcut+S",
                workspace.needing(
                        now -> !now.project().items().isEmpty() || now.unsaved(), "There is nothing to save yet."),
                controllers.project()::save);
        undo = new Action(
                "Undo",
                Feather.CORNER_UP_LEFT,
                "Shortcut+Z",
                workspace.needing(now -> now.history().past() != null, "There is nothing to undo."),
                workspace::undo);
        redo = new Action(
                "Redo",
                Feather.CORNER_UP_RIGHT,
                "Shortcut+Shift+Z",
                workspace.needing(now -> now.history().future() != null, "There is nothing to redo."),
                workspace::redo);
        export = new Action("Export…", Feather.DOWNLOAD, "Shortcut+E", needsItem, this::export);
        rename = new Action("Rename…", null, "F2", needsItem, data::rename);
        delete = new Action("Delete from the project", Feather.TRASH_2, "", needsItem, data::delete);
    }

    List<List<Action>> opening() {
        return List.of(List.of(
                model.newDomain,
                open,
                paste,
                Action.always("Open the authors' dataset folder…", null, "", controllers.open()::chooseFolder),
                Action.always("Open cases…", null, "", () -> CasesPage.open(context, controllers))));
    }

    List<Action> samples() {
        return Stream.concat(
                        Samples.all().stream()
                                .map(sample -> Action.always(
                                        sample.title(),
                                        null,
                                        "",
                                        () -> controllers.open().open(sample))),
                        Stream.of(Action.always("What to pack", null, "", controllers.open()::openSampleCases)))
                .toList();
    }

    List<List<Action>> saving(Runnable quit) {
        return List.of(
                List.of(
                        save,
                        new Action("Save as…", null, "Shortcut+Shift+S", save.whyNot(), controllers.project()::saveAs)),
                List.of(export, model.report, model.saveModel),
                List.of(
                        new Action("Close project", null, "Shortcut+W", save.whyNot(), controllers.project()::close),
                        Action.always("Quit", null, "Shortcut+Q", quit)));
    }

    List<List<Action>> editing() {
        ObservableValue<String> dataset =
                workspace.needing(now -> now.focus().data().isPresent(), "Open a table first.");
        return List.of(
                List.of(undo, redo),
                List.of(
                        new Action(
                                "Attributes and values…",
                                Feather.SLIDERS,
                                "",
                                dataset,
                                () -> AttributesDialog.show(context, controllers.data())),
                        new Action(
                                "Your judgments…",
                                Feather.THUMBS_UP,
                                "",
                                dataset,
                                () -> JudgmentsDialog.show(context, controllers.data())),
                        new Action("Add a person…", Feather.USER_PLUS, "", dataset, controllers.party()::add),
                        new Action(
                                "Rankings side by side",
                                Feather.COLUMNS,
                                "",
                                workspace.needing(
                                        now -> now.focus()
                                                .dataset()
                                                .filter(data ->
                                                        data.party().members().size() > 1)
                                                .isPresent(),
                                        "Add a person first."),
                                () -> ((InterviewPage) pages.show(Page.INTERVIEW)).showTogether())),
                List.of(rename, delete));
    }

    private void export() {
        if (!pages.current().export()
                && !(workspace.focus().model().isPresent()
                        && pages.show(Page.MODEL).export())) {
            workspace.refuse("There is nothing to export yet. Learn or build a tree first.");
        }
    }
}
