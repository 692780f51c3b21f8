package org.plpexplorer.ui.view.interview;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.interview.Contradiction;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Round;

/** The answers that contradict each other or that the tree goes against, each with a way to take it back. */
final class ContradictionList extends VBox {
    private final Consumer<Judgment> takeBack;

    ContradictionList(Consumer<Judgment> takeBack) {
        super(Ui.GAP);
        this.takeBack = takeBack;
    }

    void show(Round round) {
        getChildren().clear();
        for (Contradiction contradiction : round.interview().contradictions()) {
            add(round, heading(contradiction), contradiction.answers());
        }
        if (!round.overruled().isEmpty()) {
            add(
                    round,
                    round.overruled().size() == 1
                            ? "The tree goes against this answer, which is out of line with the others."
                            : "The tree goes against these answers, which are out of line with the others.",
                    round.overruled());
        }
    }

    private static String heading(Contradiction contradiction) {
        int size = contradiction.answers().size();
        String these = size == 1 ? "this answer" : "these " + size + " answers together";
        return switch (contradiction.kind()) {
            case CYCLE ->
                size == 1
                        ? "This answer is about two outcomes that are the same."
                        : "These " + size + " answers go round in a circle.";
            case PINS -> "No tree that keeps to the pins on the Learn page fits " + these + ".";
            case NO_TREE -> "No tree fits " + these + ".";
        };
    }

    private void add(Round round, String heading, List<Judgment> answers) {
        VBox box = Ui.styled(new VBox(Ui.TIGHT, Ui.text(heading, "heading")), "conflict");
        for (Judgment answer : answers) {
            int number = round.dataset().judgments().indexOf(answer) + 1;
            box.getChildren()
                    .add(Ui.row(
                            Ui.growing(Ui.wide(Ui.text(number + ". " + round.describe(answer)))),
                            Ui.named(
                                    Ui.button("Take back", null, () -> takeBack.accept(answer), Styles.SMALL),
                                    "Take back answer " + number)));
        }
        getChildren().add(box);
    }
}
