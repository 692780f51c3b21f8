package org.plpexplorer.io.read.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;

/**
 * Writes a workbook's number as if it were typed: with the unit, currency or percent sign that its format shows, but
 * with all its digits. Dates and times get their plain form.
 */
final class CellFormat {
    /** What a format has that shows no part of the number: quoted text, escapes, colours and locales. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]|general");

    /** Formats that add nothing to a number and do not scale it. Most cells have one, and then POI need not load. */
    private static final Pattern PLAIN = Pattern.compile("(?i)|general|@|(#,##)?0(\\.0+)?(e\\+0+)?|(# )?\\?+/[?\\d]+");

    private static final Pattern DIGITS = Pattern.compile("\\d[\\d,]*(\\.\\d+)?");
    private static final Pattern CONDITION = Pattern.compile("\\[[<>=]");

    private static final double PROBE = 123_456_789_012d;
    private static final int LAST_DAY = 2_958_465;

    /** Excel shows 15 digits, so that 0.1 + 0.2 is 0.3. */
    private static final MathContext SHOWN = new MathContext(15);

    private final String pattern;
    private final DataFormatter formatter = new DataFormatter(Locale.US);

    private CellFormat(String pattern) {
        // POI leaves out the text around the word General.
        this.pattern = pattern.replaceAll("(?i)general", "0.0");
    }

    /**
     * @param id the format's number in the file
     * @param written its pattern, or null if it is built in and depends on the language
     */
    static DoubleFunction<String> of(int id, @Nullable String written, boolean from1904) {
        String pattern = written == null || written.startsWith("reserved-") ? builtIn(id) : written;
        String bare = LITERALS.matcher(pattern.toLowerCase(Locale.ROOT)).replaceAll("");
        boolean clock = bare.matches("[^;]*[hs].*|\\[m.*");
        if (bare.matches("[^;]*[dy].*") || (!clock && bare.matches("[^;]*m.*"))) {
            long start = (from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30)).toEpochDay();
            // "d h:mm" is a duration: its d counts days, and is no day of a month.
            return clock && !bare.matches(".*(y|m[^:]*d|d[^:h]*m[^:]*h).*")
                    ? CellFormat::time
                    : days -> date(days, start);
        }
        if (clock) {
            boolean ofDay = bare.contains("h") && !bare.contains("[");
            return days -> time(ofDay ? days % 1 : days);
        }
        if (PLAIN.matcher(pattern).matches()) {
            return number -> digits(number, 0);
        }
        return new CellFormat(pattern).writer(bare);
    }

    /** The formats of East Asian and Thai Excel, which files name by number alone. */
    private static String builtIn(int id) {
        if ((id >= 32 && id <= 35) || (id >= 75 && id <= 80 && id != 77)) {
            return "h:mm:ss";
        }
        return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81) ? "y-m-d" : "";
    }

    private DoubleFunction<String> writer(String bare) {
        if (bare.matches("[^;]*") && !bare.contains(".") && shown(1).matches("\\D*0\\d.*") && !bare.contains(",")) {
            // Leading zeros make a code, such as a postcode.
            return number -> number == Math.rint(number) ? shown(number) : digits(number, 0);
        }
        if (!bare.matches(".*[0#?@].*") && bare.contains(";") && !pattern.contains("0.0")) {
            return this::words;
        }
        return CONDITION.matcher(pattern).find()
                ? number -> like(Math.abs(number)).apply(number)
                : like(PROBE);
    }

    /** A format such as "Yes";;"No" has one text for numbers above zero, one for those below, and one for zero. */
    private String words(double number) {
        String[] texts = pattern.replaceAll("\\[[^]]*]|[\"\\\\]", "").split(";", -1);
        return texts[number < 0 ? 1 : number == 0 && texts.length > 2 ? 2 : 0].strip();
    }

    /** Writes numbers with the text and the scale that the format gives to one example. */
    private DoubleFunction<String> like(double example) {
        String shown = shown(example);
        MatchResult found = DIGITS.matcher(shown)
                .results()
                .max(Comparator.comparing(digits -> digits.group().length()))
                .orElse(null);
        if (found == null) {
            return number -> shown.isEmpty() || shown.equals("-") ? digits(number, 0) : shown;
        }
        String before = shown.substring(0, found.start()).strip();
        String after = shown.substring(found.end()).stripTrailing();
        double ratio = Double.parseDouble(found.group().replace(",", "")) / example;
        // Only a percent sign and commas after the digits change the scale: by a hundred, and by thousands.
        int power = ratio > 10 && after.contains("%")
                ? 2
                : ratio > 0 && ratio < 0.1 ? 3 * (int) Math.round(Math.log10(ratio) / 3) : 0;
        for (String[] around : new String[][] {{before, after}, {before, ""}}) {
            if (Spelling.guess(List.of(around[0] + "1" + around[1])).numeric()) {
                return number -> (number < 0 ? "-" : "") + around[0] + digits(Math.abs(number), power) + around[1];
            }
        }
        return number -> digits(number, 0);
    }

    private String shown(double number) {
        return formatter.formatRawCellContents(number, -1, pattern).strip();
    }

    private static String digits(double number, int power) {

        String plain = Notation.POINT.plain(number);
        return power == 0 && plain.length() <= SHOWN.getPrecision()
                ? plain
                : new BigDecimal(plain, SHOWN)
                        .movePointRight(power)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    private static String date(double days, long start) {
        return Math.abs(days) > LAST_DAY
                ? digits(days, 0)
                : Notation.YEAR_FIRST.plain(
                        (double) start + (double) Math.round(days * Notation.SECONDS_A_DAY) / Notation.SECONDS_A_DAY);
    }

    private static String time(double days) {
        return Notation.HOURS.full(days * Notation.SECONDS_A_DAY);
    }
}
