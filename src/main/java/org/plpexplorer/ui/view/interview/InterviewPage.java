package org.plpexplorer.ui.view.interview;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.interview.Interview;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.InterviewController;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Round;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.parts.TreePane;

/** Asks which of two outcomes the user prefers, and shows the tree that grows from the answers. */
public final class InterviewPage extends PageView {
    private final InterviewController session;
    private final TreeDisplay display;
    private final TreePane pane;
    private final Cards cards;
    private final ContradictionList conflicts;
    private final Label title = Ui.text("", "title");
    private final Label count = Ui.withId(Ui.fixed("", "muted"), "answers");
    private final Label enough = Ui.notice("");
    private final BooleanProperty asking = new SimpleBooleanProperty();
    private final BooleanProperty grown = new SimpleBooleanProperty();
    private final StringProperty whyNotBack = new SimpleStringProperty("");
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final GridPane questions = Ui.divided(new GridPane(), 62, 38);
    private final Node body;
    private int drawings;

    public InterviewPage(Context context, Controllers controllers) {
        super(Page.INTERVIEW, context, controllers);
        Ui.addSheet(this, InterviewPage.class, "interview.css");
        session = controllers.interview();
        display = new TreeDisplay(workspace::refuse);
        pane = new TreePane(context, controllers.export(), display, null);
        cards = new Cards(session::answer);
        conflicts = new ContradictionList(this::takeBack);
        layOutQuestions();
        questions.setFocusTraversable(true);
        Ui.named(
                questions,
                "Which do you prefer? Left arrow for A, right arrow for B, E for equal, S to skip, Backspace to go back.");
        questions.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        questions.addEventFilter(KeyEvent.KEY_RELEASED, event -> held.remove(event.getCode()));
        questions.focusWithinProperty().subscribe(any -> held.clear());
        body = new VBox(questions, Ui.growing(treeSide()));

        session.round().subscribe((before, now) -> show());
        focus.subscribe(now -> {
            session.follow(now.data());
            if (session.round().getValue().isEmpty()) {
                show();
            }
        });
    }

