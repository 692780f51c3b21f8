package org.plpexplorer.ui.view.cases;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.plpexplorer.cases.evaluation.CaseCurve;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** The settings of a curve, with two presets. */
final class CurveForm extends VBox {
    private final TextField preferences = Ui.named(new TextField(), "Numbers of preferences");
    private final TextField betas = Ui.named(new TextField(), "Values of beta");
    private final ComboBox<MethodChoice> method = MethodForm.methods();
    private final ComboBox<CaseCurve.Procedure> procedure =
            Inputs.choice("Procedure", List.of(CaseCurve.Procedure.values()), CaseCurve.Procedure::words);
    private final Spinner<Integer> points = Inputs.spinner("Points", 1, 100, 1);
    private final Spinner<Integer> repeats = Inputs.spinner("Repeats", 1, 100, 1);

    CurveForm() {
        super(Ui.GAP);
        Label explanation = Ui.text("", "muted", "fine");
        explanation.textProperty().bind(procedure.valueProperty().map(CaseCurve.Procedure::explanation));
        getChildren()
                .addAll(
                        Ui.field(
                                "Presets",
                                Ui.flow(
                                        Ui.button("Quick", null, () -> take(CaseCurve.DEFAULT)),
                                        Ui.tip(
                                                Ui.button("As published", null, () -> take(CaseCurve.SLIDES)),
                                                "The experiment on Hüllermeier and Schlegel's slides (ICCBR 2011), with their method"))),
                        Ui.field("Preferences for each case", preferences),
                        Ui.field("Beta (0 is a coin toss)", betas),
                        Ui.field("Method", Ui.wide(method)),
                        Ui.field("Procedure", Ui.wide(procedure)),
                        explanation,
                        Ui.flow(Ui.field("Points", points), Ui.field("Repeats", repeats)));
        take(CaseCurve.DEFAULT);
    }

    private void take(CaseCurve preset) {
        preferences.setText(preset.preferences().stream().map(String::valueOf).collect(Collectors.joining(", ")));
        betas.setText(preset.betas().stream().map(Words::number).collect(Collectors.joining(", ")));
        method.setValue(preset.method());
        procedure.setValue(preset.procedure());
        points.getValueFactory().setValue(preset.points());
        repeats.getValueFactory().setValue(preset.repeats());
    }

    /** The curve as it is set, or a {@link BadInputException} that says what to correct. */
    CaseCurve curve() {
        return new CaseCurve(
                numbers(preferences, Integer::valueOf, "whole numbers, such as 7, 15, 30"),
                numbers(betas, Double::valueOf, "numbers, such as 5, 10, 20"),
                method.getValue(),
                procedure.getValue(),
                points.getValue(),
                repeats.getValue(),
                CaseCurve.DEFAULT.seed());
    }

    private static <T> List<T> numbers(TextField field, Function<String, T> parser, String wanted) {
        try {
            return Pattern.compile("[,;\\s]+")
                    .splitAsStream(field.getText().strip())
                    .map(parser)
                    .toList();
        } catch (NumberFormatException notOne) {
            throw new BadInputException(field.getAccessibleText() + ": give " + wanted + ".", notOne);
        }
    }
}
