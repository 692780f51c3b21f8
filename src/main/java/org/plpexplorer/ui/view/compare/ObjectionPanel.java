package org.plpexplorer.ui.view.compare;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.advice.Objection;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Matchup;

/** What would make the loser win, and what to do if the user thinks that it should already. */
final class ObjectionPanel extends VBox {
    private final Context context;
    private final Controllers controllers;
    private final Latest searching = new Latest();
    private final VBox offer = Ui.styled(new VBox(Ui.GAP), "notice");
    private @Nullable List<Object> subject;

    ObjectionPanel(Context context, Controllers controllers) {
        super(Ui.GAP);
        this.context = context;
        this.controllers = controllers;
        Ui.shownWhen(offer, Bindings.isNotEmpty(offer.getChildren()));
    }

    /** The tree is absent for a forest as a whole. */
    void show(Matchup matchup, Optional<Tree> tree, Verdict verdict) {
        // Recording a judgment shows all this again, and the offer that follows from it must stay.
        List<Object> now = List.of(matchup, tree, verdict);
        if (now.equals(subject)) {
            return;
        }
        subject = now;
        searching.cancel();
        offer.getChildren().clear();
        getChildren().clear();
        if (matchup.first().outcome().equals(matchup.second().outcome())) {
            return;
        }
        boolean firstLoses = verdict == Verdict.WORSE;
        tree.ifPresent(known -> addChange(known, matchup, firstLoses));
        FlowPane buttons = Ui.flow();
        for (boolean first : List.of(true, false)) {
            if (verdict != (first ? Verdict.BETTER : Verdict.WORSE)) {
                buttons.getChildren()
                        .add(Ui.button(
                                "I disagree: " + (first ? "A" : "B") + " is better",
                                Feather.THUMBS_DOWN,
                                () -> disagree(
                                        matchup.side(first).outcome(),
                                        matchup.side(!first).outcome()),
                                Styles.SMALL));
            }
        }
        getChildren().addAll(buttons, offer);
    }

    private void addChange(Tree tree, Matchup matchup, boolean firstLoses) {
        String letter = firstLoses ? "A" : "B";
        Outcome loser = matchup.side(firstLoses).outcome();
        Objection.smallestChange(tree, loser, matchup.side(!firstLoses).outcome())
                .ifPresentOrElse(
                        changed -> {
                            List<String> changes = IntStream.range(0, loser.size())
                                    .filter(a -> changed.get(a) != loser.get(a))
                                    .mapToObj(a -> tree.domain().get(a).name() + " were "
                                            + tree.domain().get(a).label(changed.get(a)))
                                    .toList();
                            getChildren()
                                    .add(new VBox(
                                            Ui.text(letter + " would win if its " + Words.list(changes) + "."),
                                            Ui.link(
                                                    "Try it",
                                                    () -> context.workspace()
                                                            .matchupProperty()
                                                            .set(Optional.of(matchup.with(
                                                                    firstLoses,
                                                                    NamedOutcome.of(tree.domain(), changed)))))));
                        },
                        () -> getChildren()
                                .add(Ui.text("No change would make " + letter + " win: nothing beats "
                                        + (firstLoses ? "B." : "A."))));
    }

    private void disagree(Outcome better, Outcome worse) {
        controllers.data().judge(new Judgment(better, worse, Verdict.BETTER));
        Focus focus = context.workspace().focus();
        offer.getChildren().setAll(Ui.text("Your judgment is recorded, and counts the next time you learn."));
        if (!EditController.whyLocked(focus).isEmpty()) {
            return;
        }
        Tree tree = focus.tree().orElseThrow();
        searching.run(
                progress -> Objection.smallestEdit(
                        tree, better, worse, focus.dataset().orElseThrow().examples(), progress),
                found -> found.ifPresent(best -> {
                    // The gain counts the judgment itself.
                    double others = best.gain() - 1;
                    String effect = others == 0
                            ? ""
                            : " On balance " + Words.count(Math.abs(others), "other example") + " would turn "
                                    + (others > 0 ? "right." : "wrong.");
                    offer.getChildren()
                            .setAll(
                                    Ui.text("Recorded. The smallest edit that honours it:", "heading"),
                                    Ui.text(best.words() + effect),
                                    Ui.button(
                                            "Make this edit",
                                            Feather.CHECK,
                                            () -> controllers.edit().accept(tree, best.edit()),
                                            Styles.SMALL,
                                            Styles.ACCENT));
                }));
    }
}
