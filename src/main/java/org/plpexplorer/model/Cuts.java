package org.plpexplorer.model;

import java.math.BigDecimal;

/**
 * A number equal to a cut is above it. So "at most 100" is cut at the very next number after 100 that a computer has,
 * and this class translates.
 */
public final class Cuts {
    private static final int SPARE_DIGITS = 3;

    private Cuts() {}

    /** The cut that leaves a limit just below it. */
    public static double justAbove(double limit) {
        return Math.nextUp(limit);
    }

    /** Whether a cut is {@link #justAbove} a much shorter number. */
    public static boolean isInclusive(double cut) {
        return cut == Double.MIN_VALUE
                || (cut != Math.rint(cut) && digits(Math.nextDown(cut)) + SPARE_DIGITS < digits(cut));
    }

    /** The number by which people know a cut. */
    public static double limit(double cut) {
        return isInclusive(cut) ? Math.nextDown(cut) : cut;
    }

    private static int digits(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().precision();
    }
}
