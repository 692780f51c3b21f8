package org.plpexplorer.model.edit;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.plpexplorer.model.Cuts;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Scale;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Ranges;

/** The plain things that a person can want of a number. */
public enum NumberRule {
    LOWER,
    HIGHER,
    AT_MOST,
    AT_LEAST,
    ABOUT;

    /** How far a first limit may lie from its quantile, to be a round number. */
    private static final double SLACK = 0.1;

    public String title(Quantity quantity) {
        return switch (this) {
            case LOWER -> quantity.isTime() ? "Earlier is better" : "Lower is better";
            case HIGHER -> quantity.isTime() ? "Later is better" : "Higher is better";
            case AT_MOST -> "At most";
            case AT_LEAST -> "At least";
            case ABOUT -> "About";
        };
    }

    /**
     * This rule as a preference. Its limits, if it has any, are round numbers near the middle of the data.
     *
     * @param numbers the data, rising
     */
    public LocalPreference on(Domain domain, int attribute, double[] numbers) {
        Notation notation = domain.get(attribute).numbers().spelling().notation();
        DoubleUnaryOperator quantile = share -> numbers.length == 0 ? 0 : numbers[(int) (share * (numbers.length - 1))];
        DoubleUnaryOperator round = share -> Ranges.roundest(
                Math.nextDown(quantile.applyAsDouble(share - SLACK)),
                quantile.applyAsDouble(share + SLACK),
                quantile.applyAsDouble(share),
                notation);
        return switch (this) {
            case LOWER, HIGHER -> LocalPreference.byNumber(attribute, this == LOWER);
            case AT_MOST, AT_LEAST -> at(attribute, round.applyAsDouble(0.5));
            case ABOUT -> LocalPreference.between(attribute, round.applyAsDouble(0.35), round.applyAsDouble(0.65));
        };
    }

    /** "At most" or "at least" a limit, which is included. */
    public LocalPreference at(int attribute, double limit) {
        return LocalPreference.bands(attribute, this == AT_MOST, this == AT_MOST ? Cuts.justAbove(limit) : limit);
    }

    /** What a preference on a number amounts to; empty if it orders more ranges than these rules have. */
    public static Optional<NumberRule> of(LocalPreference preference) {
        if (!(preference.question() instanceof Groups groups)) {
            return Optional.of(((Scale) preference.question()).lowerFirst() ? LOWER : HIGHER);
        }
        int[] ranks = IntStream.range(0, groups.bands())
                .map(band -> preference.order().rankOf(groups.groupOfMember(band)))
                .toArray();
        if (ranks.length == 2 && ranks[0] != ranks[1]) {
            return Optional.of(ranks[0] < ranks[1] ? AT_MOST : AT_LEAST);
        }
        return ranks.length == 3 && ranks[1] < ranks[0] && ranks[0] == ranks[2] ? Optional.of(ABOUT) : Optional.empty();
    }
}
