package org.plpexplorer.ui;

import java.util.concurrent.atomic.AtomicBoolean;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Under some Linux window managers, Openbox for one, JavaFX loses a race as a window opens, and the window shrinks to
 * GTK's default size or jumps to the corner. This puts it back.
 */
final class WindowSizeGuard {
    private static final double GTK_DEFAULT = 200;
    private static final double MOST_FRAME = 60;
    private static final int CHECKS = 16;

    private WindowSizeGuard() {}

    static void install() {
        Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            while (change.next()) {
                change.getAddedSubList().stream()
                        .filter(Stage.class::isInstance)
                        .map(Stage.class::cast)
                        .forEach(stage -> stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> watch(stage)));
            }
        });
    }

    private static void watch(Stage stage) {
        Scene scene = stage.getScene();
        double width = scene.getWidth();
        double height = scene.getHeight();
        double x = stage.getX();
        double y = stage.getY();
        AtomicBoolean shrunk = new AtomicBoolean();
        Timeline checks = new Timeline(new KeyFrame(javafx.util.Duration.millis(80), event -> {
            if ((scene.getWidth() <= GTK_DEFAULT || stage.getWidth() <= stage.getMinWidth())
                    && scene.getWidth() < width - 20) {
                shrunk.set(true);
            }
            // The frame's size arrives late, so several corrections may be needed. Each waits until the last has taken
            // effect.
            boolean settled = Math.abs(stage.getWidth() - scene.getWidth()) < MOST_FRAME
                    && Math.abs(stage.getHeight() - scene.getHeight()) < MOST_FRAME;
            if (shrunk.get() && settled && (scene.getWidth() < width || scene.getHeight() < height)) {
                stage.setWidth(width + stage.getWidth() - scene.getWidth());
                stage.setHeight(height + stage.getHeight() - scene.getHeight());
            }
            if (stage.getX() <= 0 && stage.getY() <= 0 && x > 0 && y > 0 && !stage.isMaximized()) {
                stage.setX(x);
                stage.setY(y);
            }
        }));
        checks.setCycleCount(CHECKS);
        checks.play();
    }
}
