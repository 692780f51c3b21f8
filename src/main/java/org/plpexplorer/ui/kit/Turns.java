package org.plpexplorer.ui.kit;

import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.Scene;

/**
 * Spreads work that is heavy for the JavaFX thread over frames. The first styling of many controls takes long enough to be
 * felt, so the parts of a scene take turns, with frames of rest between them.
 */
final class Turns extends AnimationTimer {
    private static final int FRAMES_IN_TURN = 3;

    private final Node part;
    private final BooleanSupplier wanted;
    private final Runnable step;
    private int frames;

    /** Once started, this makes one step in each turn, for as long as that is wanted and the part is in a scene. */
    Turns(Node part, BooleanSupplier wanted, Runnable step) {
        this.part = part;
        this.wanted = wanted;
        this.step = step;
    }

    @Override
    public void handle(long now) {
        Scene scene = part.getScene();
        if (scene == null || !wanted.getAsBoolean()) {
            stop();
        } else if (take(scene) && ++frames % FRAMES_IN_TURN == 0) {
            scene.getProperties().remove(Turns.class);
            step.run();
        }
    }

    private boolean take(Scene scene) {
        if (!(scene.getProperties().get(Turns.class) instanceof Turns other
                && other.part.getScene() == scene
                && other.wanted.getAsBoolean())) {
            scene.getProperties().put(Turns.class, this);
        }
        return scene.getProperties().get(Turns.class) == this;
    }
}
