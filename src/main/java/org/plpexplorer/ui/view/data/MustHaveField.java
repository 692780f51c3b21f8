package org.plpexplorer.ui.view.data;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckComboBox;
import org.plpexplorer.data.ColumnCells;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** The must-haves on one column: two limits for a number, or the values that it is or is not, and what they cost. */
final class MustHaveField extends VBox {
    private final ColumnCells cells;
    private final DataController data;
    private final Label cost = Ui.text("", "fine", "muted");
    private final Label problem = Ui.notice("", "warning");
    private final Map<MustHave.Relation, TextField> limits = new EnumMap<>(MustHave.Relation.class);
    private final ComboBox<MustHave.Relation> relation;
    private final CheckComboBox<String> ticks;
    private List<MustHave> shown = List.of();
    private boolean showing;

    /** With the values that can be ticked, if the column holds words. */
    MustHaveField(ColumnCells cells, List<String> values, DataController data) {
        super(Ui.TIGHT);
        this.cells = cells;
        this.data = data;
        relation = Inputs.choice(
                cells.name() + " is or is not",
                List.of(MustHave.Relation.ONE_OF, MustHave.Relation.NONE_OF),
                one -> one == MustHave.Relation.ONE_OF ? "is" : "is not");
        relation.setValue(MustHave.Relation.ONE_OF);
        relation.valueProperty().subscribe(this::commit);
        ticks = Inputs.ticks("Only some values of " + cells.name(), values, value -> value);
        ticks.titleProperty()
                .bind(Bindings.createStringBinding(
                        this::title, ticks.getCheckModel().getCheckedItems(), relation.valueProperty()));
        ticks.setPrefWidth(0);
        ticks.getCheckModel().getCheckedItems().addListener((ListChangeListener<String>) change -> commit());
        Node inputs = cells.quantity()
                .map(quantity -> Ui.row(
                        limit(MustHave.Relation.AT_LEAST, quantity.isTime() ? "from" : "at least"),
                        limit(MustHave.Relation.AT_MOST, quantity.isTime() ? "until" : "at most")))
                .orElseGet(() -> Ui.row(Ui.rigid(relation), Ui.growing(Ui.wide(ticks))));
        getChildren()
                .addAll(
                        Ui.field(cells.name(), inputs),
                        problem,
                        Ui.shownWhen(cost, cost.textProperty().isNotEmpty()));
    }

    private String title() {
        List<String> ticked = ticks.getCheckModel().getCheckedItems();
        return !ticked.isEmpty()
                ? String.join(" or ", ticked)
                : relation.getValue() == MustHave.Relation.ONE_OF ? "anything" : "choose…";
    }

    private TextField limit(MustHave.Relation side, String words) {
        TextField field = Ui.growing(Ui.named(new TextField(), cells.name() + " " + words));
        field.setPromptText(words);
        field.setPrefWidth(0);
        Inputs.takeWhenDone(field, this::commit);
        limits.put(side, field);
        return field;
    }

    private void commit() {
        if (showing || getScene() == null) {
            return;
        }
        problem.setText("");
        try {
            List<MustHave> typed = typed();
            if (!typed.equals(shown)) {
                data.require(cells.name(), typed);
            }
        } catch (BadInputException unreadable) {
            problem.setText(unreadable.getMessage());
        }
    }

    private List<MustHave> typed() {
        List<String> ticked = List.copyOf(ticks.getCheckModel().getCheckedItems());
        return cells.quantity()
                .map(quantity -> limits.entrySet().stream()
                        .filter(side -> !side.getValue().getText().isBlank())
                        .map(side -> new MustHave(
                                cells.name(),
                                side.getKey(),
                                List.of(quantity.spelling()
                                        .plain(cells.limit(side.getValue().getText())))))
                        .toList())
                .orElse(
                        ticked.isEmpty()
                                ? List.of()
                                : List.of(new MustHave(cells.name(), relation.getValue(), ticked)));
    }

    /** Shows the dataset's must-haves, which Undo may have changed. */
    void show(List<MustHave> all) {
        List<MustHave> own = all.stream().filter(one -> one.isOn(cells.name())).toList();
        if (own.equals(shown)) {
            return;
        }
        shown = own;
        showing = true;
        limits.values().forEach(TextField::clear);
        List<String> ticked = List.of();
        for (MustHave one : own) {
            TextField field = limits.get(one.relation());
            if (field != null) {
                field.setText(cells.quantity()
                        .orElseThrow()
                        .show(cells.parse(one.values().get(0))));
            } else {
                relation.setValue(one.relation());
                ticked = one.values();
            }
        }
        if (!ticked.equals(ticks.getCheckModel().getCheckedItems())) {
            ticks.getCheckModel().clearChecks();
            ticked.stream().filter(ticks.getItems()::contains).forEach(ticks.getCheckModel()::check);
        }

        showing = false;
    }

    void showCosts(List<Shortlist.Cost> all) {
        List<Shortlist.Cost> own = all.stream()
                .filter(one -> one.requirement().mustHave().isOn(cells.name()))
                .toList();
        cost.setText(own.stream()
                .map(own.size() > 1 ? Shortlist.Cost::sentences : Shortlist.Cost::words)
                .collect(Collectors.joining("\n")));
    }
}
