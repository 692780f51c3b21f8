package org.plpexplorer.ui.view.cases;

import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.parts.PageView;

/** Recommendations from what was preferred in similar situations. */
public final class CasesPage extends PageView {
    public CasesPage(Context context, Controllers controllers) {
        super(Page.CASES, context, controllers);
    }

    /** Asks for files of cases, and adds them to the project. */
    public static void open(Context context) {}

    /** Adds the sample case base to the project. */
    public static void openSample(Context context) {}
}
