package org.plpexplorer.ui.view;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.controller.LearnController;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.cases.CasesPage;
import org.plpexplorer.ui.view.data.DataPage;
import org.plpexplorer.ui.view.data.JudgmentsDialog;
import org.plpexplorer.ui.view.data.TableActions;
import org.plpexplorer.ui.view.experiments.ExperimentsPage;
import org.plpexplorer.ui.view.interview.InterviewPage;
import org.plpexplorer.ui.view.model.DifferencesDialog;
import org.plpexplorer.ui.view.model.ModelPage;
import org.plpexplorer.ui.view.parts.AttributesDialog;
import org.plpexplorer.ui.view.parts.Chooser;
import org.plpexplorer.ui.view.parts.NewDomainDialog;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.parts.ReportDialog;
import org.plpexplorer.ui.view.parts.TreePane;

/** The table of what the user can do from anywhere in the window. Menus, the toolbar and shortcuts all come from it. */
final class Actions {
    private static final double TEXT_STEP = 0.125;

    /** In a window narrower than this, at normal text size, the sidebar gives way. */
    private static final double ROOM_FOR_SIDEBAR = 1_050;

    private final Context context;
    private final Controllers controllers;
    private final Workspace workspace;
    private final Pages pages;

    final Action open;
    final Action paste;
    final Action newDomain;
    final Action newTree;
    final Action save;
    final Action undo;
    final Action redo;
    final Action learn;
    final Action export;
    final Action report;
    final Action rename;
    final Action duplicate;
    final Action delete;
    final Action differences;
    final Action apply;
    final Action saveModel;
    final Action sidebar;
    final TableActions table;

