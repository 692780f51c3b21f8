package org.plpexplorer.table;

import java.math.BigDecimal;

/** A way to write numbers, dates or times. A date counts as its day from 1970, and a time as its seconds. */
public enum Notation {
    /** 1,234.5 */
    POINT,
    /** 1.234,5 */
    COMMA,
    /** 31/12/2024, and every form that cannot be misread. */
    DAY_FIRST,
    /** 12/31/2024, and every form that cannot be misread. */
    MONTH_FIRST,
    /** Only the dates that cannot be misread: 2024-12-31 and 31 Dec 2024. */
    YEAR_FIRST,
    /** Durations and times of day, where 1:05 is an hour and five minutes. */
    HOURS,
    /** Durations, where 1:05 is a minute and five seconds. */
    MINUTES;

    public static final double SECONDS_A_DAY = 86_400;

    private static final int FEW_DECIMALS = 8;
    private static final double EXACT_BELOW = 1e15;

    public boolean isDate() {
        return this == DAY_FIRST || this == MONTH_FIRST || this == YEAR_FIRST;
    }

    public boolean isDuration() {
        return this == HOURS || this == MINUTES;
    }

    /** Whether both write plain numbers, both dates or both durations. */
    public boolean isLike(Notation other) {
        return isDate() == other.isDate() && isDuration() == other.isDuration();
    }

    /** The notation with which this one can be confused, or itself. */
    public Notation rival() {
        return switch (this) {
            case POINT -> COMMA;
            case COMMA -> POINT;
            case DAY_FIRST -> MONTH_FIRST;
            case MONTH_FIRST -> DAY_FIRST;
            case YEAR_FIRST, HOURS, MINUTES -> this;
        };
    }

    /** The number that a text stands for, or NaN. */
    public double parse(String text) {
        return switch (this) {
            case POINT -> Numerals.parse(text, '.', ',');
            case COMMA -> Numerals.parse(text, ',', '.');
            case DAY_FIRST, MONTH_FIRST, YEAR_FIRST -> Dates.parse(text, this);
            case HOURS, MINUTES -> Durations.parse(text, this == HOURS);
        };
    }

    /** The one plain form of a number, however it was written: "1234.5", "2024-12-31" or "1:05". */
    public String plain(double number) {
        if (isDate()) {
            return Dates.format(number);
        }
        if (isDuration()) {
            return Durations.format(number, this == HOURS);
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

    /** The plain form, but a time has hours and seconds, since "1:05" alone can be read in two ways. */
    public String full(double number) {
        String text = (isDuration() ? HOURS : this).plain(number);
        return isDuration() && text.indexOf(':') == text.lastIndexOf(':') ? text + ":00" : text;
    }
}
