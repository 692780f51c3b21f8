package org.plpexplorer.drawing;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.plpexplorer.explain.forest.Effect;
import org.plpexplorer.explain.forest.Effects;
import org.plpexplorer.task.Progress;

/** What a forest prefers: a card for each attribute that matters, in as many columns as fit. */
public final class EffectsDiagram implements Diagram {
    /** The width of a page of three columns. */
    public static final double PAGE = 880;

    private static final double MARGIN = 14;
    private static final double GAP = 10;
    private static final double NARROWEST = 222;

    private final double width;
    private final Palette palette;
    private final Paragraphs head;
    private final Paragraphs foot;
    private final List<EffectCard> cards = new ArrayList<>();
    private final double footTop;

    /**
     * Lays the cards out.
     *
     * @param opened the places of the cards that list all their values, and not just the best and the worst
     */
    public EffectsDiagram(Effects effects, Set<Integer> opened, double width, Palette palette) {
        this.width = width;
        this.palette = palette;
        double room = width - 2 * MARGIN;
        List<Effect> shown = effects.shown();
        head = Paragraphs.of("", shown.isEmpty() ? "No attribute moves this forest's score." : effects.key(), room);
        foot = Paragraphs.of("", effects.rest(), room);
        // Given room, a few cards grow and keep to the shape of a screen.
        double wanted = Math.max(3, Math.ceil(Math.sqrt(1.5 * shown.size())));
        int columns = (int) Math.max(1, Math.min(wanted, (room + GAP) / (NARROWEST + GAP)));
        double each = (room + GAP) / columns;
        int apart = effects.firstTowers() ? 1 : 0;
        EffectCard.Ruler common = EffectCard.Ruler.of(shown.subList(apart, shown.size()), each - GAP);
        double top = MARGIN + head.height();
        for (int from = 0; from < shown.size(); from += columns) {
            int[] row = IntStream.range(from, Math.min(shown.size(), from + columns))
                    .toArray();
            double height = Arrays.stream(row)
                    .mapToDouble(i -> EffectCard.height(shown.get(i), opened.contains(i), Math.rint(each - GAP)))
                    .max()
                    .orElseThrow();
            for (int i : row) {
                Rectangle2D area = new Rectangle2D.Double(
                        Math.rint(MARGIN + (i - from) * each), top, Math.rint(each - GAP), height);
                EffectCard.Ruler ruler = i < apart ? EffectCard.Ruler.of(shown.subList(0, apart), each - GAP) : common;
                cards.add(new EffectCard(effects, shown.get(i), ruler, area, opened.contains(i)));
            }
            top += height + GAP;
        }
        footTop = top;
    }

    /** For print, with the cards at some places opened. */
    public static Plate plate(Effects effects, String title, Set<Integer> opened, Palette palette) {
        return new Plate(title, "", (width, height) -> new EffectsDiagram(effects, opened, width, palette));
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return footTop + foot.height() + MARGIN - GAP;
    }

    @Override
    public Palette palette() {
        return palette;
    }

    @Override
    public List<Spot> spots() {
        return cards.stream().map(EffectCard::spot).toList();
    }

    @Override
    public String readingAt(double x, double y) {
        return cards.stream()
                .filter(card -> card.area().contains(x, y))
                .map(card -> card.readingAt(x, y))
                .findFirst()
                .orElse("");
    }

    @Override
    public void paint(Graphics2D graphics, double from, double to) {
        Pen pen = new Pen(graphics, palette, Marks.NONE, Progress.NONE);
        head.paint(pen, MARGIN, MARGIN);
        cards.stream()
                .filter(card -> card.area().getMaxY() >= from && card.area().getY() <= to)
                .forEach(card -> card.paint(pen));
        foot.paint(pen, MARGIN, footTop);
    }
}
