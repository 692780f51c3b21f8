package org.plpexplorer.drawing.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.drawing.Inks;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.task.Progress;

class FigurePictureTest {

    @Test
    void linesAtOneHeightAreAllSeen() {
        Figure figure = new Figure(
                "",
                "",
                Figure.Axis.linear("x"),
                Figure.Axis.linear("y"),
                List.of(new Figure.Series("curve", List.of(Figure.Point.at(0, 0), Figure.Point.at(1, 100)))),
                IntStream.rangeClosed(1, 3)
                        .mapToObj(look -> new Figure.Level("line", 50, look))
                        .toList());

        BufferedImage image = PictureFormat.image(
                FigurePicture.plate(figure).print(Plate.Format.COLUMN, Palette.LIGHT), 2, Progress.NONE);

        assertThat(IntStream.range(0, image.getHeight()))
                .anyMatch(y -> IntStream.rangeClosed(1, 3)
                        .allMatch(look -> IntStream.range(0, image.getWidth())
                                        .filter(x -> image.getRGB(x, y)
                                                == Inks.of(look, Palette.LIGHT).getRGB())
                                        .count()
                                > image.getWidth() / 8));
    }
}
