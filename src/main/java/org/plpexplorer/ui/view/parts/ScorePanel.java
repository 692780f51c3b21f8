package org.plpexplorer.ui.view.parts;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Scoreboard;

/** The class, size and accuracy of the model in focus. */
public final class ScorePanel extends VBox {
    private final Context context;

    public ScorePanel(Context context, ObservableValue<Focus> focus) {
        super(Ui.GAP);
        this.context = context;
        setId("score");
        focus.subscribe(this::show);
        context.scoreboard().scores().subscribe((before, now) -> show(focus.getValue()));
    }

    private void show(Focus focus) {
        Optional<Scoreboard.Score> score = focus.model().flatMap(context.scoreboard()::of);
        // The last figures stay, dimmed, for the moment until the new ones come, so that nothing jumps.
        setOpacity(score.isPresent() ? 1 : 0.6);
        if (score.isPresent()) {
            fill(focus.model().orElseThrow(), score.get());
        } else if (getChildren().isEmpty() || !focus.model().map(ModelItem::id).equals(getUserData())) {
            getChildren().setAll(Ui.text(focus.title(), "title"), Ui.text("Measuring…", "muted"));
        }
        setUserData(focus.model().map(ModelItem::id));
    }

    private void fill(ModelItem item, Scoreboard.Score score) {
        getChildren()
                .setAll(new VBox(
                        2,
                        Ui.text(item.name(), "title"),
                        Ui.text(score.kind() + ". " + Findings.size(item.model()) + ".", "muted", "fine")));
        rating(score.dataset()).ifPresent(words -> getChildren().add(Ui.text(words, "fine")));
        Provenance learned = item.provenance();
        FlowPane figures = Ui.flow();
        figures.setHgap(20);
        if (learned != null && learned.tested()) {
            Protocol protocol = learned.recipe().protocol();
            Estimate first =
                    learned.choices().map(scores -> scores.own().first()).orElse(Estimate.NONE);
            if (first.isMeasured()) {
                figures.getChildren()
                        .add(figure(first, "first choices, " + protocol.caption(), protocol.explanation()));
            }
            figures.getChildren()
                    .add(figure(
                            learned.estimate(),
                            (first.isMeasured() ? "pairs, " : "") + protocol.caption(),
                            protocol.explanation()));
        }
        if (score.tally().total() > 0) {
            figures.getChildren()
                    .add(figure(
                            new Estimate(score.tally(), Double.NaN),
                            "on this data",
                            "The share of this dataset's comparisons that the model decides rightly."));
            String equivalents = score.equivalents() == 0
                    ? ""
                    : " Of " + Words.count(score.equivalents(), "tie") + " it keeps "
                            + Words.number(score.equivalentsKept()) + ".";
            getChildren()
                    .addAll(
                            figures,
                            Ui.text(
                                    (score.sampled() ? "About " : "") + Findings.counts(score.tally()) + "."
                                            + equivalents,
                                    "muted",
                                    "fine"));
        } else if (!figures.getChildren().isEmpty()) {
            getChildren().add(figures);
        }
        score.warning()
                .ifPresent(warning -> getChildren().add(Ui.withId(Ui.notice(warning, "warning"), "repeated-label")));
        if (learned != null && !Findings.comparisons(learned).isEmpty()) {
            getChildren()
                    .add(Ui.withId(
                            Ui.text(String.join(" ", Findings.comparisons(learned)), "muted", "fine"), "baselines"));
        }
        if (learned != null && !learned.recipe().settings().pins().equals(Pins.NONE)) {
            getChildren()
                    .add(Ui.text(
                            "Pinned: "
                                    + Words.list(Findings.pins(
                                            learned.recipe().settings().pins(),
                                            item.model().domain()))
                                    + ".",
                            "muted",
                            "fine"));
        }
        if (learned != null && score.sameData() && learned.gap().isPresent()) {
            getChildren().add(Ui.text(Findings.proof(learned), "fine", learned.optimal() ? "good" : "muted"));
        }
    }

    /** What rates a dataset's rows, and which end of it is better, if a column does. */
    public static Optional<String> rating(Dataset dataset) {
        List<String> labels = dataset.source().labels();
        return dataset.source()
                .label()
                .filter(any -> labels.size() > 1)
                .map(column -> "Rated by %s, from %s (best) to %s (worst)."
                        .formatted(column.name(), labels.get(0), labels.get(labels.size() - 1)));
    }

    private static Node figure(Estimate estimate, String caption, String explanation) {
        HBox numbers = new HBox(
                Ui.TIGHT,
                Ui.fixed(Words.percent(estimate.accuracy()), "figure"),
                Ui.fixed(estimate.marginWords(), "muted"));
        numbers.setAlignment(Pos.BASELINE_LEFT);
        VBox figure = new VBox(numbers, Ui.fixed(caption, "fine"));
        Ui.tip(figure, (explanation + "\n" + Findings.counts(estimate.tally()) + ". " + estimate.meaning()).strip());
        return figure;
    }
}
