package org.plpexplorer.table;

import java.time.LocalDateTime;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates as people write them, with or without a time of day. A time zone is ignored. */
final class Dates {

    private static final Pattern DATE = Pattern.compile(
            "(\\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?([-/. ]) ?(\\d{1,2}|[a-z]{3,9})(?:st|nd|rd|th)?(?:\\2|[,.]? )(\\d{1,4})"
                    + "(?:(?:t|,? )(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?\\h?([ap]m)? ?(?:z|utc|[-+]\\d\\d:?\\d\\d)?)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern WEEKDAY = Pattern.compile("(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? ");
    private static final Pattern EAST_ASIAN = Pattern.compile("^(\\d{4})[年년.] ?(\\d\\d?)[月월.] ?(\\d\\d?)[日일.]");
    /** As in spreadsheets, a two-digit year below this is in the 2000s. */
    private static final int CENTURY_TURN = 30;

    private Dates() {}

    /** The day from 1970, or NaN. */
    static double parse(String text, Notation order) {
        Matcher date = DATE.matcher(text.strip());
        if (!date.matches()
                && !date.reset(EAST_ASIAN
                                .matcher(WEEKDAY.matcher(text).replaceFirst(""))
                                .replaceFirst("$1-$2-$3"))
                        .matches()) {
            return Double.NaN;
        }
        String first = date.group(1);
        String second = date.group(3);
        String third = date.group(4);
        if (first.length() == 4 && !isWord(first)) {
            return day(first, second, third) + time(date);
        }
        if (order == Notation.YEAR_FIRST && !isWord(first) && !isWord(second)) {
            return Double.NaN;
        }
        boolean monthFirst = isWord(first) || (order == Notation.MONTH_FIRST && !isWord(second));
        return (monthFirst ? day(third, first, second) : day(third, second, first)) + time(date);
    }

    static String format(double day) {
        LocalDateTime moment = LocalDateTime.ofEpochSecond(Math.round(day * Notation.SECONDS_A_DAY), 0, ZoneOffset.UTC);
        return day == Math.rint(day)
                ? moment.toLocalDate().toString()
                : moment.toString().replace('T', ' ');
    }

    private static double day(String year, String month, String day) {
        int monthNumber = isWord(month) ? monthNamed(month) : Integer.parseInt(month);
        if (isWord(day) || year.length() % 2 == 1 || monthNumber < 1 || monthNumber > 12) {
            return Double.NaN;
        }
        int written = Integer.parseInt(year);
        int century = year.length() == 4 ? 0 : written < CENTURY_TURN ? 2000 : 1900;
        YearMonth within = YearMonth.of(century + written, monthNumber);
        int dayNumber = Integer.parseInt(day);
        return within.isValidDay(dayNumber) ? (double) within.atDay(dayNumber).toEpochDay() : Double.NaN;
    }

    private static int monthNamed(String word) {
        String start = word.toUpperCase(Locale.ROOT);
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(start))
                .mapToInt(Month::getValue)
                .findFirst()
                .orElse(0);
    }

    private static double time(Matcher date) {
        if (date.group(5) == null) {
            return 0;
        }
        int hour = Integer.parseInt(date.group(5));
        if (date.group(8) != null) {
            hour = hour % 12 + (date.group(8).equalsIgnoreCase("pm") ? 12 : 0);
        }
        int seconds = date.group(7) == null ? 0 : Integer.parseInt(date.group(7));
        return (3600 * hour + 60 * Integer.parseInt(date.group(6)) + seconds) / Notation.SECONDS_A_DAY;
    }

    private static boolean isWord(String part) {
        return Character.isLetter(part.charAt(0));
    }
}
