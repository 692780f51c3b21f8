package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuBar;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Spinner;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.Studies;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.state.Page;

class AccessibilityTest extends AppTest {
    private final Set<String> faults = new TreeSet<>();

    @ParameterizedTest
    @ValueSource(strings = {"The paper's cars", "What to pack"})
    void everyPageWorksByKeyboard(String sample) {
        openSample(sample);
        for (Page page : EnumSet.complementOf(EnumSet.of(Page.PEOPLE))) {
            show(page);
            inspect(page.title());
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void soDoesEachPartOfThePeoplePage() {
        add(Studies.twoKinds());
        show(Page.PEOPLE);
        click("Learn each person");
        for (String part : List.of("Segments", "Priorities", "Each person", "Shares", "Accuracy")) {
            awaitText("Priorities");
            click(part);
            inspect(part);
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void soDoAForestsViews() {
        openSample("The paper's cars");
        show(Page.LEARN);
        click("The paper's forest");
        inspect("Learning a forest");
        click("#learn");
        awaitText("What it prefers");
        inspect("Forest");
        click("Its trees");
        awaitText("Two trees give");
        inspect("Its trees");

        interact(find(".gallery")::requestFocus);
        type(KeyCode.END, KeyCode.LEFT, KeyCode.ENTER);
        await("the last tree but one opens", () -> workspace.focus().member() == 4_998);
        inspect("One of its trees");

        click("Back to the forest");
        show(Page.COMPARE);
        awaitText("Choose a line");
        inspect("Lead");
        show(Page.EXPERIMENTS);
        click("#run");
        awaitText("Copy as command");
        inspect("Curves");
        click("Table");
        inspect("Table of results");
        assertThat(faults).isEmpty();
    }

    @Test
    void soDoTheDialogsAndEscapeClosesThem() {
        openSample("The paper's cars");
        show(Page.COMPARE);
        click("I disagree: B is better");
        for (String entry : List.of(
                "Export…",
                "Export report…",
                "New tree from nothing…",
                "Open cases…",
                "Attributes and values…",
                "Your judgments…",
                "Rename…",
                "Reproduce the paper…",
                "What is a PLP-tree?",
                "Keyboard shortcuts",
                "About PLP Explorer")) {
            MenuBar bar = find(".menu-bar");
            interact(() -> bar.getMenus().stream()
                    .flatMap(menu -> menu.getItems().stream())
                    .filter(item -> entry.equals(item.getText()))
                    .findFirst()
                    .orElseThrow()
                    .fire());
            inspectDialog(entry);
        }
        click("Choose A");
        inspectDialog("Chooser");
        chosenFiles.add(Path.of("sample-data", "auto-mpg.csv"));
        click("Open");
        click("File format");
        find("#rows-to-skip");
        click("Ranges");
        find("Number of ranges");
        inspectDialog("Import preview");
        assertThat(faults).isEmpty();
    }

    private void inspectDialog(String name) {
        await(name + " opens", () -> stages().size() == 2);
        inspect(name);
        type(KeyCode.ESCAPE);
        await("Escape closes " + name, () -> stages().size() == 1);
    }

    /** Presses Tab once round the front window. Every control must be reached on the way, and have a name. */
    private void inspect(String view) {
        await(
                "all parts are there",
                () -> front().getScene().getRoot().lookupAll("*").stream()
                                .noneMatch(node -> node instanceof Deferred part
                                        && part.isVisible()
                                        && part.getChildren().isEmpty())
                        && context.jobs().running().isEmpty());
        interact(() -> {
            Scene scene = front().getScene();
            front().requestFocus();
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            List<Node> stops = stops(scene.getRoot()).toList();
            Set<Node> reached = new HashSet<>();
            for (int press = 0; press <= 2 * stops.size(); press++) {
                Event.fireEvent(
                        Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot()),
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
                reached.add(scene.getFocusOwner());
            }
            assertThat(stops).as(view).isNotEmpty();
            stops.stream().filter(node -> !hasName(node)).forEach(node -> faults.add(view + ": no name for " + node));
            // Arrow keys move within a group of radio buttons.
            stops.stream()
                    .filter(node -> !reached.contains(node) && !(node instanceof RadioButton))
                    .forEach(node -> faults.add(view + ": Tab never reaches " + node));
            scene.getRoot().lookupAll(".list-cell").stream()
                    .filter(node -> node instanceof ListCell<?> cell
                            && !cell.isEmpty()
                            && cell.isVisible()
                            && cell.getGraphic() != null
                            && !hasName(cell))
                    .forEach(cell -> faults.add(view + ": no name for " + cell));
        });
    }

    private static List<Window> stages() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof Stage stage && stage.getTitle() != null)
                .toList();
    }

    private static Window front() {
        return stages().get(stages().size() - 1);
    }

    private static Stream<Node> stops(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        boolean speaksForItsParts = node instanceof ComboBoxBase || node instanceof Spinner;
        return Stream.concat(
                Stream.of(node).filter(Node::isFocusTraversable),
                node instanceof Parent parent && !speaksForItsParts
                        ? parent.getChildrenUnmodifiable().stream().flatMap(AccessibilityTest::stops)
                        : Stream.empty());
    }

    private static boolean hasName(Node node) {
        return Stream.of(node.getAccessibleText(), node instanceof Labeled labeled ? labeled.getText() : null)
                        .anyMatch(name -> name != null && !name.isBlank())
                || node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null;
    }
}
