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
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** The forms in which a table's parents and rows are chosen. */
record TableForms(Window owner, EditController edit) {
    void parents(NodeAddress.Tabled table) {
        Tree tree = edit.tree();
        List<Question> above = above(table);
        if (above.isEmpty()) {
            return;
        }
        List<Question> now = tree.table(table).orElseThrow().table().parents();
        Map<Question, CheckBox> boxes = new LinkedHashMap<>();
        for (Question parent : above) {
            CheckBox box = Inputs.checkBox(title(tree.domain(), parent));
            box.setSelected(now.contains(parent));
            boxes.put(parent, box);
        }
        Dialogs.form(
                owner,
                "What does " + tree.domain().get(table.attribute()).name() + " depend on?",
                Ui.column(
                        Ui.text(
                                "It gets a row for each combination of their values. Only more important attributes can be chosen.",
                                "muted"),
                        listed(boxes.values())),
                "Apply",
                () -> edit.make(current -> new TableEdits(current)
                        .setParents(
                                table,
                                above.stream()
                                        .filter(parent -> requireNonNull(boxes.get(parent))
                                                .isSelected())
                                        .collect(Collectors.toSet()))));
    }

    void addRow(NodeAddress.Tabled table) {
        condition(
                "Add a row",
                "Add",
                table,
                Condition.ALWAYS,
                when -> edit.make(tree -> new TableEdits(tree).addRow(table, when)));
    }

    void changeRow(NodeAddress.Tabled table, int row) {
        Condition now =
                edit.tree().table(table).orElseThrow().table().rows().get(row).when();
        condition(
                "When does this row hold?",
                "Apply",
                table,
                now,
                when -> edit.make(tree -> new TableEdits(tree).changeRow(table, row, when)));
    }

    private void condition(
            String title, String button, NodeAddress.Tabled table, Condition initial, Consumer<Condition> action) {
        Domain domain = edit.tree().domain();
        Map<Question, ComboBox<Integer>> choices = new LinkedHashMap<>();
        for (Question parent : above(table)) {

            ComboBox<Integer> choice = Inputs.choice(
                    parent.name(domain),
                    IntStream.concat(IntStream.of(Condition.ANY), IntStream.range(0, parent.size()))
                            .boxed()
                            .toList(),
                    value -> value == Condition.ANY ? "anything" : parent.phrase(domain, value));
            choice.setValue(initial.groupOf(parent));
            choices.put(parent, Ui.wide(choice));
        }
        if (choices.isEmpty()) {
            return;
        }
        Dialogs.form(
                owner,
                title,
                listed(choices.entrySet().stream()
                        .map(choice -> Ui.field("If " + choice.getKey().name(domain) + " is", choice.getValue()))
                        .toList()),
                button,
                () -> {
                    Condition when = Condition.ALWAYS;
                    for (Map.Entry<Question, ComboBox<Integer>> choice : choices.entrySet()) {
                        when = choice.getValue().getValue() == Condition.ANY
                                ? when
                                : when.and(choice.getKey(), choice.getValue().getValue());
                    }
                    action.accept(when);
                });
    }

    /** The more important attributes. If there are none, tells the user so. */
    private List<Question> above(NodeAddress.Tabled table) {
        List<Question> above = new TableEdits(edit.tree()).possibleParents(table);
        if (above.isEmpty()) {
            Dialogs.tell(
                    owner,
                    "Nothing comes before it",
                    "An order can depend only on the groups of a more important table, and there is none.");
        }
        return above;
    }

    /** An attribute may be asked about twice, so a question that is not simply its values says what it is. */
    private static String title(Domain domain, Question question) {
        return question.name(domain)
                + (question.settlesItsAttribute(domain)
                        ? ""
                        : " ("
                                + LocalPreference.asListed(question)
                                        .describe(domain, 3)
                                        .replace(" › ", " | ") + ")");
    }

    private static ScrollPane listed(Collection<? extends Region> controls) {
        ScrollPane scroll = Ui.scroll(Ui.column(controls.toArray(Region[]::new)));
        scroll.setStyle("-fx-max-height: 24em;");
        return scroll;
    }
}
