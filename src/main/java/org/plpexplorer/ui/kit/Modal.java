package org.plpexplorer.ui.kit;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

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
                stages().reduce((earlier, later) -> later).ifPresent(Stage::requestFocus);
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

    private static Stream<Stage> stages() {
        return Window.getWindows().stream().filter(Stage.class::isInstance).map(Stage.class::cast);
    }
}
