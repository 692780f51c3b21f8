package org.plpexplorer.ui.view;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.FocusRing;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.cases.CasesPage;
import org.plpexplorer.ui.view.compare.ComparePage;
import org.plpexplorer.ui.view.data.DataPage;
import org.plpexplorer.ui.view.data.RankingPage;
import org.plpexplorer.ui.view.experiments.ExperimentsPage;
import org.plpexplorer.ui.view.interview.InterviewPage;
import org.plpexplorer.ui.view.learn.LearnPage;
import org.plpexplorer.ui.view.model.EditActions;
import org.plpexplorer.ui.view.model.ModelPage;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.people.PeoplePage;

/** The tabs of the window. Each page is built when it is first shown. */
final class Pages extends TabPane {
    private final Workspace workspace;
    private final Function<Page, PageView> builder;
    private final Map<Page, Tab> tabs = new EnumMap<>(Page.class);
    private final Map<Page, PageView> built = new EnumMap<>(Page.class);

    private final ObservableValue<String> whyNoPeople;
    private boolean offering;
    private boolean hadKeyboard;
    private boolean byArrows;

    Pages(Context context, Controllers controllers, TreeDisplay display, EditActions edits) {
        this.workspace = context.workspace();
        this.builder = page -> switch (page) {
            case DATA -> new DataPage(context, controllers);
            case LEARN -> new LearnPage(context, controllers);
            case MODEL -> new ModelPage(context, controllers, display, edits);
            case COMPARE -> new ComparePage(context, controllers);
            case RANKING -> new RankingPage(context, controllers);
            case INTERVIEW -> new InterviewPage(context, controllers);
            case EXPERIMENTS -> new ExperimentsPage(context, controllers);
            case CASES -> new CasesPage(context, controllers);
            case PEOPLE -> new PeoplePage(context, controllers);
        };
        getStyleClass().add("pages");
        setAccessibleText("Pages");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinSize(0, 0);
        setStyle("-fx-open-tab-animation: none; -fx-close-tab-animation: none;");
        for (Page page : Page.values()) {
            Tab tab = new Tab(page.title());
            tab.setId("tab-" + Words.key(page.name()));
            tab.setUserData(page);
            tabs.put(page, tab);
        }
        whyNoPeople = controllers.people().whyNoPage();
        workspace.subscribe(this::offerTabs);
        getSelectionModel().selectedItemProperty().subscribe((before, now) -> {
            if (now != null && !offering) {
                workspace.pageProperty().set(pageOf(now));
            }
        });
        // The pages can take the keyboard only once they are in the window and have their skin.
        Stream.of(sceneProperty(), skinProperty())
                .forEach(ready -> ready.subscribe((before, now) -> Platform.runLater(() -> {
                    if (getScene() != null) {
                        current().takeKeyboard();
                    }
                })));
        workspace.pageProperty().subscribe((before, now) -> {
            // Whoever walks through the tabs or the sidebar by arrow keys stays there.
            boolean stays = byArrows && (isFocused() || !isFocusWithin());
            PageView view = current();
            if (!stays) {
                view.takeKeyboard();
            }
        });
        addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            if (isFocused()) {
                current().takeKeyboard();
            }
        });
        context.window()
                .addEventFilter(
                        KeyEvent.KEY_PRESSED,
                        event -> byArrows = event.getCode().isNavigationKey() && !event.isAltDown());
        context.window().addEventFilter(MouseEvent.MOUSE_PRESSED, event -> byArrows = false);
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(this::keepKeyboard);
        // A change of look restyles every node in the scene, so pages out of sight are taken out until next shown.
        Stream.of(context.theme().darkProperty(), context.theme().textScaleProperty(), sceneProperty())
                .forEach(look -> look.subscribe((before, now) ->
                        tabs.values().stream().filter(tab -> !tab.isSelected()).forEach(tab -> tab.setContent(null))));
    }

    /** A page has a tab while the project gives it something to do, and while the user is on it. */
    private void offerTabs() {
        Page present = workspace.pageProperty().get();
        List<Tab> wanted = Stream.of(Page.values())
                .filter(page -> page == present || hasWork(page))
                .map(tabs::get)
                .toList();
        offering = true;
        // The selected tab is never the one removed, or the pane would choose another.
        wanted.stream()
                .filter(tab -> !getTabs().contains(tab))
                .forEach(tab -> getTabs().add(placeFor(tab), tab));
        getSelectionModel().select(tabs.get(present));
        getTabs().retainAll(wanted);
        offering = false;
    }

    private int placeFor(Tab tab) {
        return (int) getTabs().stream()
                .filter(other -> pageOf(other).compareTo(pageOf(tab)) < 0)
                .count();
    }

    private static Page pageOf(Tab tab) {
        return (Page) tab.getUserData();
    }

    private boolean hasWork(Page page) {
        Project project = workspace.project();
        List<DatasetItem> datasets = project.all(DatasetItem.class);
        return switch (page) {
            case DATA, LEARN, MODEL, COMPARE, RANKING, INTERVIEW -> !datasets.isEmpty();
            case EXPERIMENTS ->
                !project.all(ResultItem.class).isEmpty()
                        || datasets.stream()
                                .anyMatch(data -> data.dataset().given().observations() > 0);
            case CASES -> !project.all(CasesItem.class).isEmpty();
            case PEOPLE -> whyNoPeople.getValue().isEmpty();
        };
    }

    /** The page that the workspace is on. */
    PageView current() {
        Page page = workspace.pageProperty().get();
        PageView view = built.get(page);
        if (view == null) {
            view = builder.apply(page);
            FocusRing.showOn(view, this);
            built.put(page, view);
        }
        requireNonNull(tabs.get(page)).setContent(view);
        offerTabs();
        return view;
    }

    PageView show(Page page) {
        workspace.pageProperty().set(page);
        return current();
    }

    /** When the focused control goes, JavaFX would hand the keyboard to the toolbar, where the next Enter does harm. */
    private void keepKeyboard(@Nullable Node before, @Nullable Node now) {
        boolean lost = hadKeyboard && before != null && (before.getScene() == null || before.isDisabled());
        hadKeyboard = Stream.iterate(now, Objects::nonNull, Node::getParent).anyMatch(this::equals);
        if (lost && !hadKeyboard && getScene() != null) {
            Platform.runLater(() -> {
                if (!hadKeyboard) {
                    current().takeKeyboard();
                }
            });
        }
    }
}
