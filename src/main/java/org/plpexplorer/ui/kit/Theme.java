package org.plpexplorer.ui.kit;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Scene;

/** The look that the user chooses: light or dark, the size of text, and the sidebar. */
public final class Theme {
    public static final double SMALLEST_TEXT = 0.875;
    public static final double LARGEST_TEXT = 2;

    public static final double BASE_FONT = 13;
    private static final double ICON_EXTRA = 5;
    private static final String STYLES =
            requireNonNull(Theme.class.getResource("app.css")).toExternalForm();

    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final BooleanProperty sidebar = new SimpleBooleanProperty(true);
    private final DoubleProperty textScale = new SimpleDoubleProperty(1);

    /** Whether the list of the project's contents is shown. */
    public BooleanProperty sidebarProperty() {
        return sidebar;
    }

    public BooleanProperty darkProperty() {
        return dark;
    }

    /** The size of text, where 1 is normal. */
    public DoubleProperty textScaleProperty() {
        return textScale;
    }

    /** Styles the main scene from now on. Dialogs and pop-ups take their style sheets from it. */
    public void apply(Scene scene) {
        FocusRing.install(scene);
        dark.subscribe(isDark -> Application.setUserAgentStylesheet(
                (isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
        textScale.subscribe(scale -> {
            scene.getProperties().put(Theme.class, BASE_FONT * scale.doubleValue());
            style(scene, fontSize(scene));
        });
    }

    /** Gives a scene the application's style, with text of so many pixels and icons to match. */
    public static void style(Scene scene, double font) {
        String sizes = ".root { -fx-font-size: " + font + "px; } .ikonli-font-icon { -fx-icon-size: "
                + Math.round(font + ICON_EXTRA) + "px; }";
        scene.getStylesheets().setAll(STYLES, Styles.toDataURI(sizes));
    }

    /** The size of text in the main scene, in pixels. */
    public static double fontSize(Scene scene) {
        return (Double) scene.getProperties().getOrDefault(Theme.class, BASE_FONT);
    }
}
