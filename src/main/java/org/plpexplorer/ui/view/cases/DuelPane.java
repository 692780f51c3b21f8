package org.plpexplorer.ui.view.cases;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Rivals;

/** Two solutions side by side: which the cases prefer, and buttons for the user's own answer. */
final class DuelPane extends VBox {
    private final Context context;
    private final Consultation consultation;

    DuelPane(Context context, Consultation consultation) {
        super(6);
        this.context = context;
        this.consultation = consultation;
        Label verdict = Ui.withId(Ui.text("", "muted", "fine"), "duel");
        verdict.textProperty()
                .bind(consultation
                        .result()
                        .map(now ->
                                now.map(rivals -> rivals.duel().words("A", "B")).orElse("")));
        Label answered = Ui.fixed("", "badge");
        answered.textProperty()
                .bind(consultation
                        .result()
                        .map(now -> now.flatMap(Rivals::lastAnswer)
                                .map(first -> "Stored: " + (first ? "A" : "B") + " is better")
                                .orElse("")));
        getChildren()
                .addAll(
                        Ui.row(
                                Ui.growing(Ui.wide(Ui.text("Which is better here?", "heading"))),
                                Ui.shownWhen(answered, answered.textProperty().isNotEmpty())),
                        side(true),
                        side(false),
                        verdict);
        setMinHeight(USE_PREF_SIZE);
        Ui.shownWhen(
                Ui.styled(this, "panel"),
                consultation
                        .result()
                        .map(now -> now.filter(rivals -> !rivals.first().equals(rivals.second()))
                                .isPresent()));
    }

    private Node side(boolean first) {
        String letter = first ? "A" : "B";
        Function<Rivals, Solution> solution = first ? Rivals::first : Rivals::second;
        Label words = Ui.withId(Pieces.solution(""), "solution-" + letter);

        words.textProperty()
                .bind(consultation
                        .result()
                        .map(now -> now.map(rivals -> rivals.describe(solution.apply(rivals)))
                                .orElse("")));

        Button change = Ui.iconButton(
                "Change solution " + letter,
                Feather.EDIT_2,
                () -> consultation
                        .result()
                        .getValue()
                        .ifPresent(now -> SolutionDialog.show(
                                context.window(),
                                "Solution " + letter,
                                now.advice().base().space(),
                                solution.apply(now),
                                made -> consultation.choose(made, first))));
        Button better = Ui.named(
                Ui.button("This one is better", null, () -> consultation.answer(first)), letter + " is better");
        return Ui.row(
                Ui.letter(first),
                Ui.growing(words),
                change,
                Ui.rigid(new StackPane(Ui.guarded(better, consultation.faultProperty()))));
    }
}
