package org.plpexplorer.data;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.plpexplorer.model.Cuts;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Words;

/** A must-have on the cells of one column. A blank is within no limit, and is only the value "(empty)". */
public final class Requirement {
    private final MustHave mustHave;
    private final ColumnCells cells;
    private final Set<String> keys;
    private final double[] numbers;

    Requirement(MustHave mustHave, ColumnCells cells) {
        this.mustHave = mustHave;
        this.cells = cells;
        this.keys = mustHave.values().stream().map(Words::key).collect(Collectors.toSet());
        this.numbers = mustHave.values().stream().mapToDouble(cells::parse).toArray();
    }

    public MustHave mustHave() {
        return mustHave;
    }

    boolean isMetBy(int row) {
        return accepts(
                mustHave.relation().isLimit() ? "" : cells.texts().apply(row),
                cells.quantity().isPresent() ? cells.numbers().applyAsDouble(row) : Double.NaN);
    }

    boolean accepts(String text, double number) {
        return switch (mustHave.relation()) {
            case UNDER -> number < numbers[0];
            case AT_MOST -> number <= numbers[0];
            case OVER -> number > numbers[0];
            case AT_LEAST -> number >= numbers[0];
            case ONE_OF -> isListed(text, number);
            case NONE_OF -> !isListed(text, number);
        };
    }

    private boolean isListed(String text, double number) {
        return keys.contains(Words.key(text)) || Arrays.stream(numbers).anyMatch(listed -> listed == number);
    }

    /** The numbers at which it changes between met and not met. */
    DoubleStream edges() {
        return Arrays.stream(numbers).flatMap(at -> DoubleStream.of(Math.nextDown(at), at, Math.nextUp(at)));
    }

    /** How far a row is beyond the limit: 0 if this is about values, and NaN if the row has no number. */
    public double gap(int row) {
        return mustHave.relation().isLimit() ? Math.abs(cells.numbers().applyAsDouble(row) - numbers[0]) : 0;
    }

    /** Such as "Price is at most $13,000" or "Fuel is not Diesel". */
    public String words() {
        Quantity quantity = cells.quantity().orElse(Quantity.UNKNOWN);
        double limit = numbers[0];
        return cells.name() + " is "
                + switch (mustHave.relation()) {
                    case UNDER -> quantity.range(Double.NEGATIVE_INFINITY, limit);
                    case AT_MOST -> quantity.range(Double.NEGATIVE_INFINITY, Cuts.justAbove(limit));
                    case OVER -> quantity.range(Cuts.justAbove(limit), Double.POSITIVE_INFINITY);
                    case AT_LEAST -> quantity.range(limit, Double.POSITIVE_INFINITY);
                    case ONE_OF -> String.join(" or ", mustHave.values());
                    case NONE_OF -> "not " + String.join(" or ", mustHave.values());
                };
    }

    /** What would let a row in, such as "$200 more" or "Allowing Diesel". */
    public String concession(int row) {
        Quantity quantity = cells.quantity().orElse(Quantity.UNKNOWN);
        if (!mustHave.relation().isLimit() || quantity.isTime() || gap(row) == 0) {
            return "Allowing " + cells.texts().apply(row);
        }
        BigDecimal gap =
                BigDecimal.valueOf(cells.numbers().applyAsDouble(row)).subtract(BigDecimal.valueOf(numbers[0]));
        return quantity.show(gap.abs().doubleValue()) + (mustHave.relation().isUpper() ? " more" : " less");
    }
}
