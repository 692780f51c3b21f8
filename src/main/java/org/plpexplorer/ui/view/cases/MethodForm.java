package org.plpexplorer.ui.view.cases;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** The choice of method, of the number of neighbours, and of the distance between solutions. */
final class MethodForm extends VBox {
    private static final List<Integer> COUNTS = List.of(0, 1, 3, 5, 10, 20, 50, 100);

    MethodForm(Consultation consultation) {
        super(Ui.GAP);
        ComboBox<MethodChoice> method = Ui.withId(methods(), "method");
        ComboBox<Integer> count =
                Inputs.choice("Number of neighbours", COUNTS, k -> k == 0 ? "Default" : Words.number(k));
        consultation
                .methodProperty()
                .bind(Bindings.createObjectBinding(
                        () -> new MethodChoice(method.getValue().kind(), count.getValue()),
                        method.valueProperty(),
                        count.valueProperty()));
        List<Distance> measures = consultation.base().space().measures();
        ComboBox<Distance> distance =
                Ui.withId(Inputs.choice("Distance between solutions", measures, Distance::words), "distance");
        consultation.bases().subscribe(base -> distance.setValue(base.space().measure()));
        distance.valueProperty().subscribe((before, now) -> {
            if (now != consultation.base().space().measure()) {
                consultation.measureBy(now);
            }
        });
        Label meaning = Ui.text("", "muted", "fine");
        meaning.textProperty()
                .bind(distance.valueProperty()
                        .map(now -> measures.size() == 1 ? "The share of attributes that differ." : meaning(now)));
        Label settings = Ui.text("", "muted", "fine");
        settings.textProperty()
                .bind(consultation
                        .result()
                        .map(now -> now.map(rivals -> rivals.advice()
                                        .method()
                                        .describe(rivals.advice().base().features()))
                                .orElse("")));
        getChildren()
                .addAll(
                        Ui.row(
                                Ui.growing(Ui.field("Method", Ui.wide(method))),
                                Ui.field("Neighbours", Ui.styled(count, "tight"))),
                        settings,
                        Ui.field(
                                "Distance between solutions",
                                Ui.guarded(
                                        Ui.wide(distance),
                                        new SimpleStringProperty(
                                                measures.size() == 1 ? "Outcomes have only this distance." : ""))),
                        meaning);
    }

    static ComboBox<MethodChoice> methods() {
        ComboBox<MethodChoice> box = Inputs.choice(
                "Method",
                List.of(MethodChoice.TUNED, MethodChoice.SLIDES),
                choice -> choice.equals(MethodChoice.TUNED) ? "Tuned" : "The slides'");
        Ui.tip(
                box,
                "Tuned chooses its own neighbours and weights. The other is the method on Hüllermeier and Schlegel's slides (ICCBR 2011).");
        return Ui.styled(box, "tight");
    }

    private static String meaning(Distance distance) {
        return switch (distance) {
            case HAMMING -> "The share of all items that are in only one of two sets.";
            case F -> "The items in only one set, as a share of both sets' sizes.";
            case JACCARD -> "The items in only one set, as a share of those in either.";
            case KENDALL -> "The share of pairs of items that are in opposite order.";
            case FOOTRULE -> "How far the items' places lie apart.";
        };
    }
}
