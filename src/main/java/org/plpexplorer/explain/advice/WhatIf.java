package org.plpexplorer.explain.advice;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Cuts;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Words;

/**
 * The smallest change that would make the loser of a comparison win.
 *
 * @param outcome the loser after the change
 * @param changes each in words, such as "at $7,544 or less" or "if its Make were Honda"
 */
public record WhatIf(Outcome outcome, List<String> changes) {
    /**
     * To win at a node, an outcome must follow the winner's path to it and do better there. Among the ways to do that,
     * this takes the one that changes the fewest attributes, and prefers changing numbers to changing values. Empty if
     * nothing beats the winner.
     */
    public static Optional<WhatIf> of(Tree tree, Outcome loser, Outcome winner) {
        List<Turn> path = tree.path(winner);
        Domain domain = tree.domain();
        List<Outcome> found = new ArrayList<>();
        Outcome following = loser;
        for (int step = 0; step < path.size(); step++) {
            Turn turn = path.get(step);
            List<Turn> above = path.subList(0, step).stream()
                    .filter(other -> other.attribute() == turn.attribute())
                    .toList();
            Predicate<Outcome> follows = outcome ->
                    above.stream().allMatch(other -> other.preference().rankOf(outcome) == other.rank());
            List<Outcome> options = options(tree, following.with(turn.attribute(), loser), turn.attribute(), winner);
            options.stream()
                    .filter(follows.and(outcome -> turn.preference().rankOf(outcome) < turn.rank()))
                    .min(Comparator.comparing((Outcome outcome) -> outcome.differsFrom(loser, turn.attribute()))
                            .thenComparingDouble(
                                    outcome -> domain.get(turn.attribute()).isNumeric()
                                            ? distance(outcome, loser, winner, turn.attribute())
                                            : -turn.preference().rankOf(outcome)))
                    .ifPresent(found::add);
            if (turn.preference().rankOf(following) != turn.rank()) {
                following = options.stream()
                        .filter(follows.and(outcome -> turn.preference().rankOf(outcome) == turn.rank()))
                        .min(Comparator.comparingDouble(outcome -> distance(outcome, loser, winner, turn.attribute())))
                        .orElse(following.with(turn.attribute(), winner));
            }
        }
        ToLongFunction<Outcome> cost = outcome -> changed(outcome, loser).count() * (domain.size() + 1L)
                + changed(outcome, loser)
                        .filter(a -> !domain.get(a).isNumeric())
                        .count();
        return found.stream()
                .min(Comparator.comparingLong(cost)
                        .thenComparingDouble(outcome -> changed(outcome, loser)
                                .mapToDouble(a -> distance(outcome, loser, winner, a))
                                .sum()))
                .map(best -> new WhatIf(
                        best,
                        changed(best, loser)
                                .mapToObj(a -> words(tree, best, winner, a))
                                .toList()));
    }

    /** Such as "The Jazz would win at $7,544 or less." */
    public String sentence(String loser) {
        return loser + " would win " + Words.list(changes) + ".";
    }

    private static IntStream changed(Outcome outcome, Outcome from) {
        return IntStream.range(0, from.size()).filter(a -> outcome.differsFrom(from, a));
    }

    /** How far a number has moved from the loser's, or from the winner's if the loser has none. */
    private static double distance(Outcome outcome, Outcome loser, Outcome winner, int attribute) {
        double from = (Double.isNaN(loser.number(attribute)) ? winner : loser).number(attribute);
        double distance = Math.abs(outcome.number(attribute) - from);
        return !outcome.differsFrom(loser, attribute) ? 0 : Double.isNaN(distance) ? 1 : distance;
    }

    /**
     * The outcomes worth trying in one attribute: the outcome itself, and copies with each value, or with the numbers
     * on both sides of every limit at which a verdict can change.
     */
    private static List<Outcome> options(Tree tree, Outcome outcome, int attribute, Outcome winner) {
        Attribute described = tree.domain().get(attribute);
        Stream<Outcome> others = described.isNumeric()
                ? numbers(tree, attribute, winner, outcome).mapToObj(number -> outcome.withNumber(attribute, number))
                : IntStream.range(0, described.size()).mapToObj(value -> outcome.with(attribute, value));
        return Stream.concat(Stream.of(outcome), others).toList();
    }

    private static DoubleStream numbers(Tree tree, int attribute, Outcome winner, Outcome loser) {
        Quantity quantity = tree.domain().get(attribute).numbers();
        double own = winner.number(attribute);
        DoubleStream.Builder limits = DoubleStream.builder().add(own).add(quantity.lowest());
        for (Question question : tree.questions()) {
            if (question.attribute() == attribute && question instanceof Groups groups) {
                Arrays.stream(groups.cuts()).map(Cuts::limit).forEach(limits::add);
            } else if (question.attribute() == attribute
                    && question instanceof Scale scale
                    && scale.step() > 0
                    && !Double.isNaN(own)) {
                limits.add(scale.startOfStep(own)).add(scale.startOfStep(scale.startOfStep(own) + 1.5 * scale.step()));
            }
        }
        double[] all = limits.build().filter(Double::isFinite).toArray();
        int decimals = DoubleStream.concat(Arrays.stream(all), DoubleStream.of(loser.number(attribute)))
                .filter(Double::isFinite)
                .mapToInt(number ->
                        BigDecimal.valueOf(number).stripTrailingZeros().scale())
                .max()
                .orElse(0);
        BigDecimal least = BigDecimal.ONE.scaleByPowerOfTen(-Math.max(0, decimals));
        // A negative number is suggested only if the data has one.
        return Arrays.stream(all)
                .flatMap(limit -> DoubleStream.of(
                        BigDecimal.valueOf(limit).subtract(least).doubleValue(),
                        limit,
                        BigDecimal.valueOf(limit).add(least).doubleValue()))
                .filter(number -> number >= 0 || Arrays.stream(all).anyMatch(limit -> limit < 0));
    }

    /** A number comes with "or less" or "or more" if every number on that side would do as well. */
    private static String words(Tree tree, Outcome best, Outcome winner, int attribute) {
        Attribute described = tree.domain().get(attribute);
        String label = best.label(tree.domain(), attribute);
        double number = best.number(attribute);
        double[] losing = described.isNumeric()
                ? numbers(tree, attribute, winner, best)
                        .filter(other -> tree.verdict(best.withNumber(attribute, other), winner) != Verdict.BETTER)
                        .toArray()
                : new double[0];
        boolean time = described.numbers().isTime();
        String side = losing.length == 0
                ? ""
                : Arrays.stream(losing).allMatch(other -> other > number)
                        ? (time ? " or earlier" : " or less")
                        : Arrays.stream(losing).allMatch(other -> other < number)
                                ? (time ? " or later" : " or more")
                                : "";
        // An amount of money needs no name if it is the only one.
        Predicate<Attribute> money = other -> !other.numbers().spelling().sign().isEmpty()
                && !other.numbers().spelling().isPercent();
        boolean plain = money.test(described)
                && tree.domain().attributes().stream().filter(money).count() == 1;
        return (plain ? "at " : "if its " + described.name() + " were ") + label + side;
    }
}
