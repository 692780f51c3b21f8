package org.plpexplorer.ui.importing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.values.Coding;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Profile;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.CutHistogram;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;

/** What one column is for and, if it is an attribute, how its cells become values. */
final class ColumnPane {
    private static final int MOST_CHIPS = 40;
    /** With more values than this, grouping the rare ones is offered. */
    private static final int MANY_VALUES = 8;

    private final ImportState state;
    private final UserChanges quiet = new UserChanges();
    private final Latest coding = new Latest();
    private final ComboBox<String> column = Ui.ems(Inputs.choice("Column", List.of(), name -> name), 12);
    private final ComboBox<Role> role =
            Ui.withId(Inputs.choice("Use as", List.of(Role.values()), ColumnPane::nameOf), "use-as");
    private final ObjectProperty<Treatment> treatment = new SimpleObjectProperty<>(Treatment.CATEGORIES);
    private final BooleanBinding inRanges = treatment.isEqualTo(Treatment.RANGES);
    private final ObjectProperty<Direction> better = new SimpleObjectProperty<>(Direction.UNKNOWN);
    private final Spinner<Integer> ranges = Inputs.spinner("Number of ranges", 2, Ranges.MOST, Ranges.USUAL);
    private final TextField cuts = Ui.named(new TextField(), "Cut points");
    private final CheckBox group = new CheckBox("Group the rare values, and keep the most common");
    private final Spinner<Integer> kept = Inputs.spinner("Values to keep", 1, Attribute.MAX_VALUES - 1, MANY_VALUES);
    private final CutHistogram histogram = new CutHistogram(this::cutAt);
    private final FlowPane chips = new FlowPane(Ui.TIGHT, Ui.TIGHT);
    private final Label explanation = Ui.text("", "muted");
    private final Label mistyped = Ui.label("", "bad");
    private final BooleanProperty attribute = new SimpleBooleanProperty();
    private final BooleanProperty numeric = new SimpleBooleanProperty();
    private final BooleanProperty ordered = new SimpleBooleanProperty();
    private final BooleanProperty many = new SimpleBooleanProperty();
    private @Nullable Profile profile;

    ColumnPane(ImportState state) {
        this.state = state;
        quiet.on(
                column.valueProperty(),
                name -> state.column.set(column.getItems().indexOf(name)));
        quiet.on(role.valueProperty(), this::assign);
        quiet.on(treatment, this::treat);
        quiet.on(ranges.valueProperty(), this::cutEvenly);
        quiet.on(better, direction -> recode(now -> now.withBetter(direction)));
        quiet.on(group.selectedProperty(), on -> keep());
        quiet.on(kept.valueProperty(), count -> keep());
        kept.disableProperty().bind(group.selectedProperty().not());
        cuts.setOnAction(event -> {
            // Otherwise Enter would also press the dialog's default button.
            event.consume();
            cutAsTyped();
        });
        quiet.on(cuts.focusedProperty(), focused -> {
            if (!focused) {
                cutAsTyped();
            }
        });
        state.onColumn((draft, index) -> quiet.show(() -> show(draft, index)));
    }

    static String nameOf(Role role) {
        return switch (role) {
            case ATTRIBUTE -> "Attribute";
            case LABEL -> "Label";
            case NAME -> "Name";
            case GROUP -> "Group or task";
            case PERSON -> "Person";
            case CHOSEN -> "Chosen";
            case AVAILABLE -> "Available";
            case TRAIT -> "About the person";
            case IGNORED -> "Ignored";
        };
    }

    private static String meaningOf(Role role) {
        return switch (role) {
            case ATTRIBUTE -> "";
            case LABEL -> "This column says how good each outcome is. Put its labels in order on the right.";
            case NAME -> "This column names the outcomes. It is never learned from.";
            case GROUP ->
                "Rows are compared only if they agree in this column, such as the alternatives of one task or the results of one query.";
            case PERSON ->
                "This column says whose answer a row holds. Rows are compared only within one person, and the People page tells people apart.";
            case CHOSEN ->
                "This column says which alternative of each task was chosen. It is preferred to each of the others.";
            case AVAILABLE -> "An alternative with 0 or \"no\" here could not be chosen, and is left out of its task.";
            case TRAIT ->
                "This column describes the person. It is not learned from, but shows what sets a segment apart.";
            case IGNORED -> "This column stays in the table, but is not learned from.";
        };
    }

