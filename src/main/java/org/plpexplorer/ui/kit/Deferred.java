package org.plpexplorer.ui.kit;

import java.util.List;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * A part of the window that is built and styled in a frame of its own. The first styling of many controls takes long
 * enough to be felt, so such parts take turns, with a frame of rest between them.
 */
public final class Deferred extends StackPane {
    private static final int FRAMES_IN_TURN = 3;
    private static final int ROWS_IN_TURN = 6;

    /** A part that is added soon after this is put in a window. */
    public Deferred(Supplier<Node> content) {
        this(new SimpleBooleanProperty(true), content);
    }

    /** A part that is shown while a condition holds, and costs nothing until it first does. */
    public Deferred(ObservableValue<Boolean> shown, Supplier<Node> content) {
        Ui.shownWhen(this, shown);
        setMinSize(0, 0);
        AnimationTimer waiting = new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                Scene scene = getScene();
                if (scene == null || !getChildren().isEmpty()) {
                    stop();
                } else if (takeTurn(scene) && ++frames == FRAMES_IN_TURN) {
                    scene.getProperties().remove(Deferred.class);
                    getChildren().setAll(content.get());
                }
            }
        };
        Runnable start = () -> {
            if (isVisible()) {
                waiting.start();
            }
        };
        sceneProperty().subscribe((before, now) -> start.run());
        visibleProperty().subscribe((before, now) -> start.run());
    }

    /** Makes some rows the content of a column: the first few at once, and the rest in turns. */
    public static void fill(VBox column, List<? extends Node> rows) {
        column.getChildren().setAll(rows.subList(0, Math.min(rows.size(), ROWS_IN_TURN)));
        for (int from = ROWS_IN_TURN; from < rows.size(); from += ROWS_IN_TURN) {
            Node[] some = rows.subList(from, Math.min(rows.size(), from + ROWS_IN_TURN))
                    .toArray(Node[]::new);
            column.getChildren().add(Ui.ownHeight(new Deferred(() -> new VBox(column.getSpacing(), some))));
        }
    }

    private boolean takeTurn(Scene scene) {
        if (!(scene.getProperties().get(Deferred.class) instanceof Deferred other && other.getScene() == scene)) {
            scene.getProperties().put(Deferred.class, this);
        }
        return scene.getProperties().get(Deferred.class) == this;
    }
}
