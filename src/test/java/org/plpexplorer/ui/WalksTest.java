package org.plpexplorer.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Spinner;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Reference;
import org.plpexplorer.cli.Run;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.canvas.TreeCanvas;

/** The whole product, as each kind of user walks through it. */
class WalksTest extends AppTest {
    private static final List<String> COLOURS = List.of("black", "blue", "green", "silver", "white");

    private void shortcut(KeyCode key, KeyCombination.Modifier... more) {
        push(new KeyCodeCombination(
                key,
                Stream.concat(Stream.of(KeyCombination.SHORTCUT_DOWN), Stream.of(more))
                        .toArray(KeyCombination.Modifier[]::new)));
    }

    @Test
    void aTeacherOnAProjectorUsesOnlyTheKeyboard() throws IOException {
        openSample("The paper's cars");
        pointOf(NodeAddress.ROOT);
        for (int i = 0; i < 4; i++) {
            shortcut(KeyCode.EQUALS, KeyCombination.SHIFT_DOWN);
        }
        assertThat(context.theme().textScaleProperty().get()).isEqualTo(1.5);
        TreeCanvas canvas = find(".tree-canvas");
        Node zoomBar = find(".zoom-bar");
        assertThat(canvas.picture().orElseThrow().boxes())
                .noneMatch(box ->
                        canvas.onScreen(box.bounds()).intersects(zoomBar.localToScreen(zoomBar.getLayoutBounds())));

        shortcut(KeyCode.DIGIT4);
        awaitText("Step 2 of 2");
        push(KeyCode.F6).push(KeyCode.HOME);
        awaitText("First comes BodyType");
        push(KeyCode.RIGHT);
        awaitText("automatic beats Honda sedan");

        shortcut(KeyCode.DIGIT3);
        // The root, its second value, that value's card, its first value; then down by two places.
        push(KeyCode.F6).type(KeyCode.HOME, KeyCode.DOWN, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.DOWN);
        assertThat(this.<Node>find(".tree-canvas").getAccessibleText())
                .isEqualTo("Where BodyType is sedan: Price, medium, 1st of 3");
        push(KeyCode.ALT, KeyCode.DOWN).push(KeyCode.ALT, KeyCode.DOWN);
        shortcut(KeyCode.DIGIT4);
        awaitText("manual beats Ford sedan");
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        awaitText("automatic beats Honda sedan");

        chosenFiles.add(folder.resolve("handout.html"));
        shortcut(KeyCode.R);
        click("Save…");
        awaitText("Exported handout.html");
        assertThat(folder.resolve("handout.html"))
                .content(UTF_8)
                .contains("Ford sedan, medium price, automatic", "so Price decides");
    }

    @Test
    void aBuyerPastesCarsAnswersQuestionsCorrectsTheTreeAndSendsTheReport() {
        SplittableRandom random = new SplittableRandom(1);
        String cells = "Car\tPrice\tFuel\tGearbox\tColour\n"
                + IntStream.rangeClosed(1, 40)
                        .mapToObj(car -> String.format(
                                Locale.US,
                                "Offer %d\t$%,d\t%s\t%s\t%s%n",
                                car,
                                random.nextInt(80, 300) * 100,
                                List.of("petrol", "diesel", "hybrid").get(random.nextInt(3)),
                                random.nextBoolean() ? "manual" : "automatic",
                                COLOURS.get(random.nextInt(COLOURS.size()))))
                        .collect(joining());
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, cells)));
        shortcut(KeyCode.V);
        click("No column does: ask me instead");
        awaitText("The interview will ask");
        click("#import-open");
        click("Start the interview");
        click("Start the questions");

        for (int answer = 1; answer <= 15; answer++) {
            String first = this.<Node>find("#card-first").getAccessibleText();
            String second = this.<Node>find("#card-second").getAccessibleText();
            Comparator<String> taste = Comparator.<String, Boolean>comparing(car -> car.contains("hybrid"))
                    .thenComparing(car -> car.contains("petrol"))
                    .thenComparing(car -> car.contains("automatic"))
                    .thenComparing(car ->
                            COLOURS.stream().filter(car::contains).findFirst().orElse(""));
            click(
                    taste.compare(first, second) == 0
                            ? "Equal"
                            : taste.compare(first, second) > 0 ? "#card-first" : "#card-second");
            awaitText(Words.count(answer, "answer"));
            await(
                    "the next question",
                    () -> !(first + second)
                            .equals(lookup("#card-first").query().getAccessibleText()
                                    + lookup("#card-second").query().getAccessibleText()));
        }
        Domain domain = tree().domain();
        assertThat(domain.names()).containsExactly("Price", "Fuel", "Gearbox", "Colour");
        assertThat(tree().best().describe(domain)).startsWith("Fuel is hybrid").contains("Gearbox is automatic");

        show(Page.MODEL);
        click("Tree");
        Point2D diesel = pointOf(NodeAddress.ROOT, 0, domain.get(1).values().indexOf("diesel"));
        drag(diesel).dropTo(gapBeside(NodeAddress.ROOT, domain.get(1).values().indexOf("hybrid"), true));
        awaitText("broke ");

        chosenFiles.add(folder.resolve("cars.html"));
        click("Report");
        click("Whole ranking");
        click("Save…");
        awaitText("Exported cars.html");
        assertThat(folder.resolve("cars.html")).content(UTF_8).contains("Best outcome: Fuel is diesel", "Offer 40");
    }

    @Test
    void aResearcherComparesLearnersOnCarEvaluationAndRepeatsItFromTheCommandLine() throws IOException {
        chosenFiles.add(Reference.path("tables/CE.csv"));
        click("Open a file…");
        click("vgood is best");
        click("#import-open");
        awaitText("682,721 comparisons");

        show(Page.LEARN);
        click("One of the paper's trees");
        click("Provably best");
        click("#learn");
        awaitText("586,162 right");
        awaitText("Optimal");

        show(Page.EXPERIMENTS);
        click("Exact UIUP");
        click("Boosted forest (200 trees)");
        Spinner<Integer> repeats = find("#repeats");
        interact(() -> repeats.getValueFactory().setValue(2));
        click("#run");
        await("the result", () -> !workspace.project().all(ResultItem.class).isEmpty());
        chosenFiles.addAll(
                List.of(folder.resolve("curve.pdf"), folder.resolve("window.csv"), folder.resolve("ce.plp")));
        menu("#export-result", "Figure as PNG, SVG or PDF…", "PDF", "Save…");
        awaitText("Exported curve.pdf");
        menu("#export-result", "Points as CSV…");
        awaitText("Exported window.csv");

        menu("Copy as command", "Save and copy");
        awaitText("The command is on the clipboard");
        String[] words = read(() -> Clipboard.getSystemClipboard().getString())
                .replace("'", "")
                .split(" ");
        words[words.length - 1] = folder.resolve("command.csv").toString();
        Run.plp((Object[]) Arrays.copyOfRange(words, 1, words.length)).ok();
        assertThat(folder.resolve("command.csv"))
                .hasSameTextualContentAs(folder.resolve("window.csv"))
                .content()
                .contains("Exact UIUP", "Boosted");
    }
}
