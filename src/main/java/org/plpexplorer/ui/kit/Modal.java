package org.plpexplorer.ui.kit;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the user out of a window while a dialog is over it. On Linux, JavaFX does that by fixing the window's size, at which
 * some desktops stop maximising it. So there a maximised window is kept from its input by a filter instead.
 */
public final class Modal {
    private Modal() {}

    /** The modality to give a dialog that is not shown yet. */
    public static Modality of(ObservableValue<Boolean> showing) {
        List<Stage> behind = stages().toList();
        if (!System.getProperty("os.name").startsWith("Linux")
                || behind.stream().noneMatch(Stage::isMaximized)) {
            return Modality.APPLICATION_MODAL;
        }
        EventHandler<Event> block = event -> {
            if (event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
                event.consume();
            }
            if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
                front().ifPresent(Stage::requestFocus);
            }
        };
        showing.subscribe((before, shown) -> behind.forEach(stage -> {
            if (shown) {
                stage.addEventFilter(Event.ANY, block);
            } else {
                stage.removeEventFilter(Event.ANY, block);
            }
        }));
        return Modality.NONE;
    }

    /**
     * Shows one of the system's dialogs over any of ours, which would otherwise cover it and keep the keyboard. It always fixes the size of what is behind it, so that is maximised again afterwards.
     */
    static @Nullable File overAll(Window owner, Function<Window, @Nullable File> dialog) {
        List<Stage> maximised = stages().filter(Stage::isMaximized).toList();
        File chosen = dialog.apply(front().map(Window.class::cast).orElse(owner));
        // The desktop must first have heard that the size is free again.
        PauseTransition pause = new PauseTransition(Duration.millis(200));
        pause.setOnFinished(event -> maximised.forEach(stage -> stage.setMaximized(true)));
        pause.play();
        return chosen;
    }

    private static Optional<Stage> front() {
        return stages().reduce((earlier, later) -> later);
    }

    private static Stream<Stage> stages() {
        return Window.getWindows().stream().filter(Stage.class::isInstance).map(Stage.class::cast);
    }
}
