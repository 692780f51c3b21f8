package org.plpexplorer.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Spelling;

/**
 * What is known of an attribute that is a number: how it is written, and its usual ranges. Nodes cut it wherever they
 * like. The usual ranges stand in where a number must be a few values, as when every outcome is listed.
 *
 * @param lowest a number of the first range: the lowest in the data, if there was any
 * @param cuts where the second and later usual ranges start
 * @param names what those ranges are called, or none to call them by their limits
 */
public record Quantity(
        Spelling spelling, Grain grain, double lowest, List<Double> cuts, List<String> names, Binding binding) {
    /** A number of which nothing is known, as in a model that was written by hand. */
    public static final Quantity UNKNOWN =
            new Quantity(Spelling.PLAIN, Grain.UNKNOWN, 0, List.of(), List.of(), Binding.NONE);

    /** From here on, a range is named up to the next cut ("1,000 to 2,000"), and not to one less ("1 to 4"). */
    private static final double ROUND_FROM = 1_000;

    /** Which numbers occur. */
    public enum Grain {
        /** No data was seen, or the file did not record this. Any sign of percent or currency is then accepted. */
        UNKNOWN,
        ANY,
        WHOLE,
        YEARS
    }

    /** How far learners must keep to the usual ranges. */
    public enum Binding {
        /** They cut where they like. */
        NONE,
        /** There are few different numbers, and each has a range of its own. So every useful cut is still possible. */
        EACH_NUMBER,
        /** The user chose how many ranges there are. They are cut from the training rows. */
        COUNT,
        /** The user chose the cuts. */
        CUTS
    }

    public Quantity {
        cuts = List.copyOf(cuts);
        names = List.copyOf(names);
        Groups.checkCuts(array(cuts));
        if (!names.isEmpty() && names.size() != cuts.size() + 1) {
            throw new BadInputException("There must be a name for each range.");
        }
    }

    /** A column of numbers with some usual ranges. */
    public static Quantity of(Column column, List<Double> cuts, List<String> names, Binding binding) {
        double lowest = Double.POSITIVE_INFINITY;
        boolean whole = true;
        for (double number : column.entryNumbers().toArray()) {
            if (!Double.isNaN(number)) {
                lowest = Math.min(lowest, number);
                whole &= number == Math.rint(number);
            }
        }
        Grain grain = !whole ? Grain.ANY : Ranges.holdsYears(column) ? Grain.YEARS : Grain.WHOLE;
        return new Quantity(
                column.spelling(),
                grain,
                cuts.isEmpty() || lowest < cuts.get(0) ? (Double.isFinite(lowest) ? lowest : 0) : below(cuts),
                cuts,
                names,
                binding);
    }

    /** A round number in the first of the ranges between some cuts: 2100 below 2200, and 1972 below 1973. */
    public static double below(List<Double> cuts) {
        BigDecimal first = BigDecimal.valueOf(Cuts.limit(cuts.get(0))).stripTrailingZeros();
        BigDecimal less = first.subtract(first.ulp());
        return (less.signum() == 0 ? first.divide(BigDecimal.valueOf(2)) : less).doubleValue();
    }

    static double[] array(List<Double> numbers) {
        return numbers.stream().mapToDouble(number -> number).toArray();
    }

    /** Whether only whole numbers occur. */
    public boolean isWhole() {
        return grain == Grain.WHOLE || grain == Grain.YEARS;
    }

    /** Whether it is a time, which is earlier or later and not lower or higher. */
    public boolean isTime() {
        return grain == Grain.YEARS || spelling.notation().isDate();
    }

    /** All its numbers, rising, if they are few; otherwise none. */
    public List<Double> levels() {
        return binding == Binding.EACH_NUMBER
                ? Stream.concat(Stream.of(lowest), cuts.stream()).toList()
                : List.of();
    }

    /** Whether its only numbers are 0 and 1, which are two values and no amounts. */
    public boolean isZeroOrOne() {
        return levels().equals(List.of(0.0, 1.0));
    }

    /** A number as people read it, or "(empty)" for NaN. */
    public String show(double number) {
        return Double.isNaN(number) ? Attribute.EMPTY : spelling.show(number);
    }

    /** The number that a person has typed, with a decimal point or as the data writes it; NaN if it is none. */
    public double parse(String text) {
        return spelling.parseTyped(text);
    }

    /** A number in one of the usual ranges. */
    public double typical(int range) {
        return range == 0 ? lowest : cuts.get(range - 1);
    }

    /**
     * The numbers from one cut up to another, either of which may be infinite: "under $15,000", "at most 4" or "$15,000 to
     * $20,000". Days, years and small whole numbers are counted one by one, so their ranges end before the next begins.
     */
    public String range(double from, double to) {
        int usual = from == Double.NEGATIVE_INFINITY ? 0 : cuts.indexOf(from) + 1;
        if (!names.isEmpty()
                && (usual > 0 || from == Double.NEGATIVE_INFINITY)
                && to == (usual < cuts.size() ? cuts.get(usual) : Double.POSITIVE_INFINITY)) {
            return names.get(usual);
        }
        if (from == Double.NEGATIVE_INFINITY) {
            return to == Double.POSITIVE_INFINITY ? "any number" : upTo(to);
        }
        if (to == Double.POSITIVE_INFINITY) {
            return from(from);
        }
        boolean counted = isWhole() && to == Math.rint(to) && (isTime() || Math.abs(to) < ROUND_FROM);
        double last = counted ? to - 1 : Cuts.limit(to);
        return last == from
                ? show(from)
                : (Cuts.isInclusive(from) ? "over " : "") + show(Cuts.limit(from)) + " to " + show(last);
    }

    private String upTo(double cut) {
        String limit = show(Cuts.limit(cut));
        return Cuts.isInclusive(cut)
                ? (isTime() ? limit + " or earlier" : "at most " + limit)
                : (isTime() ? "before " : "under ") + limit;
    }

    private String from(double cut) {
        String limit = show(Cuts.limit(cut));
        return Cuts.isInclusive(cut)
                ? (isTime() ? "after " : "over ") + limit
                : limit + (isTime() ? " or later" : " or more");
    }
}
