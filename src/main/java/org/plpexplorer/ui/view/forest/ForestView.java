package org.plpexplorer.ui.view.forest;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.forest.AttributeImportance;
import org.plpexplorer.explain.forest.Consensus;
import org.plpexplorer.explain.forest.Likeness;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Rule;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.parts.ScorePanel;
import org.plpexplorer.ui.view.parts.ShareBar;

/** The forest in focus: a gallery of its trees, and beside it what they amount to together. */
public final class ForestView extends BorderPane {
    private static final int MOST_ATTRIBUTES = 12;

    private final Context context;
    private final Controllers controllers;
    private final Gallery gallery;
    private final ComboBox<Rule.Kind> rule = Inputs.choice(
            "Voting rule", List.of(), kind -> kind == Rule.Kind.TOP ? "Top k" : new Rule(kind, 0).title());
    private final Spinner<Integer> top =
            Inputs.spinner("How many of the best leaves earn a point", 1, Rule.MAX_K, Rule.DEFAULT_K);
    private final Label ruleWords = Ui.text("", "muted", "fine");
    private final VBox importance = new VBox(Ui.TIGHT);
    private final Label likeness = Ui.text("");
    private final VBox people = Ui.column();
    private final VBox imitation = Ui.column();
    private final VBox cycle = Ui.column();
    private final Latest measuring = new Latest();
    private @Nullable Forest forest;
    private boolean showing;

    private record Measured(List<AttributeImportance> importance, Likeness likeness, List<Consensus> consensus) {}

    public ForestView(Context context, Controllers controllers, ObservableValue<Focus> focus) {
        this.context = context;
        this.controllers = controllers;
        this.gallery = new Gallery(context);
        setCenter(gallery);
        setRight(PageView.sidePanel(
                27,
                new ScorePanel(context, focus),
                Ui.section(
                        "How the trees decide together",
                        Ui.row(
                                Ui.growing(Ui.wide(rule)),
                                Ui.shownWhen(top, rule.valueProperty().isEqualTo(Rule.Kind.TOP))),
                        ruleWords),
                Ui.shownWhen(
                        Ui.section("Where people agree and differ", people), Bindings.isNotEmpty(people.getChildren())),
                Ui.section("What matters", importance),
                Ui.section("How alike the trees are", likeness),
                Ui.section("One tree in its place", imitation),
                Ui.section("Majority cycles", cycle)));
        setMinSize(0, 0);
        Stream.of(rule.valueProperty(), top.valueProperty())
                .forEach(choice -> choice.subscribe((before, now) -> changeRule()));
        focus.subscribe(now -> now.forest()
                .filter(next -> next != forest)
                .ifPresent(next -> show(
                        next,
                        now.model().orElseThrow(),
                        now.data().orElseThrow(),
                        now.modelData().orElseThrow())));
    }

    private void changeRule() {
        if (!showing && forest != null) {
            controllers
                    .edit()
                    .decideBy(
                            rule.getValue() == Rule.Kind.TOP ? Rule.top(top.getValue()) : new Rule(rule.getValue(), 0));
        }
    }

    private void show(Forest next, ModelItem item, DatasetItem data, Dataset dataset) {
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
        gallery.show(item, List.of());
        importance.getChildren().setAll(Ui.text("Measuring…", "muted"));
        likeness.setText("");
        people.getChildren().clear();
        imitation.getChildren().setAll(new ImitationPanel(context, controllers.learn(), item, data));
        cycle.getChildren().setAll(new CyclePanel(context, next, dataset));

        measuring.run(
                progress -> new Measured(
                        AttributeImportance.of(next, dataset.examples(), progress),
                        Likeness.of(next, dataset.outcomes(), progress),
                        item.voters().isEmpty() ? List.of() : Consensus.of(next)),
                measured -> {
                    showImportance(measured.importance(), next);
                    likeness.setText("Two trees give the same verdict on "
                            + Words.percent(measured.likeness().betweenTrees()) + " of pairs, on average.");
                    measured.consensus().stream()
                            .limit(MOST_ATTRIBUTES)
                            .forEach(one -> people.getChildren()
                                    .add(Ui.text(one.words(
                                            next.domain(), next.members().size()))));
                    gallery.show(item, measured.likeness().withForest());
                });
    }

    private void showImportance(List<AttributeImportance> all, Forest of) {
        double most = all.get(0).accuracyLost();
        boolean measured = most > 0;
        importance
                .getChildren()
                .setAll(Ui.text(
                        measured
                                ? "Points of accuracy lost when an attribute is scrambled."
                                : "How many trees ask about an attribute first.",
                        "muted",
                        "fine"));
        for (AttributeImportance one : all.subList(0, Math.min(MOST_ATTRIBUTES, all.size()))) {
            double share = measured
                    ? Math.max(0, one.accuracyLost()) / most
                    : (double) one.roots() / of.members().size();
            Label figure = Ui.ems(
                    Ui.label(
                            measured
                                    ? Words.percent(Math.max(0, one.accuracyLost()))
                                            .replace("%", "")
                                    : Words.number(one.roots()),
                            "muted",
                            "fine"),
                    3.4);
            figure.setAlignment(Pos.CENTER_RIGHT);
            importance
                    .getChildren()
                    .add(Ui.row(
                            Ui.growing(Ui.wide(
                                    Ui.label(of.domain().get(one.attribute()).name()))),
                            Ui.ems(new ShareBar(share), 8),
                            figure));
        }
    }

    public void takeKeyboard() {
        gallery.takeKeyboard();
    }
}
