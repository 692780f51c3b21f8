package org.plpexplorer.ui.kit;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Something that the user can do, once, for menus, buttons and shortcuts alike.
 *
 * @param keys a shortcut such as "Shortcut+O", or the empty string
 * @param whyNot why it cannot be done now; empty if it can
 */
public record Action(String name, @Nullable Ikon icon, String keys, ObservableValue<String> whyNot, Runnable work) {
    public static Action always(String name, @Nullable Ikon icon, String keys, Runnable work) {
        return new Action(name, icon, keys, new SimpleStringProperty(""), work);
    }

    public boolean possible() {
        return whyNot.getValue().isEmpty();
    }

    /** An entry of the menu bar, which also makes the shortcut work. */
    public MenuItem menuItem() {
        MenuItem item = popupItem();
        item.disableProperty().bind(whyNot.map(reason -> !reason.isEmpty()));
        if (!keys.isEmpty()) {
            item.setAccelerator(KeyCombination.keyCombination(keys));
        }
        return item;
    }

    /** An entry of a menu that is built when it is shown. */
    public MenuItem popupItem() {
        MenuItem item = Ui.item(name, work);
        item.setGraphic(icon == null ? null : new FontIcon(icon));
        return item;
    }

    /** A button that says why while it is disabled. It follows the action for as long as the action lives. */
    public Node button(String text, String... classes) {
        Button button = Ui.named(Ui.button(text, icon, work, classes), text.isEmpty() ? name : text);
        Ui.tip(
                button,
                () -> name
                        + (keys.isEmpty()
                                ? ""
                                : " (" + KeyCombination.keyCombination(keys).getDisplayText() + ")"));
        return Ui.guarded(button, whyNot);
    }
}
