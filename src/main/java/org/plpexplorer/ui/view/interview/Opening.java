package org.plpexplorer.ui.view.interview;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Screening;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.view.data.MustHavesPane;

/** What the person knows before any question: must-haves, and which way is better for each number. */
final class Opening extends VBox {
    private final DataController data;
    private final Map<String, Property<Better>> directions = new HashMap<>();
    private final MustHavesPane mustHaves;
    private final Label left = Ui.text("", "muted");
    private final Latest counting = new Latest();
    private @Nullable Dataset shown;
    final Button start;

    private enum Better {
        LOWER,
        UNSAID,
        HIGHER
    }

    Opening(DataController data, Runnable started) {
        this.data = data;
        mustHaves = new MustHavesPane(data, this::direction);
        mustHaves.setStyle("-fx-max-width: 50em;");
        start = Ui.button("Start the questions", Feather.ARROW_RIGHT, started, Styles.ACCENT);
        Node head = Ui.styled(
                new VBox(
                        Ui.text("What do you know already?", "title"),
                        Ui.text(
                                "Set any must-haves, and which way each number is better. All of it is optional, and saves questions."),
                        Ui.row(Ui.rigid(start), left)),
                "page");
        VBox fields = Ui.styled(new VBox(mustHaves), "page");
        fields.setStyle("-fx-padding: 0 16 16 16;");
        getChildren().addAll(head, Ui.growing(Ui.scroll(fields)));
    }

    void show(Dataset dataset) {
        shown = dataset;
        directions.forEach((column, chosen) -> chosen.setValue(said(column)));
        mustHaves.show(dataset, List.of());
        int rows = dataset.outcomes().size();
        counting.run(
                progress -> Screening.of(dataset).leftOut(),
                out -> left.setText(
                        out == 0
                                ? ""
                                : Words.number(rows - out) + " of " + Words.count(rows, "row")
                                        + " meet your must-haves."));
    }

    private Node direction(String column) {
        Domain domain = requireNonNull(shown).domain();
        int attribute = domain.find(column);
        if (attribute < 0 || domain.question(attribute).bands() == 0) {
            return Ui.ems(new Region(), 23);
        }
        Property<Better> chosen = new SimpleObjectProperty<>(said(column));
        directions.put(column, chosen);
        HBox choices = Inputs.segments(chosen, List.of(Better.values()), better -> switch (better) {
            case LOWER -> NumberRule.LOWER.title(domain.get(attribute).numbers());
            case UNSAID -> "Not sure";
            case HIGHER -> NumberRule.HIGHER.title(domain.get(attribute).numbers());
        });
        choices.getChildren().forEach(button -> Ui.named(button, column + ": " + ((Labeled) button).getText()));
        chosen.subscribe((before, better) -> say(column, better));
        return Ui.rigid(Ui.ems(choices, 23));
    }

    private Better said(String column) {
        Dataset dataset = requireNonNull(shown);
        int attribute = dataset.domain().find(column);
        return attribute < 0
                ? Better.UNSAID
                : dataset.pins()
                        .lowerIsBetter(dataset.domain(), attribute)
                        .map(lower -> lower ? Better.LOWER : Better.HIGHER)
                        .orElse(Better.UNSAID);
    }

    private void say(String column, Better better) {
        Dataset dataset = requireNonNull(shown);
        if (better != said(column)) {
            int attribute = dataset.domain().indexOf(column);
            Map<Integer, Order> others = new HashMap<>(dataset.pins().orders());
            others.remove(attribute);
            Pins pins = dataset.pins().withOnlyOrders(others);
            data.pin(
                    better == Better.UNSAID
                            ? pins
                            : pins.withBetterEnd(dataset.domain(), attribute, better == Better.LOWER));
        }
    }
}
