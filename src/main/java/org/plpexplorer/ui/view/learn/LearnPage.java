package org.plpexplorer.ui.view.learn;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.parts.PageView;

/** The choices of what to learn and how to test it, in plain words. */
public final class LearnPage extends PageView {

    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.COMPACT);
    private final SettingsForm paper = new SettingsForm(kind.map(chosen -> chosen.ensemble));
    private final ComboBox<Protocol> protocol = Inputs.choice("Test", List.of(Protocol.CV), Protocol::words);
    private final Spinner<Integer> seed = Inputs.spinner("Seed", 0, 999_999, (int) Settings.DEFAULT_SEED);
    private final BorderPane content = new BorderPane();

    private enum Kind {
        COMPACT(
                "Compact tree",
                "A short list of limits, ties and exceptions. Easy to read, and a good first choice.",
                Settings.Ensemble.SINGLE),
        CLASSIC(
                "One of the paper's trees",
                "Choose the class, and learn it greedily or provably best.",
                Settings.Ensemble.SINGLE),
        BOOSTED(
                "Boosted forest",
                "The most accurate. Each tree corrects the ones before it.",
                Settings.Ensemble.BOOSTED),
        BAGGED(
                "The paper's forest",
                "Thousands of small trees, each from a few examples, that vote.",
                Settings.Ensemble.BAGGED),
        ADDITIVE(
                "Additive model",
                "Each attribute gives points, which are summed. A quick baseline.",
                Settings.Ensemble.ADDITIVE);

        final String title;
        final String words;
        final Settings.Ensemble ensemble;

        Kind(String title, String words, Settings.Ensemble ensemble) {
            this.title = title;
            this.words = words;
            this.ensemble = ensemble;
        }

        boolean isPapers() {
            return this == CLASSIC || this == BAGGED;
        }
    }

    public LearnPage(Context context, Controllers controllers) {
        super(Page.LEARN, context, controllers);
        Label explanation = Ui.text("", "muted", "fine");
        explanation.textProperty().bind(protocol.valueProperty().map(Protocol::explanation));
        VBox form = Ui.styled(
                new VBox(
                        Ui.section("What to learn", kinds()),
                        Ui.shownWhen(Ui.section("Details", paper), kind.map(Kind::isPapers)),
                        Ui.section(
                                "How to estimate its accuracy",
                                Ui.flow(protocol, Ui.row(Ui.fixed("Seed", "muted"), seed)),
                                explanation)),
                "page");
        form.setStyle("-fx-spacing: 18; -fx-max-width: 64em;");
        Button learn = Ui.withId(Ui.button("", Feather.PLAY, controllers.learn()::learn, Styles.ACCENT), "learn");
        learn.setDefaultButton(false);
        learn.textProperty()
                .bind(controllers
                        .learn()
                        .recipeProperty()
                        .map(recipe -> "Learn: " + recipe.settings().title()));
        Label from = Ui.label("", "muted");
        from.textProperty()
                .bind(focus.flatMap(now -> controllers
                        .learn()
                        .whyNot()
                        .map(why -> why.isEmpty()
                                ? "from " + now.dataset().map(Dataset::name).orElse("")
                                : why)));
        content.setCenter(Ui.scroll(form));
        content.setBottom(Ui.styled(
                Ui.row(
                        Ui.guarded(learn, controllers.learn().whyNot()),
                        from,
                        Ui.spacer(),
                        Ui.shownWhen(
                                Ui.button("Learn each person", Feather.USERS, controllers.people()::learnAsChosen),
                                controllers.people().whyNotLearn().map(String::isEmpty))),
                "footer",
                "roomy"));
        content.setRight(sidePanel(
                21,
                Ui.section(
                        "Pins",
                        Ui.text("Fix what you know already. Every learner keeps to it.", "muted"),
                        new PinsPane(context, controllers.data(), focus))));
        Stream.<ObservableValue<?>>of(kind, paper.chosen(), protocol.valueProperty(), seed.valueProperty())
                .forEach(choice -> choice.subscribe((before, now) -> publish()));
        focus.subscribe(now -> now.dataset().map(Protocol::suiting).ifPresent(this::offer));
        focus.subscribe(now -> setCenter(now.data().isPresent() ? content : noData("to learn from")));
    }

    private void offer(List<Protocol> suiting) {
        if (!suiting.equals(protocol.getItems())) {
            Protocol chosen = protocol.getValue();
            protocol.getItems().setAll(suiting);
            protocol.setValue(suiting.contains(chosen) ? chosen : suiting.get(0));
        }
    }

    private Node kinds() {
        GridPane grid = Ui.divided(new GridPane(Ui.GAP, Ui.GAP), 50, 50);
        ToggleGroup group = new ToggleGroup();
        for (Kind one : Kind.values()) {
            RadioButton button = Ui.styled(new RadioButton(one.title), "heading");
            button.setToggleGroup(group);
            button.setSelected(one == kind.get());
            button.selectedProperty().subscribe((before, now) -> kind.set(now ? one : kind.get()));
            VBox card = Ui.styled(new VBox(Ui.TIGHT, button, Ui.text(one.words, "muted")), "panel", "option");
            card.setOnMouseClicked(event -> button.setSelected(true));
            button.selectedProperty()
                    .subscribe(
                            selected -> card.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), selected));
            grid.add(card, one.ordinal() % 2, one.ordinal() / 2);
        }

        return grid;
    }

    private void publish() {
        Settings settings =
                kind.get().isPapers() ? paper.chosen().getValue() : Settings.DEFAULT.asForest(kind.get().ensemble, 0);
        controllers
                .learn()
                .recipeProperty()
                .set(new Recipe(
                        settings, Objects.requireNonNullElse(protocol.getValue(), Protocol.CV), seed.getValue()));
    }
}
