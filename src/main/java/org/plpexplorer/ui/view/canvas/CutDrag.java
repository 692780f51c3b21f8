package org.plpexplorer.ui.view.canvas;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.SpreadStrip;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Ranges;

/** A cut being dragged over the spread on its node. It stays between its neighbours, and stops at round numbers. */
final class CutDrag implements Gesture {
    private static final double REACH = 5;
    private static final double SNAP = 1.5;

    private final SpreadStrip strip;
    private final Notation notation;
    private final List<Double> limits;
    private final int index;
    private final BiConsumer<List<Double>, Boolean> moved;

    private CutDrag(
            SpreadStrip strip,
            Notation notation,
            List<Double> limits,
            int index,
            BiConsumer<List<Double>, Boolean> moved) {
        this.strip = strip;
        this.notation = notation;
        this.limits = new ArrayList<>(limits);
        this.index = index;
        this.moved = moved;
    }

    /**
     * The drag of the cut at a point of a box, if one is there.
     *
     * @param moved is given the limits, and whether the cut has been dropped
     */
    static Optional<Gesture> at(Box box, Point2D point, Domain domain, BiConsumer<List<Double>, Boolean> moved) {
        return box.strip().filter(strip -> strip.area().contains(point)).flatMap(strip -> {
            List<Double> limits = strip.question() instanceof Groups groups ? groups.limits() : List.of();
            ToDoubleFunction<Integer> distance = index -> Math.abs(strip.xOf(limits.get(index)) - point.getX());
            return IntStream.range(0, limits.size())
                    .boxed()
                    .min(Comparator.comparingDouble(distance))
                    .filter(index -> distance.applyAsDouble(index) <= REACH)
                    .map(index -> new CutDrag(
                            strip,
                            domain.get(strip.question().attribute())
                                    .numbers()
                                    .spelling()
                                    .notation(),
                            limits,
                            index,
                            moved));
        });
    }

    @Override
    public void moveTo(Point2D point) {
        double x = Math.max(strip.area().getX() + SNAP, Math.min(strip.area().getMaxX() - SNAP, point.getX()));
        double limit = Ranges.roundest(strip.numberAt(x - SNAP), strip.numberAt(x + SNAP), strip.numberAt(x), notation);
        if ((index == 0 || limit > limits.get(index - 1))
                && (index + 1 == limits.size() || limit < limits.get(index + 1))) {
            limits.set(index, limit);
            moved.accept(List.copyOf(limits), false);
        }
    }

    @Override
    public void drop() {
        moved.accept(List.copyOf(limits), true);
    }

    /** The node itself follows the cut. */
    @Override
    public void paint(Graphics2D graphics, Palette palette) {}
}
