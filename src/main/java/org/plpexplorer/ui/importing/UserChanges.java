package org.plpexplorer.ui.importing;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;

/** Tells a change that the user made to a control from one that only shows the state. */
final class UserChanges {
    private boolean showing;

    /** Updates controls without their actions being taken. */
    void show(Runnable update) {
        showing = true;
        try {
            update.run();
        } finally {
            showing = false;
        }
    }

    /** Acts on each value that the user chooses. */
    <T> void on(ObservableValue<T> value, Consumer<T> action) {
        value.addListener((property, before, now) -> {
            if (!showing && now != null) {
                action.accept(now);
            }
        });
    }
}
