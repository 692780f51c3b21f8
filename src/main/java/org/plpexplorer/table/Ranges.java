package org.plpexplorer.table;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts numbers into ranges with round limits. A cut belongs to the range above it. */
public final class Ranges {
    public static final int MOST = 100;

    /** How many ranges a number is cut into where it must be, as in the paper's datasets. */
    public static final int USUAL = 4;

    /** Cuts are found from about so many numbers. */
    public static final int SAMPLE = 20_000;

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
        DoubleStream candidates = notation.isDate()
                ? datesAround(near)
                : notation.isDuration() ? timesAround(near) : numbersAround(near, Math.max(-low, high));
        return candidates.filter(cut -> cut > low && cut <= high).findFirst().orElse(high);
    }

    private static DoubleStream timesAround(double near) {
        return DoubleStream.of(86_400, 21_600, 3_600, 1_800, 900, 300, 60, 30, 15, 5, 1, 0.5, 0.1, 0.01)
                .flatMap(
                        step -> DoubleStream.of(Math.rint(near / step), Math.floor(near / step), Math.ceil(near / step))
                                .map(steps -> Units.times(steps, step)));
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

    /** Whether a column of whole numbers seems to count years. */
    public static boolean holdsYears(Column column) {
        DoubleSummaryStatistics seen =
                column.entryNumbers().filter(Double::isFinite).summaryStatistics();
        boolean headed = YEAR.matcher(column.name()).find();
        return column.spelling().unit().isEmpty()
                && column.spelling().sign().isEmpty()
                && column.spelling().notation().isLike(Notation.POINT)
                && seen.getMin() >= (headed ? 1_000 : 1_900)
                && seen.getMax() <= 2_100;
    }
}
