package org.plpexplorer.ui.view.experiments;

import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.parts.PageView;

/** Curves and tables that compare learners. */
public final class ExperimentsPage extends PageView {
    public ExperimentsPage(Context context, Controllers controllers) {
        super(Page.EXPERIMENTS, context, controllers);
    }

    /** Asks for a clone of the authors' datasets, and reproduces the paper from it. */
    public static void reproduce(Context context, Controllers controllers) {}
}
