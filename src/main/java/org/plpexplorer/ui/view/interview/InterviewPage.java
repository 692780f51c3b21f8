package org.plpexplorer.ui.view.interview;

import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.parts.PageView;

/** Asks which of two outcomes the user prefers. */
public final class InterviewPage extends PageView {
    public InterviewPage(Context context, Controllers controllers) {
        super(Page.INTERVIEW, context, controllers);
    }
}
