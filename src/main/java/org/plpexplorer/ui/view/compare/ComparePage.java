package org.plpexplorer.ui.view.compare;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Screening;
import org.plpexplorer.drawing.Trail;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.view.forest.LeadView;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.parts.TreePane;

/** Two outcomes, and their paths through the tree a step at a time; for a forest, each attribute's part in the lead. */
public final class ComparePage extends PageView {
    private final TreeDisplay display;
    private final TreePane pane;
    private final OutcomeGrid grid;
    private final ObjectionPanel objection;
    private final Node side;
    private final BorderPane stepper = new BorderPane();
    private final Label sentence = Ui.withId(Ui.text("", "lead"), "reason");
    private final Label aside = Ui.text("", "muted");
    private final Label ruledOut = Ui.notice("", "warning");
    private final Label place = Ui.fixed("", "muted");
    private final IntegerProperty step = new SimpleIntegerProperty();
    private final IntegerProperty lastStep = new SimpleIntegerProperty();

    private @Nullable Reasons reasons;
    private @Nullable LeadView lead;

    public ComparePage(Context context, Controllers controllers) {
        super(Page.COMPARE, context, controllers);
        display = new TreeDisplay(workspace::refuse).remembering(context.settings());
        pane = new TreePane(context, controllers.export(), display, null);
        grid = new OutcomeGrid(context);
        objection = new ObjectionPanel(context, controllers);
        ObservableValue<Boolean> whole = focus.map(now -> now.member() == Focus.NO_MEMBER);
        side = sidePanel(29, grid, Ui.shownWhen(objection, whole));
        Label member = Ui.label("", "heading");
        member.textProperty().bind(focus.map(now -> "Only one tree's view: " + now.title()));

        Button start = Ui.iconButton("First step", Feather.SKIP_BACK, () -> go(0));
        Button back = Ui.button("Back", Feather.CHEVRON_LEFT, () -> go(step.get() - 1));
        Button next = Ui.button("Next", Feather.CHEVRON_RIGHT, () -> go(step.get() + 1));
        Stream.of(start, back).forEach(button -> button.disableProperty().bind(step.isEqualTo(0)));
        next.disableProperty().bind(step.isEqualTo(lastStep));
        pane.addToBar(Ui.row(start, back, next, place), backToForest());
        pane.addEventFilter(KeyEvent.KEY_PRESSED, this::stepByKey);
        VBox words = Ui.styled(new VBox(2, Ui.shownWhen(member, whole.map(yes -> !yes)), sentence, aside), "bar");
        words.setStyle("-fx-padding: 10 14; -fx-min-height: 5.6em;");
        stepper.setTop(words);
        stepper.setCenter(pane);
        stepper.setMinSize(0, 0);
        setBottom(ruledOut);
        setMargin(ruledOut, new Insets(Ui.GAP));

        display.shown().subscribe((before, now) -> showStep());
        focus.subscribe(now -> update());
        // The pair is emptied just before the focus moves to other rows, and that move brings its own update.
        workspace.matchupProperty().when(inSight).subscribe((before, now) -> now.ifPresent(pair -> update()));
    }

    private void stepByKey(KeyEvent event) {
        if (event.isAltDown() || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case LEFT -> go(step.get() - 1);
            case RIGHT -> go(step.get() + 1);
            case HOME -> go(0);
            case END -> go(lastStep.get());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void update() {
        Focus now = workspace.focus();

        setRight(now.model().isPresent() ? side : null);
        if (now.model().isEmpty()) {
            display.show(now);
            ruledOut.setText("");
            setCenter(noModel("to see why one outcome beats another"));
            return;
        }
        Model model = now.model().get().model();
        Dataset dataset = now.modelData().orElseThrow();
        Optional<Matchup> chosen = workspace.matchupProperty().get();
        Matchup matchup = chosen.flatMap(pair -> pair.in(dataset))
                .or(() -> workspace.recentMatchups().stream().findFirst())
                .orElseGet(() -> Matchup.suggested(model, dataset));
        if (!matchup.equals(chosen.orElse(null))) {
            // This may call update again, through the listener on the matchup.
            workspace.matchupProperty().set(Optional.of(matchup));
        }
        ruledOut.setText(Screening.objections(dataset, List.of(matchup.first(), matchup.second())));
        display.show(now);
        now.tree().ifPresentOrElse(tree -> showPaths(tree, matchup), () -> showLead(now, matchup));
    }

    private void showPaths(Tree tree, Matchup matchup) {
        Comparison comparison =
                tree.compare(matchup.first().outcome(), matchup.second().outcome());
        if (reasons == null || !reasons.comparison().equals(comparison)) {
            lastStep.set(comparison.shared());
            step.set(comparison.shared());
        }
        reasons = Reasons.of(tree, matchup.first(), matchup.second());
        display.reveal(Trail.whole(comparison));
        grid.show(matchup, tree, comparison.divergence().map(Turn::attribute).orElse(-1));
        objection.show(matchup, Optional.of(tree), comparison.verdict());
        centre(stepper);
        showStep();
    }

    private void showLead(Focus now, Matchup matchup) {
        reasons = null;
        if (lead == null) {
            lead = new LeadView(context, controllers.export());
        }
        lead.show(now.model().orElseThrow(), matchup, verdict -> {
            if (getCenter() == lead) {
                objection.show(matchup, Optional.empty(), verdict);
            }
        });
        grid.show(matchup, now.forest().orElseThrow(), -1);

        centre(lead);
    }

    /** If the keyboard was in what is replaced, it moves to what takes its place. */
    private void centre(Node content) {
        Node before = getCenter();
        boolean moves = before != content && (isFocused() || (before != null && before.isFocusWithin()));
        setCenter(content);
        if (moves) {
            takeKeyboard();
        }
    }

    private void go(int to) {
        step.set(Math.max(0, Math.min(lastStep.get(), to)));
        pane.canvas().requestFocus();
        showStep();
    }

    private void showStep() {
        Reasons now = reasons;
        if (now == null) {
            return;
        }
        boolean finished = step.get() == lastStep.get();
        sentence.setText(now.step(step.get()));
        aside.setText(finished ? now.ignored() : "Press Next, or the right arrow key.");
        place.setText("Step " + (step.get() + 1) + " of " + (lastStep.get() + 1));
        pane.canvas().setAccessibleText(sentence.getText());
        display.trailProperty()
                .set(display.shown()
                        .getValue()
                        .filter(shown -> shown.tree().domain().equals(now.domain()))
                        .map(shown -> Trail.of(
                                shown.picture()
                                        .tree()
                                        .compare(
                                                now.comparison().first(),
                                                now.comparison().second()),
                                step.get(),
                                shown.collapsed())));
    }

    @Override
    public Optional<TreePane> treePane() {
        return workspace.focus().tree().map(tree -> pane);
    }
}
