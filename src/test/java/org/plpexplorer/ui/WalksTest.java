package org.plpexplorer.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Spinner;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Reference;
import org.plpexplorer.cli.Run;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.canvas.TreeCanvas;

/** The whole product, as each kind of user walks through it. */
class WalksTest extends AppTest {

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
