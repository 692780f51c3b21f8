package org.plpexplorer.ui.view.model;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Source;
import org.plpexplorer.explain.advice.Differences;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.parts.Chooser;
import org.plpexplorer.ui.view.parts.PairList;

/** Shows how the model in focus differs from another of its dataset. */
public final class DifferencesDialog {
    private static final double MOST_COMBINATIONS = 100_000;

    private DifferencesDialog() {}

    public static void choose(Context context) {
        ModelItem first = context.workspace().focus().model().orElseThrow();
        List<ModelItem> others = context.workspace().project().modelsOf(first.datasetId()).stream()
                .filter(other -> other.id() != first.id())
                .toList();
        Dataset dataset = context.workspace().focus().modelData().orElseThrow();
        Consumer<ModelItem> compare = second -> context.jobs()
                .run(
                        "Comparing models",
                        progress -> {
                            boolean own = dataset.outcomes().size() > 1
                                    || dataset.domain().combinations() > MOST_COMBINATIONS;
                            Dataset rows = own
                                    ? dataset
                                    : new Dataset(
                                            dataset.name(),
                                            Source.NONE,
                                            Examples.listed(Outcomes.all(dataset.domain()), Pairs.NONE));
                            return Map.entry(
                                    rows.outcomes(),
                                    Differences.between(first.model(), second.model(), rows, progress));
                        },
                        found -> show(context, first, second, dataset, found.getKey(), found.getValue()));
        if (others.size() == 1) {
            compare.accept(others.get(0));
        } else {
            Chooser.show(
                    context.window(), "How does " + first.name() + " differ from", others, ModelItem::name, compare);
        }
    }

    private static void show(
            Context context,
            ModelItem first,
            ModelItem second,
            Dataset dataset,
            Outcomes outcomes,
            Differences differences) {
        VBox content = Ui.column(Ui.text(first.name() + " and " + second.name(), "title"));
        Dialog<ButtonType> dialog = Dialogs.of(context.window(), "Differences", Ui.ems(content, 46), ButtonType.CLOSE);
        if (outcomes.size() > 1) {
            content.getChildren()
                    .add(Ui.text("They rank " + Words.percent(differences.agreement())
                            + " of the pairs of outcomes alike."));
        }
        if (!differences.disputed().isEmpty()) {
            content.getChildren().add(Ui.link("Show pairs that they rank differently", () -> {
                dialog.close();
                PairList.show(context, "As " + first.name() + " ranks them", dataset, outcomes, differences.disputed());
            }));
        }
        if (!differences.places().isEmpty()) {
            ListView<Differences.Parting> places =
                    Lists.of("Places", place -> cell(place, dataset.domain(), first, second));
            places.getItems().setAll(differences.places());
            places.setStyle("-fx-pref-height: 24em;");
            content.getChildren().add(Ui.section("Where they part", places));
        }
        dialog.show();
    }

    private static Node cell(Differences.Parting place, Domain domain, ModelItem first, ModelItem second) {
        return new VBox(
                2,
                Ui.label(
                        place.path().isAlways()
                                ? "At the top"
                                : "Where " + place.path().describePath(domain),
                        "heading"),
                Ui.row(Ui.fixed(first.name(), "badge"), Ui.label(place.first())),
                Ui.row(Ui.fixed(second.name(), "badge"), Ui.label(place.second())));
    }
}
