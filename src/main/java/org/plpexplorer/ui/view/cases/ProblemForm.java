package org.plpexplorer.ui.view.cases;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.parts.Chooser;

/** The problem that is asked about: a field for each feature's value or weight, and ways to start from a stored problem or from nothing. */
final class ProblemForm extends VBox {
    private static final int MOST_FIELDS = 12;

    /** Of more features than fit, fewer are shown, so that the choice of method stays in sight. */
    private static final int FOUND_FIELDS = 5;

    private final Consultation consultation;
    private final List<Feature> features;
    private final TextField name = Ui.withId(new TextField(), "problem-name");
    private final TextField search = Inputs.search("Find a feature");
    private final GridPane fields = Ui.divided(new GridPane(Ui.GAP, 6), 43, 57);
    private final Label more = Ui.text("", "muted", "fine");
    private final Map<Integer, String> faults = new TreeMap<>();
    private final ObjectProperty<Boolean> onWeights;

    /** Whether the present fields are still the ones that are shown. */
    private BooleanProperty current = new SimpleBooleanProperty();

    private boolean filling;

    /** Whether the name is that of a picked case, which no longer fits once a value is changed. */
    private boolean borrowed;

    ProblemForm(Context context, Consultation consultation, ObjectProperty<Boolean> onWeights) {
        super(Ui.GAP);
        this.onWeights = onWeights;
        this.consultation = consultation;
        this.features = consultation.base().features();

        name.setPromptText(Consultation.NEW_PROBLEM);
        Label fault = Ui.notice("", "danger");
        fault.textProperty().bind(consultation.faultProperty());
        Label status = Ui.withId(Ui.text("", "muted", "fine"), "problem-status");
        consultation
                .result()
                .subscribe(now ->
                        status.setText(now.map(rivals -> status(rivals.advice().recommendation()))
                                .orElse("")));
        Button pick = Ui.button("Pick…", Feather.LIST, () -> pick(context));
        Ui.tip(pick, "Pick a stored problem");
        getChildren()
                .addAll(
                        Inputs.segments(onWeights, List.of(false, true), yes -> yes ? "Weights" : "Problem"),
                        Ui.shownWhen(
                                Ui.flow(pick, Ui.button("New", Feather.PLUS, () -> take(consultation.blank()))),
                                onWeights.isEqualTo(false)),
                        Ui.shownWhen(
                                Ui.text(
                                        "How much each feature counts when similar problems are looked for. Auto gives at most 1. While all are on Auto, the method also weighs features in combination; once you set one, these weights alone count.",
                                        "muted",
                                        "fine"),
                                onWeights));
        if (features.size() > MOST_FIELDS) {
            getChildren().add(search);
        }
        getChildren()
                .addAll(
                        fields,
                        Ui.shownWhen(more, more.textProperty().isNotEmpty()),
                        fault,
                        Ui.shownWhen(status, onWeights.isEqualTo(false)));
        name.textProperty().subscribe((before, now) -> {
            if (!filling) {
                borrowed = false;
                ask(consultation.problem().getValue().values());
            }
        });
        search.textProperty().subscribe((before, now) -> showFields());
        onWeights.subscribe((before, now) -> showFields());
        take(consultation.problem().getValue());
    }

    private static String status(Recommendation now) {
        return now.own()
                .map(own -> "Stored with " + held(own) + ". Change a value to ask about a new problem.")
                .orElse("Nothing is stored for it yet. Your answers will be kept as \""
                        + now.problem().name() + "\".");
    }

    private static String held(Case own) {
        return Words.list(Stream.concat(
                        own.known().map(known -> "a known solution").stream(),
                        Stream.of(own.preferences().size())
                                .filter(count -> count > 0)
                                .map(count -> Words.count(count, "preference")))
                .toList());
    }

    private void pick(Context context) {
        List<Case> cases = consultation.base().cases();
        Chooser.show(
                context.window(),
                "Pick a stored problem",
                cases.size(),
                index -> cases.get(index).problem().name(),
                index -> cases.get(index).problem().brief(features),
                index -> take(cases.get(index).problem()));
    }

    private void take(Problem problem) {
        borrowed = true;
        showName(problem.name());
        consultation.ask(problem);
        showFields();
    }

    private void showName(String text) {
        filling = true;
        name.setText(text);
        filling = false;
    }

    private void showFields() {
        faults.clear();
        consultation.faultProperty().set("");
        String wanted = Words.key(search.getText());
        List<Integer> matching = IntStream.range(0, features.size())
                .filter(f -> Words.key(features.get(f).name()).contains(wanted))
                .boxed()
                .toList();
        fields.getChildren().clear();
        current.set(false);
        current = new SimpleBooleanProperty(true);
        if (!onWeights.get()) {
            addRow("Name", name);
        }
        int most = features.size() > MOST_FIELDS ? FOUND_FIELDS : MOST_FIELDS;
        matching.stream()
                .limit(most)
                .forEach(f -> addRow(
                        features.get(f).name(),
                        onWeights.get()
                                ? Ui.withId(WeightField.of(consultation, f, current), "weight-" + f)
                                : Ui.withId(editor(f), "feature-" + f)));
        more.setText(
                matching.isEmpty()
                        ? "No feature has that name."
                        : matching.size() > most
                                ? "And " + Words.number(matching.size() - most)
                                        + " more, which count too. Find them by name."
                                : "");
    }

    private void addRow(String text, Control editor) {
        Label label = Ui.label(text, "muted");
        label.setLabelFor(editor);
        Ui.tip(label, text);
        fields.addRow(fields.getChildren().size() / 2, label, Ui.named(Ui.wide(editor), text));
    }

    private Control editor(int index) {
        Feature feature = features.get(index);
        double value = consultation.problem().getValue().get(index);
        if (feature.isNumeric()) {
            TextField field = new TextField(feature.describe(value));
            field.setPromptText("unknown");
            field.textProperty().subscribe((before, text) -> {
                try {
                    set(index, feature.parse(text));
                    faults.remove(index);
                } catch (BadInputException refused) {
                    faults.put(index, String.valueOf(refused.getMessage()));
                }
                field.pseudoClassStateChanged(Styles.STATE_DANGER, faults.containsKey(index));
                consultation.faultProperty().set(String.join(" ", faults.values()));
            });
            return field;
        }
        ComboBox<Integer> box = Inputs.choice(
                feature.name(),
                IntStream.range(-1, feature.values().size()).boxed().toList(),
                choice -> choice < 0 ? "(unknown)" : feature.values().get(choice));
        box.setValue(Double.isNaN(value) ? -1 : (int) value);
        box.valueProperty().subscribe((before, choice) -> set(index, choice < 0 ? Problem.UNKNOWN : choice));
        return Ui.styled(box, "tight");
    }

    private void set(int feature, double value) {
        double[] values = consultation.problem().getValue().values();
        values[feature] = value;
        if (borrowed) {
            showName("");
        }
        ask(values);
    }

    private void ask(double[] values) {
        String typed = name.getText().strip();
        consultation.ask(consultation.base().problem(typed.isEmpty() ? Consultation.NEW_PROBLEM : typed, values));
    }
}
