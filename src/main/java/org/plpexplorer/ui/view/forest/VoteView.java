package org.plpexplorer.ui.view.forest;

import javafx.scene.layout.BorderPane;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Matchup;

/** How a forest votes on two outcomes. */
public final class VoteView extends BorderPane {
    public VoteView(Context context) {}

    public void show(ModelItem forest, Matchup matchup) {}
}
