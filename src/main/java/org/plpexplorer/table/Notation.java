package org.plpexplorer.table;

import java.math.BigDecimal;

/** A way to write numbers or dates. A date counts as its day from 1970. */
public enum Notation {
    /** 1,234.5 */
    POINT,
    /** 1.234,5 */
    COMMA,
    /** 31/12/2024, and every form that cannot be misread. */
    DAY_FIRST,
    /** 12/31/2024, and every form that cannot be misread. */
    MONTH_FIRST;

    private static final int FEW_DECIMALS = 8;
    private static final double EXACT_BELOW = 1e15;

    public boolean isDate() {
        return this == DAY_FIRST || this == MONTH_FIRST;
    }

    /** The notation with which this one can be confused. */
    public Notation rival() {
        return values()[ordinal() ^ 1];
    }

    /** The number that a text stands for, or NaN. */
    public double parse(String text) {
        return switch (this) {
            case POINT -> Numerals.parse(text, '.', ',');
            case COMMA -> Numerals.parse(text, ',', '.');
            case DAY_FIRST, MONTH_FIRST -> Dates.parse(text, this == DAY_FIRST);
        };
    }

    /** The one plain form of a number, however it was written: "1234.5" or "2024-12-31". */
    public String plain(double number) {
        if (isDate()) {
            return Dates.format(number);
        }
        // Most numbers have few decimals, and trying those is several times quicker than the general way.
        double scale = 1;
        for (int decimals = 0;
                Math.abs(number * scale) < EXACT_BELOW && decimals <= FEW_DECIMALS;
                decimals++, scale *= 10) {
            long digits = Math.round(number * scale);
            if (digits / scale == number) {
                return BigDecimal.valueOf(digits, decimals).toPlainString();
            }
        }
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
