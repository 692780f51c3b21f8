package org.plpexplorer.drawing;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.plpexplorer.table.Words;

/** Keeps track of the text that is painted into one export. It travels with the graphics, as a rendering hint. */
public final class Lettering {
    private static final RenderingHints.Key KEY = new RenderingHints.Key(0) {
        @Override
        public boolean isCompatibleValue(Object value) {
            return value instanceof Lettering;
        }
    };

    private final BitSet characters = new BitSet();
    private final Map<String, Queue<String>> fullNames = new HashMap<>();

    public void watch(Graphics2D graphics) {
        graphics.setRenderingHint(KEY, this);
    }

    /** Tells whoever watches some graphics of a text, and of the name that it may be short for. */
    public static void report(Graphics2D graphics, String shown, String full) {
        if (graphics.getRenderingHint(KEY) instanceof Lettering lettering) {
            shown.codePoints().forEach(lettering.characters::set);
            if (!shown.equals(full)) {
                lettering
                        .fullNames
                        .computeIfAbsent(shown, any -> new ArrayDeque<>())
                        .add(full);
            }
        }
    }

    /** The full name behind a text if that was shortened. Ask for each text once, in the order of painting. */
    public Optional<String> nextFullName(String shown) {
        return Optional.ofNullable(fullNames.get(shown)).map(Queue::poll);
    }

    /** The warning that some of the text came out as boxes. */
    public Optional<String> missingFonts() {
        Font font = Type.PLAIN.font();
        List<String> scripts = characters.stream()
                .filter(character -> Character.getType(character) != Character.FORMAT && !font.canDisplay(character))
                .mapToObj(Lettering::scriptOf)
                .distinct()
                .toList();
        return scripts.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "No font on this computer has %s, so the picture shows boxes there. Install one, or export SVG."
                                .formatted(Words.list(scripts)));
    }

    private static String scriptOf(int character) {
        return switch (Character.UnicodeScript.of(character)) {
            case COMMON, INHERITED, UNKNOWN -> "some symbols or emoji";
            case HAN -> "Han (Chinese and Japanese)";
            case HANGUL -> "Hangul (Korean)";
            default -> {
                String name = Character.UnicodeScript.of(character).name().replace('_', ' ');
                yield name.charAt(0) + Words.key(name.substring(1));
            }
        };
    }
}
