package org.plpexplorer.ui.view.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.view.parts.Chooser;

/** The two outcomes side by side. Each can be picked from the data or composed value by value. */
final class OutcomeGrid extends VBox {
    private static final int MOST_ATTRIBUTES = 60;

    private final Context context;
    private final VBox grid = new VBox(3);
    private final List<Button> pickers = new ArrayList<>();
    private final Map<Integer, List<ValueField>> choices = new LinkedHashMap<>();
    private final Map<Integer, Label> names = new HashMap<>();
    private final Label more = Ui.text("", "muted", "fine");
    private @Nullable Domain domain;

    OutcomeGrid(Context context) {
        super(Ui.GAP);
        this.context = context;
        for (boolean first : List.of(true, false)) {
            Button picker = Ui.named(
                    Ui.wide(Ui.button("", Feather.SEARCH, () -> pick(first))), "Choose " + (first ? "A" : "B"));
            picker.setAlignment(Pos.CENTER_LEFT);
            // With no rows to pick from it is only a caption.
            picker.getStyleClass().add("picker");
            pickers.add(Ui.tip(picker, picker::getText));
            getChildren().add(Ui.row(Ui.letter(first), Ui.growing(picker)));
        }

        getChildren().addAll(grid, Ui.shownWhen(more, more.textProperty().isNotEmpty()));
    }

    /** @param decisive the attribute to point out, or -1 */
    void show(Matchup matchup, Model model, int decisive) {
        boolean hasRows = context.workspace()
                .focus()
                .modelData()
                .filter(data -> data.outcomes().size() > 0)
                .isPresent();
        Domain now = matchup.domain();
        List<Integer> listed = Stream.concat(
                        Findings.attributesToShow(model).stream().limit(MOST_ATTRIBUTES),
                        Stream.of(decisive).filter(attribute -> attribute >= 0))
                .distinct()
                .toList();
        if (!now.equals(domain) || !listed.equals(List.copyOf(choices.keySet()))) {
            domain = now;
            build(now, listed);
        }
        for (int side = 0; side < 2; side++) {
            NamedOutcome outcome = matchup.side(side == 0);
            pickers.get(side).setText(outcome.labelled());

            pickers.get(side).setDisable(!hasRows);
            for (Map.Entry<Integer, List<ValueField>> row : choices.entrySet()) {
                row.getValue().get(side).show(outcome);
            }
        }
        names.forEach((attribute, label) -> {
            boolean differs =
                    matchup.first().outcome().differsFrom(matchup.second().outcome(), attribute);
            label.getStyleClass()
                    .setAll(
                            attribute == decisive
                                    ? List.of("label", "fine", "heading", "decisive")
                                    : differs ? List.of("label", "fine") : List.of("label", "fine", "muted"));
        });
    }

    private void build(Domain now, List<Integer> listed) {
        choices.clear();
        names.clear();
        List<Node> rows = new ArrayList<>();
        rows.add(row(Ui.link("Swap", () -> change(Matchup::swapped)), Ui.letter(true), Ui.letter(false)));
        for (int attribute : listed) {
            Label name = Ui.label(now.get(attribute).name());
            Ui.tip(name, name.getText());
            name.setWrapText(true);
            name.setStyle("-fx-max-height: 4.6em;");
            name.setPadding(new Insets(2, 4, 2, 4));
            List<ValueField> both = List.of(choice(now, attribute, true), choice(now, attribute, false));
            choices.put(attribute, both);
            names.put(attribute, name);
            rows.add(row(name, both.get(0), both.get(1)));
        }
        Deferred.fill(grid, rows, 6, row -> row);
        more.setText(
                listed.size() < now.size()
                        ? Words.count(now.size() - listed.size(), "more attribute") + " not listed."
                        : "");
    }

    private static Node row(Node... cells) {
        GridPane row = Ui.divided(new GridPane(6, 0), 36, 32, 32);
        row.addRow(0, cells);
        return row;
    }

    private ValueField choice(Domain now, int attribute, boolean first) {
        return new ValueField(
                now.get(attribute).name() + " of " + (first ? "A" : "B"),
                now,
                attribute,
                changed -> change(old -> old.with(first, changed)),
                context.workspace()::refuse);
    }

    private void pick(boolean first) {
        Dataset dataset = context.workspace().focus().modelData().orElseThrow();

        Chooser.show(
                context.window(),
                "Choose " + (first ? "A" : "B"),
                dataset.outcomes().size(),
                row -> NamedOutcome.of(dataset, row).labelled(),
                row -> String.join(", ", NamedOutcome.of(dataset, row).cells()),
                row -> change(old -> old.with(first, NamedOutcome.of(dataset, row))));
    }

    private void change(UnaryOperator<Matchup> change) {
        context.workspace()
                .matchupProperty()
                .set(context.workspace().matchupProperty().get().map(change));
    }
}
