package org.plpexplorer.ui.view.cases;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.plpexplorer.cases.infer.Inference;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.kit.Indices;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Rivals;
import org.plpexplorer.ui.view.parts.ShareBar;

/** The recommended solutions, best first, and under them the two that are compared. */
final class SolutionsPane extends VBox {
    private final Consultation consultation;
    private final ListView<Integer> list =
            Ui.withId(Ui.styled(Lists.of("Recommended solutions", this::cell), "plain-list"), "solutions");
    private final Label doubt = Ui.withId(Ui.notice("", "warning"), "doubt");
    private final Label surest = Ui.withId(Ui.text(""), "surest");
    private final Label legend = Ui.text("", "muted", "fine");
    private Optional<Rivals> shown = Optional.empty();
    private boolean following;

    SolutionsPane(Context context, Consultation consultation) {
        super(Ui.GAP);
        this.consultation = consultation;
        Label refusal = Ui.notice("", "danger");
        refusal.textProperty().bind(consultation.refusal());
        Label waiting = Ui.text("Learning from the cases…", "muted");
        waiting.visibleProperty().bind(consultation.busy());
        list.setPlaceholder(waiting);
        ProgressIndicator working = Ui.named(Ui.styled(new ProgressIndicator(), "working"), "Working");
        working.visibleProperty().bind(consultation.busy());
        list.getSelectionModel().selectedItemProperty().subscribe((before, place) -> {
            if (!following && place != null) {
                shown.ifPresent(now ->
                        consultation.choose(now.advice().options().get(place).solution(), true));
            }
        });
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.B) {
                shown.ifPresent(now -> consultation.choose(now.first(), false));
            }
        });
        getChildren()
                .addAll(
                        new VBox(
                                2,
                                Ui.row(Ui.text("Recommended solutions", "heading"), working),
                                Ui.shownWhen(surest, surest.textProperty().isNotEmpty()),
                                legend),
                        refusal,
                        doubt,
                        Ui.growing(list),
                        new DuelPane(context, consultation));
        getStyleClass().add("results");
        consultation.result().subscribe(this::show);
    }

    private void show(Optional<Rivals> now) {
        boolean sameAdvice = now.isPresent()
                && shown.isPresent()
                && now.get().advice() == shown.get().advice();
        shown = now;
        following = true;
        List<Solution> solutions = now.stream()
                .flatMap(rivals -> rivals.advice().options().stream())
                .map(Inference.Ranked::solution)
                .toList();
        if (!sameAdvice) {
            list.setItems(Indices.upTo(solutions.size()));
            list.scrollTo(0);
        }
        list.refresh();
        list.getSelectionModel()
                .clearAndSelect(
                        now.map(rivals -> solutions.indexOf(rivals.first())).orElse(-1));
        following = false;
        Optional<Recommendation> recommendation =
                now.map(rivals -> rivals.advice().recommendation());
        doubt.setText(recommendation
                .flatMap(Recommendation::doubt)
                .map(why -> "The evidence is weak. " + why)
                .orElse(""));
        surest.setText(recommendation.map(Recommendation::surestItems).orElse(""));
        legend.setText(recommendation.map(this::legend).orElse(""));
    }

    private String legend(Recommendation recommendation) {
        return "Each solution has its chance of being "
                + (consultation.methodProperty().get().kind() == MethodChoice.Kind.TUNED ? "chosen" : "the ideal")
                + ". Choose two, as A and B, to see why one is ahead."
                + (recommendation.exhaustive()
                        ? ""
                        : " There are too many solutions to try them all, so the chances are too high.");
    }

    private Node cell(int place) {
        if (shown.isEmpty() || place >= shown.get().advice().options().size()) {
            return new Region();
        }
        Rivals now = shown.get();
        Inference.Ranked option = now.advice().options().get(place);
        String words = now.describe(option.solution());
        String chance = option.probability() < 0.0005 ? "<0.1%" : Words.percent(option.probability());
        Button versus =
                Ui.button("vs", null, () -> consultation.choose(option.solution(), false), Styles.FLAT, "versus");
        Ui.tip(versus, "Make this solution B, to compare it with A (key: B)");
        versus.setFocusTraversable(false);
        Node mark = option.solution().equals(now.first())
                ? Ui.letter(true)
                : option.solution().equals(now.second()) ? Ui.letter(false) : Ui.named(versus, "Compare with " + words);
        Label name = Pieces.solution(words);
        if (place == 0) {
            name.getStyleClass().add("heading");
        }
        HBox row = Ui.row(
                Ui.ems(new VBox(2, Ui.label(chance, "heading"), new ShareBar(option.probability())), 3.6),
                Ui.growing(Ui.wide(name)),
                Ui.ems(new StackPane(mark), 2.2));
        row.setSpacing(12);
        return Ui.named(row, words + ", " + chance);
    }
}
