package org.plpexplorer.drawing.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.table.Words;

/** A log axis with ticks at round numbers such as 10, 20 and 50, where the library's would be at 10 to the 1.25. */
final class RoundLogAxis extends LogAxis {
    private static final long serialVersionUID = 1;

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        boolean across = RectangleEdge.isTopOrBottom(edge);
        double from = Math.log10(getLowerBound());
        double to = Math.log10(getUpperBound());
        double labelsPerDecade = (across ? area.getWidth() / 4 : area.getHeight() / 1.6)
                / getTickLabelFont().getSize()
                / (to - from);
        int[] steps = labelsPerDecade > 14
                ? new int[] {1, 2, 3, 4, 5, 6, 8}
                : labelsPerDecade > 3.3 ? new int[] {1, 2, 5} : new int[] {1};
        List<NumberTick> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(from); power <= to; power++) {
            for (int step : steps) {
                double value = step * Math.pow(10, power);
                if (getRange().contains(value)) {
                    ticks.add(new NumberTick(
                            value,
                            value >= 1 ? Words.number(value) : Figure.digits(value),
                            across ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT,
                            TextAnchor.CENTER,
                            0));
                }
            }
        }
        return ticks;
    }
}
