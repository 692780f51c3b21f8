package org.plpexplorer.ui.view.people;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.drawing.people.CrowdTableaux;
import org.plpexplorer.drawing.people.Portrait;
import org.plpexplorer.explain.people.OwnChoice;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Indices;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.parts.Chooser;
import org.plpexplorer.ui.view.parts.PageView;

/** One person's typical tree beside their choices. The selected choice is followed to its divergence node. */
final class PersonView extends TableauView {
    private final Context context;
    private final Latest drawing = new Latest();
    private final Button name = Ui.withId(Ui.button("", Feather.SEARCH, this::chooseAmongAll), "person");
    private final ListView<Integer> choices = Ui.withId(Lists.of("Their choices", this::cell), "choices");
    private @Nullable Survey survey;
    private @Nullable Portrait portrait;
    private int person;

    PersonView(Context context, ExportController exports) {
        super(context, exports, "One person");
        this.context = context;
        choices.setPlaceholder(Ui.text("The data holds none.", "muted"));
        choices.getSelectionModel().selectedIndexProperty().subscribe((before, now) -> redraw());
        choices.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                stepThrough();
            }
        });
        Button step = Ui.wide(Ui.button("Step through this choice", Feather.CHEVRONS_RIGHT, this::stepThrough));
        step.disableProperty()
                .bind(choices.getSelectionModel().selectedItemProperty().isNull());
        VBox side = Ui.column(Ui.label("Their choices", "heading"), Ui.growing(choices), step);
        side.setPadding(new Insets(12));
        setRight(PageView.side(21, side));
    }

    @Override
    List<Node> tools() {
        return List.of(
                Ui.iconButton("Previous person", Feather.CHEVRON_LEFT, () -> open(person - 1)),
                name,
                Ui.iconButton("Next person", Feather.CHEVRON_RIGHT, () -> open(person + 1)));
    }

    @Override
    void show(Survey next) {
        int place = survey != null && survey.item().id() == next.item().id() ? person : 0;
        survey = next;
        open(place);
    }

    void open(int place) {
        Survey now = requireNonNull(survey);
        int wanted = Math.floorMod(place, now.summary().people());
        person = wanted;
        drawing.run(progress -> Portrait.of(wanted, now.forest(), now.summary(), now.dataset(), progress), made -> {
            choices.setItems(Indices.upTo(0));
            portrait = made;
            name.setText(made.name());
            choices.setItems(Indices.upTo(made.choices().size()));
            choices.getSelectionModel().selectFirst();
            choices.scrollTo(0);
            redraw();
        });
    }

    private void chooseAmongAll() {
        Survey now = requireNonNull(survey);
        choose(context, now, IntStream.range(0, now.summary().people()).boxed().toList(), this::open);
    }

    /** Offers some people, who can be searched by their name, segment, manner and tree. */
    static void choose(Context context, Survey survey, List<Integer> people, IntConsumer chosen) {
        Chooser.show(
                context.window(),
                "Open a person",
                people.size(),
                at -> survey.crowd().people().get(people.get(at)).name(),
                at -> "Segment %d · %s · %s"
                        .formatted(
                                survey.crowd().people().get(people.get(at)).segment() + 1,
                                CrowdTableaux.titleOf(survey.summary().manners().get(people.get(at))),
                                CrowdTableaux.outline(survey.forest()
                                        .members()
                                        .get(people.get(at))
                                        .tree())),
                at -> chosen.accept(people.get(at)));
    }

    private void redraw() {
        if (portrait != null) {
            draw(portrait.tableau(choices.getSelectionModel().getSelectedIndex()), tile -> stepThrough());
        }
    }

    private void stepThrough() {
        int place = choices.getSelectionModel().getSelectedIndex();
        if (portrait != null && place >= 0) {
            OwnChoice choice = portrait.choices().get(place);
            Workspace workspace = context.workspace();
            workspace.choose(requireNonNull(survey).item().id());
            workspace.openMember(portrait.person());
            workspace.compare(choice.chosen(), choice.rival());
        }
    }

    private Node cell(int place) {
        OwnChoice choice = requireNonNull(portrait).choices().get(place);
        boolean tie = choice.verdict() == Verdict.EQUIVALENT;
        boolean follows = choice.verdict() == Verdict.BETTER;
        String words = (place + 1) + ". " + choice.chosen().name();
        String verdict = tie ? "The tree does not decide." : follows ? "The tree agrees." : "The tree disagrees.";
        Label label = Ui.label(words, "fine");
        Node row = Ui.row(
                new FontIcon(tie ? Feather.MINUS : follows ? Feather.CHECK : Feather.X), Ui.growing(Ui.wide(label)));
        return Ui.named(Ui.tip(row, () -> words + "\n" + verdict), words + ". " + verdict);
    }
}
