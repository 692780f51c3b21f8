package org.plpexplorer.ui.kit;

import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Delivers Enter and Escape a moment after they are pressed. On Linux, once a text field has had the keyboard, JavaFX 21 goes
 * on using a window that was closed during a key press, which crashes the JVM.
 */
final class LateKeys implements EventHandler<KeyEvent> {
    private boolean delivering;

    @Override
    public void handle(KeyEvent event) {
        // A new line must keep its place among the letters that are typed.
        boolean mayClose = event.getCode() == KeyCode.ESCAPE
                || (event.getCode() == KeyCode.ENTER
                        && (event.isShortcutDown() || !(event.getTarget() instanceof TextArea)));
        if (delivering) {
            delivering = false;
        } else if (mayClose) {
            EventTarget target = event.getTarget();
            KeyEvent late = event.copyFor(target, target);
            event.consume();
            Platform.runLater(() -> {
                delivering = true;
                Event.fireEvent(target, late);
                delivering = false;
            });
        }
    }
}
