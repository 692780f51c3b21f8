package org.plpexplorer.ui.view.interview;

import atlantafx.base.theme.Styles;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.plpexplorer.data.Namesakes;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.explain.shortlist.Together;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.controller.PartyController;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;

/** Everybody's ranking side by side, what all of them like, and for each disagreement the two reasons. */
final class TogetherView extends VBox {
    private final PartyController people;
    private final Latest ranking = new Latest();

    TogetherView(PartyController people) {
        super(Ui.WIDE);
        this.people = people;
        Ui.styled(this, "page");
    }

    void show(Project project, DatasetItem data) {
        ranking.run(progress -> project.together(data, progress).orElseThrow(), all -> {
            VBox common = Ui.section(all.commonHeading());
            all.common()
                    .forEach(row -> common.getChildren()
                            .add(Ui.flow(Ui.text(row.name(), Styles.TEXT_BOLD), Ui.text(row.places(), "muted"))));
            getChildren().setAll(Ui.notice(all.missing()), common, rankings(project, data, all));
            if (!all.disagreements().isEmpty()) {
                getChildren().add(Ui.section("Where you differ", disagreements(all)));
            }
        });
    }

    private Node rankings(Project project, DatasetItem data, Together all) {
        int count = all.views().size();
        int abreast = Math.min(count, 4);
        GridPane grid = grid(abreast);
        Set<Integer> liked = all.common().stream()
                .filter(Together.Common::liked)
                .map(Together.Common::row)
                .collect(Collectors.toSet());
        for (int member = 0; member < count; member++) {
            Together.View view = all.views().get(member);
            VBox column = new VBox(
                    2, Ui.row(Ui.label(view.person(), "heading"), Ui.growing(Ui.wide(chooser(project, data, member)))));
            for (int row : view.hasPreferences() ? view.top() : new int[0]) {
                String others = all.views().stream()
                        .filter(other -> other != view && other.hasPreferences() && count <= 3)
                        .map(other -> other.placeOf(row) + " for " + other.person())
                        .collect(Collectors.joining(", "));
                HBox line = Ui.row(
                        Ui.ems(Ui.fixed(view.placeOf(row), "muted"), 3),
                        Ui.growing(Ui.wide(Ui.text(Namesakes.nameOf(view.dataset(), row)))),
                        Ui.fixed(others, "muted", "fine"));
                column.getChildren()
                        .add(liked.contains(row) ? Ui.styled(line, "place", "liked") : Ui.styled(line, "place"));
            }
            grid.add(column, member % abreast, member / abreast);
        }
        return grid;
    }

    private ComboBox<ModelItem> chooser(Project project, DatasetItem data, int member) {
        Wishes person = data.dataset().party().members().get(member);
        ComboBox<ModelItem> models =
                Inputs.choice("The model of " + person.person(), project.modelsOf(data.id()), ModelItem::name);
        models.setPromptText("No model yet");
        models.setValue(project.modelOf(data, person).orElse(null));
        models.valueProperty().subscribe((before, model) -> people.speakFor(member, model));
        return Ui.styled(models, Styles.SMALL);
    }

    private static Node disagreements(Together all) {
        GridPane grid = grid(2);
        all.disagreements().forEach(two -> grid.addRow(grid.getRowCount(), side(two.one()), side(two.other())));
        return grid;
    }

    private static Node side(Together.Side side) {
        return new VBox(Ui.text(side.person() + ": " + side.prefers(), Styles.TEXT_BOLD), Ui.text(side.reason()));
    }

    private static GridPane grid(int columns) {
        return Ui.divided(
                new GridPane(2 * Ui.WIDE, Ui.WIDE),
                DoubleStream.generate(() -> 100.0 / columns).limit(columns).toArray());
    }
}