    Node node() {
        BooleanBinding number = attribute.and(treatment.isEqualTo(Treatment.NUMBER));
        BooleanBinding cut = attribute.and(inRanges);
        Node kind = Inputs.segments(treatment, List.of(Treatment.values()), choice -> choice.word);
        Node pin = Inputs.segments(better, List.of(Direction.values()), direction -> switch (direction) {
            case UNKNOWN -> "Learn it";
            case LOWER -> "Lower";
            case HIGHER -> "Higher";
        });
        HBox naming = Ui.row(column, Ui.iconButton("Rename the column", Feather.EDIT_2, this::rename));
        naming.setSpacing(0);
        naming.getStyleClass().add("naming");
        FlowPane choices = Ui.flow(
                Ui.field("Column", naming),
                Ui.field("Use as", role),
                Ui.shownWhen(Ui.field("Values", kind), attribute.and(numeric)),
                Ui.shownWhen(Ui.field("What is better?", pin), attribute.and(ordered)));
        choices.setHgap(12);
        VBox exact = Ui.ems(Ui.column(Ui.row(ranges, Ui.fixed("ranges, cut at:", "muted")), cuts), 16);
        HBox cutting = Ui.shownWhen(
                Ui.row(Ui.growing(histogram), Ui.ownHeight(new Deferred(cut, () -> exact))), cut.or(number));
        cutting.setSpacing(Ui.WIDE);
        VBox details = Ui.column(
                Ui.shownWhen(explanation, attribute.not().or(number)),
                cutting,
                Ui.shownWhen(mistyped, mistyped.textProperty().isNotEmpty()),
                Ui.ownHeight(new Deferred(
                        attribute.and(many).and(treatment.isEqualTo(Treatment.CATEGORIES)), () -> Ui.row(group, kept))),
                Ui.shownWhen(chips, attribute.and(number.not())));
        VBox body = Ui.column(choices, Ui.ownHeight(new Deferred(() -> details)));
        body.setPadding(new Insets(0, Ui.GAP, 0, 0));
        return Ui.styled(new StackPane(Ui.scroll(body)), "panel", "column-pane");
    }

    private void show(Draft draft, int index) {
        Profile shown = draft.profiles().get(index);
        Coding plan = draft.codings().get(index);
        if (shown != profile) {
            chips.getChildren().clear();
        }
        profile = shown;
        if (!column.getItems().equals(draft.sheet().headings())) {
            column.getItems().setAll(draft.sheet().headings());
        }
        column.setValue(shown.column().name());
        role.setValue(draft.roles().get(index));
        explanation.setText(meaningOf(role.getValue()));
        attribute.set(role.getValue() == Role.ATTRIBUTE);
        numeric.set(shown.column().isNumeric());
        treatment.set(Treatment.of(plan));
        better.set(plan.better());
        group.setSelected(plan.kept() != Coding.PLAIN.kept());
        kept.getValueFactory().setValue(group.isSelected() ? plan.kept() : MANY_VALUES);
        mistyped.setText("");
        cuts.setText(written(plan.cuts()));
        if (inRanges.get()) {
            ranges.getValueFactory().setValue(plan.cuts().size() + 1);
        }
        if (treatment.get() != Treatment.CATEGORIES) {
            histogram.show(
                    shown.numbers(),
                    inRanges.get() ? plan.cuts() : List.of(),
                    shown.column().spelling());
        }
        if (attribute.get()) {
            coding.run(
                    progress -> {
                        Coding.Coded coded = plan.apply(shown);
                        return Map.entry(coded, spanOf(coded));
                    },
                    done -> {
                        explanation.setText(done.getValue());
                        show(done.getKey());
                    },
                    refusal -> chips.getChildren().clear());
        } else {
            coding.cancel();
        }
    }

