package org.plpexplorer.ui.kit;

import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/**
 * Shows its content some frames after it has itself been put in a window. The first styling of many controls takes
 * long enough to be felt, and this spreads it over several frames.
 */
public final class Deferred extends StackPane {
    public Deferred(int frames, Node content) {
        AnimationTimer countdown = new AnimationTimer() {
            private int left = frames;

            @Override
            public void handle(long now) {
                if (left-- == 0) {
                    stop();
                    getChildren().setAll(content);
                }
            }
        };
        sceneProperty().subscribe(scene -> {
            if (scene != null && getChildren().isEmpty()) {
                countdown.start();
            }
        });
        setMinSize(0, 0);
    }
}
