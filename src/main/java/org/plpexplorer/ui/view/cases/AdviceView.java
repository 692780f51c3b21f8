package org.plpexplorer.ui.view.cases;

import java.util.List;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** The recommendation: solutions and neighbours side by side, or one at a time where the window is too narrow. */
final class AdviceView extends BorderPane {
    private static final double SIDE_BY_SIDE = 720;

    AdviceView(Context context, Controllers controllers, Consultation consultation) {
        Region solutions = fitted(new SolutionsPane(context, consultation));
        Region neighbours = fitted(new NeighboursPane(controllers, consultation));
        ObjectProperty<Region> single = new SimpleObjectProperty<>(solutions);
        Node switcher = Ui.styled(
                Inputs.segments(
                        single, List.of(solutions, neighbours), pane -> pane == solutions ? "Solutions" : "Neighbours"),
                "bar");
        BooleanBinding narrow = widthProperty()
                .lessThan(context.theme().textScaleProperty().multiply(SIDE_BY_SIDE))
                .and(widthProperty().greaterThan(0));
        neighbours.prefWidthProperty().bind(widthProperty().multiply(0.42));
        neighbours.getStyleClass().add("side-right");
        HBox both = new HBox(Ui.growing(solutions), neighbours);
        solutions.setPrefWidth(0);
        Ui.shownWhen(solutions, narrow.not().or(single.isEqualTo(solutions)));
        Ui.shownWhen(neighbours, narrow.not().or(single.isEqualTo(neighbours)));
        narrow.subscribe(one -> HBox.setHgrow(neighbours, one ? Priority.ALWAYS : Priority.NEVER));
        setTop(Ui.shownWhen(switcher, narrow));
        setCenter(both);
        setMinSize(0, 0);
        both.opacityProperty().bind(consultation.faultProperty().map(fault -> fault.isEmpty() ? 1 : 0.45));
    }

    /** Fills the height, and scrolls only where even the least does not fit. */
    private static Region fitted(Region pane) {
        ScrollPane scroll = Ui.scroll(new StackPane(pane) {
            // The scroll pane asks without a width, which would leave wrapped lines out of the count.
            @Override
            protected double computeMinHeight(double width) {
                return super.computeMinHeight(width < 0 ? getWidth() : width);
            }
        });
        scroll.setFitToHeight(true);
        return Ui.wide(new StackPane(new Deferred(() -> scroll)));
    }
}
