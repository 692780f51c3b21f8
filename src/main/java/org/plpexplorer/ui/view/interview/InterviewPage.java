package org.plpexplorer.ui.view.interview;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.interview.Interview;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.DatasetItem;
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
    private final Standing standing;
    private final Opening opening;
    private final PartyBar party;
    private final TogetherView everybody;
    private final Node everybodyScrolled;
    private final BooleanProperty together = new SimpleBooleanProperty();
    private final BooleanProperty questioning = new SimpleBooleanProperty();

    /** By dataset and person, whether to show the opening screen. Without an entry, it shows until the first answer. */
    private final Map<List<Integer>, Boolean> openings = new HashMap<>();

    private final BooleanProperty asking = new SimpleBooleanProperty();
    private final BooleanProperty grown = new SimpleBooleanProperty();
    private final StringProperty whyNotBack = new SimpleStringProperty("");
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final GridPane questions = Ui.divided(new GridPane(), 62, 38);
    private final Node bar;
    private final Node body;
    private @Nullable Round drawn;
    private int drawings;

    public InterviewPage(Context context, Controllers controllers) {
        super(Page.INTERVIEW, context, controllers);
        Ui.addSheet(this, InterviewPage.class, "interview.css");
        session = controllers.interview();
        display = new TreeDisplay(workspace::refuse);
        pane = new TreePane(context, controllers.export(), display, null);
        cards = new Cards(this::answer, session::foresee);
        standing = new Standing(session);
        opening = new Opening(controllers.data(), () -> open(false));
        party = new PartyBar(controllers.party(), together);
        everybody = new TogetherView(controllers.party());
        everybodyScrolled = Ui.scroll(everybody);
        conflicts = new ContradictionList(this::takeBack);
        layOutQuestions();
        questions.setFocusTraversable(true);
        Ui.named(
                questions,
                "Which do you prefer? Left arrow for A, right arrow for B, E for equal, N for neither, S to skip, Backspace to go back. A digit marks what decides.");
        questions.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        questions.addEventFilter(KeyEvent.KEY_RELEASED, event -> held.remove(event.getCode()));
        questions.focusWithinProperty().subscribe(any -> held.clear());
        bar = Ui.styled(
                Ui.row(
                        party,
                        Ui.spacer(),
                        Ui.shownWhen(Ui.rigid(Ui.link("Must-haves…", () -> open(true))), questioning),
                        Ui.shownWhen(
                                Ui.rigid(Ui.link(
                                        "See the ranking",
                                        () -> workspace.pageProperty().set(Page.RANKING))),
                                questioning.and(grown))),
                "party-bar");
        body = new VBox(questions, Ui.growing(treeSide()));

        session.round().subscribe((before, now) -> show());
        together.subscribe((before, now) -> show());
        workspace.onOpening(openings::clear);
        focus.subscribe(now -> {
            session.follow(now.data());
            show();
        });
    }

    /** Shows everybody's rankings side by side. */
    public void showTogether() {
        together.set(true);
    }

    private void answer(Verdict verdict) {
        session.answer(verdict, cards.reason());
    }

    private void neither() {
        session.neither(cards.reason());
    }

    private static List<Integer> key(DatasetItem data) {
        return List.of(data.id(), data.dataset().party().turn());
    }

    private void open(boolean wanted) {
        workspace.focus().data().ifPresent(data -> openings.put(key(data), wanted));
        show();
        takeKeyboard();
    }

    /** The cards take the height that they need, and the notes beside them scroll within it. */
    private void layOutQuestions() {
        VBox asked =
                Ui.styled(new VBox(Ui.row(Ui.growing(Ui.wide(title)), count), Ui.shownWhen(cards, asking)), "page");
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
        ScrollPane right = Ui.scroll(Ui.styled(new VBox(conflicts, standing), "page"));
        right.setStyle("-fx-pref-height: 12em;");
        Node buttons = buttons();
        buttons.setStyle("-fx-padding: 16 16 0 16;");

        questions.addRow(0, left, new VBox(buttons, Ui.growing(right)));
    }

    private Node buttons() {
        ObservableValue<String> whyNotAnswer = asking.map(yes -> yes ? "" : "There is no question to answer.");
        return Ui.flow(
                new Action(
                                "Both are equally good (E)",
                                Feather.MINIMIZE_2,
                                "",
                                whyNotAnswer,
                                () -> answer(Verdict.EQUIVALENT))
                        .button("Equal"),
                new Action("Neither would do (N)", Feather.SLASH, "", whyNotAnswer, this::neither).button("Neither"),
                new Action("Ask about another pair (S)", Feather.SKIP_FORWARD, "", whyNotAnswer, session::skip)
                        .button("Skip"),
                new Action(
                                "Take back the last answer or skip (Backspace)",
                                Feather.CORNER_UP_LEFT,
                                "",
                                whyNotBack,
                                session::back)
                        .button("Back"));
    }

    private Node treeSide() {

        pane.addToBar(Ui.shownWhen(
                Ui.row(
                        Ui.label("The ranking does not follow this tree.", "muted"),
                        Ui.rigid(Ui.link("Rank by this tree", session::adopt))),
                focus.flatMap(now -> session.round()
                        .map(round -> now.model().isPresent()
                                && !round.map(shown -> shown.interview().tree()).equals(now.tree())))));
        Node empty =
                Ui.text("Click the card that you prefer, or press ← or →, and your tree grows here.", "muted", "lead");
        StackPane side = new StackPane(Ui.shownWhen(pane, grown), Ui.shownWhen(empty, grown.not()));
        side.setMinWidth(0);
        side.setPrefHeight(0);
        side.minHeightProperty().bind(heightProperty().multiply(0.3));
        return Ui.styled(side, "growing-tree");
    }

    private void press(KeyEvent event) {
        Runnable action = switch (event.getCode()) {
            case LEFT, A -> () -> answer(Verdict.BETTER);
            case RIGHT, B -> () -> answer(Verdict.WORSE);
            case E, EQUALS -> () -> answer(Verdict.EQUIVALENT);
            case N -> this::neither;
            case S -> session::skip;
            case BACK_SPACE -> session::back;
            default ->
                event.getText().matches("[1-9]") ? () -> cards.mark(Integer.parseInt(event.getText()) - 1) : null;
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
        (getCenter() == body ? questions : getCenter() == opening ? opening.start : this).requestFocus();
    }

    private void show() {
        Optional<DatasetItem> data = focus.getValue().data();
        setTop(data.isEmpty() ? null : bar);
        questioning.set(false);
        if (data.isEmpty()) {
            setCenter(noData("of things to choose between, or define their attributes"));
            return;
        }
        Dataset dataset = data.get().dataset();
        if (dataset.party().members().size() == 1) {
            together.set(false);
        }
        party.show(dataset.party());
        if (together.get()) {
            everybody.show(workspace.project(), data.get());
            setCenter(everybodyScrolled);
        } else if (openings.getOrDefault(
                key(data.get()),
                dataset.party().current().answers().isEmpty()
                        && dataset.outcomes().size() > 1)) {
            opening.show(dataset);
            setCenter(opening);
        } else {
            openings.put(key(data.get()), false);
            questioning.set(true);
            session.round().getValue().ifPresentOrElse(this::ask, () -> {
                grown.set(false);
                drawn = null;
                setCenter(new StackPane(Ui.label("Choosing a question…", "muted")));
            });
        }
    }

    private void ask(Round round) {
        Interview interview = round.interview();
        // A button that is about to be disabled would pass the keyboard on to the drawing.
        boolean moves = getCenter() != body
                ? isFocusWithin()
                : questions.isFocusWithin()
                        && (interview.question().isEmpty() || round.said().isEmpty());
        setCenter(body);
        if (moves) {
            takeKeyboard();
        }
        standing.show(
                round,
                workspace
                        .project()
                        .modelOf(round.data(), round.dataset().party().current())
                        .map(ModelItem::model));
        if (round == drawn) {
            return;
        }
        drawn = round;
        asking.set(interview.question().isPresent());
        interview.question().ifPresent(question -> cards.show(round, question));
        title.setText(asking.get() ? "Which do you prefer?" : "No more questions");
        count.setText(round.answers() == 0 ? "No answers yet" : Words.count((double) round.answers(), "answer"));
        conflicts.show(round);
        session.foresee("");
        whyNotBack.set(round.said().isEmpty() ? "Nothing has been answered or skipped yet." : "");
        draw(round);
    }

    /** Each tree is drawn as a new one, folded to fit, with the counts of the user's answers alone. */
    private void draw(Round round) {
        Tree tree = round.interview().tree();
        grown.set(tree.size() > 0);
        Dataset answers = round.dataset().withoutGiven();
        ModelItem model = new ModelItem(++drawings, round.data().id(), "Interview tree", tree, null);
        display.show(Focus.apart(round.data().with(answers), Optional.of(model).filter(any -> grown.get())));
    }

    @Override
    public Optional<TreePane> treePane() {
        return Optional.of(pane).filter(any -> grown.get() && getCenter() == body);
    }
}
