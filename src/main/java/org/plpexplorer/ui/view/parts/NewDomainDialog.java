package org.plpexplorer.ui.view.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** Starts a tree from nothing: the user names the attributes and their values. */
public final class NewDomainDialog {
    static final String VALUES = "Values with commas, or the word number";

    private final GridPane grid = new GridPane(Ui.GAP, Ui.GAP);
    private final List<TextField> names = new ArrayList<>();
    private final List<TextField> values = new ArrayList<>();

    private NewDomainDialog() {}

    public static void show(Context context, Controllers controllers) {
        NewDomainDialog dialog = new NewDomainDialog();
        dialog.grid.addRow(0, Ui.label("Attribute", "muted", "fine"), Ui.label(VALUES, "muted", "fine"));
        dialog.addRow("Price", "number");
        dialog.addRow("Make", "Honda, Ford");
        dialog.addRow("", "");
        ScrollPane rows = Ui.scroll(dialog.grid);
        rows.setStyle("-fx-pref-height: 15em;");
        Dialogs.form(
                context.window(),
                "New tree",
                Ui.column(
                        Ui.text(
                                "What do the things that you choose between differ in? You can change all of this later.",
                                "muted"),
                        rows),
                "Create",
                () -> {
                    Domain domain = dialog.domain();
                    controllers
                            .open()
                            .addWithData(
                                    "New tree",
                                    new ModelItem(0, 0, "My tree", new Tree(domain, Node.LEAF), null),
                                    Dataset.empty("My attributes", domain));
                });
    }

    /** An attribute from what is typed under {@link #VALUES}. */
    static Attribute attribute(String name, String typed) {
        List<String> list = items(typed);
        if (Words.key(typed).equals("number")) {
            return Attribute.number(name, Quantity.UNKNOWN);
        }
        if (!name.isEmpty() && list.stream().map(Words::key).distinct().count() < Math.max(2, list.size())) {
            throw new BadInputException(
                    name + " needs at least two values, each once and with commas between, or the word number.");
        }
        return new Attribute(name, list);
    }

    private static List<String> items(String text) {
        return Arrays.stream(text.split(",", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** There is always an empty row to go on in. */
    private void addRow(String nameHint, String valuesHint) {
        int number = names.size() + 1;
        TextField name = Ui.ems(Ui.named(new TextField(), "Attribute " + number), 11);
        TextField list = Ui.named(new TextField(), "Values of attribute " + number);
        name.setPromptText(nameHint);
        list.setPromptText(valuesHint);
        GridPane.setHgrow(list, Priority.ALWAYS);
        name.textProperty().subscribe((before, now) -> {
            if (number == names.size()) {
                addRow("", "");
            }
        });
        names.add(name);
        values.add(list);
        grid.addRow(number, name, list);
    }

    private Domain domain() {
        List<Attribute> attributes = new ArrayList<>();
        for (int row = 0; row < names.size(); row++) {
            String name = names.get(row).getText().strip();
            if (!name.isEmpty() || !values.get(row).getText().isBlank()) {
                attributes.add(attribute(name, values.get(row).getText()));
            }
        }
        if (attributes.isEmpty()) {
            throw new BadInputException("Name at least one attribute and its values.");
        }
        return new Domain(attributes);
    }
}
