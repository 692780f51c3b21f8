package org.plpexplorer.drawing;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.task.Progress;

/** Tiles under a few words. One with a tree has a row to itself, and others share a row where there is room. */
public final class TileDiagram implements Diagram {
    private static final double MARGIN = 14;
    private static final double GAP = 10;
    private static final double NARROWEST = 380;

    private final double width;
    private final Palette palette;
    private final Paragraphs head;
    private final List<Tile> tiles;
    private final List<TileLayout> layouts = new ArrayList<>();
    private final List<Rectangle2D> areas = new ArrayList<>();
    private final double height;

    /** @param key how to read them; may be empty */
    public TileDiagram(String key, List<Tile> tiles, double width, Palette palette) {
        this.width = width;
        this.palette = palette;
        this.tiles = List.copyOf(tiles);
        double room = width - 2 * MARGIN;
        head = Paragraphs.of("", key, room);
        boolean beside = tiles.stream().allMatch(tile -> TileLayout.fitsBeside(tile, room));
        double top = MARGIN + head.height();
        while (layouts.size() < tiles.size()) {
            List<Tile> next = tiles.subList(layouts.size(), Math.min(tiles.size(), layouts.size() + 2));
            int across = room >= 2 * NARROWEST + GAP && next.stream().allMatch(tile -> tile.tree() == null)
                    ? next.size()
                    : 1;
            double each = Math.floor((room + GAP) / across - GAP);
            List<TileLayout> row = next.stream()
                    .limit(across)
                    .map(tile -> new TileLayout(tile, each, beside))
                    .toList();
            double tallest = row.stream().mapToDouble(TileLayout::height).max().orElseThrow();
            for (int place = 0; place < across; place++) {
                areas.add(new Rectangle2D.Double(MARGIN + place * (each + GAP), top, each, tallest));
            }
            layouts.addAll(row);
            top += tallest + GAP;
        }
        height = top - GAP + MARGIN;
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return height;
    }

    @Override
    public Palette palette() {
        return palette;
    }

    @Override
    public List<Spot> spots() {
        return IntStream.range(0, tiles.size())
                .mapToObj(i -> new Spot(
                        areas.get(i), tiles.get(i).spoken(), tiles.get(i).acts()))
                .toList();
    }

    @Override
    public String readingAt(double x, double y) {
        return "";
    }

    @Override
    public void paint(Graphics2D graphics, double from, double to) {
        head.paint(new Pen(graphics, palette, Marks.NONE, Progress.NONE), MARGIN, MARGIN);
        for (int i = 0; i < tiles.size(); i++) {
            if (areas.get(i).getMaxY() >= from && areas.get(i).getY() <= to) {
                layouts.get(i).paint(graphics, palette, areas.get(i));
            }
        }
    }
}
