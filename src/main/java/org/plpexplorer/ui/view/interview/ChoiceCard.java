package org.plpexplorer.ui.view.interview;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Words;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.DataColumns;

/** One outcome of a question, as a button. The values in which it differs from the other stand out. */
final class ChoiceCard extends Button {
    private static final int MOST_SHOWN = 24;

    private final String letter;
    private final Label name = Ui.label("", "heading");
    private final Tooltip wholeName = new Tooltip();
    private final VBox traits = new VBox(2);

    /** @param side the style class of the letter's badge */
    ChoiceCard(String letter, String side, Runnable chosen) {
        this.letter = letter;
        name.setWrapText(true);
        name.setTooltip(wholeName);
        VBox content = Ui.column(Ui.row(Ui.fixed(letter, "badge", side), name), traits);
        content.prefWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.max(
                                0,
                                getWidth() - getInsets().getLeft() - getInsets().getRight()),
                        widthProperty(),
                        insetsProperty()));
        setGraphic(content);
        setId("card-" + side);
        getStyleClass().add("choice-card");
        setMinWidth(0);
        setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        setOnAction(event -> chosen.run());
    }

    void show(Round round, Outcome outcome, Outcome other) {
        Domain domain = round.dataset().domain();
        Integer row = round.rows().get(outcome);
        name.setText(row == null ? "Option " + letter : round.dataset().nameOf(row));
        wholeName.setText(name.getText());
        // The table's own cells, so that a price is shown as well as its range.
        Map<String, IntFunction<String>> cells = new HashMap<>();
        DataColumns.of(round.dataset()).columns().stream()
                .filter(column -> !column.unused())
                .forEach(column -> cells.put(column.heading(), column.text()));
        // Attributes keep their places from question to question, unless there are too many to show.
        List<Integer> shown = IntStream.range(0, domain.size())
                .boxed()
                .sorted(Comparator.comparing(a -> outcome.get(a) == other.get(a)))
                .limit(MOST_SHOWN)
                .sorted()
                .toList();
        StringJoiner spoken = new StringJoiner(", ", "Prefer " + name.getText() + ": ", "");
        traits.getChildren().clear();
        for (int index : shown) {
            Attribute attribute = domain.get(index);
            String value = row == null
                    ? attribute.label(outcome.get(index))
                    : requireNonNull(cells.get(attribute.name())).apply(row);
            boolean differs = outcome.get(index) != other.get(index);
            traits.getChildren().add(trait(attribute.name(), value, differs));
            if (differs) {
                spoken.add(attribute.name() + " " + value);
            }
        }
        if (domain.size() > shown.size()) {
            traits.getChildren()
                    .add(Ui.label(
                            "and " + Words.count(domain.size() - shown.size(), "more attribute"), "muted", "trait"));
        }
        setAccessibleText(spoken.toString());
    }

    private static Node trait(String attribute, String value, boolean differs) {
        HBox row = Ui.row(Ui.label(attribute, "muted"), Ui.spacer(), Ui.label(value, differs ? "value" : "muted"));
        Tooltip.install(row, new Tooltip(attribute + ": " + value));
        return differs ? Ui.styled(row, "trait", "differs") : Ui.styled(row, "trait");
    }
}
