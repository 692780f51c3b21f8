package org.plpexplorer.ui.kit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The base of tests that use a window with the mouse and keyboard. A subclass fills the stage in {@code start}. */
public abstract class WindowTest extends ApplicationTest {
    /** Answers each request for a file with the next of these. */
    protected final Queue<Path> chosenFiles = new ConcurrentLinkedQueue<>();

    protected final FilePicker picker = new FilePicker() {
        @Override
        public Optional<Path> open(Window owner, String title, List<Kind> kinds) {
            return Optional.ofNullable(chosenFiles.poll());
        }

        @Override
        public Optional<Path> save(Window owner, String title, String suggestedName, Kind kind) {
            return Optional.ofNullable(chosenFiles.poll());
        }

        @Override
        public Optional<Path> folder(Window owner, String title) {
            return Optional.ofNullable(chosenFiles.poll());
        }
    };

    @AfterEach
    void closeDialogs() {
        interact(() -> List.copyOf(Window.getWindows()).stream().skip(1).forEach(Window::hide));
    }

    /** Reads something on the JavaFX thread. */
    protected <T> T read(Callable<T> reading) {
        return WaitForAsyncUtils.waitForAsyncFx(30_000, reading);
    }

    /** Waits for background work to make a condition true. The condition runs on the JavaFX thread. */
    protected void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(20, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException late) {
            throw new AssertionError("Never happened: " + what + ". The window shows " + read(this::shownTexts), late);
        }
        WaitForAsyncUtils.waitForFxEvents();
    }

    /** Waits until some visible label or button contains the text. */
    protected void awaitText(String part) {
        await("the text \"" + part + "\"", () -> shownTexts().stream().anyMatch(text -> text.contains(part)));
    }

    /** Waits for a visible, enabled node with this text, accessible name or CSS query, and returns the topmost. */
    protected <N extends Node> N find(String query) {
        await("a node for " + query, () -> !matching(query).isEmpty());
        return read(() -> {
            N node = this.<N>matching(query).get(0);
            node.getScene().getRoot().applyCss();
            node.getScene().getRoot().layout();
            return node;
        });
    }

    protected void click(String query) {
        Node node = find(query);
        // Without a window manager, nothing else gives a window the keyboard.
        interact(() -> node.getScene().getWindow().requestFocus());
        clickOn(node);
    }

    @SuppressWarnings("unchecked")
    private <N extends Node> List<N> matching(String query) {
        List<N> found = new ArrayList<>();
        for (Window window : Window.getWindows()) {
            Parent root = window.getScene().getRoot();
            Stream<Node> nodes = query.startsWith("#") || query.startsWith(".")
                    ? root.lookupAll(query).stream()
                    : shown(root)
                            .filter(node -> query.equals(node.getAccessibleText())
                                    || (node instanceof Labeled labeled && query.equals(labeled.getText())));
            found.addAll(
                    0,
                    nodes.filter(node -> isShown(node) && !node.isDisabled())
                            .sorted(Comparator.comparing(node -> node instanceof Label))
                            .map(node -> (N) node)
                            .toList());
        }
        return found;
    }

    private List<String> shownTexts() {
        return Window.getWindows().stream()
                .flatMap(window -> shown(window.getScene().getRoot()))
                .map(node -> node instanceof Labeled labeled ? labeled.getText() : null)
                .filter(text -> text != null && !text.isEmpty())
                .toList();
    }

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    private static Stream<Node> shown(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        Stream<Node> below = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(WindowTest::shown)
                : Stream.empty();
        return Stream.concat(Stream.of(node), below);
    }
}
