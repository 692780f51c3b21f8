package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.state.Page;

class EditJourneyTest extends AppTest {
    private static final NodeAddress SEDANS = new NodeAddress.Reached(Fixtures.car(0, 1));

    private void dragValue(NodeAddress spot, int value, int onto) {
        Point2D from = pointOf(spot, 0, value);
        drag(from).dropTo(gapBeside(spot, onto, pointOf(spot, 0, onto).getY() < from.getY()));
    }

    private void split(Condition path, String attribute) {
        clickOn(pointOf(new NodeAddress.Reached(path)));
        click("Split on " + attribute);
    }

    @Test
    void figure1IsBuiltFromNothing() {
        click("Build a tree by hand…");
        List<String> lines = List.of(
                "BodyType:minivan, sedan, sport",
                "Make:Honda, Ford",
                "Price:low, medium, high",
                "Transmission:automatic, manual");
        for (int row = 1; row <= lines.size(); row++) {
            fill("Attribute " + row, lines.get(row - 1).split(":")[0]);
            fill("Values of attribute " + row, lines.get(row - 1).split(":")[1]);
        }
        click("Create");
        click("Tree");
        split(Condition.ALWAYS, "BodyType");
        split(Fixtures.car(0, 0), "Make");
        split(Fixtures.car(0, 1), "Price");
        dragValue(SEDANS, 1, 0);
        split(Fixtures.car(0, 2), "Transmission");
        dragValue(new NodeAddress.Reached(Fixtures.car(0, 2)), 0, 1);
        assertThat(tree()).isEqualTo(Fixtures.FIGURE_1);
    }

    @Test
    void anEditIsUndoneRedoneSavedAndReopened() {
        openSample("The paper's cars");
        dragValue(SEDANS, 2, 1);
        awaitText("broke 32");
        awaitText("94.2%");
        Tree edited = tree();
        click("Undo");
        assertThat(tree()).isEqualTo(Fixtures.FIGURE_1);
        click("Redo");
        assertThat(tree()).isEqualTo(edited);

        Path file = folder.resolve("cars.plp");
        chosenFiles.add(file);
        menu("_File", "Close project", "Save");
        await("the project closes", () -> workspace.project().items().isEmpty());
        click("cars.plp");
        await("it reopens", () -> workspace.focus().tree().isPresent());
        assertThat(tree()).isEqualTo(edited);

        click("Suggest an edit");
        click("Make this edit");
        assertThat(tree()).isEqualTo(Fixtures.FIGURE_1);
        click("fixed 32");
        push(KeyCode.ENTER);
        awaitText("so Price decides");
    }

    @Test
    void tablesAreDraggedAndAnIllegalMoveSaysWhy() {
        openSample("The paper's cars");
        click("Collapsed");
        Point2D price = pointOf(new NodeAddress.Tabled(2, 0));
        drag(price).dropTo(pointOf(new NodeAddress.Tabled(0, 0)));
        awaitText("Price depends on BodyType, so BodyType must be more important than Price.");
        assertThat(tree()).isEqualTo(Fixtures.FIGURE_1);

        clickOn(pointOf(new NodeAddress.Tabled(2, 0)));
        click("Depends on…");
        click("BodyType");
        click("Apply");
        price = pointOf(new NodeAddress.Tabled(2, 0));
        drag(price).dropTo(pointOf(new NodeAddress.Tabled(0, 0)));
        click("Tree");
        pointOf(new NodeAddress.Reached(Fixtures.car(2, 1)));
        assertThat(tree().best().describe(Fixtures.CARS))
                .isEqualTo("Price is medium, BodyType is minivan and Make is Honda");
    }

    @Test
    void disagreeingRecordsAJudgmentAndOffersAnEdit() {
        openSample("The paper's cars");
        show(Page.COMPARE);
        awaitText("would win if its BodyType were minivan.");
        click("I disagree: B is better");
        click("Make this edit");
        await(
                "the edit is made",
                () -> workspace.focus().tree().orElseThrow().verdict(Fixtures.HONDA_SEDAN, Fixtures.FORD_SEDAN)
                        == Verdict.BETTER);
        assertThat(read(() -> workspace.focus().dataset().orElseThrow().judgments()))
                .extracting(Judgment::first, Judgment::second, Judgment::verdict)
                .containsExactly(tuple(Fixtures.HONDA_SEDAN, Fixtures.FORD_SEDAN, Verdict.BETTER));
    }

    @Test
    void aRenamedValueReachesTheTree() {
        openSample("The paper's cars");
        menu("_Edit", "Attributes and values…", "Rename value");
        fill("Rename the value", "van");
        click("Rename");
        click("Close");
        awaitText("BodyType is van and Make is Honda");
    }

    @Test
    void aDamagedFileLeavesTheOpenProjectAsItWas() throws IOException {
        openSample("The paper's cars");
        dragValue(SEDANS, 2, 1);
        Project before = read(workspace::project);
        chosenFiles.add(Files.writeString(folder.resolve("bad.plp"), "not a project"));
        click("Open");
        click("Don't save");
        awaitText("bad.plp is not a project file, or it is damaged");
        assertThat(read(workspace::project)).isSameAs(before);
    }

    @Test
    void unsavedWorkIsOfferedBackAfterACrash() throws IOException {
        openSample("The paper's cars");
        dragValue(SEDANS, 2, 1);
        Path kept = folder.resolve("user/recovery");
        await("a copy is kept", () -> copyIn(kept).isPresent());
        // What a crash leaves is the copy without anyone holding its lock.
        Files.copy(
                copyIn(kept).orElseThrow(),
                Files.createDirectories(folder.resolve("next/recovery")).resolve("left.plp"));
        MainWindow next = read(() -> new MainWindow(new Stage(), picker, folder.resolve("next")));
        Platform.runLater(() -> next.show(Optional.empty()));
        click("Recover");
        await("it is back", () -> next.context().workspace().unsaved());
        assertThat(read(() -> next.context().workspace().focus().tree())).contains(tree());
        interact(() -> {
            next.context().workspace().markSaved(next.context().workspace().project(), Optional.empty());
            next.context()
                    .window()
                    .fireEvent(new WindowEvent(next.context().window(), WindowEvent.WINDOW_CLOSE_REQUEST));
        });
        await(
                "the copy goes with the saved work",
                () -> copyIn(folder.resolve("next/recovery")).isEmpty()
                        && !next.context().window().isShowing());
    }

    private static Optional<Path> copyIn(Path recovery) {
        return Stream.ofNullable(recovery.toFile().listFiles())
                .flatMap(Arrays::stream)
                .map(File::toPath)
                .filter(file -> file.toString().endsWith(".plp"))
                .findFirst();
    }
}
