package org.plpexplorer.ui.kit;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A part of the window that is built and styled in a frame of its own, as {@link Turns} allots them. */
public final class Deferred extends StackPane {

    /** A part that is added soon after this is put in a window. */
    public Deferred(Supplier<Node> content) {
        this(new SimpleBooleanProperty(true), content);
    }

    /** A part that is shown while a condition holds, and costs nothing until it first does. */
    public Deferred(ObservableValue<Boolean> shown, Supplier<Node> content) {
        Ui.shownWhen(this, shown);
        setMinSize(0, 0);
        Turns waiting = new Turns(
                this, () -> getChildren().isEmpty(), () -> getChildren().setAll(content.get()));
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
}
