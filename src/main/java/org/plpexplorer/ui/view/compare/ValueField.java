package org.plpexplorer.ui.view.compare;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** What one outcome has in one attribute: a value to choose, or a number to type. It shows a row's own cell. */
public final class ValueField extends StackPane {
    private final int attribute;
    private final Consumer<String> showCell;
    private @Nullable NamedOutcome shown;
    private boolean showing;

    /** @param refused hears why what was typed is no number */
    public ValueField(
            String name, Domain domain, int attribute, Consumer<NamedOutcome> changed, Consumer<String> refused) {
        this.attribute = attribute;
        Attribute of = domain.get(attribute);
        Consumer<Outcome> take = outcome -> changed.accept(requireNonNull(shown).changedTo(domain, outcome));
        if (of.isNumeric()) {
            TextField field = Ui.styled(Ui.named(new TextField(), name), "fine", "tight");
            Runnable typed = () -> {
                NamedOutcome now = shown;
                if (now != null && !field.getText().equals(now.cells().get(attribute))) {
                    CellReader.typed(now.outcome(), domain, attribute, field.getText())
                            .ifPresentOrElse(take, () -> {
                                refused.accept("%s needs a number such as %s."
                                        .formatted(
                                                of.name(),
                                                of.numbers().show(of.numbers().lowest())));
                                field.setText(now.cells().get(attribute));
                            });
                }
            };
            Inputs.takeWhenDone(field, typed);
            showCell = field::setText;
            getChildren().add(Ui.wide(field));
        } else {
            ComboBox<Integer> choice = Ui.styled(
                    Inputs.choice(
                            name,
                            IntStream.range(0, of.size()).boxed().toList(),
                            value -> shown != null && value == shown.outcome().get(attribute)
                                    ? shown.cells().get(attribute)
                                    : of.label(value)),
                    "fine",
                    "tight");
            choice.valueProperty().subscribe((before, value) -> {
                if (!showing && shown != null && value != null) {
                    take.accept(shown.outcome().with(attribute, value));
                }
            });
            showCell = text -> {
                // Two rows can spell one value differently, and the list redraws its text only when the value changes.
                choice.setValue(null);
                choice.setValue(requireNonNull(shown).outcome().get(attribute));
            };
            getChildren().add(Ui.wide(choice));
        }
    }

    public void show(NamedOutcome outcome) {
        shown = outcome;
        showing = true;
        showCell.accept(outcome.cells().get(attribute));
        showing = false;
    }
}
