package org.plpexplorer.ui.view.people;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.people.CrowdTableaux;
import org.plpexplorer.drawing.people.Tableau;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.explain.people.MarketShare;
import org.plpexplorer.model.Domain;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Products;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.PeopleController;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.compare.ValueField;

/** A few products to compose, under their shares, which follow each change. */
final class SharesView extends TableauView {
    /** The width at which the picture's height is measured. Any would do, since bars do not wrap. */
    private static final double USUAL_WIDTH = 800;

    private static final int ROOMY = 5;

    private final DoubleProperty height = new SimpleDoubleProperty();
    private final Workspace workspace;
    private final PeopleController people;
    private final Latest counting = new Latest();
    private final GridPane headings = new GridPane(12, 0);
    private final GridPane grid = new GridPane(12, Ui.TIGHT);
    private final Label beyond = Ui.notice("", "warning", "fine");
    private final Button add =
            Ui.button("Add a product", Feather.PLUS, () -> keep("Add a product", now().plusOne(), null));
    private final List<Consumer<Market>> fields = new ArrayList<>();
    private @Nullable Survey survey;
    private @Nullable Products kept;
    private @Nullable Market market;
    private @Nullable Tableau printed;

    /** The market as it was before values were changed, from which the changes of share are counted. */
    private @Nullable Market start;

    /** The slider that made the last change, so that one drag is one step to undo. Pressing a slider clears it. */
    private @Nullable Slider dragged;

    private boolean showing;

    private record Counted(List<MarketShare> now, List<MarketShare> before) {}

    SharesView(Context context, Controllers controllers) {
        super(context, controllers.export(), "Shares");
        this.workspace = context.workspace();
        this.people = controllers.people();
        headings.setPadding(new Insets(0, 14, 0, 14));
        headings.setMinWidth(0);
        headings.maxWidthProperty().bind(grid.widthProperty());
        grid.setPadding(new Insets(2, 14, 14, 14));
        VBox.setMargin(beyond, new Insets(4, 14, 8, 14));
        setCenter(new VBox(2, headings, Ui.growing(Ui.scroll(grid)), Ui.rigid(beyond)));
        setTop(picture);
        picture.prefHeightProperty()
                .bind(context.theme().textScaleProperty().multiply(height).add(1));
        workspace.subscribe(this::follow);
    }

    @Override
    List<Node> tools() {
        return List.of(add);
    }

    @Override
    void show(Survey next) {
        survey = next;
        kept = null;
        market = null;
        follow();
    }

    @Override
    Tableau inPrint(Tableau tableau) {
        return requireNonNull(printed);
    }

    /** Shows the products as the project has them, so a change here and an Undo take the same way. */
    private void follow() {
        Survey of = survey;
        if (of == null) {
            return;
        }
        workspace
                .project()
                .find(DatasetItem.class, of.item().datasetId())
                .map(DatasetItem::products)
                .filter(products -> !products.equals(kept))
                .ifPresent(products -> {
                    kept = products;
                    Market next = Market.of(products.in(of.dataset().domain()), of.dataset());
                    if (market == null
                            || market.products().size() != next.products().size()) {
                        layOut(next);
                    }
                    change(next);
                });
    }

    private void keep(String step, Market next, @Nullable Slider by) {
        people.compose(step, requireNonNull(survey).item().datasetId(), next, by != null && by == dragged);
        dragged = by;
    }

    private void keep(int place, NamedOutcome product, @Nullable Slider by) {
        if (!product.cells().equals(now().products().get(place).cells())) {
            keep("Change product " + (place + 1), now().with(place, product), by);
        }
    }

    private Market now() {
        return requireNonNull(market);
    }

    private void layOut(Market next) {
        int count = next.products().size();
        // After a product is added, the changes show whom it takes its share from.
        start = market != null && market.products().size() < count ? market : next;
        fields.clear();
        add.setDisable(count == Market.MOST);

        headings.getChildren().clear();
        grid.getChildren().clear();
        grid.getColumnConstraints().setAll(new ColumnConstraints());
        for (int attribute = 0; attribute < next.domain().size(); attribute++) {
            Label name = Ui.rigid(Ui.label(next.domain().get(attribute).name(), "muted"));
            name.setStyle("-fx-max-width: 12em; -fx-padding: 4 0 0 0;");
            GridPane.setValignment(name, VPos.TOP);
            grid.add(name, 0, attribute);
        }
        // The headings stand outside what scrolls, so their columns follow those below.
        ColumnConstraints names = new ColumnConstraints(Region.USE_PREF_SIZE, 0, Region.USE_PREF_SIZE);
        names.prefWidthProperty().bind(((Label) grid.getChildren().get(0)).widthProperty());
        headings.getColumnConstraints().setAll(names);
        for (int place = 0; place < count; place++) {
            for (GridPane pane : List.of(headings, grid)) {
                pane.getColumnConstraints().add(new ColumnConstraints(0, 1, 260, Priority.ALWAYS, HPos.LEFT, true));
            }
            headings.add(heading(place, count), place + 1, 0);
            for (int attribute = 0; attribute < next.domain().size(); attribute++) {
                grid.add(field(next.domain(), place, attribute), place + 1, attribute);
            }
        }
    }

    private Node heading(int place, int count) {
        Label name = Ui.growing(Ui.wide(Ui.label("", "heading")));
        // A narrow column has no room for a name, which the bars above give with the same number.
        fields.add(next -> name.setText(count > ROOMY ? "No. " + (place + 1) : next.nameOf(place)));
        Button remove = Ui.iconButton(
                "Remove product " + (place + 1),
                Feather.X,
                () -> keep("Remove product " + (place + 1), now().without(place), null));
        remove.setDisable(count <= 2);
        return Ui.row(name, remove);
    }

    private Node field(Domain domain, int place, int attribute) {
        String name = domain.get(attribute).name() + " of product " + (place + 1);
        ValueField typed =
                new ValueField(name, domain, attribute, product -> keep(place, product, null), workspace::refuse);
        fields.add(next -> typed.show(next.products().get(place)));
        NumberSpan span = requireNonNull(survey).spans().get(attribute);
        if (span.step() == 0) {
            return typed;
        }
        Slider slider = Ui.wide(Ui.named(new Slider(span.least(), span.most(), span.least()), "Slider for " + name));
        slider.setBlockIncrement(Math.max(span.step(), span.rounded((span.most() - span.least()) / 20)));
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> dragged = null);
        slider.valueProperty().subscribe((before, number) -> {
            if (!showing) {
                NamedOutcome product = now().products().get(place);
                keep(
                        place,
                        product.changedTo(
                                domain, product.outcome().withNumber(attribute, span.rounded(number.doubleValue()))),
                        slider);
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
        market = next;
        showing = true;
        fields.forEach(field -> field.accept(next));
        showing = false;
        beyond.setText(next.guesses(of.crowd()));
        counting.run(
                progress -> new Counted(next.shares(of.crowd(), progress), before.shares(of.crowd(), progress)),
                shares -> {
                    Tableau tableau = CrowdTableaux.shares(next, shares.now(), shares.before());
                    printed = CrowdTableaux.sharesInPrint(next, of.crowd(), shares.now());
                    height.set(tableau.diagram(USUAL_WIDTH, Palette.LIGHT).height());
                    draw(tableau, tile -> {});
                });
    }
}
