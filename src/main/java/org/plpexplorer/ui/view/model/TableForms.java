package org.plpexplorer.ui.view.model;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** The forms in which a table's parents and rows are chosen. */
record TableForms(Window owner, EditController edit) {
    void parents(int attribute) {
        Tree tree = edit.tree();
        List<Integer> above = above(attribute);
        if (above.isEmpty()) {
            return;
        }
        List<Integer> now = tree.table(attribute).orElseThrow().table().parents();
        Map<Integer, CheckBox> boxes = new LinkedHashMap<>();
        for (int parent : above) {
            CheckBox box = Inputs.checkBox(tree.domain().get(parent).name());
            box.setSelected(now.contains(parent));
            boxes.put(parent, box);
        }
        Dialogs.form(
                owner,
                "What does " + tree.domain().get(attribute).name() + " depend on?",
                Ui.column(
                        Ui.text(
                                "It gets a row for each combination of their values. Only more important attributes can be chosen.",
                                "muted"),
                        listed(boxes.values())),
                "Apply",
                () -> edit.make(current -> new TableEdits(current)
                        .setParents(
                                attribute,
                                above.stream()
                                        .filter(parent -> requireNonNull(boxes.get(parent))
                                                .isSelected())
                                        .collect(Collectors.toSet()))));
    }

    void addRow(int attribute) {
        condition(
                "Add a row",
                "Add",
                attribute,
                Condition.ALWAYS,
                when -> edit.make(tree -> new TableEdits(tree).addRow(attribute, when)));
    }

    void changeRow(int attribute, int row) {
        Condition now = edit.tree()
                .table(attribute)
                .orElseThrow()
                .table()
                .rows()
                .get(row)
                .when();
        condition(
                "When does this row hold?",
                "Apply",
                attribute,
                now,
                when -> edit.make(tree -> new TableEdits(tree).changeRow(attribute, row, when)));
    }

    private void condition(String title, String button, int attribute, Condition initial, Consumer<Condition> action) {
        Domain domain = edit.tree().domain();
        Map<Integer, ComboBox<Integer>> choices = new LinkedHashMap<>();
        for (int parent : above(attribute)) {
            Attribute of = domain.get(parent);
            ComboBox<Integer> choice = Inputs.choice(
                    of.name(),
                    IntStream.concat(IntStream.of(Condition.ANY), IntStream.range(0, of.size()))
                            .boxed()
                            .toList(),
                    value -> value == Condition.ANY ? "anything" : of.label(value));
            choice.setValue(initial.valueOf(parent));
            choices.put(parent, Ui.wide(choice));
        }
        if (choices.isEmpty()) {
            return;
        }
        Dialogs.form(
                owner,
                title,
                listed(choices.entrySet().stream()
                        .map(choice ->
                                Ui.field("If " + domain.get(choice.getKey()).name() + " is", choice.getValue()))
                        .toList()),
                button,
                () -> {
                    Condition when = Condition.ALWAYS;
                    for (Map.Entry<Integer, ComboBox<Integer>> choice : choices.entrySet()) {
                        when = choice.getValue().getValue() == Condition.ANY
                                ? when
                                : when.and(choice.getKey(), choice.getValue().getValue());
                    }
                    action.accept(when);
                });
    }

    /** The more important attributes. If there are none, tells the user so. */
    private List<Integer> above(int attribute) {
        List<Integer> importance = new TableEdits(edit.tree()).importance();
        if (importance.indexOf(attribute) == 0) {
            Dialogs.tell(
                    owner,
                    "Nothing comes before it",
                    "An order can depend only on more important attributes, and this is the most important.");
        }
        return importance.subList(0, importance.indexOf(attribute));
    }

    private static ScrollPane listed(Collection<? extends Region> controls) {
        ScrollPane scroll = Ui.scroll(Ui.column(controls.toArray(Region[]::new)));
        scroll.setStyle("-fx-max-height: 24em;");
        return scroll;
    }
}
