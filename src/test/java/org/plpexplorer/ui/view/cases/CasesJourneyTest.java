package org.plpexplorer.ui.view.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalDouble;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Spaces;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.ui.AppTest;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.chart.ChartView;

class CasesJourneyTest extends AppTest {
    private static final Path SAMPLES = Path.of("sample-data", "cases");

    private CaseBase base() {
        return read(() -> workspace.project().all(CasesItem.class).get(0).base());
    }

    private void choose(String box, int index) {
        ComboBox<?> found = find(box);
        interact(() -> found.getSelectionModel().select(index));
    }

    private void chooseFile(String title, Path file) {
        chosenFiles.add(file);
        click("Choose: " + title);
    }

    private void awaitSolution(String letter, String words) {
        Label label = find("#solution-" + letter);
        await(letter + " is " + words, () -> label.getText().equals(words));
    }

    @Test
    void answersAreKeptWhileAnotherItemIsChosenAndAChangeOfMindReplacesTheFirst() {
        openSample("What to pack");
        add(Dataset.empty("Other", Fixtures.CARS));
        show(Page.CASES);
        choose("#feature-0", 3);
        fill("#feature-1", "2");
        awaitText("Nothing is stored for it yet");
        click("B is better");
        awaitText("Stored: B is better");
        Preference first = base().cases().get(150).preferences().get(0);
        click("A is better");
        awaitText("Stored: A is better");
        assertThat(base().cases().get(150).preferences())
                .containsExactly(new Preference(first.worse(), first.better()));
    }

    @Test
    void anAnswerForANewProblemIsUndoneRedoneSavedAndReopened() {
        openSample("What to pack");
        awaitText("Simulated preferences");
        choose("#feature-0", 3);
        fill("#feature-1", "cold");
        awaitText("Temperature needs a number");
        fill("#feature-1", "2");
        fill("#feature-2", "3");
        awaitSolution("A", "warm coat, rain jacket, boots");
        Label second = find("#solution-B");
        String rival = read(second::getText);

        click("B is better");
        awaitText("Stored: B is better");
        click("Undo");
        awaitText("Nothing is stored for it yet");
        assertThat(base().size()).isEqualTo(150);
        click("Redo");
        choose("#distance", 2);
        await(
                "the distance changes",
                () -> workspace
                                .project()
                                .all(CasesItem.class)
                                .get(0)
                                .base()
                                .space()
                                .measure()
                        == Distance.JACCARD);

        Path file = folder.resolve("trips." + ProjectFile.ENDING);
        chosenFiles.add(file);
        click("Save");
        await("the project is saved", () -> !workspace.unsaved());
        menu("_File", "Close project");
        chosenFiles.add(file);
        click("Open a file…");
        awaitText("Stored with 1 preference.");
        CaseBase reopened = base();
        Case answered = reopened.cases().get(150);
        assertThat(reopened.space().measure()).isEqualTo(Distance.JACCARD);
        assertThat(answered.problem()).isEqualTo(new Problem("New problem", 2, 2, 3, 1));
        assertThat(answered.preferences())
                .containsExactly(new Preference(
                        reopened.space().parse(rival), reopened.space().parse("warm coat, rain jacket, boots")));
    }

    @Test
    void tablesAreCorrectedInPlaceThenComparedAndExplained() throws IOException {
        menu("_File", "Open cases…");
        chooseFile("Problems", SAMPLES.resolve("buyers.csv"));
        chooseFile("Solutions (optional)", SAMPLES.resolve("cars.csv"));
        chooseFile(
                "Pairs", Files.writeString(folder.resolve("wrong.csv"), "Buyer,Better,Worse\nBuyer 1,Car A,Tractor\n"));
        awaitText("There is no solution \"Tractor\"");
        chooseFile("Pairs", SAMPLES.resolve("buyer-pairs.csv"));
        click("#open-cases");

        choose("#method", 1);
        awaitText("The slides' method with 3 neighbours");
        click("Pick…");
        fill("Type to search", "Buyer 17");
        type(KeyCode.ENTER);
        awaitText("this problem");
        click("Change solution B");
        fill("Type to search", "van petrol high");
        type(KeyCode.ENTER);
        awaitSolution("B", base().space().describe(base().space().parse("Car L")));

        click("this problem");
        awaitText("was better than");

        click("Explain as a tree");
        await("the tree shows", () -> workspace.pageProperty().get() == Page.MODEL);
        assertThat(tree().domain().names()).containsExactly("Body", "Drive", "Price");
        assertThat(read(() -> workspace.focus().title())).isEqualTo("Tree for Buyer 17");
    }

    @Test
    void labelsBecomeSimulatedPreferencesAndThinEvidenceIsCalledWeak() throws IOException {
        menu("_File", "Open cases…");
        click("Multi-label ARFF");
        chooseFile("ARFF file", Files.writeString(folder.resolve("moods.arff"), """
                @relation 'moods: -C 2'
                @attribute happy {0,1}
                @attribute calm {0,1}
                @attribute tempo numeric
                @data
                1,0,140
                0,1,60
                1,1,90
                """));
        click("#open-cases");
        awaitText("Simulated preferences");
        click("New");
        awaitText("The evidence is weak");
        assertThat(base().preferenceCount()).isEqualTo(3 * 15);
    }

    @Test
    void theSlidesExperimentIsDrawnKeptAndExported() throws IOException {
        CaseBase solved = Spaces.clusters(new Subsets(Spaces.items(3), Distance.HAMMING), 20, 2, 1);
        interact(() -> workspace.add("Open", id -> new CasesItem(id, solved)));
        click("Loss curves");
        fill("Values of beta", "high");
        click("Run");
        awaitText("Values of beta: give numbers");
        click("As published");
        click("Run");
        await(
                "the result is kept",
                () -> !workspace.project().all(ResultItem.class).isEmpty());
        ChartView chart = find("#case-curves");
        assertThat(read(chart::figure).orElseThrow().series())
                .hasSize(10)
                .allMatch(series -> series.points().size() == 20);

        Path file = folder.resolve("points.csv");
        chosenFiles.add(file);
        click("Export points…");
        awaitText("Exported points.csv");
        assertThat(Files.readAllLines(file)).hasSize(1 + 10 * 20);
    }

    @Test
    void aWeightIsSetUndoneAndTakesEffect() {
        openSample("What to pack");
        awaitText("Most weight is on Purpose");
        click("Weights");
        awaitText("Auto: 1.00");
        choose("#weight-2", 6);
        awaitText("Most weight is on Nights");
        assertThat(base().features().get(2).weight()).hasValue(5);
        click("Undo");
        awaitText("Most weight is on Purpose");
        ComboBox<?> field = find("#weight-2");
        assertThat((Object) read(field::getValue)).isEqualTo(OptionalDouble.empty());
    }
}
