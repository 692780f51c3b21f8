package org.plpexplorer.ui.view.compare;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.advice.Objection;
import org.plpexplorer.explain.advice.Suggestion;
import org.plpexplorer.explain.advice.WhatIf;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.Inputs;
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
                                () -> disagree(matchup.side(first), matchup.side(!first)),
                                Styles.SMALL));
            }
        }
        getChildren().addAll(buttons, offer);
    }

    private void addChange(Tree tree, Matchup matchup, boolean firstLoses) {
        Reasons named = Reasons.of(tree, matchup.first(), matchup.second());
        String loser = (firstLoses ? named.first() : named.second()).name();
        String winner = (firstLoses ? named.second() : named.first()).name();
        NamedOutcome changing = matchup.side(firstLoses);
        getChildren()
                .add(WhatIf.of(
                                tree,
                                changing.outcome(),
                                matchup.side(!firstLoses).outcome())
                        .<Node>map(change -> new VBox(
                                Ui.withId(Ui.text(change.sentence(loser)), "what-if"),
                                Ui.link(
                                        "Try it",
                                        () -> context.workspace()
                                                .matchupProperty()
                                                .set(Optional.of(matchup.with(
                                                        firstLoses,
                                                        changing.changedTo(tree.domain(), change.outcome())))))))
                        .orElseGet(() ->
                                Ui.text("No change would make " + loser + " win: nothing beats " + winner + ".")));
    }

    private void disagree(NamedOutcome better, NamedOutcome worse) {
        Judgment said = Judgment.of(better, worse, Verdict.BETTER).as(Judgment.Kind.CORRECTED);
        controllers.data().judge(said);
        Focus focus = context.workspace().focus();
        offer.getChildren().setAll(Ui.text("Your judgment is recorded, and counts the next time you learn."));
        if (!EditController.whyLocked(focus).isEmpty()) {
            return;
        }
        Tree tree = focus.tree().orElseThrow();
        searching.run(
                progress -> Objection.remedies(
                        tree,
                        better.outcome(),
                        worse.outcome(),
                        focus.modelData().orElseThrow(),
                        progress),
                remedies -> {
                    if (!remedies.isEmpty()) {
                        offer(tree, said, remedies);
                    }
                });
    }

    private void offer(Tree tree, Judgment said, List<Objection.Remedy> remedies) {
        Function<Objection.Remedy, String> name =
                remedy -> tree.domain().get(remedy.attribute()).name();
        ComboBox<Objection.Remedy> reason = Inputs.choice("What decides for you", remedies, name);
        // A reason that the user chooses counts in the interview too.
        reason.valueProperty()
                .subscribe((before, chosen) -> controllers.data().judge(said.because(name.apply(chosen))));
        Label edit = Ui.withId(Ui.text(""), "remedy");
        edit.textProperty().bind(reason.valueProperty().map(remedy -> words(remedy.suggestion())));
        offer.getChildren()
                .setAll(
                        Ui.text("Recorded. What decides for you?", "heading"),
                        reason,
                        edit,
                        Ui.button(
                                "Make this edit",
                                Feather.CHECK,
                                () -> controllers
                                        .edit()
                                        .accept(
                                                tree,
                                                reason.getValue().suggestion().edit()),
                                Styles.SMALL,
                                Styles.ACCENT));
        Ui.scrollToEnd(this);
    }

    private static String words(Suggestion suggestion) {
        // The gain counts the judgment itself.
        double others = suggestion.gain() - 1;
        return suggestion.words()
                + (others == 0
                        ? ""
                        : " On balance " + Words.count(Math.abs(others), "other example") + " would turn "
                                + (others > 0 ? "right." : "wrong."));
    }
}
