package org.plpexplorer.ui.view.forest;

import atlantafx.base.theme.Styles;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.forest.MajorityCycle;
import org.plpexplorer.model.Forest;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Workspace;

/** Looks for a cycle in a forest's majority, when asked. Each of its links opens on the Compare page. */
final class CyclePanel extends VBox {
    private final Workspace workspace;
    private final Supplier<Dataset> dataset;

    CyclePanel(Context context, Forest forest, Supplier<Dataset> dataset) {
        super(Ui.GAP);
        this.workspace = context.workspace();
        this.dataset = dataset;
        Runnable find = () -> context.jobs()
                .run(
                        "Looking for a cycle",
                        progress -> MajorityCycle.find(forest, dataset.get().outcomes(), progress),
                        this::show);
        getChildren().add(Ui.button("Look for a cycle", Feather.ROTATE_CW, find, Styles.SMALL));
    }

    private void show(MajorityCycle cycle) {
        String all = Words.count(cycle.distinct(), "different outcome");
        String words = cycle.found()
                ? "Most trees prefer each of these to the next, and the last to the first:"
                : cycle.exhaustive()
                        ? "There is none among the " + all + " of this dataset."
                        : "None was found among " + Words.number(cycle.searched()) + " of the " + all + ".";
        Ui.replace(
                this,
                Stream.concat(
                                Stream.of(Ui.text(words)),
                                IntStream.range(0, cycle.rows().size()).mapToObj(place -> link(cycle, place)))
                        .toArray(Node[]::new));
    }

    private Node link(MajorityCycle cycle, int place) {
        NamedOutcome winner = NamedOutcome.of(dataset.get(), cycle.rows().get(place));
        NamedOutcome loser = NamedOutcome.of(
                dataset.get(), cycle.rows().get((place + 1) % cycle.rows().size()));
        return Ui.link(
                winner.name() + " beats " + loser.name() + " by "
                        + Words.count(cycle.margins().get(place), "vote"),
                () -> workspace.compare(winner, loser));
    }
}
