package org.plpexplorer.ui.view.cases;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Rivals;

/** How much one feature counts in the distance between problems. It follows the case base, so Undo shows in it. */
final class WeightField {
    private static final double[] USUAL = {0, 0.25, 0.5, 1, 2, 5};

    private WeightField() {}

    /** @param shown while this holds, the field follows the consultation */
    static ComboBox<OptionalDouble> of(Consultation consultation, int feature, ObservableValue<Boolean> shown) {
        Supplier<OptionalDouble> stored =
                () -> consultation.base().features().get(feature).weight();
        List<OptionalDouble> choices = Stream.concat(
                        Stream.of(OptionalDouble.empty()),
                        DoubleStream.concat(Arrays.stream(USUAL), stored.get().stream())
                                .sorted()
                                .distinct()
                                .mapToObj(OptionalDouble::of))
                .toList();
        ComboBox<OptionalDouble> box = Inputs.choice("Weight", choices, WeightField::words);
        consultation.bases().when(shown).subscribe(base -> box.setValue(stored.get()));
        box.valueProperty().subscribe((before, now) -> {
            if (!now.equals(stored.get())) {
                consultation.setWeight(feature, now);
                // If that was refused. A box cannot be changed in the middle of its own change.
                Platform.runLater(() -> box.setValue(stored.get()));
            }
        });
        box.setButtonCell(new ListCell<>() {
            {
                consultation.result().when(shown).subscribe(now -> updateItem(getItem(), isEmpty()));
            }

            @Override
            protected void updateItem(@Nullable OptionalDouble weight, boolean empty) {
                super.updateItem(weight, empty);
                setText(weight == null ? "" : weight.isPresent() ? words(weight) : automatic(consultation, feature));
            }
        });
        return Ui.styled(box, "tight");
    }

    private static String automatic(Consultation consultation, int feature) {
        return consultation
                .result()
                .getValue()
                .map(Rivals::advice)
                .map(advice -> String.format(
                        Locale.US,
                        "Auto: %.2f",
                        advice.method().featureWeights(advice.base().features()).get(feature)))
                .orElse("Auto");
    }

    private static String words(OptionalDouble weight) {
        return weight.isEmpty()
                ? "Auto"
                : weight.getAsDouble() == 0
                        ? "Ignored"
                        : BigDecimal.valueOf(weight.getAsDouble())
                                .stripTrailingZeros()
                                .toPlainString();
    }
}
