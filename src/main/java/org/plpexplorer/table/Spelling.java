package org.plpexplorer.table;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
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

    private static final double NUMERIC_SHARE = 0.8;
    private static final Pattern GROUPED_BY_POINTS = Pattern.compile("\\D*(\\d{1,3}\\.)?\\d{3}\\D*");
    private static final double GROUPED_FROM = 10_000;
    private static final Pattern SIGN = Pattern.compile("[\\p{Sc}%]");
    private static final Pattern POINT_CURRENCY = Pattern.compile("^[$£¥]");
    private static final Set<String> MISSING =
            Set.of("", "?", "-", "–", "—", "--", ".", "na", "n/a", "n.a.", "#n/a", "nan", "null", "none", "unknown");

    /** Whether a cell among numbers says that there is no number. Among words it is a value like any other. */
    public static boolean isMissing(String cell) {
        return MISSING.contains(Words.key(cell));
    }

    /** The spelling that reads the most of some cells. */
    public static Spelling guess(List<String> sample) {
        Map<String, Integer> cells = new LinkedHashMap<>();
        sample.forEach(cell -> cells.merge(cell, 1, Integer::sum));
        cells.keySet().removeIf(Spelling::isMissing);
        int filled = cells.values().stream().mapToInt(count -> count).sum();
        Spelling best = TEXT;
        int most = 0;
        for (String unit : new LinkedHashSet<>(List.of("", unitOf(cells.keySet())))) {
            for (Notation notation : Notation.values()) {
                Spelling candidate = new Spelling(notation, unit, signOf(cells.keySet()), true, "");
                int read = most == filled ? 0 : candidate.countRead(cells);
                if (read > most) {
                    best = candidate;
                    most = read;
                }
            }
        }
        return most == 0 || most < NUMERIC_SHARE * filled ? TEXT : best.withDoubt(cells, most);
    }

    private static String unitOf(Set<String> cells) {
        List<String> units =
                cells.stream().map(Units::after).filter(unit -> !unit.isEmpty()).toList();
        return 2 * units.size() > cells.size() ? Units.common(units) : "";
    }

    private static String signOf(Set<String> cells) {
        return cells.stream()
                .map(SIGN::matcher)
                .filter(Matcher::find)
                .map(Matcher::group)
                .findFirst()
                .orElse("");
    }

    private int countRead(Map<String, Integer> cells) {
        return cells.entrySet().stream()
                .filter(cell -> !Double.isNaN(parse(cell.getKey())))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    private Spelling withDoubt(Map<String, Integer> cells, int read) {
        Spelling rival = in(notation.rival());
        if (rival.countRead(cells) < read || cells.keySet().stream().anyMatch(POINT_CURRENCY.asPredicate())) {
            return this;
        }
        String cell = cells.keySet().stream()
                .filter(text -> Double.compare(parse(text), rival.parse(text)) != 0)
                .findFirst()
                .orElse("");
        // 950 beside 1.200 is more likely twelve hundred, and only Europeans write dates with points.
        boolean european = notation.isDate()
                ? cell.contains(".")
                : cell.contains(".")
                        && cells.keySet().stream().allMatch(GROUPED_BY_POINTS.asMatchPredicate())
                        && cells.keySet().stream().anyMatch(text -> !text.contains(".") || text.contains("€"));
        Notation likely = notation.isDate()
                ? (european ? Notation.DAY_FIRST : Notation.MONTH_FIRST)
                : (european ? Notation.COMMA : Notation.POINT);
        return new Spelling(likely, unit, sign, true, cell);
    }

    /** This spelling in a notation that is beyond doubt. */
    public Spelling in(Notation certain) {
        return new Spelling(certain, unit, sign, numeric, "");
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
        String own = Units.after(cell);
        return Units.times(notation.parse(cell.substring(0, cell.length() - own.length())), Units.ratio(own, unit));
    }

    /** The one plain form of a number, with the unit. */
    public String plain(double number) {
        return withUnit(notation.plain(number));
    }

    /** A number as people read it: "$7,544", "15%", "45,000 km", or "2016", which may be a year and has no comma. */
    public String show(double number) {
        if (notation.isDate()) {
            return plain(number);
        }
        boolean money = !sign.isEmpty() && !sign.equals("%");
        BigDecimal size = new BigDecimal(notation.plain(Math.abs(number)));
        int decimals = money && size.scale() == 1 ? 2 : size.scale();
        String digits = String.format(
                Locale.US, (money || Math.abs(number) >= GROUPED_FROM ? "%,." : "%.") + decimals + "f", size);
        return withUnit((number < 0 ? "-" : "") + (money ? sign + digits : digits + sign));
    }

    public String withUnit(String number) {
        return unit.isEmpty() ? number : number + " " + unit;
    }
}
