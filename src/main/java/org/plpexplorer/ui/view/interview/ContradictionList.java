package org.plpexplorer.ui.view.interview;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.layout.VBox;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pins;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Round;

/** The answers that contradict each other or that the tree goes against, each with a way to take it back. */
final class ContradictionList extends VBox {
    private final Consumer<Judgment> takeBack;

    ContradictionList(Consumer<Judgment> takeBack) {
        super(Ui.GAP);
        this.takeBack = takeBack;
        Ui.shownWhen(this, Bindings.isNotEmpty(getChildren()));
    }

    void show(Round round) {
        getChildren().clear();
        for (List<Judgment> circle : round.circles()) {
            add(
                    round,
                    circle.size() == 1
                            ? "This answer is about two outcomes that are the same."
                            : "These " + circle.size() + " answers go round in a circle.",
                    circle);
        }
        if (!round.overruled().isEmpty() && round.interview().tradeOff().isEmpty()) {
            add(
                    round,
                    "The tree goes against %s out of line with the others%s."
                            .formatted(
                                    round.overruled().size() == 1
                                            ? "this answer, which is"
                                            : "these answers, which are",
                                    round.dataset().pins().equals(Pins.NONE)
                                            ? ""
                                            : " or with what you said beforehand"),
                    round.overruled());
        }
    }

    private void add(Round round, String heading, List<Judgment> answers) {
        VBox box = Ui.styled(new VBox(Ui.TIGHT, Ui.text(heading, "heading")), "conflict");
        for (Judgment answer : answers) {
            int number = round.said().stream()
                            .filter(said -> said.kind() != Judgment.Kind.SKIPPED)
                            .toList()
                            .indexOf(answer)
                    + 1;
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
