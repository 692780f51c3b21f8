package org.plpexplorer.ui.view.people;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/**
 * The numbers that people were shown of one attribute.
 *
 * @param step a round step for a slider over them, or 0 if they are too few for one
 */
record NumberSpan(double least, double most, double step) {
    private static final int MOST_STEPS = 200;

    static NumberSpan of(double[] numbers) {
        DoubleSummaryStatistics seen =
                Arrays.stream(numbers).filter(Double::isFinite).summaryStatistics();
        if (Arrays.stream(numbers).noneMatch(number -> number > seen.getMin() && number < seen.getMax())) {
            return new NumberSpan(seen.getMin(), seen.getMax(), 0);
        }
        double step = Math.pow(10, Math.ceil(Math.log10((seen.getMax() - seen.getMin()) / MOST_STEPS)));
        boolean whole = Arrays.stream(numbers).filter(Double::isFinite).allMatch(number -> number == Math.rint(number));
        return new NumberSpan(seen.getMin(), seen.getMax(), whole ? Math.max(1, step) : step);
    }

    /** The nearest step, without the rounding errors of binary fractions. */
    double rounded(double number) {
        return BigDecimal.valueOf(step)
                .multiply(BigDecimal.valueOf(Math.round(number / step)))
                .doubleValue();
    }
}
