package org.plpexplorer.ui.kit;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Gives the focused control the pseudo-class {@code keyed} while the keyboard is in use, so that it can be ringed.
 * JavaFX's own {@code focus-visible} misses every move of the focus that a shortcut makes.
 */
public final class FocusRing {
    private static final PseudoClass KEYED = PseudoClass.getPseudoClass("keyed");

    private FocusRing() {}

    static void install(Scene scene) {
        BooleanProperty byKeys = new SimpleBooleanProperty();
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> byKeys.set(byKeys.get() || !event.getCode().isModifierKey()));
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> byKeys.set(false));
        byKeys.subscribe(on -> mark(scene.getFocusOwner(), on));
        scene.focusOwnerProperty().subscribe((before, now) -> {
            mark(before, false);
            mark(now, byKeys.get());
        });
    }

    /** For a node that can hold the keyboard but has no ring of its own, names the one that shows it. */
    public static void showOn(Node node, Node ringed) {
        node.getProperties().put(FocusRing.class, ringed);
    }

    private static void mark(@Nullable Node node, boolean on) {
        if (node != null) {
            ((Node) node.getProperties().getOrDefault(FocusRing.class, node)).pseudoClassStateChanged(KEYED, on);
        }
    }
}
