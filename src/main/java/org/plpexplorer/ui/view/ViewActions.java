package org.plpexplorer.ui.view;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.model.ModelPage;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.parts.TreePane;

/** The actions of the View menu. None changes the project. */
final class ViewActions {
    private static final double TEXT_STEP = 0.125;

    /** In a window narrower than this, at normal text size, the sidebar gives way. */
    private static final double ROOM_FOR_SIDEBAR = 1_050;

    private final Context context;
    private final Controllers controllers;
    private final Workspace workspace;
    private final Pages pages;
    private final ObservableValue<String> needsItem;
    private final ObservableValue<String> needsTree;

    final Action sidebar;

    ViewActions(Context context, Controllers controllers, Pages pages, ObservableValue<String> needsItem) {
        this.context = context;
        this.controllers = controllers;
        this.workspace = context.workspace();
        this.pages = pages;
        this.needsItem = needsItem;
        needsTree = workspace.needing(now -> now.focus().tree().isPresent(), "Learn, build or open a tree first.");
        BooleanProperty listed = context.theme().sidebarProperty();
        sidebar = Action.always("Show or hide the sidebar", Feather.SIDEBAR, "F9", () -> listed.set(!listed.get()));
    }

    List<Action> going() {
        return Stream.of(Page.values())
                .map(page -> new Action(
                        page.title(),
                        null,
                        "Shortcut+" + (page.ordinal() + 1),
                        page == Page.PEOPLE ? controllers.people().whyNoPage() : needsItem,
                        () -> pages.show(page)))
                .toList();
    }

    List<List<Action>> menu() {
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
                                        .flatMap(page -> workspace.needing(
                                                now -> page == Page.COMPARE
                                                        && now.focus().model().isPresent(),
                                                "Compare two outcomes first.")),
                                () -> workspace
                                        .matchupProperty()
                                        .set(workspace.matchupProperty().get().map(Matchup::swapped))),
                        new Action("Go to the drawing", null, "F6", needsItem, this::goToDrawing),
                        new Action(
                                "Back to the forest",
                                Feather.ARROW_LEFT,
                                "Alt+Left",
                                workspace.needing(
                                        now -> now.focus().member() != Focus.NO_MEMBER,
                                        "Open one of a forest's trees first."),
                                () -> workspace.openMember(Focus.NO_MEMBER)),
                        new Action(
                                "Find in the tree",
                                Feather.SEARCH,
                                "Shortcut+F",
                                needsTree,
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
                needsTree,
                () -> pages.current()
                        .treePane()
                        .or(() -> pages.show(Page.MODEL).treePane())
                        .ifPresent(work));
    }
}
