package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.Spinner;
import javafx.stage.Window;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.ui.state.Page;
import org.testfx.util.WaitForAsyncUtils;

class AccessibilityTest extends AppTest {
    @ParameterizedTest
    @ValueSource(strings = {"The paper's cars", "What to pack"})
    void everyStopOfTheTabKeyHasAName(String sample) {
        Set<String> unnamed = new TreeSet<>();
        openSample(sample);
        for (Page page : Page.values()) {
            show(page);
            // Side panels join their page some frames late.
            WaitForAsyncUtils.waitForFxEvents(40);
            List<Node> stops = read(() -> Window.getWindows().stream()
                    .flatMap(window -> stops(window.getScene().getRoot()))
                    .toList());
            assertThat(stops).hasSizeGreaterThan(5);
            interact(() ->
                    stops.stream().filter(node -> !hasName(node)).forEach(node -> unnamed.add(page + ": " + node)));
        }
        assertThat(unnamed).isEmpty();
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
