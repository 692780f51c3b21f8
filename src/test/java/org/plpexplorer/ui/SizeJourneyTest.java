package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Source;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.learn.Synthetic;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.chart.ChartView;

/** Trading a learned tree's size against its accuracy. */
class SizeJourneyTest extends AppTest {
    private Optional<Figure> figure() {
        return lookup("#size-curve").tryQueryAs(ChartView.class).flatMap(ChartView::figure);
    }

    private List<Figure.Point> curve() {
        return figure().map(shown -> shown.series().get(0).points()).orElse(List.of());
    }

    @Test
    void theSliderLearnsASmallerTreeInPlaceAndUndoBringsTheOldOneBack() {
        Domain domain = Synthetic.uniform(3, 3);
        Tree planted = Tree.chain(
                domain,
                IntStream.range(0, 3)
                        .mapToObj(a -> Fixtures.preference(a, Order.natural(3)))
                        .toList());
        add(new Dataset("Offers", Source.NONE, Fixtures.ratedBy(planted)));
        show(Page.LEARN);
        click("Learn: Compact tree");
        await("the tree is learned", () -> workspace.focus().tree().isPresent());
        Tree full = tree();

        click("Size against accuracy");
        await("every size is measured", () -> curve().size() == 3);
        List<Figure.Point> curve = curve();
        assertThat(curve.get(2).mean()).isGreaterThan(curve.get(0).mean() + 5);

        Slider slider = lookup("#tree-size").queryAs(Slider.class);
        interact(slider::requestFocus);
        type(KeyCode.LEFT);
        await("the tree shrinks", () -> tree().size() == 2);
        assertThat(workspace.project().all(ModelItem.class)).hasSize(1);
        assertThat(figure().orElseThrow().levels().get(0).value())
                .isEqualTo(curve.get(1).mean());
        assertThat(curve()).isEqualTo(curve);

        interact(workspace::undo);
        assertThat(tree()).isEqualTo(full);
        assertThat(slider.getValue()).isEqualTo(3);
    }
}
