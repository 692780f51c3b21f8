package org.plpexplorer.ui.view.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.CutHistogram;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.ShownTree;

/** The inspector's part on a node that asks about a number: what is wanted of it, and its limits to drag or type. */
final class NumberPanel extends VBox {
    private final EditController edit;
    private final ComboBox<NumberRule> rule;
    private final TextField field = Ui.named(new TextField(), "Limits");
    private final Label caption = Ui.text("", "muted", "fine");
    private final CutHistogram histogram;
    private final Latest measuring = new Latest();
    private @Nullable Shown shown;
    private boolean showing;

    private record Shown(Marks.Selection at, Domain domain, LocalPreference preference) {
        Quantity quantity() {
            return domain.get(preference.attribute()).numbers();
        }

        /** What the field holds: the limits, or the width of the steps. */
        String typed() {
            if (preference.question() instanceof Groups groups) {
                return groups.limits().stream().map(quantity()::show).collect(joining("; "));
            }
            double step = ((Scale) preference.question()).step();
            return step == 0 ? "" : width().show(step);
        }

        /** A width is written as its numbers are, except that between dates it is a number of days. */
        Quantity width() {
            return quantity().spelling().notation().isDate() ? Quantity.UNKNOWN : quantity();
        }
    }

    NumberPanel(EditController edit) {
        super(Ui.TIGHT);
        this.edit = edit;
        rule = Inputs.choice(
                "What is better",
                List.of(NumberRule.values()),
                one -> one.title(shown == null ? Quantity.UNKNOWN : shown.quantity()));

        rule.valueProperty().subscribe((before, now) -> {
            if (!showing && now != null) {
                choose(now);
            }
        });
        histogram = new CutHistogram(limits -> drag(limits, false), limits -> drag(limits, true));
        histogram.setStyle("-fx-pref-height: 5.6em;");
        field.setId("limits");
        Inputs.takeWhenDone(field, this::take);
        getChildren().addAll(Ui.row(Ui.rigid(rule), Ui.growing(Ui.wide(field))), histogram, caption);
        managedProperty().bind(visibleProperty());
        Stream.of(rule, histogram).forEach(part -> part.managedProperty().bind(part.visibleProperty()));
        clear();
    }

    void clear() {
        shown = null;
        measuring.cancel();
        setVisible(false);
    }

    void show(ShownTree tree, Marks.Selection at, LocalPreference preference) {
        Shown before = shown;
        Shown now = new Shown(
                Marks.Selection.of(at.address(), at.row()), tree.tree().domain(), preference);
        shown = now;
        setVisible(true);
        showing = true;
        if (before == null || before.quantity().isTime() != now.quantity().isTime()) {
            // The titles differ for dates, and the list redraws them only if its items are set again.
            rule.getItems().setAll(List.copyOf(rule.getItems()));
        }
        NumberRule.of(preference).ifPresent(rule::setValue);
        showing = false;
        if (!now.equals(before)) {
            field.setText(now.typed());
        }
        boolean cut = preference.question() instanceof Groups groups && groups.bands() > 0;
        field.setPromptText(cut ? "" : "in steps of…");
        field.setAccessibleText(cut ? "Limits" : "Width of a step");
        caption.setText(
                !cut
                        ? "With a step, numbers tie from one of its multiples up to the next."
                        : tree.dataset().outcomes().size() > 0
                                ? "Drag a limit, or type it. Double-click to add or remove one."
                                : "Type the limits, with semicolons between them.");
        histogram.setVisible(cut && tree.dataset().outcomes().size() > 0);
        // A node with many ranges follows none of the rules, and needs the room for its limits.
        rule.setVisible(NumberRule.of(preference).isPresent());
        if (preference.question() instanceof Groups groups && cut) {
            measuring.run(
                    progress -> tree.evidence().spread(at.address(), preference.attribute()),
                    spread -> histogram.show(
                            spread.numbers(), groups.limits(), now.quantity().spelling()));
        }
    }

    /** Puts the keyboard where a limit is typed. */
    void takeKeyboard() {
        field.requestFocus();
        field.selectAll();
    }

    /** A limit stays where it is when only its side changes. */
    private void choose(NumberRule chosen) {
        Shown now = requireNonNull(shown);
        int attribute = now.preference().attribute();
        boolean keeps = (chosen == NumberRule.AT_MOST || chosen == NumberRule.AT_LEAST)
                && now.preference().question() instanceof Groups groups
                && groups.bands() == 2;
        LocalPreference after = keeps
                ? chosen.at(
                        attribute,
                        ((Groups) now.preference().question()).limits().get(0))
                : edit.onNumber(attribute, chosen, now.at().address());
        edit.regroup("Change", now.at(), edits -> Regrouping.replacing(edits.preference(), after));
    }

    private void drag(List<Double> limits, boolean dropped) {
        Optional.ofNullable(shown).ifPresent(now -> edit.dragLimits(now.at(), limits, dropped));
    }

    private void take() {
        Shown now = shown;
        String text = field.getText();
        if (now == null || text.equals(now.typed())) {
            return;
        }
        field.setText(now.typed());
        edit.regroup("Change", now.at(), edits -> {
            if (edits.preference().question() instanceof Scale scale) {
                return Regrouping.renaming(new Scale(
                        scale.attribute(), scale.lowerFirst(), text.isBlank() ? 0 : number(now.width(), text)));
            }
            return edits.withLimits(Arrays.stream(text.split(";|,\\s| to | and ", -1))
                    .filter(part -> !part.isBlank())
                    .map(part -> number(now.quantity(), part))
                    .toList());
        });
    }

    private static double number(Quantity quantity, String text) {
        double number = quantity.parse(text);
        if (Double.isNaN(number)) {
            throw new BadInputException("\"%s\" is no number like %s. Put a semicolon between limits."
                    .formatted(text.strip(), quantity.show(quantity.lowest())));
        }
        return number;
    }
}
