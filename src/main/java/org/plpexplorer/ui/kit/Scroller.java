package org.plpexplorer.ui.kit;

import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Scrolls its content up and down, and never sideways. */
final class Scroller extends ScrollPane {
    private static final double PAGE = 0.9;

    Scroller(Node content) {
        super(content);
        setAccessibleText("Scrolling area");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        // The keyboard stops here only while there is something to scroll.
        focusTraversableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> hidden() > 1, content.layoutBoundsProperty(), viewportBoundsProperty()));
        // JavaFX keeps a picture of the viewport, and does not give it back when the window closes.
        getChildrenUnmodifiable().subscribe(() -> getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
        addEventHandler(KeyEvent.KEY_PRESSED, this::turnPage);
    }

    private double hidden() {
        return getContent().getLayoutBounds().getHeight() - getViewportBounds().getHeight();
    }

    /** Left to JavaFX, Page Down moves a tenth of the way, however short that is. */
    private void turnPage(KeyEvent event) {
        boolean down = event.getCode() == KeyCode.PAGE_DOWN;
        if (hidden() > 0 && !event.isShortcutDown() && (down || event.getCode() == KeyCode.PAGE_UP)) {
            double step = PAGE * getViewportBounds().getHeight() / hidden();
            setVvalue(Math.max(0, Math.min(1, getVvalue() + (down ? step : -step))));
            event.consume();
        }
    }
}
