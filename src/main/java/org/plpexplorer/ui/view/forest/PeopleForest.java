package org.plpexplorer.ui.view.forest;

import java.util.Set;
import org.plpexplorer.analysis.forest.Group;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.state.Context;

/** Learns one tree for each person of the dataset in focus, as a forest that votes. */
public final class PeopleForest {
    private PeopleForest() {}

    public static void learn(Context context, Controllers controllers) {
        DatasetItem data = context.workspace().focus().data().orElseThrow();
        Settings settings = controllers.learn().settingsFor(data);
        context.jobs()
                .run(
                        "Learning a tree for each person",
                        progress -> Group.learn(data.dataset(), settings, Settings.DEFAULT_SEED, progress),
                        group -> controllers
                                .learn()
                                .add(
                                        "Learn a tree for each person",
                                        data,
                                        new ModelItem(
                                                0, 0, "One tree each", group.forest(), null, Set.of(), group.names())));
    }
}
