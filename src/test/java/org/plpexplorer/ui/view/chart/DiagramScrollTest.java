package org.plpexplorer.ui.view.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.drawing.ChainLayout;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Tile;
import org.plpexplorer.drawing.TileDiagram;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.kit.WindowTest;

class DiagramScrollTest extends WindowTest {
    private static final Tile TILE = new Tile(
            "A tree",
            "",
            List.of(),
            new Tile.Shown(
                    ChainLayout.of(Tree.chain(Fixtures.CARS, List.of(Fixtures.preference(1, Order.natural(2)))), null),
                    List.of(),
                    null),
            false);
    private static final Tile LAST = new Tile("A bar", "", List.of(new Tile.Bar("", 1, 0, "", true)));

    private DiagramView view;

    @Override
    public void start(Stage stage) {
        view = new DiagramView(new Theme(), "Tiles");
        stage.setScene(new Scene(view, 800, 200));
        stage.show();
    }

    private boolean showsTheBar() {
        PixelReader pixels = view.snapshot(null, null).getPixelReader();
        return IntStream.range(0, 200)
                .anyMatch(y -> pixels.getArgb(200, y) == Palette.LIGHT.first().getRGB());
    }

    @Test
    void tilesBelowOneWithATreeScrollIntoSight() {
        interact(() -> {
            view.show(
                    (width, palette) ->
                            new TileDiagram("", List.of(TILE, TILE, TILE, TILE, TILE, LAST), width, Palette.LIGHT),
                    spot -> {});
            view.requestFocus();
        });
        assertThat(read(this::showsTheBar)).isFalse();
        push(KeyCode.END);
        await("the last tile", this::showsTheBar);
    }
}
