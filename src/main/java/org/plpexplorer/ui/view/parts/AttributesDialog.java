package org.plpexplorer.ui.view.parts;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.edit.DomainEdit;
import org.plpexplorer.ui.controller.DataController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** Adds, renames and removes the attributes and values of the dataset in focus. Each change is a step that can be undone. */
public final class AttributesDialog {
    private final Context context;
    private final DataController data;
    private final ListView<Attribute> attributes = Lists.of("Attributes", attribute -> Ui.label(attribute.name()));
    private final ListView<String> values = Lists.of("Values", Ui::label);
    private final Label problem = Ui.notice("", "warning");

    private AttributesDialog(Context context, DataController data) {
        this.context = context;
        this.data = data;
    }

    public static void show(Context context, DataController data) {
        new AttributesDialog(context, data).open();
    }

    private void open() {
        values.setPlaceholder(Ui.text("A number has no list of values.", "muted"));
        attributes.getSelectionModel().selectedItemProperty().subscribe(attribute -> {
            int chosen = Math.max(0, value());
            values.getItems()
                    .setAll(
                            attribute == null
                                    ? List.of()
                                    : IntStream.range(0, attribute.size())
                                            .mapToObj(attribute::label)
                                            .toList());
            values.getSelectionModel().select(Math.min(chosen, values.getItems().size() - 1));
        });
        Subscription following = context.workspace()
                .watch(now -> now.focus().dataset().map(Dataset::domain))
                .subscribe(domain -> {
                    int chosen = Math.max(0, attribute());
                    attributes.getItems().setAll(domain.map(Domain::attributes).orElse(List.of()));
                    attributes
                            .getSelectionModel()
                            .clearAndSelect(
                                    Math.min(chosen, attributes.getItems().size() - 1));
                    problem.setText("");
                });
        HBox lists = new HBox(
                Ui.WIDE,
                side(
                        "Attributes",
                        "attribute",
                        attributes,
                        this::addAttribute,
                        this::renameAttribute,
                        this::removeAttribute),
                side("Values", "value", values, this::addValue, this::renameValue, this::removeValue));
        VBox content = Ui.column(
                Ui.text("Trees and examples follow every change, and Undo takes it back.", "muted"),
                Ui.growing(lists),
                problem);
        content.setStyle("-fx-pref-width: 46em; -fx-pref-height: 27em;");
        Dialog<ButtonType> dialog = Dialogs.of(context.window(), "Attributes and values", content, ButtonType.CLOSE);
        dialog.setOnHidden(event -> following.unsubscribe());
        dialog.show();
    }

    private static Node side(
            String heading, String noun, ListView<?> list, Runnable add, Runnable rename, Runnable remove) {
        return Ui.growing(Ui.section(
                heading,
                Ui.growing(list),
                Ui.row(
                        Ui.named(Ui.button("Add…", Feather.PLUS, add), "Add " + noun),
                        Ui.named(Ui.button("Rename…", null, rename), "Rename " + noun),
                        Ui.named(Ui.button("Remove", null, remove), "Remove " + noun))));
    }

    private int attribute() {
        return attributes.getSelectionModel().getSelectedIndex();
    }

    private int value() {
        return values.getSelectionModel().getSelectedIndex();
    }

    private Window owner() {
        return attributes.getScene().getWindow();
    }

    private void addAttribute() {
        TextField name = Ui.named(new TextField(), "Name");
        TextField list = Ui.named(new TextField(), "Values");
        Dialogs.form(
                owner(),
                "Add an attribute",
                Ui.column(Ui.field("Name", name), Ui.field(NewDomainDialog.VALUES, list)),
                "Add",
                () -> data.addAttribute(NewDomainDialog.attribute(name.getText().strip(), list.getText())));
    }

    private void renameAttribute() {
        Dialogs.prompt(
                owner(),
                "Rename the attribute",
                attributes.getItems().get(attribute()).name(),
                "Rename",
                name -> data.change(domain -> DomainEdit.renameAttribute(domain, attribute(), name)));
    }

    private void removeAttribute() {
        try {
            data.change(domain -> DomainEdit.removeAttribute(domain, attribute()));
        } catch (BadInputException refused) {
            problem.setText(refused.getMessage());
        }
    }

    /** Says so if the chosen attribute is a number with no values to change. */
    private boolean isNumber() {
        problem.setText(
                values.getItems().isEmpty()
                        ? "A number has no values to change. Its nodes cut it where they like."
                        : "");
        return values.getItems().isEmpty();
    }

    private void addValue() {
        if (isNumber()) {
            return;
        }
        Dialogs.prompt(
                owner(),
                "Add a value",
                "",
                "Add",
                name -> data.change(domain -> DomainEdit.addValue(domain, attribute(), name)));
    }

    private void renameValue() {
        if (isNumber()) {
            return;
        }
        Dialogs.prompt(
                owner(),
                "Rename the value",
                values.getItems().get(value()),
                "Rename",
                name -> data.change(domain -> DomainEdit.renameValue(domain, attribute(), value(), name)));
    }

    private void removeValue() {
        if (isNumber()) {
            return;
        }
        List<String> labels = List.copyOf(values.getItems());
        int going = value();
        if (labels.size() == 1) {
            problem.setText("An attribute needs a value. Remove the attribute instead.");
            return;
        }
        ComboBox<Integer> heir = Inputs.choice(
                "Becomes",
                IntStream.range(0, labels.size())
                        .filter(other -> other != going)
                        .boxed()
                        .toList(),
                labels::get);
        heir.setValue(going == 0 ? 1 : going - 1);
        Dialogs.form(
                owner(),
                "Remove " + labels.get(going),
                Ui.field("Its subtrees go. Merge its outcomes into", Ui.wide(heir)),
                "Remove",
                () -> data.change(domain -> DomainEdit.removeValue(domain, attribute(), going, heir.getValue())));
    }
}
