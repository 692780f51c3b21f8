package org.plpexplorer.ui.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.PairPart;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Role;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.kit.WindowTest;

class ImportDialogTest extends WindowTest {
    private final CompletableFuture<Dataset> opened = new CompletableFuture<>();
    private Stage owner;

    @TempDir
    private Path folder;

    @Override
    public void start(Stage stage) {
        owner = stage;
        stage.setScene(new Scene(new Pane(), 300, 200));
        new Theme().apply(stage.getScene());
        stage.show();
    }

    private void open(Path file) {
        interact(() -> ImportDialog.open(owner, picker, file, opened::complete));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Dataset confirm() {
        click("#import-open");
        await("the dataset", opened::isDone);
        return opened.join();
    }

    private <T> void choose(String box, T value) {
        ComboBox<T> choice = find(box);
        interact(() -> choice.setValue(value));
    }

    @Test
    void theHeaderlessCarDataNeedsOneClickToOrderAndOneToOpen() {
        open(Reference.path("preflearnlib/Original/UCI/CarEvaluation/CarEvaluation.csv"));
        awaitText("Say which labels are better first.");
        assertThat(read(() -> lookup("#import-open").query().isDisabled())).isTrue();
        click("vgood is best");
        Dataset cars = confirm();
        assertThat(cars.source().labels()).containsExactly("vgood", "good", "acc", "unacc");
        assertThat(cars.given().strictCount()).isEqualTo(682_721);
    }

    @Test
    void pastedLabelsAreDraggedIntoOrder() {
        interact(() -> ImportDialog.paste(
                owner, picker, "Size\tVerdict\ns\tmeh\nl\tavoid\ns\tbuy\ns\tbuy\n", opened::complete));
        awaitText("Say which labels are better first.");
        drag(this.<Node>find("Label buy")).dropTo(this.<Node>find("Label meh"));
        click("1 duplicate row…");
        awaitText("Row 4 of the data repeats row 3");
        click("Close");
        assertThat(confirm().source().labels()).containsExactly("buy", "meh", "avoid");
    }

    @Test
    void enterBeforeAnsweringKeepsThePreviewOpen() {
        open(Path.of("sample-data/auto-mpg.csv"));
        awaitText("Say which labels are better first.");
        push(KeyCode.ENTER);
        click("Higher is better");
        assertThat(confirm().outcomes().size()).isEqualTo(406);
    }

    @Test
    void aCutIsDraggedAndLowerIsPinnedAsBetter() {
        open(Path.of("sample-data/auto-mpg.csv"));
        click("Heading Weight");
        awaitText("From 1613 to 5140.");
        click("Ranges");
        drag(this.<Node>find("Cut at 3500")).dropBy(90, 0);
        click("Lower");
        click("Higher is better");
        Dataset cars = confirm();
        int weight = cars.domain().indexOf("Weight");
        assertThat(cars.domain().get(weight).numbers().cuts()).hasSize(3).startsWith(2200.0, 2800.0);
        assertThat(cars.domain().get(weight).numbers().cuts().get(2)).isBetween(3700.0, 4500.0);
        assertThat(cars.pins().orders()).isEqualTo(Map.of(weight, Order.natural(4)));
        assertThat(cars.source().labels().get(0)).isEqualTo("46.6");
    }

    @Test
    void aProblemIsShownInPlaceAndSolvedThere() throws IOException {
        open(file("t.csv", "Size,Colour,Stars\nmade,by,me,today\n2020,1,1\n2020,2,2\n2021,1,3\n"));
        awaitText("t.csv, row 2: there are 4 cells");
        Spinner<Integer> skip = find("#rows-to-skip");
        interact(() -> skip.getValueFactory().setValue(2));
        click("Heading Column 1");
        choose("#use-as", Role.IGNORED);
        click("Lower is better");
        assertThat(confirm().domain().names()).containsExactly("Column 2");
    }

    @Test
    void pairsComeFromASecondFileWhoseColumnsCanBeSwapped() throws IOException {
        open(file("t.csv", "Name,Size,Colour\nAnt,s,red\nBee,s,gold\nCow,l,red\n"));
        chosenFiles.add(file("empty.csv", ""));
        click("Use a file of pairs instead…");
        awaitText("empty.csv is empty");
        chosenFiles.add(file("p.csv", "who,a,b\nAnn,Ant,Bee\nBob,Cow,Ant\n"));
        click("Use a file of pairs instead…");
        awaitText("3 outcomes, 2 attributes, 2 comparisons, 0 ties, 2 people");
        choose("Part of b", PairPart.BETTER);
        assertThat(confirm().given().strict().firsts()).containsExactly(1, 0);
    }

    @Test
    void ballotsAskForTheirAlternatives() throws IOException {
        open(file("b.soc", "# ALTERNATIVE NAME 1: Ant\n# ALTERNATIVE NAME 2: Cow\n3: 2,1\n"));
        chosenFiles.add(file("t.csv", "Name,Size\nAnt,s\nCow,l\n"));
        click("Choose the table…");
        assertThat(confirm().people()).hasSize(3);
    }

    @Test
    void hiddenRowsCanBeLeftOut() {
        open(Path.of("src/test/resources/awkward/filtered.xlsx"));
        awaitText("The sheet hides 3 rows");
        click("Use hidden rows");
        awaitText("3 rows, 3 columns");
        click("Higher is better");
        assertThat(confirm().outcomes().size()).isEqualTo(3);
    }

    @Test
    void aRatingBeforeTheLastColumnIsOneClickAway() throws IOException {
        open(file("t.csv", "Name,Rating,Doors\na,1,2\nb,2,4\nc,3,4\n"));
        click("Use \"Rating\" instead");
        awaitText("3 comparisons");
        click("Higher is better");
        assertThat(confirm().domain().names()).containsExactly("Doors");
    }

    @Test
    void aTableThatEndsInNotesOpensWithNoLabel() throws IOException {
        open(file("t.csv", "Name,Price,Notes\na,1,clean\nb,2,rusty\nc,3,clean\n"));
        awaitText("The interview will ask");
        assertThat(confirm().source().labels()).isEmpty();
    }

    @Test
    void cancellingOpensNothing() {
        open(Path.of("sample-data/cars.csv"));
        click("Lower is better");
        click("Cancel");
        await("the preview to close", () -> Window.getWindows().size() == 1);
        assertThat(opened).isNotDone();
    }
}