    Actions(Context context, Controllers controllers, Pages pages) {
        this.context = context;
        this.controllers = controllers;
        this.workspace = context.workspace();
        this.pages = pages;
        DataController data = controllers.data();
        table = new TableActions(context, controllers.table(), () -> (DataPage) pages.show(Page.DATA));
        BooleanProperty listed = context.theme().sidebarProperty();
        sidebar = Action.always("Show or hide the sidebar", Feather.SIDEBAR, "F9", () -> listed.set(!listed.get()));
        open = Action.always("Open…", Feather.FOLDER, "Shortcut+O", controllers.open()::chooseFile);
        paste = Action.always(
                "Paste cells as a table", Feather.CLIPBOARD, "Shortcut+Shift+V", controllers.open()::paste);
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
        save = new Action(
                "Save",
                Feather.SAVE,
                "Shortcut+S",
                needs(now -> !now.project().items().isEmpty() || now.unsaved(), "There is nothing to save yet."),
                controllers.project()::save);
        undo = new Action(
                "Undo",
                Feather.CORNER_UP_LEFT,
                "Shortcut+Z",
                needs(now -> now.history().past() != null, "There is nothing to undo."),
                workspace::undo);
        redo = new Action(
                "Redo",
                Feather.CORNER_UP_RIGHT,
                "Shortcut+Shift+Z",
                needs(now -> now.history().future() != null, "There is nothing to redo."),
                workspace::redo);
        learn = new Action(
                "Learn with the choices on the Learn page",
                Feather.PLAY,
                "Shortcut+L",
                controllers.learn().whyNot(),
                controllers.learn()::learn);
        export = new Action("Export…", Feather.DOWNLOAD, "Shortcut+E", needsItem(), this::export);
        report = new Action(
                "Export report…",
                Feather.FILE_TEXT,
                "Shortcut+R",
                needsModel(),
                () -> ReportDialog.show(context, controllers.export()));
        rename = new Action("Rename…", null, "F2", needsItem(), data::rename);
        duplicate = new Action("Duplicate model", Feather.COPY, "Shortcut+D", needsModel(), data::duplicate);
        delete = new Action("Delete from the project", Feather.TRASH_2, "", needsItem(), data::delete);
        differences = new Action(
                "Differences from another model…",
                null,
                "",
                needs(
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
                needs(
                        now -> now.focus().model().isPresent()
                                && now.project().all(DatasetItem.class).size() > 1,
                        "Open the other dataset first."),
                this::apply);
        saveModel = new Action("Export model as JSON…", null, "", needsModel(), controllers.export()::model);
    }

    List<List<Action>> opening() {
        return List.of(List.of(
                newDomain,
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
                List.of(export, report, saveModel),
                List.of(
                        new Action("Close project", null, "Shortcut+W", save.whyNot(), controllers.project()::close),
                        Action.always("Quit", null, "Shortcut+Q", quit)));
    }

    List<List<Action>> editing() {
        ObservableValue<String> dataset = needs(now -> now.focus().data().isPresent(), "Open a table first.");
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
                                needs(
                                        now -> now.focus()
                                                .dataset()
                                                .filter(data ->
                                                        data.party().members().size() > 1)
                                                .isPresent(),
                                        "Add a person first."),
                                () -> ((InterviewPage) pages.show(Page.INTERVIEW)).showTogether())),
                List.of(rename, delete));
    }

    List<List<Action>> modelling() {
        ObservableValue<String> editable = workspace.watch(now -> EditController.whyLocked(now.focus()));
        return List.of(
                List.of(
                        learn,
                        newTree,
                        new Action(
                                "Learn each person",
                                Feather.USERS,
                                "",
                                controllers.people().whyNotLearn(),
                                () -> controllers
                                        .people()
                                        .learn(controllers
                                                .learn()
                                                .recipeProperty()
                                                .get()))),
                List.of(
                        duplicate,
                        differences,
                        apply,
                        new Action(
                                "Size against accuracy",
                                Feather.SLIDERS,
                                "",
                                needs(
                                        now -> LearnController.resizable(now.focus())
                                                .isPresent(),
                                        "Learn a compact tree first."),
                                () -> ((ModelPage) pages.show(Page.MODEL)).showSizes()),
                        new Action(
                                "Weights of case features",
                                null,
                                "",
                                needs(now -> !now.project().all(CasesItem.class).isEmpty(), "Open cases first."),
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

    List<Action> going() {
        return Stream.of(Page.values())
                .map(page -> new Action(
                        page.title(),
                        null,
                        "Shortcut+" + (page.ordinal() + 1),
                        page == Page.PEOPLE ? controllers.people().whyNoPage() : needsItem(),
                        () -> pages.show(page)))
                .toList();
    }

    List<List<Action>> viewing() {
        Theme theme = context.theme();
        return List.of(
                List.of(
                        onTree(
                                "Zoom in",
                                Feather.ZOOM_IN,
                                "Shortcut+Equals",
                                pane -> pane.canvas().zoomBy(1)),
                        onTree(
                                "Zoom out",
                                Feather.ZOOM_OUT,
                                "Shortcut+Minus",
                                pane -> pane.canvas().zoomBy(-1)),
                        onTree(
                                "Fit",
                                Feather.MAXIMIZE,
                                "Shortcut+0",
                                pane -> pane.canvas().fit()),
                        onTree("Unfold everything", Feather.LAYERS, "Shortcut+U", TreePane::unfoldAll),
                        onTree("Next view of the tree", null, "Shortcut+K", TreePane::nextView),
                        new Action(
                                "Swap A and B",
                                null,
                                "Shortcut+Shift+X",
                                workspace
                                        .pageProperty()
                                        .flatMap(page -> needs(
                                                now -> page == Page.COMPARE
                                                        && now.focus().model().isPresent(),
                                                "Compare two outcomes first.")),
                                () -> workspace
                                        .matchupProperty()
                                        .set(workspace.matchupProperty().get().map(Matchup::swapped))),
                        new Action("Go to the drawing", null, "F6", needsItem(), this::goToDrawing),
                        new Action(
                                "Back to the forest",
                                Feather.ARROW_LEFT,
                                "Alt+Left",
                                needs(
                                        now -> now.focus().member() != Focus.NO_MEMBER,
                                        "Open one of a forest's trees first."),
                                () -> workspace.openMember(Focus.NO_MEMBER)),
                        new Action(
                                "Find in the tree",
                                Feather.SEARCH,
                                "Shortcut+F",
                                needsTree(),
                                () -> ((ModelPage) pages.show(Page.MODEL)).find())),
                List.of(
                        Action.always("Larger text", Feather.TYPE, "Shortcut+Shift+Equals", () -> scaleText(TEXT_STEP)),
                        Action.always("Smaller text", null, "Shortcut+Shift+Minus", () -> scaleText(-TEXT_STEP)),
                        sidebar,
                        Action.always(
                                "Light or dark",
                                Feather.MOON,
                                "Shortcut+Shift+D",
                                () -> theme.darkProperty()
                                        .set(!theme.darkProperty().get()))));
    }

    private void scaleText(double step) {
        DoubleProperty scale = context.theme().textScaleProperty();
        boolean wasRoomy = context.window().getWidth() / scale.get() >= ROOM_FOR_SIDEBAR;
        scale.set(Math.max(Theme.SMALLEST_TEXT, Math.min(Theme.LARGEST_TEXT, scale.get() + step)));
        if (wasRoomy != (context.window().getWidth() / scale.get() >= ROOM_FOR_SIDEBAR)) {
            context.theme().sidebarProperty().set(!wasRoomy);
        }
    }

    private void goToDrawing() {
        if (!pages.current().goToDrawing()) {
            PageView model = pages.show(Page.MODEL);
            model.takeKeyboard();
            model.goToDrawing();
        }
    }

    private Action onTree(String name, @Nullable Ikon icon, String keys, Consumer<TreePane> work) {
        return new Action(
                name,
                icon,
                keys,
                needsTree(),
                () -> pages.current()
                        .treePane()
                        .or(() -> pages.show(Page.MODEL).treePane())
                        .ifPresent(work));
    }

    private void export() {
        if (!pages.current().export()
                && !(workspace.focus().model().isPresent()
                        && pages.show(Page.MODEL).export())) {
            workspace.refuse("There is nothing to export yet. Learn or build a tree first.");
        }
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

    private ObservableValue<String> needsItem() {
        return needs(now -> now.focus().item().isPresent(), "Open something first.");
    }

    private ObservableValue<String> needsModel() {
        return needs(now -> now.focus().model().isPresent(), "Learn or build a model first.");
    }

    private ObservableValue<String> needsTree() {
        return needs(now -> now.focus().tree().isPresent(), "Learn, build or open a tree first.");
    }

    private ObservableValue<String> needs(Predicate<Workspace> met, String otherwise) {
        return workspace.watch(now -> met.test(now) ? "" : otherwise);
    }
}
