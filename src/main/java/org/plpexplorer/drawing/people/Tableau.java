package org.plpexplorer.drawing.people;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Supplier;
import org.plpexplorer.drawing.Diagram;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.drawing.Tile;
import org.plpexplorer.drawing.TileDiagram;
import org.plpexplorer.figure.TextTable;

/**
 * Some findings as a picture, and the same as a table.
 *
 * @param key how to read them
 */
public record Tableau(String title, String key, List<Tile> tiles, Supplier<TextTable> table) {
    public Diagram diagram(double width, Palette palette) {
        return new TileDiagram(key, tiles, width, palette);
    }

    public Tableau withoutKey() {
        return new Tableau(title, "", tiles, table);
    }

    public Plate plate(Palette palette) {
        return new Plate(title, key, (width, height) -> withoutKey().diagram(width, palette));
    }

    /** What the tiles say, for those who cannot see them. */
    public String spoken() {
        return tiles.stream().map(Tile::spoken).collect(joining(" "));
    }
}
