package org.plpexplorer.ui.view.experiments;

import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.plpexplorer.drawing.RanksDiagram;
import org.plpexplorer.figure.RankFigure;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.view.chart.DiagramView;

/** A critical-difference diagram under its title and caption. */
final class RanksPane extends VBox {
    private final Label title = Ui.text("", "heading", "lead");
    private final Label caption = Ui.text("", "muted", "fine");
    private final DiagramView diagram;
    private Optional<RankFigure> shown = Optional.empty();

    RanksPane(Theme theme) {
        diagram = Ui.withId(new DiagramView(theme, "Average ranks"), "ranks");
        getChildren().addAll(title, caption, Ui.growing(diagram));
        setStyle("-fx-padding: 10 14; -fx-spacing: 6;");
        setMinSize(0, 0);
    }

    void show(Optional<RankFigure> figure) {
        title.setText(figure.map(RankFigure::title).orElse("No ranks yet"));
        caption.setText(
                figure.map(RankFigure::caption).orElse("They need two learners that are measured on two datasets."));
        diagram.setVisible(figure.isPresent());
        if (!figure.equals(shown)) {
            shown = figure;
            figure.ifPresent(
                    ranks -> diagram.show((width, palette) -> new RanksDiagram(ranks, width, palette), spot -> {}));
        }
    }
}
