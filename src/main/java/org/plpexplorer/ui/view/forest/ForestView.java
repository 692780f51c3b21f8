package org.plpexplorer.ui.view.forest;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.view.parts.ScorePanel;

/** The forest in focus. */
public final class ForestView extends BorderPane {
    public ForestView(Context context, Controllers controllers, ObservableValue<Focus> focus) {
        setCenter(new ScorePanel(context, focus));
    }
}
