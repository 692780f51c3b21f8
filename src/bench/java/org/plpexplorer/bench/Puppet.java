package org.plpexplorer.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuBar;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.edit.GroupEdits;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.ui.MainWindow;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.kit.WindowScheduler;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.parts.TreePane;

/** Works the real window from another thread, for timings and screenshots. It needs a display. */
final class Puppet implements AutoCloseable {
    /** The file in the folder that is chosen whenever the window asks for one. */
    static final String TO_OPEN = "chosen.csv";

    final Path folder;
    final Stage stage;
    final Workspace workspace;
    final Context context;
    final Controllers controllers;

    /** The longest that the JavaFX thread has kept a request waiting, in nanoseconds, since this was last reset. */
    final AtomicLong longestWait = new AtomicLong();

    Puppet(double width, double height) throws IOException {
        System.setProperty("java.awt.headless", "true");
        folder = Files.createTempDirectory("plp-window");
        CompletableFuture<Void> started = new CompletableFuture<>();
        Platform.startup(() -> started.complete(null));
        started.join();
        stage = read(Stage::new);
        MainWindow window = read(() -> new MainWindow(
                stage,
                new FilePicker() {
                    @Override
                    public Optional<Path> open(Window owner, String title, List<Kind> kinds) {
                        return Optional.of(folder.resolve(TO_OPEN));
                    }

                    @Override
                    public Optional<Path> save(Window owner, String title, String name, Kind kind) {
                        return Optional.of(
                                folder.resolve("saved." + kind.endings().get(0)));
                    }

                    @Override
                    public Optional<Path> folder(Window owner, String title) {
                        return Optional.empty();
                    }
                },
                folder));
        context = window.context();
        workspace = context.workspace();
        controllers = window.controllers();
        run(() -> window.show(Optional.empty()));
        resize(width, height);
        new WindowScheduler().lane().execute(this::watch);
    }

    /** Sizes the inside of the window. A window manager can undo a size that is set as the window opens. */
    private void resize(double width, double height) {
        Scene scene = stage.getScene();
        pause(500);
        run(() -> {
            stage.setWidth(width + stage.getWidth() - scene.getWidth());
            stage.setHeight(height + stage.getHeight() - scene.getHeight());
        });
        await(() -> scene.getWidth() == width && scene.getHeight() == height);
    }

    private void watch() {
        while (true) {
            long start = System.nanoTime();
            read(() -> 0);
            longestWait.accumulateAndGet(System.nanoTime() - start, Math::max);
            pause(3);
        }
    }

    static <T> T read(Supplier<T> reading) {
        return CompletableFuture.supplyAsync(reading, Platform::runLater).join();
    }

    static void run(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    static void pause(long millis) {
        LockSupport.parkNanos(millis * 1_000_000);
    }

    static void await(BooleanSupplier condition) {
        for (long start = System.nanoTime(); !read(condition::getAsBoolean); pause(8)) {
            if (System.nanoTime() - start > 120e9) {
                throw new IllegalStateException("The window never got there");
            }
        }
    }

    /** Returns once the window has been styled and laid out again. */
    static void awaitFrame() {
        CompletableFuture<Boolean> frame = new CompletableFuture<>();
        run(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(() -> frame.complete(true));
            }
        }.start());
        frame.join();
    }

    /** Chooses an entry of the menu bar. */
    void menu(String entry) {
        run(() -> first(MenuBar.class).orElseThrow().getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> entry.equals(item.getText()))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    void awaitJobs() {
        await(() -> context.jobs().running().isEmpty());
    }

    static Stream<Node> visible() {
        return Window.getWindows().stream()
                .flatMap(window -> below(window.getScene().getRoot()));
    }

    private static Stream<Node> below(Node node) {
        return !node.isVisible()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(node),
                        node instanceof Parent parent
                                ? parent.getChildrenUnmodifiable().stream().flatMap(Puppet::below)
                                : Stream.empty());
    }

    static void awaitText(String part) {
        await(() -> visible()
                .anyMatch(node -> node instanceof Labeled labeled
                        && labeled.getText() != null
                        && labeled.getText().contains(part)));
    }

    /** They are painted, so only their name for screen readers tells that they are there. */
    static void awaitForestPictures() {
        await(() -> visible()
                .anyMatch(node -> String.valueOf(node.getAccessibleText()).contains("of what matters")));
        awaitFrame();
    }

    static void press(String text) {
        Supplier<Optional<ButtonBase>> button = () -> visible()
                .filter(node -> node instanceof ButtonBase b
                        && !b.isDisabled()
                        && (text.equals(b.getText()) || text.equals(b.getAccessibleText())))
                .map(ButtonBase.class::cast)
                .reduce((a, b) -> b);
        await(() -> button.get().isPresent());
        run(() -> button.get().orElseThrow().fire());
    }

    static <T> Optional<T> first(Class<T> type) {
        return visible().filter(type::isInstance).map(type::cast).findFirst();
    }

    /** The drawing in sight, once it shows the tree in focus. */
    TreePane drawing() {
        await(() -> first(TreePane.class)
                .flatMap(pane -> pane.display().shown().getValue())
                .filter(shown -> shown.tree() == workspace.focus().tree().orElse(null))
                .isPresent());
        return read(() -> first(TreePane.class).orElseThrow());
    }

    void show(Page page) {
        run(() -> workspace.pageProperty().set(page));
    }

    void open(String sampleKey) {
        run(() -> controllers
                .open()
                .open(Samples.all().stream()
                        .filter(sample -> sample.key().equals(sampleKey))
                        .findFirst()
                        .orElseThrow()));
        awaitJobs();
    }

    void learn(Settings settings) {
        run(() -> {
            controllers.learn().recipeProperty().set(new Recipe(settings, Protocol.CV, Settings.DEFAULT_SEED));
            controllers.learn().learn();
        });
        awaitJobs();
        awaitScore();
    }

    void awaitScore() {
        await(() -> workspace.focus().model().flatMap(context.scoreboard()::of).isPresent());
    }

    /** Moves the best value of the root to the end, and waits until the window shows all that follows from it. */
    void editRoot() {
        run(() -> controllers.edit().attempt(tree -> {
            Function<GroupEdits, Regrouping> change =
                    edits -> edits.preference().question() instanceof Groups groups
                            ? edits.place(
                                    groups.membersOf(
                                                    tree.domain(),
                                                    edits.preference().order().valueAt(0))[0],
                                    groups.size())
                            : edits.reversed();
            return tree.isChain()
                    ? new TableEdits(tree)
                            .regroup("Reorder", tree.tableAddresses().get(0), 0, change)
                    : new NodeEdits(tree).regroup("Reorder", Condition.ALWAYS, change);
        }));
        awaitScore();
        drawing();
        awaitText("broke");
    }

    void closeProject() {
        run(workspace::clear);
    }

    @Override
    public void close() throws IOException {
        // Or the window would ask whether to stop them.
        run(() -> List.copyOf(context.jobs().running()).forEach(Job::cancel));
        awaitJobs();
        closeProject();
        run(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        pause(500);
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
        Platform.exit();
    }
}
