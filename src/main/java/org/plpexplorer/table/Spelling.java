package org.plpexplorer.table;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How the cells of one column write their numbers.
 *
 * @param unit the unit of the numbers, such as "km", into which others of its kind are converted, or the empty string
 * @param sign the currency or percent sign that the numbers are written with, or the empty string
 * @param numeric whether the column holds numbers or dates, apart from missing cells and a few stray ones
 * @param doubtful a cell that the rival notation reads differently when no cell tells the two apart, such as "1,234"
 *     or "01/02/2024"; otherwise the empty string
 */
public record Spelling(Notation notation, String unit, String sign, boolean numeric, String doubtful) {
    /** The spelling of a column that is known to hold words, whatever they look like. */
    public static final Spelling TEXT = new Spelling(Notation.POINT, "", "", false, "");

    /** The spelling of a column that is known to hold plain numbers. */
    public static final Spelling PLAIN = new Spelling(Notation.POINT, "", "", true, "");

    /** How many cells a guess looks at. */
    public static final int SAMPLE = 2_000;

    private static final double GROUPED_FROM = 10_000;
    private static final Set<String> MISSING =
            Set.of("", "?", "-", "–", "—", "--", ".", "na", "n/a", "n.a.", "#n/a", "nan", "null", "none", "unknown");

    /** What a spreadsheet writes where a formula fails, in any language: #DIV/0!, #NAME?, #WERT!, #NV, Err:502. */
    private static final Pattern ERROR = Pattern.compile("#[¡¿]?[\\p{L}/0_]+[!?]|#N/?[ADVB]|#{3,}|Err:\\d{3}");

    /** As in 15.000 or 12.500. The program never ends three decimals with a zero, so this point separates thousands. */
    private static final Pattern ROUND_THOUSANDS = Pattern.compile("\\D*\\d{1,3}\\.\\d\\d0\\D*");

    /** Whether a cell among numbers says that there is no number. Among words it is a value like any other. */
    public static boolean isMissing(String cell) {
        return MISSING.contains(Words.key(cell)) || ERROR.matcher(cell).matches();
    }

    /** Whether a cell that is no number deserves a warning: "call us" and #DIV/0! do, "n/a" does not. */
    public static boolean isAmiss(String cell) {
        return !MISSING.contains(Words.key(cell)) || ERROR.matcher(cell).matches();
    }

    /** The spelling that reads the most of some cells. */
    public static Spelling guess(List<String> sample) {
        return SpellingGuess.of(sample);
    }

    public boolean isPercent() {
        return sign.equals(Signs.PERCENT);
    }

    /** This spelling in a notation that is beyond doubt. */
    public Spelling in(Notation certain) {
        return new Spelling(certain, unit, sign, numeric, "");
    }

    /** This spelling in another notation, which leaves its doubtful cell on record so that the choice can be changed. */
    public Spelling guessedAs(Notation likely) {
        return new Spelling(likely, unit, sign, true, doubtful);
    }

    /** The number that a cell stands for, or NaN. */
    public double parse(String cell) {
        if (unit.isEmpty()) {
            return notation.parse(cell);
        }
        double number = notation.parse(cell.endsWith(unit) ? cell.substring(0, cell.length() - unit.length()) : cell);
        if (!Double.isNaN(number)) {
            return number;
        }
        if (Durations.isCompound(cell)) {
            return Units.times(Notation.HOURS.parse(cell), Units.ratio("s", unit));
        }
        String own = Units.after(cell);
        return Units.times(notation.parse(cell.substring(0, cell.length() - own.length())), Units.ratio(own, unit));
    }

    /** This spelling for the numbers that the program writes itself, which never have a decimal comma. */
    public Spelling withDecimalPoint() {
        return notation == Notation.COMMA ? in(Notation.POINT) : this;
    }

    /**
     * A number that a person has typed, as the program writes numbers or as the cells do; NaN if it is neither. Where the
     * two differ the program's way wins, so that a number which it shows can be typed back.
     */
    public double parseTyped(String text) {
        String typed = text.strip();
        double plain = withDecimalPoint().parse(typed);
        double own = parse(typed);
        return Double.isNaN(plain)
                        || (!Double.isNaN(own) && ROUND_THOUSANDS.matcher(typed).matches())
                ? own
                : plain;
    }

    /** The one plain form of a number, with the unit. */
    public String plain(double number) {
        return withUnit(notation.plain(number));
    }

    /** A number as people read it: "$7,544", "15%", "45,000 km", "1:05", or "2016", which may be a year and has no comma. */
    public String show(double number) {
        if (!notation.isLike(Notation.POINT)) {
            return plain(number);
        }
        boolean money = !sign.isEmpty() && !isPercent();
        BigDecimal size = new BigDecimal(notation.plain(Math.abs(number)));
        int decimals = money && size.scale() == 1 ? 2 : size.scale();
        String digits = String.format(
                Locale.US, (money || Math.abs(number) >= GROUPED_FROM ? "%,." : "%.") + decimals + "f", size);
        return withUnit((number < 0 ? "-" : "") + Signs.around(digits, sign));
    }

    String withUnit(String number) {
        return unit.isEmpty() ? number : number + " " + unit;
    }
}
