package org.plpexplorer.ui.view.forest;

import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.state.Context;

/** Learns one tree for each person of the dataset in focus, as a forest. */
public final class PeopleForest {
    private PeopleForest() {}

    public static void learn(Context context, Controllers controllers) {}
}
