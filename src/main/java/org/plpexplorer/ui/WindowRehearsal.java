package org.plpexplorer.ui;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.stage.Stage;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.SystemFilePicker;
import org.plpexplorer.ui.state.Page;

/** Goes through the window's pages for a few frames each, so that the classes which they take are loaded. */
public final class WindowRehearsal {
    private static final int FRAMES = 6;
    private static final int PATIENCE_SECONDS = 60;

    private WindowRehearsal() {}

    /** Returns when all has been drawn. The user's settings are left alone: the folder stands in for theirs. */
    public static void show(Path model, Path table, Path userFolder) {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, problem) -> drawn.completeExceptionally(problem));
        Platform.startup(() -> {
            MainWindow window = new MainWindow(new Stage(), new SystemFilePicker(), userFolder);
            window.show(Optional.of(model));
            Deque<Runnable> steps = steps(window, table);
            steps.add(() -> drawn.complete(true));
            new AnimationTimer() {
                private int frames;

                @Override
                public void handle(long now) {
                    if (window.context().jobs().running().isEmpty() && ++frames % FRAMES == 0 && !steps.isEmpty()) {
                        steps.remove().run();
                    }
                }
            }.start();
        });
        drawn.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    private static Deque<Runnable> steps(MainWindow window, Path table) {
        Controllers controllers = window.controllers();
        Deque<Runnable> steps = new ArrayDeque<>();
        steps.add(() -> controllers.open().open(Samples.all().get(0)));
        steps.add(controllers.learn()::learnDefault);
        Stream.of(Page.values())
                .forEach(page -> steps.add(
                        () -> window.context().workspace().pageProperty().set(page)));
        steps.add(() -> window.context().workspace().pageProperty().set(Page.EXPERIMENTS));
        steps.add(() -> ((Button) window.context().window().getScene().lookup("#run")).fire());
        steps.add(() -> Dialogs.tell(window.context().window(), "Rehearsal", "A dialog."));
        steps.add(() -> controllers.open().open(table));
        // The preview reads in the background, and is no job.
        steps.addAll(Collections.nCopies(4, () -> {}));
        return steps;
    }
}
