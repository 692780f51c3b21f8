package org.plpexplorer.ui.view.interview;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.interview.Interview;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Model;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.InterviewController;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Round;

/** How far the interview has come: the first three so far, what is not sure yet, and whether trees suit the answers. */
final class Standing extends VBox {
    private final InterviewController session;
    private final VBox leaders = new VBox(2);
    private final Latest ranking = new Latest();

    Standing(InterviewController session) {
        super(Ui.GAP);
        this.session = session;
    }

    /** The first three are those of the tree that is drawn, unless the person's answers go into a forest. */
    void show(Round round, Optional<Model> own) {
        Interview interview = round.interview();
        boolean weighing = own.flatMap(Model::asForest).isPresent();
        Model model = weighing ? own.orElseThrow() : interview.tree();
        getChildren().setAll(Ui.notice(weighing ? "" : note(round), "success"));
        if (!weighing) {
            interview.tradeOff().map(this::offer).ifPresent(getChildren()::add);
        }
        if (model.size() == 0) {
            ranking.cancel();
            leaders.getChildren().clear();
            return;
        }
        getChildren().add(leaders);
        ranking.run(
                progress -> {
                    Shortlist list = Shortlist.of(model, round.dataset().readAs(model.domain()), progress);
                    return IntStream.range(0, Math.min(3, list.size()))
                            .mapToObj(list::title)
                            .toList();
                },
                titles -> leaders.getChildren()
                        .setAll(Stream.concat(
                                        Stream.of(Ui.label("First so far", "heading"))
                                                .filter(any -> !titles.isEmpty() && !interview.settled()),
                                        titles.stream().map(Ui::label))
                                .toList()));
        if (!weighing && !interview.doubts().isEmpty()) {
            getChildren().add(Ui.text("Not sure yet " + String.join(", or ", interview.doubts()) + ".", "muted"));
        }
    }

    private Node offer(List<String> traded) {
        return Ui.styled(
                new VBox(
                        Ui.GAP,
                        Ui.text("You seem to weigh %s against %s, which no order of priorities can do."
                                .formatted(traded.get(0), Words.list(traded.subList(1, traded.size())))),
                        Ui.flow(
                                Ui.button(
                                        "Add up points",
                                        null,
                                        () -> session.weigh(Settings.Ensemble.ADDITIVE),
                                        Styles.SMALL,
                                        Styles.ACCENT),
                                Ui.button(
                                        "Learn a forest",
                                        null,
                                        () -> session.weigh(Settings.Ensemble.BOOSTED),
                                        Styles.SMALL))),
                "conflict");
    }

    private static String note(Round round) {
        Interview interview = round.interview();
        if (interview.question().isEmpty()) {
            return round.said().isEmpty()
                    ? "There is nothing to ask: the attributes and pins leave no choice open. Add attributes on the Data page, or change the pins on the Learn page."
                    : "Every pair that could tell more has been answered or skipped.";
        }
        if (round.answers() == 0 || interview.tradeOff().isPresent()) {
            return "";
        }
        return interview.settled()
                ? "The first three are settled. Go on only to order the rest."
                : interview.enough()
                        ? "More questions would add little: the trees that fit your answers agree with this one on about %d%% of pairs."
                                .formatted((int) Math.min(99, 100 * interview.agreement()))
                        : "";
    }
}
