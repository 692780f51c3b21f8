package org.plpexplorer.ui.view;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.SVGPath;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Ui;

/** A small wordless picture in the theme's colours. It is a few paths, so that it is sharp at any size and costs no time. */
final class Thumbnail {
    private static final double WIDTH = 112;
    private static final double HEIGHT = 80;

    /** In the order in which they are painted. Each is a class of the style sheet. */
    enum Ink {
        LINE,
        GREY,
        SOFT,
        STRONG,
        TICK
    }

    private final Map<Ink, StringBuilder> paths = new EnumMap<>(Ink.class);

    Thumbnail box(Ink ink, double x, double y, double width, double height) {
        double radius = Math.min(3, Math.min(width, height) / 2);
        return rounded(ink, x, y, width, height, radius);
    }

    Thumbnail dot(Ink ink, double x, double y, double radius) {
        return rounded(ink, x - radius, y - radius, 2 * radius, 2 * radius, radius);
    }

    private Thumbnail rounded(Ink ink, double x, double y, double width, double height, double radius) {
        String arc = " a" + radius + " " + radius + " 0 0 1 ";
        double across = width - 2 * radius;
        double down = height - 2 * radius;
        return add(
                ink,
                "M" + (x + radius) + " " + y + " h" + across + arc + radius + " " + radius + " v" + down + arc + -radius
                        + " " + radius + " h" + -across + arc + -radius + " " + -radius + " v" + -down + arc + radius
                        + " " + -radius + "z");
    }

    /** A line through some points, each an x and a y. */
    Thumbnail line(Ink ink, double... points) {
        return add(ink, Arrays.stream(points).mapToObj(String::valueOf).collect(joining(" ", "M", "")));
    }

    private Thumbnail add(Ink ink, String path) {
        paths.computeIfAbsent(ink, any -> new StringBuilder()).append(path);
        return this;
    }

    Node node() {
        Pane pane = Ui.styled(new Pane(), "thumbnail");
        paths.forEach((ink, content) -> {
            SVGPath path = Ui.styled(new SVGPath(), Words.key(ink.name()));
            path.setContent(content.toString());
            pane.getChildren().add(path);
        });
        pane.setMinSize(WIDTH, HEIGHT);
        pane.setMaxSize(WIDTH, HEIGHT);
        return pane;
    }
}
