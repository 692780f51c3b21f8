package org.plpexplorer.ui.view.people;

import org.plpexplorer.drawing.people.CrowdTableaux;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.state.Context;

/** What comes first for how many, what rules an option out, and how people decide. */
final class PrioritiesView extends TableauView {
    PrioritiesView(Context context, ExportController exports) {
        super(context, exports, "Priorities");
    }

    @Override
    void show(Survey survey) {
        draw(CrowdTableaux.priorities(survey.summary()), tile -> {});
    }
}
