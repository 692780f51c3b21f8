package org.plpexplorer.ui.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Spelling;

/** How a column's numbers are spread, with cut points that can be dragged, added by a double click, and deleted. */
public final class CutHistogram extends Region {
    private static final int BINS = 48;
    /** The share of the numbers at each end that may lie off the axis, so that an outlier does not squash the rest. */
    private static final double TAIL = 0.01;

    private static final double MOST_STRETCH = 1.5;
    private static final double SNAP = 3;
    private static final double KEY_STEP = 10;

    private final Consumer<List<Double>> moving;
    private final Consumer<List<Double>> changed;
    private final List<Region> bars =
            Stream.generate(() -> Ui.styled(new Region(), "bin")).limit(BINS).toList();
    private final Region axis = Ui.styled(new Region(), "axis");
    private final Label least = Ui.label("", "muted", "fine");
    private final Label most = Ui.label("", "muted", "fine");
    private final Label hint = Ui.label("", "muted", "fine");
    private final List<Handle> handles = new ArrayList<>();
    private int[] counts = new int[BINS];
    private List<Double> cuts = new ArrayList<>();
    private Spelling spelling = Spelling.PLAIN;
    private boolean held;
    private double low;
    private double high = 1;

    public CutHistogram(Consumer<List<Double>> changed) {
        this(cuts -> {}, changed);
    }

