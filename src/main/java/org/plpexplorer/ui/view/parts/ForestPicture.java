package org.plpexplorer.ui.view.parts;

/** What a page has in its centre when it shows a forest, in the place of a tree's drawing. */
public interface ForestPicture {
    /** Offers to save the picture. */
    void export();

    void takeKeyboard();
}
