package org.plpexplorer.ui.view.chart;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.plpexplorer.drawing.chart.ChartStyle;
import org.plpexplorer.drawing.chart.Charts;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.kit.Ui;

/** A figure in the window's theme. The pointer or the arrow keys show a point's values; a click or Enter chooses it. */
public final class ChartView extends Region {
    private static final double REACH = 24;

    private final Theme theme;
    private final ChartCanvas canvas = new ChartCanvas(null);
    private final Circle ring = new Circle(7);
    private final Label card = Ui.withId(Ui.label("", "panel", "fine"), "chart-values");
    private final Latest building = new Latest();

    /** In a low view, larger text than this would leave no room for the curves. It goes by steps. */
    private final DoubleBinding largestText =
            Bindings.createDoubleBinding(() -> Math.max(1, Math.floor(getHeight() / 75) / 4), heightProperty());

    private Optional<Figure> wanted = Optional.empty();
    private Optional<Figure> shown = Optional.empty();
    private Optional<Hit> pointed = Optional.empty();
    private Consumer<Hit> choice = hit -> {};
    private String hint = "";

    /** A point of the figure, with the place of its series. */
    public record Hit(int series, Figure.Point point) {}

    public ChartView(Theme theme) {
        this.theme = theme;
        // The canvas would zoom and pan, which every new point would undo.
        canvas.setMouseTransparent(true);
        canvas.setTooltipEnabled(false);
        ring.setStyle("-fx-fill: transparent; -fx-stroke: -color-fg-default; -fx-stroke-width: 1.5;");
        card.setStyle("-fx-padding: 6 10; -fx-border-color: -color-border-default;");
        card.setMouseTransparent(true);
        getChildren().addAll(canvas, ring, card);
        setMinSize(0, 0);
        setPrefSize(480, 300);
        setFocusTraversable(true);
        getStyleClass().add("chart-view");
        point(Optional.empty());
        setOnMouseMoved(event -> point(nearest(event)));
        setOnMouseExited(event -> point(Optional.empty()));
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 1) {
                requestFocus();
                nearest(event).ifPresent(choice);
            }
        });
        setOnKeyPressed(this::press);
        focusVisibleProperty().subscribe(byKeys -> point(byKeys ? hits().findFirst() : Optional.empty()));
        theme.darkProperty().subscribe(this::build);
        theme.textScaleProperty().subscribe(this::build);
        largestText.subscribe((before, now) -> build());
        building.run(progress -> rehearse(), image -> build());
    }

    /** Loads the fonts and the library's classes, which would otherwise stall the window at the first figure. */
    private static BufferedImage rehearse() {
        List<Figure.Series> series =
                List.of(new Figure.Series("a", List.of(Figure.Point.around(1, 2, 1), Figure.Point.around(2, 3, 1))));
        Figure figure = new Figure("a", "a", new Figure.Axis("x", true), Figure.Axis.linear("y"), series, List.of());
        return Charts.of(figure, ChartStyle.PRINT).createBufferedImage(400, 300);
    }

    /** Shows a figure. Call it as often as points arrive: charts are made in the background, and only the latest. */
    public void show(Figure figure) {
        wanted = Optional.of(figure);
        setAccessibleText(figure.title() + ". " + figure.subtitle() + " The arrow keys read its points.");
        build();
    }

    /** The figure that was last given. */
    public Optional<Figure> figure() {
        return wanted;
    }

    /** Whether a figure has been drawn, and is still the one in sight. */
    public boolean isShowing(Figure figure) {
        return shown.equals(Optional.of(figure));
    }

    /** Acts on a point that is chosen. The hint, such as "Click to open the model", shows with a point's values. */
    public void onChoice(String newHint, Consumer<Hit> action) {
        hint = newHint;
        choice = action;
    }

    private ChartStyle style() {
        return new ChartStyle(
                theme.darkProperty().get(), Math.min(theme.textScaleProperty().get(), largestText.get()));
    }

    private void build() {
        if (wanted.isEmpty() || building.busyProperty().get()) {
            return;
        }
        Figure figure = wanted.get();
        ChartStyle style = style();
        building.run(progress -> Charts.of(figure, style), chart -> {
            shown = Optional.of(figure);
            canvas.setChart(chart);
            point(pointed.filter(hit -> hits().anyMatch(hit::equals)));
            if (!shown.equals(wanted) || !style.equals(style())) {
                build();
            }
        });
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        pointed.ifPresent(hit -> {
            Point2D at = placeOf(hit.point());
            ring.setCenterX(at.getX());
            ring.setCenterY(at.getY());
            card.autosize();
            double left =
                    at.getX() + 14 + card.getWidth() > getWidth() ? at.getX() - 14 - card.getWidth() : at.getX() + 14;
            card.relocate(Math.max(0, left), Math.max(0, Math.min(at.getY() + 12, getHeight() - card.getHeight())));
        });
    }

    /** Where a point of the figure is drawn, in this view's coordinates. */
    public Point2D placeOf(Figure.Point point) {
        if (canvas.getChart() == null || canvas.getRenderingInfo() == null) {
            return Point2D.ZERO;
        }
        XYPlot plot = canvas.getChart().getXYPlot();
        Rectangle2D area = canvas.getRenderingInfo().getPlotInfo().getDataArea();
        return new Point2D(
                plot.getDomainAxis().valueToJava2D(point.x(), area, RectangleEdge.BOTTOM),
                plot.getRangeAxis().valueToJava2D(point.mean(), area, RectangleEdge.LEFT));
    }

    private Stream<Hit> hits() {
        return shown.stream()
                .flatMap(figure -> IntStream.range(0, figure.series().size())
                        .boxed()
                        .flatMap(i -> figure.series().get(i).points().stream()
                                .filter(figure::shows)
                                .map(point -> new Hit(i, point))));
    }

    private Optional<Hit> nearest(MouseEvent event) {
        ToDoubleFunction<Hit> distance = hit -> placeOf(hit.point()).distance(event.getX(), event.getY());
        return hits().filter(hit -> distance.applyAsDouble(hit) <= REACH).min(Comparator.comparingDouble(distance));
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> step(0, -1);
            case RIGHT -> step(0, 1);
            case UP -> step(-1, 0);
            case DOWN -> step(1, 0);
            case ENTER, SPACE -> pointed.ifPresent(choice);
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** Moves to the nearest point in a direction: to another series, or along the same one. */
    private void step(int toSeries, int along) {
        Optional<Hit> next = pointed.flatMap(from -> hits().filter(
                        hit -> Integer.signum(hit.series() - from.series()) == toSeries)
                .filter(hit -> along == 0 || (hit.point().x() - from.point().x()) * along > 0)
                .min(Comparator.<Hit>comparingInt(hit -> Math.abs(hit.series() - from.series()))
                        .thenComparingDouble(
                                hit -> Math.abs(hit.point().x() - from.point().x()))));
        point(next.or(() -> pointed).or(() -> hits().findFirst()));
        setAccessibleText(card.getText());
    }

    private void point(Optional<Hit> hit) {
        pointed = hit;
        ring.setVisible(hit.isPresent());
        card.setVisible(hit.isPresent());
        setCursor(hit.isPresent() && !hint.isEmpty() ? Cursor.HAND : Cursor.DEFAULT);
        hit.ifPresent(found -> card.setText(describe(shown.orElseThrow(), found)));
        requestLayout();
    }

    private String describe(Figure figure, Hit hit) {
        Figure.Point point = hit.point();
        return Stream.of(
                        figure.series().get(hit.series()).name(),
                        figure.x().name() + ": " + Figure.digits(point.x()),
                        figure.y().name() + ": " + Figure.digits(point.mean()),
                        point.low() < point.high()
                                ? "Band: " + Figure.digits(point.low()) + " to " + Figure.digits(point.high())
                                : "",
                        hint)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
