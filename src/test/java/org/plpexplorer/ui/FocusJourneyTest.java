package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.event.Event;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.chart.ChartView;

/** What the window shows, exports and compares belongs to the item in focus, however the user got there. */
class FocusJourneyTest extends AppTest {
    private static final Tree ONE_CARD = Tree.chain(Fixtures.CARS, List.of(Fixtures.preference(0, Order.natural(3))));

    private int addCars(String name) {
        add(new Dataset(name, Source.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1)));
        return read(() -> workspace.focus().data().orElseThrow().id());
    }

    private void addTree(int data, String name, Tree tree) {
        interact(() -> workspace.add("Add", id -> new ModelItem(id, data, name, tree, null)));
    }

    private void awaitChosen(String name) {
        await(
                name + " is chosen",
                () -> workspace.focus().item().orElseThrow().name().equals(name));
    }

    private Matchup pair() {
        return read(() -> workspace.matchupProperty().get().orElseThrow());
    }

    @Test
    void undoAndDeleteStayWithTheDatasetAndShowWhatTheyChange() {
        int cars = addCars("Cars");
        addTree(cars, "First", Fixtures.FIGURE_1);
        addTree(cars, "Second", ONE_CARD);
        addTree(addCars("Vans"), "Third", ONE_CARD);
        click("Second");
        awaitChosen("Second");
        menu("_Edit", "Delete from the project");
        awaitChosen("First");

        show(Page.DATA);
        awaitChosen("Cars");
        click("Undo");
        awaitChosen("Second");
        assertThat(workspace.pageProperty().get()).isEqualTo(Page.MODEL);
    }

    @Test
    void anExportFromAnotherPageShowsTheTreeInFocus() {
        int cars = addCars("Cars");
        addTree(cars, "First", Fixtures.FIGURE_1);
        pointOf(NodeAddress.ROOT);
        show(Page.LEARN);
        interact(() -> workspace.commit(
                "Replace", workspace.focus().model().orElseThrow().edited(ONE_CARD)));
        chosenFiles.add(folder.resolve("tree.svg"));
        click("Export");
        click("SVG");
        click("Save…");
        awaitText("Exported tree.svg");
        assertThat(folder.resolve("tree.svg")).content().contains("BodyType").doesNotContain("Price");
    }

    @Test
    void aPairStaysForAnotherModelOfItsTableAndNotForAnotherTable() {
        addTree(addCars("Vans"), "Of vans", Fixtures.FIGURE_1);
        int cars = addCars("Cars");
        Domain fewer = new Domain(Fixtures.CARS.attributes().subList(0, 2));
        addTree(cars, "Narrow", new Tree(fewer, ONE_CARD.root()));
        addTree(cars, "Whole", Fixtures.FIGURE_1);
        interact(() -> {
            Dataset rows = workspace.focus().modelData().orElseThrow();
            workspace.compare(NamedOutcome.of(rows, 0), NamedOutcome.of(rows, 35));
        });

        click("Narrow");
        awaitChosen("Narrow");
        assertThat(pair().domain()).isEqualTo(fewer);
        assertThat(List.of(pair().first().row(), pair().second().row())).containsExactly(0, 35);

        click("Whole");
        awaitChosen("Whole");
        Matchup ofCars = pair();
        click("Of vans");
        awaitChosen("Of vans");
        assertThat(workspace.recentMatchups()).containsExactly(pair()).doesNotContain(ofCars);
        click("Whole");
        awaitChosen("Whole");
        assertThat(pair()).isEqualTo(ofCars);
    }

    @Test
    void aSizeCurveMayArriveAfterTheUserHasLeftItsTree() {
        int vans = addCars("Vans");
        addCars("Cars");
        show(Page.LEARN);
        click("Learn: Compact tree");
        ToggleButton sizes = find("Size against accuracy");
        interact(() -> {
            sizes.setSelected(true);
            workspace.pageProperty().set(Page.DATA);
            workspace.choose(vans);
        });
        await(
                "the curve is drawn",
                () -> lookup("#size-curve")
                        .tryQueryAs(ChartView.class)
                        .flatMap(ChartView::figure)
                        .isPresent());
    }

    @Test
    void aNameThatIsTakenIsRefused() {
        addCars("Vans");
        addCars("Cars");
        menu("_Edit", "Rename…");
        fill(".dialog-pane .text-field", "Vans");
        push(KeyCode.ENTER);
        awaitText("called Vans already");
        assertThat(workspace.project().items()).extracting(Item::name).containsExactly("Vans", "Cars");
    }

    @Test
    void theTablesMenuHasTheEditsOfTables() {
        MenuBar bar = find(".menu-bar");
        Menu tables = bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> "Tables".equals(item.getText()))
                .map(Menu.class::cast)
                .findFirst()
                .orElseThrow();
        assertThat(tables.getItems()).extracting(MenuItem::getText).contains("Depends on…", "Add row…");
    }

    @Test
    void turningToAnotherPersonIsNoStepAndKeepsRedo() {
        addCars("Cars");
        menu("_Edit", "Add a person…");
        click("Add a person");
        await(
                "there are two",
                () -> workspace.focus().dataset().orElseThrow().party().turn() == 1);
        interact(() -> {
            workspace.commit("Rename", workspace.focus().data().orElseThrow().named("Vans"));
            workspace.undo();
            workspace.turnTo(workspace.focus().data().orElseThrow(), 0);
        });
        assertThat(workspace.focus().dataset().orElseThrow().party().turn()).isZero();
        assertThat(workspace.history().past().name()).isEqualTo("Add Partner");
        assertThat(workspace.history().future().name()).isEqualTo("Rename");
    }

    @Test
    void aDialogIsNotClosedDuringTheKeyPressThatEndsIt() {
        click("Four kinds of tree");
        awaitText("UICP");
        push(KeyCode.F2);
        await("the dialog", () -> Window.getWindows().size() == 2);
        boolean outlivesThePress = read(() -> {
            Window dialog = Window.getWindows().get(1);
            Event.fireEvent(
                    dialog.getScene().lookup(".text-field"),
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
            return dialog.isShowing();
        });
        assertThat(outlivesThePress).isTrue();
        await("its end", () -> Window.getWindows().size() == 1);
    }
}
