package org.plpexplorer.drawing;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One panel of a {@link TileDiagram}.
 *
 * @param aside a few muted words opposite the title
 * @param tree drawn beside or below the lines
 * @param acts whether choosing the tile does something
 */
public record Tile(
        String title,
        String aside,
        List<Line> lines,
        @Nullable Shown tree,
        boolean acts) {
    public Tile(String title, String aside, List<Line> lines) {
        this(title, aside, lines, null, false);
    }

    /** One entry of a tile. */
    public sealed interface Line {
        String spoken();
    }

    /**
     * A share from 0 to 1, with its margin or 0.
     *
     * @param label may be empty, and the bar then takes its room
     * @param figure the share in words, at its right
     */
    public record Bar(String label, double share, double margin, String figure, boolean strong) implements Line {
        @Override
        public String spoken() {
            return (label + " " + figure).strip();
        }
    }

    /** Text that wraps. */
    public record Remark(String text, Tone tone) implements Line {
        @Override
        public String spoken() {
            return text;
        }
    }

    /** How a remark is set. The last two carry the letter of one of two compared outcomes. */
    public enum Tone {
        PLAIN,
        STRONG,
        MUTED,
        FIRST,
        SECOND
    }

    /**
     * A tree in a tile.
     *
     * @param notes a few words beside each of its first boxes
     * @param trail the paths of two outcomes, if any
     */
    public record Shown(
            Picture picture, List<String> notes, @Nullable Trail trail) {}

    /** All that it says, apart from its tree. */
    public String spoken() {
        return Stream.concat(Stream.of(title, aside), lines.stream().map(Line::spoken))
                .filter(words -> !words.isEmpty())
                .map(words -> words.endsWith(".") ? words : words + ".")
                .collect(joining(" "));
    }
}
