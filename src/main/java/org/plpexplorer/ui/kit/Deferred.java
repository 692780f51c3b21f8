package org.plpexplorer.ui.kit;

import java.util.List;
import java.util.function.Function;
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

    /** Makes a row of a column for each of some items: so many at once, and as many again in each turn. */
    public static <T> void fill(VBox column, List<T> items, int inTurn, Function<T, Node> row) {
        column.getChildren().setAll(items.stream().limit(inTurn).map(row).toList());
        for (int from = inTurn; from < items.size(); from += inTurn) {
            List<T> some = items.subList(from, Math.min(items.size(), from + inTurn));
            column.getChildren()
                    .add(Ui.ownHeight(new Deferred(() ->
                            new VBox(column.getSpacing(), some.stream().map(row).toArray(Node[]::new)))));
        }
    }

    private boolean takeTurn(Scene scene) {
        if (!(scene.getProperties().get(Deferred.class) instanceof Deferred other && other.getScene() == scene)) {
            scene.getProperties().put(Deferred.class, this);
        }
        return scene.getProperties().get(Deferred.class) == this;
    }
}
