package org.plpexplorer.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.task.Progress;

/**
 * How accurate the compact tree is on held-out examples at each of some sizes, all on the same splits. That tree is one
 * path, so its size is set by the limit on its depth.
 *
 * @param points the smallest first. The last is the tree that has no limit but the dataset's.
 */
public record SizeCurve(List<Point> points) {
    private static final List<Integer> LIMITS = List.of(1, 2, 3, 4, 6, 8, 11);

    /** One tree, with the limit on the depth that gives it, which may be {@link Pins#ANY_DEPTH}. */
    public record Point(int limit, int size, Estimate estimate) {}

    public SizeCurve {
        points = points.stream().sorted(Comparator.comparingInt(Point::size)).toList();
    }

    public static boolean suits(Settings settings) {
        return settings.shape() == Shape.COMPACT && settings.ensemble() == Settings.Ensemble.SINGLE;
    }

    public static Recipe limited(Recipe recipe, int limit) {
        Settings settings = recipe.settings();
        return new Recipe(settings.withPins(settings.pins().withMaxDepth(limit)), recipe.protocol(), recipe.seed());
    }

    /**
     * Learns and tests a tree for each point. A recipe without a test gets cross-validation.
     *
     * @param soFar hears of the curve each time it has another point
     */
    public static SizeCurve of(Dataset dataset, Recipe recipe, Consumer<SizeCurve> soFar, Progress progress) {
        Recipe tested =
                recipe.protocol() == Protocol.NONE ? new Recipe(recipe.settings(), Protocol.CV, recipe.seed()) : recipe;
        double share = 1.0 / (LIMITS.size() + 1);
        Point full = point(dataset, tested, Pins.ANY_DEPTH, progress.part(0, share));
        List<Point> points = new ArrayList<>(List.of(full));
        for (int i = 0; i < LIMITS.size() && LIMITS.get(i) < full.size && !progress.hurried(); i++) {
            soFar.accept(new SizeCurve(points));
            Point point = point(dataset, tested, LIMITS.get(i), progress.part((i + 1) * share, (i + 2) * share));
            if (points.stream().noneMatch(known -> known.size == point.size)) {
                points.add(point);
            }
        }
        return new SizeCurve(points);
    }

    private static Point point(Dataset dataset, Recipe recipe, int limit, Progress progress) {
        Trained trained = Trained.learn(dataset, limited(recipe, limit), progress);
        return new Point(
                limit, (int) trained.model().size(), trained.provenance().estimate());
    }

    /** The size of the tree without a limit. */
    public int largest() {
        return points.get(points.size() - 1).size;
    }

    /** The limit that gives a tree of at most a size. */
    public int limitFor(int size) {
        return points.stream()
                .filter(point -> point.size == size)
                .map(Point::limit)
                .findFirst()
                .orElse(size);
    }

    /** The curve with its margins, and the accuracy of one tree as a line. */
    public Figure figure(Estimate ofTree) {
        List<Figure.Point> curve = points.stream()
                .filter(point -> point.estimate.isMeasured())
                .map(SizeCurve::banded)
                .toList();
        return new Figure(
                "",
                "",
                Figure.Axis.linear("Preferences"),
                Figure.Axis.linear("Accuracy (%)"),
                List.of(new Figure.Series("Held out", curve)),
                ofTree.isMeasured()
                        ? List.of(new Figure.Level("This tree", 100 * ofTree.accuracy(), Figure.Level.OWN))
                        : List.of());
    }

    private static Figure.Point banded(Point point) {
        double mean = 100 * point.estimate.accuracy();
        double margin = Double.isNaN(point.estimate.margin()) ? 0 : 100 * point.estimate.margin();
        return new Figure.Point(point.size, mean, mean - margin, mean + margin).within(0, 100);
    }

    public TextTable table() {
        return new TextTable(
                "Size against accuracy",
                "",
                List.of("Depth limit", "Preferences", "Held-out accuracy"),
                points.stream()
                        .map(point -> List.of(
                                point.limit == Pins.ANY_DEPTH ? "none" : String.valueOf(point.limit),
                                String.valueOf(point.size),
                                point.estimate.isMeasured() ? point.estimate.words() : "not measured"))
                        .toList());
    }
}
