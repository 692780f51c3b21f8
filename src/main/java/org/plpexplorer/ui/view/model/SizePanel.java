package org.plpexplorer.ui.view.model;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.SizeCurve;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.LearnController;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.view.chart.ChartView;

/**
 * The inspector's control over the size of a learned compact tree, under a plot of what each size achieves. The plot
 * takes some fifty trees, so it is only measured while it is open.
 */
final class SizePanel extends VBox {
    private final Context context;
    private final ObservableValue<Focus> focus;
    private final LearnController learn;
    private final ToggleButton open =
            Ui.styled(new ToggleButton("Size against accuracy", new FontIcon(Feather.SLIDERS)), "fine");
    private final Slider slider = Ui.withId(Ui.named(new Slider(1, 2, 1), "Most preferences"), "tree-size");
    private final Label words = Ui.text("", "muted", "fine");
    private final Latest measuring = new Latest();
    private @Nullable ChartView chart;
    private Optional<Basis> basis = Optional.empty();
    private Optional<SizeCurve> curve = Optional.empty();

    /** What a curve depends on, which the tree's present size is not part of. */
    private record Basis(int model, Dataset dataset, Recipe recipe) {}

    SizePanel(Context context, ObservableValue<Focus> focus, LearnController learn) {
        super(Ui.GAP);
        this.context = context;
        this.focus = focus;
        this.learn = learn;
        // Lines the slider up with the plot's axis.
        slider.setStyle("-fx-padding: 0 1.2em 0 3.6em;");
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setBlockIncrement(1);
        slider.setSnapToTicks(true);
        slider.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> choose(wanted()));
        slider.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode().isNavigationKey()) {
                choose(wanted());
            }
        });
        slider.valueProperty().subscribe(this::describe);
        measuring.busyProperty().subscribe(this::describe);
        getChildren().add(open);
        Ui.shownWhen(this, focus.map(now -> LearnController.resizable(now).isPresent()));
        open.selectedProperty().subscribe((before, now) -> follow(focus.getValue()));
        focus.subscribe(this::follow);
    }

    void open() {
        open.setSelected(true);
        open.requestFocus();
    }

    private void follow(Focus now) {
        Optional<Basis> wanted = LearnController.resizable(now)
                .filter(recipe -> open.isSelected())
                .map(recipe ->
                        new Basis(now.model().orElseThrow().id(), now.dataset().orElseThrow(), recipe));
        if (!wanted.equals(basis)) {
            basis = wanted;
            curve = Optional.empty();
            measuring.cancel();
            getChildren().retainAll(open);
            wanted.ifPresent(this::measure);
        }
        draw();
    }

    private void measure(Basis asked) {
        getChildren().add(words);
        measuring.run(
                progress -> SizeCurve.of(
                        asked.dataset, asked.recipe, soFar -> Platform.runLater(() -> show(asked, soFar)), progress),
                whole -> show(asked, whole),
                problem -> words.setText(problem.getMessage()));
    }

    private void show(Basis asked, SizeCurve measured) {
        if (!basis.equals(Optional.of(asked))) {
            return;
        }
        if (chart == null) {
            chart = Ui.withId(new ChartView(context.theme()), "size-curve");
            chart.setStyle("-fx-pref-height: 14em; -fx-min-height: 14em; -fx-pref-width: 10em;");
            chart.onChoice(
                    "Click to take this size", hit -> choose((int) hit.point().x()));
        }
        boolean first = curve.isEmpty();
        curve = Optional.of(measured);
        if (first) {
            getChildren().addAll(1, measured.largest() > 1 ? List.of(chart, slider) : List.of());
        }
        draw();
    }

    private void draw() {
        if (curve.isPresent() && chart != null) {
            ModelItem item = focus.getValue().model().orElseThrow();
            Provenance learned = item.provenance();
            chart.show(curve.get().figure(learned == null ? Estimate.NONE : learned.estimate()));
            if (!slider.isValueChanging()) {
                slider.setMax(curve.get().largest());
                slider.setValue((double) item.model().size());
            }
        }
        describe();
    }

    private int wanted() {
        return (int) Math.round(slider.getValue());
    }

    private void describe() {
        String busy = measuring.busyProperty().get() ? " Measuring…" : "";
        words.setText(curve.map(found -> (found.largest() > 1
                                ? "At most " + Words.count(wanted(), "preference") + "."
                                : "The data supports no more than one preference.")
                        + busy)
                .orElse(busy.strip()));
    }

    private void choose(int size) {
        if (curve.isPresent()
                && size != focus.getValue().model().orElseThrow().model().size()) {
            learn.resize(curve.get().limitFor(size));
        }
    }
}
