package org.plpexplorer.ui.view.parts;

import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.plpexplorer.ui.kit.Ui;

/** A thin bar filled to a share from 0 to 1. */
public final class ShareBar extends Pane {
    private static final double HEIGHT = 6;

    public ShareBar(double share) {
        Region filled = Ui.styled(new Region(), "share");
        filled.prefWidthProperty().bind(widthProperty().multiply(share));
        filled.setPrefHeight(HEIGHT);
        getChildren().add(filled);
        getStyleClass().add("share-track");
        setMinSize(0, HEIGHT);
        setPrefSize(60, HEIGHT);
        setMaxHeight(HEIGHT);
    }
}
