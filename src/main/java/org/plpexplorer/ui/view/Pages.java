package org.plpexplorer.ui.view;

import java.util.EnumMap;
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
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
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
    private final Map<Page, PageView> built = new EnumMap<>(Page.class);

    private final ObservableValue<String> whyNoPeople;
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
        for (Page page : Page.values()) {
            Tab tab = new Tab(page.title());
            tab.setId("tab-" + Words.key(page.name()));
            getTabs().add(tab);
        }
        Tab people = getTabs().get(Page.PEOPLE.ordinal());
        whyNoPeople = controllers.people().whyNoPage();
        Runnable offerPeople = () -> {
            boolean wanted =
                    whyNoPeople.getValue().isEmpty() || workspace.pageProperty().get() == Page.PEOPLE;
            if (wanted && !getTabs().contains(people)) {
                getTabs().add(people);
            } else if (!wanted && !people.isSelected()) {
                getTabs().remove(people);
            }
        };
        whyNoPeople.subscribe(why -> offerPeople.run());
        workspace.pageProperty().subscribe(offerPeople);
        people.selectedProperty().subscribe(() -> Platform.runLater(offerPeople));
        getSelectionModel()
                .selectedIndexProperty()
                .subscribe((before, now) -> workspace.pageProperty().set(Page.values()[now.intValue()]));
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
                        getTabs().stream().filter(tab -> !tab.isSelected()).forEach(tab -> tab.setContent(null))));
    }

    /** The page that the workspace is on. */
    PageView current() {
        Page page = workspace.pageProperty().get();
        PageView view = built.get(page);
        if (view == null) {
            view = builder.apply(page);
            built.put(page, view);
        }
        getTabs().get(page.ordinal()).setContent(view);

        getSelectionModel().select(page.ordinal());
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
