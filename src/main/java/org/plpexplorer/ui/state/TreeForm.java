package org.plpexplorer.ui.state;

import org.plpexplorer.drawing.Style;

/** The ways to draw a tree. */
public enum TreeForm {
    TREE("Tree"),
    TOP_DOWN("Top-down"),
    COLLAPSED("Collapsed");

    private final String title;

    TreeForm(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    Style style() {
        return this == TOP_DOWN ? Style.TOP_DOWN : Style.SIDEWAYS;
    }
}