    private static String spanOf(Coding.Coded coded) {
        if (!coded.attribute().isNumeric()) {
            return "There is at most one number, so there is nothing to learn from it.";
        }
        DoubleSummaryStatistics span = Arrays.stream(coded.rows().copyOfNumbers(0))
                .filter(Double::isFinite)
                .summaryStatistics();
        Quantity quantity = coded.attribute().numbers();
        long blanks = coded.rows().size() - span.getCount();
        return "From %s to %s%s. Learning finds where to cut it, if anywhere."
                .formatted(
                        quantity.show(span.getMin()),
                        quantity.show(span.getMax()),
                        blanks == 0 ? "" : ", with " + Words.count((double) blanks, "blank"));
    }

    private void show(Coding.Coded coded) {
        ordered.set(coded.attribute().isNumeric()
                || requireNonNull(profile).values().ordered() > 1);
        many.set(coded.attribute().size() + coded.grouped() > MANY_VALUES);
        Domain alone = coded.rows().domain();
        Groups values = alone.question(0);
        int[] counts = coded.counts();
        Order order = coded.pinned().orElse(Order.natural(values.size()));
        chips.getChildren()
                .setAll(order.values()
                        .limit(MOST_CHIPS)
                        .mapToObj(value -> Ui.styled(
                                Ui.row(
                                        Ui.label(values.label(alone, value).replace('\n', ' ')),
                                        Ui.label(Words.count(counts[value], "row"), "muted", "fine")),
                                "chip"))
                        .toList());
        if (values.size() > MOST_CHIPS) {
            chips.getChildren().add(Ui.label("and " + Words.number(values.size() - MOST_CHIPS) + " more", "muted"));
        }
    }

    private void rename() {
        int index = state.column.get();
        Dialogs.prompt(column.getScene().getWindow(), "Rename the column", column.getValue(), "Rename", name -> {
            int holder = column.getItems().stream().map(Words::key).toList().indexOf(Words.key(name));
            if (name.isEmpty() || (holder >= 0 && holder != index)) {
                throw new BadInputException("Give the column a name that no other has.");
            }
            state.edit(draft -> draft.withHeading(index, name));
        });
    }

    private void assign(Role chosen) {
        int index = state.column.get();
        if (chosen == Role.LABEL) {
            state.useLabel(index);
        } else {
            state.edit(draft -> draft.withRole(index, chosen));
        }
    }

    private void recode(UnaryOperator<Coding> change) {
        int index = state.column.get();
        state.edit(draft -> draft.withCoding(index, change));
    }

    private void treat(Treatment chosen) {
        int index = state.column.get();
        switch (chosen) {
            case NUMBER -> state.edit(draft -> draft.withNumber(index));
            case RANGES -> cutEvenly(Ranges.USUAL);
            case CATEGORIES -> recode(now -> now.withCuts(List.of()));
        }
    }

    /** Without its last cut a column is a plain number again. */
    private void cutAt(List<Double> points) {
        if (points.isEmpty()) {
            treat(Treatment.NUMBER);
        } else {
            recode(now -> now.withCuts(points));
        }
    }

    private void cutEvenly(int count) {
        Profile shown = requireNonNull(profile);
        recode(now -> now.withCuts(shown.evenCuts(count)));
    }

    private void keep() {
        int count = group.isSelected() ? kept.getValue() : Coding.PLAIN.kept();
        recode(now -> now.withKept(count));
    }

    private String written(List<Double> points) {
        Notation notation = requireNonNull(profile).column().spelling().notation();
        return points.stream().map(notation::plain).collect(joining("; "));
    }

    private void cutAsTyped() {
        List<String> typed = Arrays.stream(cuts.getText().split(";|,\\s"))
                .filter(text -> !text.isBlank())
                .toList();
        try {
            List<Double> points =
                    Coding.parseCuts(typed, requireNonNull(profile).column());
            mistyped.setText("");
            if (inRanges.get() && !points.equals(histogram.cuts())) {
                cutAt(points);
            }
        } catch (BadInputException refusal) {
            mistyped.setText(inRanges.get() ? refusal.getMessage() + " Put a semicolon between cuts." : "");
        }
    }
}
