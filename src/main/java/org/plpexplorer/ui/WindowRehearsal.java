package org.plpexplorer.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.plpexplorer.ui.kit.SystemFilePicker;

/** Shows a file in the window for a few frames, so that the classes which that takes are loaded. */
public final class WindowRehearsal {
    private static final int FRAMES = 10;
    private static final int PATIENCE_SECONDS = 60;

    private WindowRehearsal() {}

    /** Returns when the file has been drawn. The user's settings are left alone: the folder stands in for theirs. */
    public static void show(Path file, Path userFolder) {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, problem) -> drawn.completeExceptionally(problem));
        Platform.startup(() -> {
            MainWindow window = new MainWindow(new Stage(), new SystemFilePicker(), userFolder);
            window.show(Optional.of(file));
            new AnimationTimer() {
                private int frames;

                @Override
                public void handle(long now) {
                    if (window.context().workspace().focus().item().isPresent() && ++frames == FRAMES) {
                        drawn.complete(true);
                    }
                }
            }.start();
        });
        drawn.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }
}