    /** The cards take the height that they need, and the notes beside them scroll within it. */
    private void layOutQuestions() {
        VBox asked = Ui.styled(new VBox(title, Ui.shownWhen(cards, asking)), "page");
        ScrollPane scroll = Ui.scroll(asked);
        questions.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                scroll.setVvalue(scroll.getVvalue() + (event.getCode() == KeyCode.UP ? -0.34 : 0.34));
            }
        });
        StackPane left = new StackPane(scroll) {
            // A scroll pane asks its content without a width, which would leave wrapped lines out of the count.
            @Override
            protected double computePrefHeight(double width) {
                return asked.prefHeight(width) + 2;
            }

            @Override
            public Orientation getContentBias() {
                return Orientation.HORIZONTAL;
            }
        };
        ScrollPane right = Ui.scroll(Ui.styled(
                new VBox(
                        enough,
                        conflicts,
                        Ui.text(
                                "Keys: ← for A, → for B, E for equal, S to skip, Backspace to go back",
                                "muted",
                                "fine")),
                "page"));
        right.setStyle("-fx-pref-height: 12em;");
        Node buttons = buttons();
        buttons.setStyle("-fx-padding: 16 16 0 16;");

        questions.addRow(0, left, new VBox(buttons, Ui.growing(right)));
    }

    private Node buttons() {
        ObservableValue<String> whyNotAnswer = asking.map(yes -> yes ? "" : "There is no question to answer.");
        return Ui.flow(
                new Action(
                                "Both are equally good",
                                Feather.MINIMIZE_2,
                                "",
                                whyNotAnswer,
                                () -> session.answer(Verdict.EQUIVALENT))
                        .button("Equal"),
                new Action("Ask about another pair", Feather.SKIP_FORWARD, "", whyNotAnswer, session::skip)
                        .button("Skip"),
                new Action("Take back the last answer or skip", Feather.CORNER_UP_LEFT, "", whyNotBack, session::back)
                        .button("Back"),
                count);
    }

    private Node treeSide() {
        // Only while the Ranking page would rank by this very tree.
        pane.addToBar(Ui.shownWhen(
                Ui.link("See the ranking", () -> workspace.pageProperty().set(Page.RANKING)),
                focus.flatMap(now -> session.round()
                        .map(round ->
                                round.map(shown -> shown.interview().tree()).equals(now.tree())))));
        pane.addToBar(Ui.shownWhen(
                Ui.label("From your answers alone. Other trees stay as they are.", "muted", "fine"),
                focus.flatMap(now -> session.round()
                        .map(round -> now.tree().isPresent()
                                && !round.map(shown -> shown.interview().tree()).equals(now.tree())))));
        Node empty = Ui.text("Click the card that you prefer, and your tree grows here.", "muted", "lead");
        StackPane side = new StackPane(Ui.shownWhen(pane, grown), Ui.shownWhen(empty, grown.not()));
        side.setMinWidth(0);
        side.setPrefHeight(0);
        side.minHeightProperty().bind(heightProperty().multiply(0.3));
        return Ui.styled(side, "growing-tree");
    }

    private void press(KeyEvent event) {
        Runnable action = switch (event.getCode()) {
            case LEFT, A -> () -> session.answer(Verdict.BETTER);
            case RIGHT, B -> () -> session.answer(Verdict.WORSE);
            case E, EQUALS -> () -> session.answer(Verdict.EQUIVALENT);
            case S -> session::skip;
            case BACK_SPACE -> session::back;
            default -> null;
        };
        if (action == null || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        event.consume();
        // A key that is held down repeats, and would answer questions that nobody has read.
        if (held.add(event.getCode())) {
            action.run();
        }
    }

    private void takeBack(Judgment answer) {
        takeKeyboard();
        session.takeBack(answer);
    }

    @Override
    public void takeKeyboard() {
        (getCenter() == body ? questions : this).requestFocus();
    }

    private void show() {
        Optional<Round> shown = session.round().getValue();
        if (shown.isEmpty()) {
            grown.set(false);
            setCenter(
                    workspace.focus().data().isEmpty()
                            ? noData("of things to choose between, or define their attributes")
                            : new StackPane(Ui.label("Choosing a question…", "muted")));
            return;
        }
        Round round = shown.get();
        Interview interview = round.interview();
        // A button that is about to be disabled would pass the keyboard on to the drawing.
        boolean moves = getCenter() != body
                ? isFocusWithin()
                : questions.isFocusWithin() && (interview.question().isEmpty() || !session.canGoBack(round));
        setCenter(body);
        if (moves) {
            takeKeyboard();
        }
        asking.set(interview.question().isPresent());
        interview.question().ifPresent(question -> cards.show(round, question));
        title.setText(asking.get() ? "Which do you prefer?" : "No more questions");
        enough.setText(note(round));
        count.setText(round.answers() == 0 ? "No answers yet" : Words.count(round.answers(), "answer"));
        conflicts.show(round);
        whyNotBack.set(session.canGoBack(round) ? "" : "Nothing has been answered or skipped yet.");
        draw(round);
    }

    private String note(Round round) {
        if (round.interview().question().isEmpty()) {
            return session.canGoBack(round)
                    ? "Every pair that could tell more has been answered or skipped."
                    : "There is nothing to ask: the attributes and pins leave no choice open. Add attributes on the Data page, or change the pins on the Learn page.";
        }
        return round.interview().enough() && round.answers() > 0
                ? "More questions would add little: the trees that fit your answers agree with this one on about %d%% of pairs."
                        .formatted((int) Math.min(99, 100 * round.interview().settled()))
                : "";
    }

    /** Each tree is drawn as a new one, folded to fit, with the counts of the user's answers alone. */
    private void draw(Round round) {
        Tree tree = round.interview().tree();
        grown.set(tree.size() > 0);
        Dataset answers = Dataset.empty(round.dataset().name(), tree.domain())
                .withJudgments(round.dataset().judgments());
        ModelItem model = new ModelItem(++drawings, round.data().id(), InterviewController.TREE_NAME, tree, null);
        display.show(Focus.apart(round.data().with(answers), Optional.of(model).filter(any -> grown.get())));
    }

    @Override
    public Optional<TreePane> treePane() {
        return Optional.of(pane).filter(any -> grown.get());
    }
}
