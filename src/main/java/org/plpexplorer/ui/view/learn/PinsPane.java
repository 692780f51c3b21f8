package org.plpexplorer.ui.view.learn;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.view.parts.Chooser;

/** What every learner must keep to on the dataset in focus. */
final class PinsPane extends VBox {
    private final Context context;
    private final DataController data;

    PinsPane(Context context, DataController data, ObservableValue<Focus> focus) {
        super(Ui.GAP);
        this.context = context;
        this.data = data;
        focus.map(Focus::data).subscribe(item -> item.ifPresentOrElse(this::show, getChildren()::clear));
    }

    private void show(DatasetItem item) {
        Domain domain = item.dataset().domain();
        Pins pins = item.dataset().pins();
        getChildren().clear();
        if (pins.root() != Pins.NO_ROOT) {
            addPin(domain.get(pins.root()).name() + " matters most", pins.withRoot(Pins.NO_ROOT));
        }
        new TreeMap<>(pins.orders()).forEach((attribute, order) -> {
            Map<Integer, Order> rest = new HashMap<>(pins.orders());
            rest.remove(attribute);
            addPin(
                    domain.get(attribute).name() + ": "
                            + pins.lowerIsBetter(domain, attribute)
                                    .map(lower -> LocalPreference.byNumber(attribute, lower))
                                    .orElse(new LocalPreference(domain.question(attribute), order))
                                    .describe(domain, 12),
                    pins.withOnlyOrders(rest));
        });
        new TreeSet<>(pins.excluded())
                .forEach(attribute -> addPin(
                        "Leave out " + domain.get(attribute).name(),
                        pins.withExcluded(pins.excluded().stream()
                                .filter(other -> !other.equals(attribute))
                                .collect(Collectors.toSet()))));
        if (pins.maxDepth() != Pins.ANY_DEPTH) {
            addPin(
                    "At most " + Words.count(pins.maxDepth(), "attribute") + " on a path",
                    pins.withMaxDepth(Pins.ANY_DEPTH));
        }
        List<Integer> free = IntStream.range(0, domain.size())
                .filter(attribute -> !pins.excluded().contains(attribute))
                .boxed()
                .toList();
        MenuButton add = new MenuButton("Add a pin", new FontIcon(Feather.MAP_PIN));
        add.getItems()
                .addAll(
                        item(
                                "The most important attribute…",
                                domain,
                                free,
                                attribute -> data.pin(pins.withRoot(attribute))),
                        item(
                                "The order of an attribute's values…",
                                domain,
                                free.stream()
                                        .filter(attribute ->
                                                domain.question(attribute).size() > 1)
                                        .toList(),
                                attribute -> askOrder(domain, pins, attribute)),
                        item(
                                "An attribute to leave out…",
                                domain,
                                free.stream()
                                        .filter(attribute -> attribute != pins.root() && free.size() > 1)
                                        .toList(),
                                attribute -> data.pin(
                                        pins.withExcluded(Stream.concat(pins.excluded().stream(), Stream.of(attribute))
                                                .collect(Collectors.toSet())))),
                        Ui.item("A limit on the depth…", () -> askDepth(domain, pins)));
        getChildren().add(add);
    }

    private MenuItem item(String text, Domain domain, List<Integer> attributes, Consumer<Integer> chosen) {
        return Ui.item(
                text,
                () -> Chooser.show(
                        context.window(),
                        text.replace("…", ""),
                        attributes,
                        attribute -> domain.get(attribute).name(),
                        chosen));
    }

    private void addPin(String words, Pins without) {
        getChildren()
                .add(Ui.row(
                        Ui.growing(Ui.wide(Ui.text(words))),
                        Ui.iconButton("Remove the pin: " + words, Feather.X, () -> data.pin(without))));
    }

    private void askDepth(Domain domain, Pins pins) {
        Spinner<Integer> depth = Inputs.spinner("Depth", 1, domain.size(), Math.min(3, domain.size()));
        Dialogs.form(
                context.window(),
                "Limit the depth",
                Ui.field("The most attributes on any path", depth),
                "Pin",
                () -> data.pin(pins.withMaxDepth(depth.getValue())));
    }

    private void askOrder(Domain domain, Pins pins, int index) {
        Attribute attribute = domain.get(index);
        if (domain.question(index).bands() > 0) {
            Chooser.show(
                    context.window(),
                    attribute.name(),
                    List.of(NumberRule.LOWER, NumberRule.HIGHER),
                    rule -> rule.title(attribute.numbers()),
                    rule -> data.pin(pins.withBetterEnd(domain, index, rule == NumberRule.LOWER)));
            return;
        }
        ListView<Integer> list = Lists.of("Values, best first", value -> Ui.label(attribute.label(value)));
        list.getItems()
                .setAll(pins.orders()
                        .getOrDefault(index, Order.natural(attribute.size()))
                        .values()
                        .boxed()
                        .toList());
        list.getSelectionModel().selectFirst();
        list.setStyle("-fx-pref-height: 15em;");
        IntConsumer move = step -> {
            int from = list.getSelectionModel().getSelectedIndex();
            if (from >= 0 && from + step >= 0 && from + step < attribute.size()) {
                Collections.swap(list.getItems(), from, from + step);
                list.getSelectionModel().select(from + step);
            }
        };
        Node buttons = Ui.row(
                Ui.button("Better", Feather.ARROW_UP, () -> move.accept(-1)),
                Ui.button("Worse", Feather.ARROW_DOWN, () -> move.accept(1)),
                Ui.button("Reverse", Feather.REPEAT, () -> FXCollections.reverse(list.getItems())));
        Dialogs.form(context.window(), attribute.name() + ", best first", Ui.column(list, buttons), "Pin", () -> {
            Order order = Order.of(
                    list.getItems().stream().mapToInt(Integer::intValue).toArray());
            data.pin(pins.withOnlyOrders(Map.of(index, order)).withOrders(pins.orders()));
        });
    }
}
