package org.plpexplorer.model;

import java.math.BigDecimal;

/**
 * Converts between cuts and the limits that people write. A number equal to a cut is above it, so "at most 100" is
 * stored as a cut at the next double after 100.
 */
public final class Cuts {
    private static final int SPARE_DIGITS = 3;

    private Cuts() {}

    /** The cut for "at most" a limit. */
    public static double justAbove(double limit) {
        return Math.nextUp(limit);
    }

    /** Whether a cut was made by {@link #justAbove}, which shows in that the double before it has far fewer digits. */
    public static boolean isInclusive(double cut) {
        return cut == Double.MIN_VALUE
                || (cut != Math.rint(cut) && digits(Math.nextDown(cut)) + SPARE_DIGITS < digits(cut));
    }

    /** The limit that a cut stands for: 100 for both "under 100" and "at most 100". */
    public static double limit(double cut) {
        return isInclusive(cut) ? Math.nextDown(cut) : cut;
    }

    private static int digits(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().precision();
    }
}
