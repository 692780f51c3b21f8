package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Round;

class LivingDataJourneyTest extends AppTest {
    private Dataset dataset() {
        return read(() -> workspace.focus().dataset().orElseThrow());
    }

    private List<String> cells(String heading) {
        Table table = dataset().table();
        Column column = table.columns().get(table.indexOf(heading));
        return IntStream.range(0, column.size()).mapToObj(column::text).toList();
    }

    private void copy(String text) {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    }

    private void awaitRows(int rows) {
        TableView<?> table = find("Outcomes");
        await(rows + " rows are shown", () -> table.getItems().size() == rows);
    }

    @Test
    void aPastedTableIsEditedByKeyboardAndUndone() {
        copy("Name\tMake\tPrice\nJazz\tHonda\t9000\nGolf\tVW\t8000\nCeed\tKia\t7000\n");
        push(KeyCode.SHORTCUT, KeyCode.V);
        click("No column does: ask me instead");
        awaitText("3 outcomes, 2 attributes");
        click("#import-open");
        await("the table opens", () -> workspace.focus().dataset().isPresent());
        show(Page.DATA);

        click("8000");
        write("6500").push(KeyCode.ENTER);
        assertThat(cells("Price")).containsExactly("9000", "6500", "7000");
        awaitText("6500");
        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        awaitRows(4);
        write("up").push(KeyCode.TAB).push(KeyCode.TAB).write("4000").push(KeyCode.ENTER);
        assertThat(cells("Name")).endsWith("up");
        assertThat(cells("Price")).endsWith("4000");

        copy("VW\t4100\nFiat\t3000");
        push(KeyCode.LEFT).push(KeyCode.SHORTCUT, KeyCode.V);
        awaitRows(5);
        assertThat(cells("Make")).containsExactly("Honda", "VW", "Kia", "VW", "Fiat");
        click("Golf");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DELETE);
        awaitRows(4);

        copy("Boot\n354\n395\n251\n185");
        menu("#edit-table", "Paste as new columns");
        awaitText("3 attributes");
        click("395");
        menu("#edit-table", "Rename the column…");
        fill("Rename the column", "litres");
        click("Rename");
        awaitText("Rename Boot");
        click("395");
        menu("#edit-table", "Change how columns are read…");
        click("Higher");
        await("the preview is ready", () -> !find("#import-open").isDisabled());
        click("#import-open");
        awaitText("Change how the table is read");
        assertThat(dataset().domain().names()).containsExactly("Make", "Price", "litres");
        assertThat(dataset().pins().lowerIsBetter(dataset().domain(), 2)).contains(false);

        for (int step = 0; step < 9; step++) {
            interact(workspace::undo);
        }
        awaitRows(3);
        awaitText("8000");
        assertThat(dataset().table().columns()).hasSize(3);
    }

    @Test
    void theComparedPairFollowsItsRowsThroughEdits() {
        openSample("Buying a used car");
        click("New tree");
        menu("First by Price", "Lower is better");
        Dataset cars = dataset();
        interact(() -> workspace.compare(NamedOutcome.of(cars, 1), NamedOutcome.of(cars, 3)));
        awaitText("2015 Toyota Yaris beats 2018 Toyota Auris");

        show(Page.DATA);
        click("$11,350");
        write("9000").push(KeyCode.ENTER);
        click("2014 VW Polo");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DELETE);
        awaitRows(39);
        show(Page.COMPARE);
        awaitText("2018 Toyota Auris beats 2015 Toyota Yaris");
        interact(() -> workspace.commit(
                "Limit",
                workspace
                        .focus()
                        .data()
                        .orElseThrow()
                        .with(workspace
                                .focus()
                                .dataset()
                                .orElseThrow()
                                .withMustHaves(List.of(
                                        new MustHave("Colour", MustHave.Relation.NONE_OF, List.of("White")))))));
        awaitText("2018 Toyota Auris is ruled out by the must-have “Colour is not White”.");

        show(Page.DATA);
        click("$9,000");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DELETE);
        awaitRows(38);
        assertThat(read(workspace::recentMatchups))
                .noneMatch(pair -> pair.first().name().equals("2018 Toyota Auris"));
    }

    @Test
    void nextWeeksFileKeepsWhatWasSaidAndMarksTheRanking() {
        openSample("Buying a used car");
        assertThat(read(() -> workspace.pageProperty().get())).isEqualTo(Page.INTERVIEW);
        Dataset cars = dataset();
        Judgment poloOverYaris = Judgment.of(NamedOutcome.of(cars, 0), NamedOutcome.of(cars, 3), Verdict.BETTER);
        MustHave limit = new MustHave("Price", MustHave.Relation.AT_MOST, List.of("$13,000"));
        interact(() -> workspace.commit(
                "Say",
                workspace
                        .focus()
                        .data()
                        .orElseThrow()
                        .with(cars.judged(cars.domain(), poloOverYaris).withMustHaves(List.of(limit)))));
        click("New tree");
        menu("First by Price", "Lower is better");

        show(Page.DATA);
        click("$11,350");
        write("11300").push(KeyCode.ENTER);
        copy("Listing\tPrice\nPrius\t$14,000");
        menu("#edit-table", "Paste as new rows");
        awaitRows(41);

        chosenFiles.add(Path.of("sample-data", "used-cars-week2.csv"));
        push(KeyCode.F5);
        awaitText("8 new, 1 changed, 1 gone");
        awaitText("Your own changes stay: 1 row added and 1 cell changed.");
        awaitText("Price: $5,100 → $8,100");
        awaitText("1 answer about a row that has changed or gone");
        assertThat(dataset().outcomes().size()).isEqualTo(41);
        click("Update");
        show(Page.RANKING);
        awaitText("▼ 6, Price was $5,100");
        awaitText("2015 Toyota Yaris was 16th");

        ProjectFile.write(workspace.project(), folder.resolve("cars.plp"));
        Dataset stored = ProjectFile.read(folder.resolve("cars.plp"))
                .all(DatasetItem.class)
                .get(0)
                .dataset();
        NamedOutcome polo = NamedOutcome.of(stored, stored.judgments().get(0), true);
        assertThat(polo.name()).isEqualTo("2014 VW Polo (as it was)");
        assertThat(polo.cells()).contains("$5,100");
        assertThat(stored.mustHaves()).containsExactly(limit);
        assertThat(stored.source().update().added()).hasSize(8);

        assertThat(cells("Listing")).endsWith("Prius");
        assertThat(cells("Price")).contains("$11,300").doesNotContain("$11,350");
        assertThat(Round.of(new DatasetItem(1, stored), Progress.NONE)
                        .describe(stored.judgments().get(0)))
                .isEqualTo("“2014 VW Polo (as it was)” is better than “2015 Toyota Yaris (as it was)”");

        click("Clear the marks");
        assertThat(dataset().source().update().isEmpty()).isTrue();
    }

    @Test
    void theSampleForTeachingOpensOnItsFirstTree() {
        openSample("Four kinds of tree");
        awaitText("One order of importance, fixed preferences (UIUP)");
        click("CICP");
        awaitText("Conditional importance and preferences (CICP)");
    }
}
