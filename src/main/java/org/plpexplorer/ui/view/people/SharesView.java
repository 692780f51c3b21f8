package org.plpexplorer.ui.view.people;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.people.CrowdTableaux;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.compare.ValueField;

/** A few products to compose, under their shares, which follow each change. */
final class SharesView extends TableauView {
    /** Bars are as high at any width. */
    private static final double USUAL_WIDTH = 800;

    private final DoubleProperty height = new SimpleDoubleProperty();
    private final ObjectProperty<Optional<Market>> market;
    private final Consumer<String> refused;
    private final Latest counting = new Latest();
    private final GridPane grid = new GridPane(12, Ui.TIGHT);
    private final Label beyond = Ui.notice("", "warning", "fine");
    private final Button add = Ui.button("Add a product", Feather.PLUS, () -> recompose(now().plusOne()));
    private final List<Consumer<Market>> fields = new ArrayList<>();
    private @Nullable Survey survey;

    /** The market as it was before values were changed, from which the changes of share are counted. */
    private @Nullable Market start;

    private boolean showing;

    SharesView(Context context, ExportController exports) {
        super(context, exports, "Shares");
        this.market = context.workspace().marketProperty();
        this.refused = context.workspace()::refuse;
        grid.setPadding(new Insets(0, 14, 14, 14));
        VBox.setMargin(beyond, new Insets(0, 14, 0, 14));
        setCenter(Ui.scroll(Ui.column(grid, beyond)));
        setTop(picture);
        picture.prefHeightProperty()
                .bind(context.theme().textScaleProperty().multiply(height).add(1));
    }

    @Override
    List<Node> tools() {
        return List.of(add);
    }

    @Override
    void show(Survey next) {
        survey = next;
        recompose(Market.of(market.get(), next.dataset()));
    }

    private Market now() {
        return market.get().orElseThrow();
    }

    private void recompose(Market next) {
        int count = next.products().size();
        start = next;
        fields.clear();
        add.setDisable(count == Market.MOST);

        grid.getChildren().clear();
        grid.getColumnConstraints().setAll(new ColumnConstraints());
        for (int attribute = 0; attribute < next.domain().size(); attribute++) {
            Label name = Ui.rigid(Ui.label(next.domain().get(attribute).name(), "muted"));
            name.setStyle("-fx-max-width: 12em; -fx-padding: 4 0 0 0;");
            GridPane.setValignment(name, VPos.TOP);
            grid.add(name, 0, attribute + 1);
        }
        for (int place = 0; place < count; place++) {
            grid.getColumnConstraints().add(new ColumnConstraints(0, 1, 260, Priority.ALWAYS, HPos.LEFT, true));
            grid.add(heading(place, count), place + 1, 0);
            for (int attribute = 0; attribute < next.domain().size(); attribute++) {
                grid.add(field(next.domain(), place, attribute), place + 1, attribute + 1);
            }
        }
        change(next);
    }

    private Node heading(int place, int count) {
        Label name = Ui.growing(Ui.wide(Ui.label("", "heading")));
        fields.add(next -> name.setText(next.nameOf(place)));
        Button remove =
                Ui.iconButton("Remove product " + (place + 1), Feather.X, () -> recompose(now().without(place)));
        remove.setDisable(count <= 2);
        return Ui.row(name, remove);
    }

    private Node field(Domain domain, int place, int attribute) {
        String name = domain.get(attribute).name() + " of product " + (place + 1);
        ValueField typed =
                new ValueField(name, domain, attribute, product -> change(now().with(place, product)), refused);
        fields.add(next -> typed.show(next.products().get(place)));
        NumberSpan span = requireNonNull(survey).spans().get(attribute);
        if (span.step() == 0) {
            return typed;
        }
        Slider slider = Ui.wide(Ui.named(new Slider(span.least(), span.most(), span.least()), "Slider for " + name));
        slider.setBlockIncrement(Math.max(span.step(), span.rounded((span.most() - span.least()) / 20)));
        slider.valueProperty().subscribe((before, number) -> {
            if (!showing) {
                NamedOutcome product = now().products().get(place);
                change(now().with(
                                place,
                                product.changedTo(
                                        domain,
                                        product.outcome().withNumber(attribute, span.rounded(number.doubleValue())))));
            }
        });
        fields.add(next -> {
            double number = next.products().get(place).outcome().number(attribute);
            if (!slider.isValueChanging() && !Double.isNaN(number)) {
                slider.setValue(number);
            }
        });
        return new VBox(2, typed, slider);
    }

    private void change(Market next) {
        Survey of = requireNonNull(survey);
        Market before = requireNonNull(start);
        market.set(Optional.of(next));
        showing = true;
        fields.forEach(field -> field.accept(next));
        showing = false;
        beyond.setText(IntStream.range(0, next.domain().size())
                .filter(attribute -> next.products().stream()
                        .anyMatch(product -> of.spans()
                                .get(attribute)
                                .excludes(product.outcome().number(attribute))))
                .mapToObj(attribute -> {
                    Attribute number = next.domain().get(attribute);
                    NumberSpan span = of.spans().get(attribute);
                    return "People saw %s only from %s to %s, so beyond that the shares are a guess."
                            .formatted(
                                    number.name(),
                                    number.numbers().show(span.least()),
                                    number.numbers().show(span.most()));
                })
                .collect(joining(" ")));
        counting.run(
                progress -> CrowdTableaux.shares(
                        next, next.shares(of.crowd(), progress), before.shares(of.crowd(), progress)),
                tableau -> {
                    height.set(tableau.diagram(USUAL_WIDTH, Palette.LIGHT).height());
                    draw(tableau, tile -> {});
                });
    }
}
