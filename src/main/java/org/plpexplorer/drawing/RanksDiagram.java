package org.plpexplorer.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.figure.RankFigure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** A critical-difference diagram. Rank 1 is on the right, so that the lines reach their names without crossing. */
public final class RanksDiagram implements Diagram {
    private static final double WIDEST = 880;
    private static final double MARGIN = 14;
    private static final double AXIS = 62;
    private static final double BAR = 8;
    private static final double GAP = 6;
    private static final double MOST_TEXT = 0.56;
    private static final double LEAST_TEXT = 110;
    private static final double NARROW = 400;
    private static final double ROOM_FOR_NUMBER = 18;

    private final RankFigure figure;
    private final List<RankFigure.Placed> entries;
    private final List<RankFigure.Clique> cliques;
    private final List<Type.Text> names;
    private final double width;
    private final Palette palette;
    private final Type type;
    private final double line;

    /** Where the names begin. Their ranks stand before them, and the axis ends before those. */
    private final double namesAt;

    private final double axisEnd;

    public RanksDiagram(RankFigure figure, double width, Palette palette) {
        this.figure = figure;
        this.entries = figure.entries();
        this.cliques = figure.cliques();
        this.width = Math.min(WIDEST, width);
        this.palette = palette;
        type = width < NARROW ? Type.SMALL : Type.PLAIN;
        line = width < NARROW ? 17 : 24;
        names = entries.stream()
                .map(entry -> type.of(entry.name(), MOST_TEXT * this.width - MARGIN))
                .toList();
        namesAt = this.width
                - MARGIN / 2
                - names.stream().mapToDouble(Type.Text::width).reduce(LEAST_TEXT, Math::max);
        axisEnd = namesAt - type.whole(rankWords(entries.size())).width() - 3 * GAP;
    }

    public static Plate plate(RankFigure figure) {
        return new Plate(
                figure.title(), figure.caption(), (width, height) -> new RanksDiagram(figure, width, Palette.LIGHT));
    }

    private static String rankWords(double rank) {
        return TextTable.decimal(rank, 2);
    }

    private double placeOf(double rank) {
        return axisEnd - (rank - 1) * perRank();
    }

    /** With few datasets the critical difference is longer than the axis, and must fit too. */
    private double perRank() {
        return (axisEnd - MARGIN) / Math.max(entries.size() - 1, figure.critical());
    }

    private double heightOf(int entry) {
        return AXIS + (cliques.size() + 1) * BAR + (entry + 0.5) * line;
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return heightOf(entries.size());
    }

    @Override
    public Palette palette() {
        return palette;
    }

    @Override
    public List<Spot> spots() {
        return IntStream.range(0, entries.size())
                .mapToObj(i -> new Spot(
                        new Rectangle2D.Double(MARGIN / 2, heightOf(i) - line / 2, width - MARGIN / 2, line),
                        spoken(i),
                        false))
                .toList();
    }

    private String spoken(int entry) {
        List<String> behind = IntStream.range(entry + 1, entries.size())
                .filter(other ->
                        cliques.stream().noneMatch(clique -> clique.first() <= entry && other <= clique.last()))
                .mapToObj(other -> entries.get(other).name())
                .toList();
        return entries.get(entry).name() + ": average rank "
                + rankWords(entries.get(entry).rank())
                + (behind.isEmpty() ? "" : ", significantly ahead of " + Words.list(behind));
    }

    @Override
    public void paint(Graphics2D graphics, double from, double to) {
        Pen pen = new Pen(graphics, palette, Marks.NONE, Progress.NONE);
        paintAxis(pen);
        for (int i = 0; i < entries.size(); i++) {
            RankFigure.Placed entry = entries.get(i);
            Color ink = Inks.of(entry.look(), palette);
            Path2D elbow = new Path2D.Double();
            elbow.moveTo(placeOf(entry.rank()), AXIS);
            elbow.lineTo(placeOf(entry.rank()), heightOf(i));
            elbow.lineTo(axisEnd + GAP, heightOf(i));
            pen.draw(elbow, ink, 1.6);
            pen.fill(new Ellipse2D.Double(placeOf(entry.rank()) - 3, AXIS - 3, 6, 6), ink);
            pen.write(type, rankWords(entry.rank()), axisEnd + 2 * GAP, heightOf(i), palette.muted());
            pen.write(names.get(i), namesAt, heightOf(i), palette.text());
        }
        for (int i = 0; i < cliques.size(); i++) {
            double left = placeOf(entries.get(cliques.get(i).last()).rank()) - 3;
            double right = placeOf(entries.get(cliques.get(i).first()).rank()) + 3;
            pen.fill(left, AXIS + (i + 1) * BAR, right - left, 3.5, palette.text());
        }
    }

    private void paintAxis(Pen pen) {
        double critical = placeOf(1 + figure.critical());
        pen.fill(critical, 20, axisEnd - critical, 1.2, palette.text());
        pen.fill(critical, 16, 1.2, 9, palette.text());
        pen.fill(axisEnd - 1.2, 16, 1.2, 9, palette.text());
        pen.write(
                Type.SMALL,
                "Critical difference " + rankWords(figure.critical()),
                axisEnd + 2 * GAP,
                20,
                palette.muted());
        pen.write(Type.SMALL, "Average rank", axisEnd + 2 * GAP, AXIS - 14, palette.muted());
        pen.fill(placeOf(entries.size()), AXIS - 0.5, axisEnd - placeOf(entries.size()), 1, palette.edge());
        int every = (int) Math.ceil(ROOM_FOR_NUMBER / Math.max(1, perRank()));
        for (int rank = 1; rank <= entries.size(); rank++) {
            pen.fill(placeOf(rank) - 0.5, AXIS - 6, 1, 6, palette.edge());
            if ((rank - 1) % every == 0) {
                Type.Text number = Type.SMALL.whole(String.valueOf(rank));
                pen.write(number, placeOf(rank) - number.width() / 2, AXIS - 14, palette.text());
            }
        }
    }
}
