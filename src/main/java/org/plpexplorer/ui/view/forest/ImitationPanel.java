package org.plpexplorer.ui.view.forest;

import atlantafx.base.theme.Styles;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.forest.Imitation;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.controller.LearnController;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** Finds the compact tree closest to a forest, when asked, and offers to open it. */
final class ImitationPanel extends VBox {
    private final LearnController learning;
    private final ModelItem forest;
    private final DatasetItem data;

    ImitationPanel(Context context, LearnController learning, ModelItem forest, DatasetItem data) {
        super(Ui.GAP);
        this.learning = learning;
        this.forest = forest;
        this.data = data;
        Runnable find = () -> context.jobs()
                .run(
                        "Imitating the forest",
                        progress -> {
                            Dataset read = data.dataset().readAs(forest.model().domain());
                            return Imitation.of(
                                    forest.model().asForest().orElseThrow(), read.outcomes(), read.pins(), progress);
                        },
                        this::show);
        getChildren().add(Ui.button("Find the compact tree closest to it", Feather.GIT_BRANCH, find, Styles.SMALL));
    }

    private void show(Imitation found) {
        String words = "A compact tree of %s agrees with the forest on %s of pairs%s."
                .formatted(
                        Findings.size(found.tree()),
                        found.agreement(),
                        found.unseen().isMeasured() ? " of outcomes that it has not seen" : "");
        Runnable open = () -> learning.add(
                "Imitate " + forest.name(),
                data,
                new ModelItem(0, 0, "Imitation of " + forest.name(), found.tree(), null));
        Ui.replace(
                this,
                Ui.text(words),
                Ui.button("Open that tree", Feather.GIT_BRANCH, open, Styles.SMALL, Styles.ACCENT));
    }
}
