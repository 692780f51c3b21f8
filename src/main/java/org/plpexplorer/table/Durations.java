package org.plpexplorer.table;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lengths of time, and times of day, as seconds: "1:05", "26:10:30.5", "9:30 pm", "1 h 30 min", "PT1H30M". */
final class Durations {
    private static final Pattern CLOCK = Pattern.compile(
            "([-−])?(\\d{1,7})(?::([0-5]\\d)(?::([0-5]\\d))?([.,]\\d{1,9})?)?(?:\\h?([ap])\\.?m\\.?)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern SPOKEN = Pattern.compile(
            "p?(?:(\\d{1,5})\\h?d(?:ays?)?,?\\h?)?t?(?:(\\d{1,5})\\h?h(?:rs?|ours?)?,?\\h?)?"
                    + "(?:(\\d{1,5})\\h?m(?:ins?|inutes?)?,?\\h?)?(?:(\\d{1,5})\\h?s(?:ecs?|econds?)?)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern BARE_MINUTES = Pattern.compile("(?i)\\d{1,2}\\h?h(rs?|ours?)?\\h?[0-5]\\d");
    private static final Pattern TWO_NUMBERS = Pattern.compile("\\d+\\h?\\p{L}+,?\\h?\\d");
    private static final int MINUTE = 60;
    private static final int HOUR = 3_600;
    private static final List<Integer> SPOKEN_SIZES = List.of(24 * HOUR, HOUR, MINUTE, 1);

    private Durations() {}

    /** The seconds, or NaN. Only a text such as "1:05" depends on whether hours come first. */
    static double parse(String text, boolean hoursFirst) {
        Matcher clock = CLOCK.matcher(text);
        if (!clock.matches() || (clock.group(3) == null && clock.group(6) == null)) {
            return spoken(text);
        }
        long first = part(clock, 2);
        if (clock.group(6) != null) {
            if (first > 12) {
                return Double.NaN;
            }
            first = first % 12 + (clock.group(6).equalsIgnoreCase("p") ? 12 : 0);
        }
        boolean hours = clock.group(4) != null || clock.group(6) != null || (hoursFirst && clock.group(5) == null);
        long whole = hours ? first * HOUR + part(clock, 3) * MINUTE + part(clock, 4) : first * MINUTE + part(clock, 3);
        double seconds = clock.group(5) == null
                ? (double) whole
                : Double.parseDouble(whole + clock.group(5).replace(',', '.'));
        return clock.group(1) == null ? seconds : 0 - seconds;
    }

    /** Whether a text has several units of time, as "1 h 10 min" and "1h 10" do. */
    static boolean isCompound(String text) {
        return TWO_NUMBERS.matcher(text).lookingAt() && !Double.isNaN(spoken(text));
    }

    private static double spoken(String text) {
        Matcher parts = SPOKEN.matcher(BARE_MINUTES.matcher(text).matches() ? text + "m" : text);
        // P and T belong to the ISO form, and would otherwise make a duration of a name such as T5S.
        if (!parts.matches() || !(text.matches("\\d.*") || text.matches("PT\\d.*|P\\d+DT.*"))) {
            return Double.NaN;
        }
        double seconds = 0;
        for (int size = 0; size < SPOKEN_SIZES.size(); size++) {
            seconds += (double) (part(parts, size + 1) * SPOKEN_SIZES.get(size));
        }
        return seconds;
    }

    private static long part(Matcher matcher, int group) {
        return matcher.group(group) == null ? 0 : Long.parseLong(matcher.group(group));
    }

    /**
     * How some cells mean "1:05". Beside "1:02:10" or "1:05.3" it is minutes, as in a race or a playlist, unless it
     * could be a time of day with its hour in two digits.
     *
     * @param usual the answer if they do not show it
     */
    static Notation notationOf(Collection<String> cells, Notation usual) {
        List<Matcher> clocks =
                cells.stream().map(CLOCK::matcher).filter(Matcher::matches).toList();
        if (clocks.stream().anyMatch(clock -> clock.group(6) != null)) {
            return Notation.HOURS;
        }
        List<Matcher> full =
                clocks.stream().filter(clock -> clock.group(4) != null).toList();
        List<Matcher> brief = clocks.stream()
                .filter(clock -> clock.group(3) != null && clock.group(4) == null)
                .toList();
        if (brief.stream().anyMatch(clock -> clock.group(5) != null)) {
            return Notation.MINUTES;
        }
        if (full.isEmpty()) {
            return usual;
        }
        boolean minutes = brief.isEmpty()
                ? full.stream().allMatch(clock -> part(clock, 2) == 0)
                        && full.stream().anyMatch(clock -> part(clock, 4) > 0)
                : brief.stream().allMatch(clock -> part(clock, 2) < MINUTE)
                        && (full.stream().allMatch(clock -> clock.group(2).length() == 1)
                                || brief.stream().anyMatch(clock -> part(clock, 2) > 24));
        return minutes ? Notation.MINUTES : Notation.HOURS;
    }

    /** The shortest form that is read back as the same seconds, to a thousandth. */
    static String format(double seconds, boolean hoursFirst) {
        long thousandths = Math.round(Math.abs(seconds) * 1_000);
        long whole = thousandths / 1_000;
        String fraction = BigDecimal.valueOf(thousandths % 1_000, 3)
                .stripTrailingZeros()
                .toPlainString()
                .substring(1);
        String full = String.format(Locale.ROOT, "%d:%02d:%02d", whole / HOUR, whole / MINUTE % 60, whole % MINUTE);
        String text = hoursFirst && thousandths % (1_000 * MINUTE) == 0
                ? full.substring(0, full.lastIndexOf(':'))
                : (hoursFirst ? full : full.replaceFirst("^0:0?", "")) + fraction;
        return (seconds < 0 ? "-" : "") + text;
    }
}
