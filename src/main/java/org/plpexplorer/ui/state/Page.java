package org.plpexplorer.ui.state;

import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.ResultItem;

/** The pages of the window. */
public enum Page {
    DATA("Data"),
    LEARN("Learn"),
    MODEL("Model"),
    COMPARE("Compare"),
    RANKING("Ranking"),
    INTERVIEW("Interview"),
    EXPERIMENTS("Experiments"),
    CASES("Cases"),

    PEOPLE("People");

    private final String title;

    Page(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The page that shows an item itself. */
    public static Page of(Item item) {
        return item instanceof ModelItem model
                ? (model.model().asCrowd().isPresent() ? PEOPLE : MODEL)
                : item instanceof CasesItem ? CASES : item instanceof ResultItem ? EXPERIMENTS : DATA;
    }

    /** Whether this page changes when an item is chosen, so that the user need not be taken to another. */
    boolean shows(Item item) {
        return this == of(item)
                || (item instanceof ModelItem && (this == MODEL || this == COMPARE || this == RANKING))
                || (item instanceof DatasetItem && (this == LEARN || this == INTERVIEW));
    }
}
