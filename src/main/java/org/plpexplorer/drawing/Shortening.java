package org.plpexplorer.drawing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Shortens a name so that it still differs from the names beside it: "How satisfied were you … before the trip". */
public final class Shortening {
    private static final int LEAST_START = 12;
    private static final int MOST_START = 150;
    private static final int BEFORE = 10;
    private static final int AFTER = 16;

    private final String name;

    /** The characters around each place at which the name parts from another. */
    private final BitSet telling = new BitSet();

    private Shortening(String name, List<String> others) {
        this.name = name;
        char[] own = name.toCharArray();
        for (String other : others) {
            int at = other.regionMatches(0, name, 0, LEAST_START) ? Arrays.mismatch(own, other.toCharArray()) : -1;
            if (at >= 0) {
                int word = name.lastIndexOf(' ', at - 1) + 1;
                telling.set(
                        Math.max(word == name.length() ? 0 : word, at - BEFORE), Math.min(name.length(), at + AFTER));
            }
        }
    }

    /**
     * The name with as much of its start as fits. The part that differs from the other names is always kept, even if it
     * does not fit.
     */
    public static String of(String name, List<String> others, Predicate<String> fits) {
        Shortening shortening = new Shortening(name, others);
        int low = LEAST_START;
        int high = Math.min(name.length(), MOST_START);
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (fits.test(shortening.keeping(middle))) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return shortening.keeping(low);
    }

    private String keeping(int start) {
        StringBuilder kept = new StringBuilder();
        boolean gap = false;
        for (int at = 0; at < name.length(); at = name.offsetByCodePoints(at, 1)) {
            boolean shown = at < start || telling.get(at);
            if (shown) {
                kept.appendCodePoint(name.codePointAt(at));
            } else if (!gap) {
                kept.append('…');
            }
            gap = !shown;
        }
        return kept.toString();
    }
}
