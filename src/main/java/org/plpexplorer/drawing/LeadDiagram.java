package org.plpexplorer.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.explain.forest.LeadWords;
import org.plpexplorer.task.Progress;

/** A forest's lead taken apart: for each attribute the two cells, and between them a bar towards the one it favours. */
public final class LeadDiagram implements Diagram {
    /** The width on a page. */
    public static final double PAGE = 720;

    private static final double WIDEST = 980;
    private static final double MARGIN = 14;

    /** In less, names would be cut to nothing. Shrunk from this to a column, the text still has 7 points. */
    private static final double NARROWEST_PRINT = 440;

    private static final double LINE = 27;
    private static final double GAP = 10;
    private static final double BAR = 14;
    private static final double BADGE = 22;

    /** The most of the width that the names, or one side's cells, may take. */
    private static final double MOST_TEXT = 0.2;

    private final LeadWords words;
    private final List<LeadWords.Line> lines;
    private final double width;
    private final Palette palette;

    private final double names;

    private final double middle;

    /** The length of one point. */
    private final double length;

    public LeadDiagram(LeadWords words, double width, Palette palette) {
        this.words = words;
        this.lines = words.lines();
        this.width = Math.min(WIDEST, width);
        this.palette = palette;

        names = Math.max(
                        widest(Type.BOLD, Stream.of("Together")),
                        widest(Type.PLAIN, lines.stream().map(LeadWords.Line::name)))
                + GAP;
        double cells =
                widest(Type.BOLD, lines.stream().flatMap(line -> Stream.of(line.firstCell(), line.secondCell()))) + GAP;
        middle = Math.rint((this.width + names) / 2);
        List<BigDecimal> amounts = Stream.concat(
                        Stream.of(words.total()), lines.stream().map(LeadWords.Line::amount))
                .toList();
        double room = middle
                - MARGIN
                - names
                - cells
                - widest(Type.BOLD, amounts.stream().map(words::figure))
                - GAP;
        double most = amounts.stream()
                .mapToDouble(amount -> amount.abs().doubleValue())
                .max()
                .orElseThrow();
        length = most == 0 ? 0 : Math.max(GAP, room) / most;
    }

    /** For print, under the reason in words. */
    public static Plate plate(LeadWords words, Palette palette) {
        return new Plate(
                words.reason(),
                words.aside(),
                (width, height) -> new LeadDiagram(words, Math.max(NARROWEST_PRINT, width), palette));
    }

    private double widest(Type type, Stream<String> texts) {
        return texts.mapToDouble(text -> type.of(text, MOST_TEXT * width).width())
                .max()
                .orElse(0);
    }

    /** Where a line starts. The outcomes' names are line -1, and the total follows the last. */
    private double top(int line) {
        return MARGIN + (line + 1) * LINE;
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return top(lines.size() + 1) + MARGIN;
    }

    @Override
    public Palette palette() {
        return palette;
    }

    /** One for each of the lines. */
    @Override
    public List<Spot> spots() {
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Spot(
                        new Rectangle2D.Double(MARGIN / 2, top(i), width - MARGIN, LINE),
                        words.spoken(lines.get(i)),
                        lines.get(i)
                                .part()
                                .filter(part -> !part.ballots().isEmpty())
                                .isPresent()))
                .toList();
    }

    @Override
    public void paint(Graphics2D graphics, double from, double to) {
        Pen pen = new Pen(graphics, palette, Marks.NONE, Progress.NONE);

        paintNames(pen, top(-1) + LINE / 2 - 2);
        for (int i = 0; i < lines.size(); i++) {
            LeadWords.Line line = lines.get(i);
            double y = top(i) + LINE / 2;
            pen.fill(
                    MARGIN,
                    top(i),
                    width - 2 * MARGIN,
                    1,
                    Palette.between(palette.border(), palette.page(), i == 0 ? 0 : 0.75));
            pen.write(Type.PLAIN.of(line.name(), MOST_TEXT * width), MARGIN, y, palette.text());
            paintCell(pen, line, true, y);
            paintCell(pen, line, false, y);
            paintBar(pen, line.amount(), Type.PLAIN, y);
        }
        double y = top(lines.size()) + LINE / 2 + 2;
        pen.fill(MARGIN, top(lines.size()), width - 2 * MARGIN, 1, palette.border());
        pen.write(Type.BOLD, "Together", MARGIN, y, palette.text());
        paintBar(pen, words.total(), Type.BOLD, y);
        pen.fill(middle - 0.5, top(0), 1, top(lines.size() + 1) - top(0), palette.border());
    }

    private void paintNames(Pen pen, double y) {
        double room = width - MARGIN - middle - BADGE - GAP;
        pen.badge(true, MARGIN + names + 8, y);
        pen.write(Type.BOLD.of(words.side(true).name(), room), MARGIN + names + BADGE, y, palette.text());
        Type.Text second = Type.BOLD.of(words.side(false).name(), room);
        pen.write(second, width - MARGIN - BADGE - second.width(), y, palette.text());
        pen.badge(false, width - MARGIN - 8, y);
    }

    private void paintCell(Pen pen, LeadWords.Line line, boolean first, double y) {
        boolean favoured = line.amount().signum() == (first ? 1 : -1);
        Type.Text cell =
                (favoured ? Type.BOLD : Type.PLAIN).of(first ? line.firstCell() : line.secondCell(), MOST_TEXT * width);
        pen.write(
                cell,
                first ? MARGIN + names : width - MARGIN - cell.width(),
                y,
                favoured ? palette.text() : palette.muted());
    }

    private void paintBar(Pen pen, BigDecimal amount, Type type, double y) {
        boolean first = amount.signum() > 0;
        double reach = amount.abs().doubleValue() * length;
        Color color = amount.signum() == 0 ? palette.muted() : first ? palette.first() : palette.second();
        pen.fill(first ? middle - reach : middle, y - BAR / 2, reach, BAR, color);
        Type.Text figure = type.of(words.figure(amount));
        pen.write(figure, first ? middle - reach - 6 - figure.width() : middle + reach + 6, y, color);
    }
}