    /** @param moving hears of every place that a cut passes while it is dragged, and the other of where it ends */
    public CutHistogram(Consumer<List<Double>> moving, Consumer<List<Double>> changed) {
        this.moving = moving;
        this.changed = changed;
        Ui.named(Ui.styled(this, "histogram"), "Histogram");
        getChildren().addAll(bars);
        getChildren().addAll(axis, least, most, hint);
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && cuts.size() + 1 < Ranges.MOST) {
                changed.accept(Stream.concat(cuts.stream(), Stream.of(roundAt(event.getX())))
                        .toList());
            }
        });
    }

    public List<Double> cuts() {
        return List.copyOf(cuts);
    }

    /** While a cut is held, what is shown stays as it is. */
    public void show(double[] sorted, List<Double> points, Spelling written) {
        if (held) {
            return;
        }
        cuts = new ArrayList<>(points);
        spelling = written;
        int tail = outliers(sorted);
        DoubleSummaryStatistics span = cuts.stream().mapToDouble(cut -> cut).summaryStatistics();
        if (sorted.length > 0) {
            span.accept(sorted[tail]);
            span.accept(sorted[sorted.length - 1 - tail]);
        }
        low = span.getCount() == 0 ? 0 : span.getMin();
        high = span.getMax();
        hint.setText(
                cuts.isEmpty()
                        ? "Double-click to fix a cut."
                        : "Drag a cut to move it. Double-click to add or remove one.");
        high = high > low ? high : Math.max(low + 1, Math.nextUp(low));
        counts = new int[sorted.length < 4 * BINS ? BINS / 2 : BINS];
        for (double number : sorted) {
            counts[(int) Math.max(0, Math.min(counts.length - 1, counts.length * (number - low) / (high - low)))]++;
        }
        least.setText((sorted.length > 0 && sorted[0] < low ? "≤ " : "") + spelling.show(low));
        most.setText((sorted.length > 0 && sorted[sorted.length - 1] > high ? "≥ " : "") + spelling.show(high));
        // Handles are kept where possible, so that the one in use keeps the focus.
        while (handles.size() > cuts.size()) {
            getChildren().remove(handles.remove(handles.size() - 1));
        }
        while (handles.size() < cuts.size()) {
            handles.add(new Handle(handles.size()));
            getChildren().add(handles.get(handles.size() - 1));
        }
        relabel();
    }

    /** How many numbers at each end lie off the axis: none, unless they would take much of it. */
    private static int outliers(double[] sorted) {
        int tail = (int) (TAIL * sorted.length);
        int last = sorted.length - 1;
        return tail > 0 && sorted[last] - sorted[0] > MOST_STRETCH * (sorted[last - tail] - sorted[tail]) ? tail : 0;
    }

    private void relabel() {
        List<String> limits = cuts.stream().map(spelling::show).toList();
        for (int i = 0; i < handles.size(); i++) {
            handles.get(i).label.setText(limits.get(i));
            handles.get(i).setAccessibleText("Cut at " + limits.get(i));
        }
        requestLayout();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double line = least.prefHeight(-1);
        double base = getHeight() - line - 2;
        double step = getWidth() / counts.length;
        int tallest = Math.max(1, Arrays.stream(counts).max().orElseThrow());
        for (int bin = 0; bin < BINS; bin++) {
            double height = bin >= counts.length || counts[bin] == 0
                    ? 0
                    : Math.max(2, (base - line - 4) * counts[bin] / tallest);
            bars.get(bin).setVisible(height > 0);
            bars.get(bin).resizeRelocate(snapPositionX(bin * step), base - height, snapSizeX(step - 2), height);
        }
        axis.resizeRelocate(0, base, getWidth(), 1);
        Stream.of(least, most, hint).forEach(Node::autosize);
        least.relocate(0, base + 2);
        most.relocate(getWidth() - most.getWidth(), base + 2);
        hint.relocate(snapPositionX((getWidth() - hint.getWidth()) / 2), base + 2);
        hint.setVisible(hint.getWidth() + 2 * (Math.max(least.getWidth(), most.getWidth()) + Ui.GAP) < getWidth());
        double[] taken = new double[3];
        Arrays.fill(taken, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < handles.size(); i++) {
            double width = handles.get(i).prefWidth(-1);
            double left = snapPositionX(xOf(cuts.get(i)) - width / 2);
            // A label that would cover its neighbour's steps down.
            int row = 0;
            while (row < taken.length - 1 && taken[row] > left) {
                row++;
            }
            taken[row] = left + width;
            handles.get(i).resizeRelocate(left, row * (line + 2), width, base - row * (line + 2));
        }
    }

    private double xOf(double number) {
        return getWidth() * (number - low) / (high - low);
    }

    private double numberAt(double x) {
        return low + (high - low) * Math.max(0, Math.min(1, x / getWidth()));
    }

    private double roundAt(double x) {
        return Ranges.roundest(numberAt(x - SNAP), numberAt(x + SNAP), numberAt(x), spelling.notation());
    }

    /** One cut point. It stays between its neighbours. */
    private final class Handle extends VBox {
        private final Label label = new Label();
        private final int index;
        private double grip;

        Handle(int index) {
            this.index = index;
            getChildren().addAll(label, Ui.growing(Ui.styled(new Region(), "stem")));
            getStyleClass().add("cut");
            setFocusTraversable(true);
            setAccessibleRole(AccessibleRole.THUMB);
            setOnMousePressed(event -> {
                requestFocus();
                held = true;
                grip = event.getSceneX() - xOf(cuts.get(index));
            });
            setOnMouseDragged(event -> {
                moveTo(event.getSceneX() - grip);
                moving.accept(cuts());
            });
            setOnMouseReleased(event -> {
                held = false;
                changed.accept(cuts());
            });
            setOnMouseClicked(event -> {
                event.consume();
                if (event.getClickCount() == 2) {
                    remove();
                }
            });
            setOnKeyPressed(this::press);
        }

        private void press(KeyEvent event) {
            switch (event.getCode()) {
                case LEFT, RIGHT -> {
                    moveTo(xOf(cuts.get(index)) + (event.getCode() == KeyCode.LEFT ? -KEY_STEP : KEY_STEP));
                    changed.accept(cuts());
                }
                case DELETE, BACK_SPACE -> remove();
                default -> {
                    return;
                }
            }
            event.consume();
        }

        private void moveTo(double x) {
            double cut = roundAt(x);
            if ((index == 0 || cut > cuts.get(index - 1)) && (index + 1 == cuts.size() || cut < cuts.get(index + 1))) {
                cuts.set(index, cut);
                relabel();
            }
        }

        private void remove() {
            if (cuts.size() > 1) {
                changed.accept(cuts.stream()
                        .filter(cut -> !cut.equals(cuts.get(index)))
                        .toList());
            }
        }
    }
}
