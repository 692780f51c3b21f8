package org.plpexplorer.table;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts numbers into ranges with round limits and readable names. A cut belongs to the range above it. */
public final class Ranges {
    public static final int MOST = 100;

    private static final double GROUPED_FROM = 10_000;
    private static final double ROUND_FROM = 1_000;
    private static final Pattern YEAR = Pattern.compile("(?i)year|built|born|vintage");
    /** How much of a range's rows a cut may give up to be a rounder number. */
    private static final double SLACK = 0.15;

    private Ranges() {}

    /** Cuts that give at most so many ranges with about as many of the ascending numbers each, and none empty. */
    public static List<Double> even(double[] sorted, int ranges, Notation notation) {
        List<Double> cuts = new ArrayList<>();
        int from = 0;
        for (int left = ranges; left > 1 && from < sorted.length && sorted[from] < sorted[sorted.length - 1]; left--) {
            int share = Math.max(1, (int) Math.round((double) (sorted.length - from) / left));
            int slack = (int) (SLACK * share);
            int edge = nearestEdge(sorted, from, from + share);
            double below = sorted[Math.max(from, Math.min(edge, from + share - slack) - 1)];
            double above = sorted[Math.min(sorted.length - 1, Math.max(edge, from + share + slack))];
            boolean tied = Math.abs(edge - from - share) > slack;
            double cut = roundest(tied ? sorted[edge - 1] : below, tied ? sorted[edge] : above, sorted[edge], notation);
            cuts.add(cut);
            from = countBelow(sorted, cut);
        }
        return cuts;
    }

    /** The place nearest to the wanted one, and after {@code from}, at which the numbers change. */
    private static int nearestEdge(double[] sorted, int from, int wanted) {
        double there = sorted[Math.min(wanted, sorted.length - 1)];
        int before = countBelow(sorted, there);
        int after = countBelow(sorted, Math.nextUp(there));
        return before > from && (after == sorted.length || wanted - before <= after - wanted) ? before : after;
    }

    /** How many of the ascending numbers are below a limit. */
    public static int countBelow(double[] sorted, double limit) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The roundest number or date above {@code low} and at most {@code high}; of several, one beside {@code near}. */
    public static double roundest(double low, double high, double near, Notation notation) {
        DoubleStream candidates = notation.isDate() ? datesAround(near) : numbersAround(near, Math.max(-low, high));
        return candidates.filter(cut -> cut > low && cut <= high).findFirst().orElse(high);
    }

    private static DoubleStream datesAround(double near) {
        LocalDate day = LocalDate.ofEpochDay((long) Math.floor(near));
        LocalDate year = day.withDayOfYear(1);
        LocalDate month = day.withDayOfMonth(1);
        return Stream.of(year, year.plusYears(1), month, month.plusMonths(1), day, day.plusDays(1))
                .mapToDouble(date -> (double) date.toEpochDay());
    }

    private static DoubleStream numbersAround(double near, double size) {
        BigDecimal exact = BigDecimal.valueOf(near);
        int top = (int) Math.ceil(Math.log10(Math.max(size, Double.MIN_NORMAL)));
        return IntStream.range(0, 32)
                .mapToObj(i -> BigDecimal.valueOf(i % 2 == 0 ? 10 : 5).scaleByPowerOfTen(top - 1 - i / 2))
                .flatMap(step -> Stream.of(RoundingMode.HALF_UP, RoundingMode.FLOOR, RoundingMode.CEILING)
                        .map(mode -> exact.divide(step, 0, mode).multiply(step)))
                .mapToDouble(BigDecimal::doubleValue);
    }

    /**
     * "under 15,000", "15,000 to 20,000" and "20,000 or more". Days, years and small whole numbers are counted one by
     * one, so their ranges end before the next begins: "2016 to 2017".
     */
    public static List<String> names(List<Double> cuts, Column column) {
        Spelling spelling = column.spelling();
        boolean whole = DoubleStream.concat(
                        Arrays.stream(column.entryNumbers()), cuts.stream().mapToDouble(cut -> cut))
                .allMatch(number -> Double.isNaN(number) || number == Math.rint(number));
        boolean times = spelling.notation().isDate() || (whole && holdsYears(column));
        boolean counted = whole && (times || cuts.stream().allMatch(cut -> Math.abs(cut) < ROUND_FROM));
        List<String> limits = limits(cuts, spelling.notation());
        List<String> names = new ArrayList<>();
        names.add((times ? "before " : "under ") + spelling.withUnit(limits.get(0)));
        for (int i = 1; i < limits.size(); i++) {
            String last = counted ? spelling.notation().plain(cuts.get(i) - 1) : limits.get(i);
            names.add((last.equals(limits.get(i - 1)) ? "" : limits.get(i - 1) + " to ") + spelling.withUnit(last));
        }
        names.add(spelling.withUnit(limits.get(limits.size() - 1)) + (times ? " or later" : " or more"));
        return names;
    }

    private static boolean holdsYears(Column column) {
        DoubleSummaryStatistics seen =
                Arrays.stream(column.entryNumbers()).filter(Double::isFinite).summaryStatistics();
        boolean headed = YEAR.matcher(column.name()).find();
        return column.spelling().unit().isEmpty()
                && seen.getMin() >= (headed ? 1_000 : 1_900)
                && seen.getMax() <= 2_100;
    }

    /** The cuts as they are shown: with thousands separators only if one is too large to be a year. */
    public static List<String> limits(List<Double> cuts, Notation notation) {
        if (notation.isDate() || cuts.stream().allMatch(cut -> Math.abs(cut) < GROUPED_FROM)) {
            return cuts.stream().map(notation::plain).toList();
        }
        NumberFormat grouped = NumberFormat.getInstance(Locale.US);
        grouped.setMaximumFractionDigits(Double.MAX_EXPONENT);
        return cuts.stream().map(cut -> grouped.format(BigDecimal.valueOf(cut))).toList();
    }
}
