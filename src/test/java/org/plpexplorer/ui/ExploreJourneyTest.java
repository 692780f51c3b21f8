package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Source;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.CardBox;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.Synthetic;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.ui.state.Bookmark;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.canvas.TreeCanvas;

class ExploreJourneyTest extends AppTest {
    private static final NodeAddress SEDANS = new NodeAddress.Reached(Fixtures.car(0, 1));

    @Test
    void theFordSedanBeatsTheHondaSedanAtPrice() {
        openSample("The paper's cars");
        show(Page.COMPARE);
        click("Swap");
        click("Choose A");
        fill("Type to search", "ford sedan medium auto");
        push(KeyCode.ENTER);
        awaitText("A and B are equally good");
        click("Choose B");
        fill("Type to search", "honda sedan high manual");
        push(KeyCode.ENTER);
        awaitText(
                "beats Honda sedan, high price, manual: both have BodyType sedan, so Price decides, and medium is preferred to high.");
        awaitText("Make and Transmission differ but do not matter here.");

        click("Back");
        awaitText("First comes BodyType. Both have sedan");
        click("Collapsed");
        click("Next");
        awaitText("Step 2 of 2");
        push(KeyCode.LEFT);
        awaitText("Step 1 of 2");
    }

    @Test
    void twoClicksGiveATreeOfRealCarsAndItsPictureIsExported() throws IOException {
        openSample("Auto MPG");
        click("#learn-default");
        awaitText("on unseen outcomes");
        assertThat(tree().size()).isBetween(3L, 60L);

        Path picture = folder.resolve("tree.png");
        chosenFiles.add(picture);
        click("Export");
        click("Save…");
        awaitText("Exported tree.png");
        assertThat(ImageIO.read(picture.toFile()).getHeight()).isGreaterThan(400);
    }

    @Test
    void aSelectedCardShowsItsEvidenceAndFoldsAndIsFound() {
        openSample("The paper's cars");
        clickOn(pointOf(SEDANS));
        awaitText("It decides 48 examples rightly and 0 wrongly: 9% of all.");
        push(KeyCode.SPACE);
        TreeCanvas canvas = find(".tree-canvas");
        await("the card folds", () -> canvas.selectedBox().orElse(null) instanceof Box.Fold);
        fill("Find in the tree", "medium");
        awaitText("1 of 1");
        await("the card unfolds", () -> canvas.selectedBox().orElse(null) instanceof CardBox);
    }

    @Test
    void aTreeThatCannotCollapseShowsWhyAndAHugePictureGetsAnOffer() {
        openSample("Tic-tac-toe");
        show(Page.LEARN);
        click("One of the paper's trees");
        ComboBox<Shape> shape = find("Class");
        interact(() -> shape.setValue(Shape.UIUP));
        click("#learn");
        await("a UIUP tree", () -> workspace.focus().tree().isPresent());
        click("Tree");
        pointOf(NodeAddress.ROOT);
        click("Export");
        click("Whole tree");
        awaitText("too large for a PNG");
        click("Fold it");
        find("Save…");
        click("Cancel");

        show(Page.LEARN);
        interact(() -> shape.setValue(Shape.CICP));
        click("#learn");
        awaitText("(CICP)");
        click("Collapsed");
        awaitText("This tree cannot collapse into one order of importance. Where ");
    }

    @Test
    void theTableSortsAndFiltersAndTwoRowsOpenInCompare() {
        openSample("Auto MPG");
        TableView<Integer> table = find("Outcomes");
        await("all rows", () -> table.getItems().size() == 406);
        fill("Filter rows", "pinto");
        awaitText("8 rows");
        clickOn((Node) read(() -> table.getColumns().get(1).getStyleableNode()));
        await(
                "sorted by the label",
                () -> IntStream.range(1, 8)
                        .allMatch(i -> table.getColumns()
                                        .get(1)
                                        .getCellData(i - 1)
                                        .toString()
                                        .compareTo(table.getColumns()
                                                .get(1)
                                                .getCellData(i)
                                                .toString())
                                <= 0));
        interact(() -> table.getSelectionModel().selectIndices(0, 7));
        clickOn((Node) lookup(".button")
                .match(node -> ((Button) node).getText().equals("Compare"))
                .query());
        click("Learn a tree");
        await("a model", () -> workspace.focus().model().isPresent());
        show(Page.COMPARE);
        assertThat(this.<Button>find("Choose A").getText()).contains("pinto");
    }

