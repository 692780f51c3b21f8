package org.plpexplorer.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.DoubleStream;
import org.plpexplorer.table.Words;

/**
 * A number as a number. Every number, or every step of one width, is a rank of its own, and all have one successor, so
 * this counts as a single group. A blank comes last.
 *
 * @param step the width of the steps, which start at its multiples; 0 for the number itself
 */
public record Scale(int attribute, boolean lowerFirst, double step) implements Question {
    /** In binary fractions 0.3 is a hair short of three steps of 0.1. */
    private static final double HAIR = 1e-9;

    public Scale {
        if (!(step >= 0 && Double.isFinite(step))) {
            throw new BadInputException("The width of a step must be more than 0.");
        }
    }

    @Override
    public int size() {
        return 1;
    }

    @Override
    public int groupOf(int value, double number) {
        return 0;
    }

    @Override
    public double rankOf(Order order, int value, double number) {
        return rankOf(number);
    }

    /** Lower is better, and a blank is infinite. */
    public double rankOf(double number) {
        double level = step == 0 ? number : Math.floor(number / step + HAIR);
        // Adding zero turns -0.0 into 0.0, which sorting would tell apart.
        return Double.isNaN(number) ? Double.POSITIVE_INFINITY : (lowerFirst ? level : -level) + 0.0;
    }

    /** Where the step that holds a number starts. */
    public double startOfStep(double number) {
        return BigDecimal.valueOf(step)
                .multiply(BigDecimal.valueOf(Math.floor(number / step + HAIR)))
                .doubleValue();
    }

    /**
     * For Borda's points: the share of all possible numbers that are better than one, and the share that are at least
     * as good. Numbers are unbounded, so they are assumed to follow a Cauchy distribution that is centred on the
     * attribute's usual ranges.
     */
    double[] shares(Domain domain, double number) {
        if (Double.isNaN(number)) {
            return new double[] {1, 1};
        }
        Quantity quantity = domain.get(attribute).numbers();
        List<Double> cuts = quantity.cuts();
        double middle = cuts.isEmpty() ? quantity.lowest() : cuts.get(cuts.size() / 2);
        double spread = middle > quantity.lowest() ? (middle - quantity.lowest()) / 2 : 1;
        double start = step == 0 ? number : startOfStep(number);
        return DoubleStream.of(start, start + step)
                .map(end -> 0.5 + (lowerFirst ? 1 : -1) * StrictMath.atan((end - middle) / spread) / Math.PI)
                .sorted()
                .toArray();
    }

    @Override
    public int implies(int group, Question other) {
        return equals(other) ? group : Condition.ANY;
    }

    @Override
    public boolean settlesItsAttribute(Domain domain) {
        return step == 0;
    }

    @Override
    public Scale on(int other) {
        return new Scale(other, lowerFirst, step);
    }

    /** "lower" or "higher", or of a time "earlier" or "later". */
    public String better(Domain domain) {
        return domain.get(attribute).numbers().isTime()
                ? (lowerFirst ? "earlier" : "later")
                : lowerFirst ? "lower" : "higher";
    }

    @Override
    public String label(Domain domain, int group) {
        return better(domain) + " is better" + steps(domain);
    }

    @Override
    public String phrase(Domain domain, int group) {
        String end = domain.get(attribute).numbers().isTime()
                ? (lowerFirst ? "early" : "late")
                : lowerFirst ? "low" : "high";
        return "as " + end + " as possible";
    }

    /** ", in steps of $500", or nothing where every number is a step of its own. */
    String steps(Domain domain) {
        Quantity quantity = domain.get(attribute).numbers();

        return step == 0 || (step == 1 && quantity.isWhole())
                ? ""
                : ", in steps of "
                        + (quantity.spelling().notation().isDate() ? Words.count(step, "day") : quantity.show(step));
    }
}
