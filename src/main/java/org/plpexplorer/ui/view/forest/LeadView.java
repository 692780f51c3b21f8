package org.plpexplorer.ui.view.forest;

import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.LeadDiagram;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.explain.forest.LeadWords;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.view.chart.DiagramView;
import org.plpexplorer.ui.view.chart.FigureExportDialog;
import org.plpexplorer.ui.view.parts.Chooser;
import org.plpexplorer.ui.view.parts.ForestPicture;

/** Why a forest prefers one of two outcomes: each attribute's part in the lead. The trees behind a part can be stepped through. */
public final class LeadView extends BorderPane implements ForestPicture {
    private final Context context;
    private final ExportController exports;
    private final Label sentence = Ui.withId(Ui.text("", "lead"), "reason");
    private final Label aside = Ui.text("", "muted");
    private final DiagramView picture;
    private final Latest weighing = new Latest();
    private @Nullable LeadWords shown;

    public LeadView(Context context, ExportController exports) {
        this.context = context;
        this.exports = exports;
        picture = Ui.withId(new DiagramView(context.theme(), "Each attribute's part in the lead"), "lead");
        setTop(Ui.styled(new VBox(2, sentence, aside), "bar", "roomy"));
        setCenter(picture);
        setMinSize(0, 0);
        // What is still there belongs to the pair before.
        opacityProperty().bind(Bindings.when(weighing.busyProperty()).then(0.5).otherwise(1));
        picture.mouseTransparentProperty().bind(weighing.busyProperty());
    }

    /** Weighs the two in the background, and then also hands on the verdict. */
    public void show(ModelItem item, Matchup matchup, Consumer<Verdict> decided) {
        Forest forest = item.model().asForest().orElseThrow();
        if (shown == null) {
            sentence.setText("Asking the trees…");
        }
        shown = null;
        weighing.run(progress -> LeadWords.of(forest, matchup.first(), matchup.second(), progress), words -> {
            shown = words;
            sentence.setText(words.reason());
            aside.setText((words.aside()
                            + (words.lines().isEmpty() ? "" : " Choose a line to step through the trees behind it."))
                    .strip());
            picture.show(
                    (width, palette) -> new LeadDiagram(words, width, palette),
                    line -> chooseTree(item, words, words.lines().get(line)));
            decided.accept(words.lead().verdict());
        });
    }

    private void chooseTree(ModelItem item, LeadWords words, LeadWords.Line line) {
        if (words == shown) {
            Chooser.show(
                    context.window(),
                    "Trees in which " + line.name() + " counts",
                    line.part().orElseThrow().ballots(),
                    ballot -> Gallery.nameOf(item, ballot.member()) + ", for " + words.name(ballot.amount() > 0),
                    ballot -> context.workspace().openMember(ballot.member()));
        }
    }

    @Override
    public void export() {
        LeadWords words = shown;
        if (words == null) {
            context.workspace().refuse("The picture is not ready yet.");
            return;
        }
        FigureExportDialog.show(
                context.window(),
                exports,
                words.name(true) + " against " + words.name(false),
                LeadDiagram.plate(words, Palette.LIGHT));
    }

    @Override
    public void takeKeyboard() {
        picture.requestFocus();
    }
}