    @Test
    void theRankingFiltersAndExports() throws IOException {
        openSample("The paper's cars");
        show(Page.RANKING);
        awaitText("36 outcomes in 7 tiers");
        click("Only some values of BodyType");
        type(KeyCode.ESCAPE, KeyCode.SPACE);
        type(KeyCode.DOWN, KeyCode.DOWN, KeyCode.SPACE, KeyCode.DOWN, KeyCode.SPACE, KeyCode.ESCAPE);
        awaitText("24 outcomes in 5 tiers");
        awaitText("BodyType is sedan and Price is medium; the rest does not matter.");
        awaitText("Price: medium › low");
        chosenFiles.add(folder.resolve("ranking.csv"));
        click("Export CSV…");
        awaitText("Exported ranking.csv");
        assertThat(Files.readAllLines(folder.resolve("ranking.csv")))
                .hasSize(25)
                .last()
                .asString()
                .endsWith(",5");
    }

    @Test
    void aWideTableIsPagedAndStaysSorted() {
        add(new Dataset("Wide", Source.NONE, Fixtures.rated(new SplittableRandom(1), Synthetic.uniform(70, 3), 20)));
        awaitText("Columns 1 to 30 of 71");
        TableView<Integer> table = find("Outcomes");
        TableColumn<Integer, ?> sorted = read(() -> table.getColumns().get(3));
        interact(() -> table.getSortOrder().add(sorted));
        click("Later columns");
        click("Later columns");
        click("Later columns");
        awaitText("Columns 61 to 71 of 71");
        assertThat(read(() ->
                        table.getColumns().stream().map(TableColumn::getText).toList()))
                .hasSize(14)
                .startsWith("Row")
                .contains(sorted.getText())
                .endsWith(Synthetic.uniform(70, 3).get(69).name());
        assertThat(read(() -> IntStream.range(0, 20)
                        .mapToObj(row -> (String) sorted.getCellData(row))
                        .toList()))
                .isSorted();
    }

    @Test
    void rowsAreSortedAndComparedByKeyboard() {
        openSample("Auto MPG");
        click("Learn a tree");
        await("a model", () -> workspace.focus().model().isPresent());
        show(Page.DATA);
        TableView<Integer> table = find("Outcomes");
        for (String first : List.of("hi 1200d", "mazda glc")) {
            click("Sort…");
            fill("Type to search", "mpg");
            type(KeyCode.ENTER);
            await(
                    first + " on top",
                    () -> first.equals(table.getColumns().get(0).getCellData(0)));
        }
        interact(() -> {
            table.requestFocus();
            table.getSelectionModel().clearAndSelect(0);
        });
        push(KeyCode.SHIFT, KeyCode.DOWN).type(KeyCode.ENTER);
        await("the comparison", () -> workspace.pageProperty().get() == Page.COMPARE);
        assertThat(this.<Button>find("Choose A").getText()).contains("mazda glc");
    }

    @Test
    void aDisabledButtonSaysWhyAndAJudgmentIsDeletedByKey() {
        openSample("The paper's cars");
        moveTo(read(() -> lookup("Redo").queryAll().stream()
                .filter(Button.class::isInstance)
                .findFirst()
                .orElseThrow()));
        awaitText("There is nothing to redo.");
        moveTo("#tab-data");
        await("the tip goes", () -> Window.getWindows().size() == 1);

        show(Page.COMPARE);
        click("I disagree: B is better");
        menu("_Edit", "Your judgments…");
        ListView<?> judgments = find("Judgments");
        interact(() -> {
            judgments.getScene().getWindow().requestFocus();
            judgments.requestFocus();
            judgments.getSelectionModel().selectFirst();
        });
        push(KeyCode.DELETE);
        await(
                "the judgment is gone",
                () -> workspace.focus().dataset().orElseThrow().judgments().isEmpty());
    }

    @Test
    void arrowKeysWalkThroughTheTabsWithoutAnsweringTheInterview() {
        openSample("The paper's cars");
        show(Page.INTERVIEW);
        awaitText("What do you know already?");
        type(KeyCode.ENTER);
        awaitText("No answers yet");
        type(KeyCode.LEFT);
        awaitText("1 answer");
        show(Page.EXPERIMENTS);
        interact(find(".pages")::requestFocus);
        type(KeyCode.LEFT, 6);
        await("the first page", () -> workspace.pageProperty().get() == Page.DATA);
        assertThat(read(() -> workspace.focus().dataset().orElseThrow().judgments()))
                .hasSize(1);
    }

    @Test
    void aProjectDoesNotInheritTheLastOnesSelection() {
        openSample("The paper's cars");
        pointOf(NodeAddress.ROOT);
        type(KeyCode.F6);
        awaitText("It decides 432 examples");
        show(Page.DATA);
        interact(() -> workspace.open(
                workspace.project(), workspace.project(), Optional.empty(), Bookmark.startOf(workspace.project())));
        show(Page.MODEL);
        awaitText("Click a card to see its evidence");
    }
}
