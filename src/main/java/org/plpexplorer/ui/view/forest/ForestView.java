package org.plpexplorer.ui.view.forest;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.forest.Consensus;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.view.parts.ForestPicture;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.parts.ScorePanel;

/** The forest in focus: pictures of what it prefers, or a gallery of its trees, and beside them how they decide together. */
public final class ForestView extends BorderPane implements ForestPicture {
    private static final int MOST_ATTRIBUTES = 12;

    private final Context context;
    private final Controllers controllers;
    private final EffectsView effects;
    private final Gallery gallery;
    private final BooleanProperty showsTrees = new SimpleBooleanProperty();
    private final BooleanProperty votes = new SimpleBooleanProperty();
    private final ComboBox<Rule.Kind> rule = Inputs.choice(
            "Voting rule", List.of(), kind -> kind == Rule.Kind.TOP ? "Top k" : new Rule(kind, 0).title());
    private final Spinner<Integer> top =
            Inputs.spinner("How many of the best leaves earn a point", 1, Rule.MAX_K, Rule.DEFAULT_K);
    private final Label ruleWords = Ui.text("", "muted", "fine");
    private final VBox people = Ui.column();
    private final VBox imitation = Ui.column();
    private final VBox cycle = Ui.column();
    private final Latest measuring = new Latest();
    private @Nullable Forest forest;
    private @Nullable Outcomes rows;
    private int itemId;
    private boolean showing;

    public ForestView(Context context, Controllers controllers, ObservableValue<Focus> focus) {
        this.context = context;
        this.controllers = controllers;
        this.effects = new EffectsView(context, controllers.export());
        this.gallery = new Gallery(context);
        setTop(Ui.styled(
                Ui.flow(
                        Inputs.segments(
                                showsTrees, List.of(false, true), trees -> trees ? "Its trees" : "What it prefers"),
                        Ui.shownWhen(gallery.tools(), showsTrees)),
                "bar"));
        showsTrees.subscribe(trees -> setCenter(trees ? gallery : effects));
        setRight(PageView.sidePanel(
                23,
                new ScorePanel(context, focus),
                Ui.section(
                        "How the trees decide together",
                        Ui.row(
                                Ui.growing(Ui.wide(rule)),
                                Ui.shownWhen(top, rule.valueProperty().isEqualTo(Rule.Kind.TOP))),
                        ruleWords),
                Ui.shownWhen(
                        Ui.section("Where people agree and differ", people), Bindings.isNotEmpty(people.getChildren())),
                Ui.section("One tree in its place", imitation),
                Ui.shownWhen(Ui.section("Majority cycles", cycle), votes)));
        setMinSize(0, 0);
        Stream.of(rule.valueProperty(), top.valueProperty())
                .forEach(choice -> choice.subscribe((before, now) -> changeRule()));
        focus.subscribe(now -> now.forest()
                .filter(next -> next != forest
                        || now.model().orElseThrow().id() != itemId
                        || now.dataset().orElseThrow().outcomes() != rows)
                .ifPresent(next -> show(
                        next,
                        now.model().orElseThrow(),
                        now.data().orElseThrow(),
                        () -> now.modelData().orElseThrow())));
    }

    private void changeRule() {
        if (!showing && forest != null) {
            controllers
                    .edit()
                    .decideBy(
                            rule.getValue() == Rule.Kind.TOP ? Rule.top(top.getValue()) : new Rule(rule.getValue(), 0));
        }
    }

    /** Reading a long table as the forest does takes a while, so only background work asks for the dataset. */
    private void show(Forest next, ModelItem item, DatasetItem data, Supplier<Dataset> dataset) {
        if (item.id() != itemId) {
            showsTrees.set(false);
        }
        itemId = item.id();
        rows = data.dataset().outcomes();
        forest = next;
        showing = true;
        List<Rule.Kind> kinds =
                Rule.ALL.stream().filter(next::allows).map(Rule::kind).toList();
        if (!kinds.equals(rule.getItems())) {
            rule.getItems().setAll(kinds);
        }
        rule.setValue(next.rule().kind());
        if (next.rule().kind() == Rule.Kind.TOP) {
            top.getValueFactory().setValue(next.rule().k());
        }
        showing = false;
        ruleWords.setText(next.rule().words());
        votes.set(!next.rule().sumsPoints());
        effects.show(next, dataset);
        gallery.show(item, dataset);
        people.getChildren().clear();
        imitation.getChildren().setAll(new ImitationPanel(context, controllers.learn(), item, data));
        cycle.getChildren().setAll(new CyclePanel(context, next, dataset));

        measuring.run(
                progress -> item.voters().isEmpty() ? List.<Consensus>of() : Consensus.of(next),
                consensus -> consensus.stream()
                        .limit(MOST_ATTRIBUTES)
                        .forEach(one -> people.getChildren()
                                .add(Ui.text(
                                        one.words(next.domain(), next.members().size())))));
    }

    @Override
    public void export() {
        effects.export();
    }

    @Override
    public void takeKeyboard() {
        if (showsTrees.get()) {
            gallery.takeKeyboard();
        } else {
            effects.takeKeyboard();
        }
    }
}
