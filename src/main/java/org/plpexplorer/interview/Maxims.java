package org.plpexplorer.interview;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.Combinations;
import org.hipparchus.util.CombinatoricsUtils;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.task.Progress;

/** Lists the maxims that somebody may have about some outcomes, each with how likely it is beforehand. */
final class Maxims {
    /** How many limits, and how many sets of values, there are for all attributes together. */
    private static final int MOST = 900;

    private static final int FEWEST_EACH = 6;
    private static final int QUANTILES = 20;

    /** Each further digit makes a limit so much less likely. */
    private static final double PER_DIGIT = 0.4;

    /** People mostly want to pay less. Of other numbers nothing is assumed. */
    private static final double LOWER_FOR_MONEY = 0.85;

    /** How many times likelier a direction is once it has been given as a reason. */
    private static final double STEADY = 8;

    private final Answers answers;
    private final Outcomes outcomes;
    private final Domain domain;
    private final Pins pins;
    private final List<Maxim> all = new ArrayList<>();

    private Maxims(Answers answers, Outcomes outcomes, Pins pins) {
        this.answers = answers;
        this.outcomes = outcomes.plus(answers.outcomes().distinct().toList());
        this.domain = outcomes.domain();
        this.pins = pins;
    }

    static List<Maxim> of(Answers answers, Outcomes outcomes, Pins pins, Progress progress) {
        Maxims maxims = new Maxims(answers, outcomes, pins);
        Map<Boolean, List<Integer>> numeric = IntStream.range(0, maxims.domain.size())
                .filter(attribute -> !pins.excluded().contains(attribute))
                .boxed()
                .collect(Collectors.partitioningBy(
                        attribute -> maxims.domain.get(attribute).isNumeric()));
        numeric.forEach((numbers, attributes) -> attributes.forEach(attribute -> {
            progress.check();
            if (numbers) {
                maxims.addNumber(attribute, attributes.size());
            } else {
                maxims.addValues(attribute, attributes.size());
            }
        }));
        return maxims.all;
    }

    private void addNumber(int attribute, int among) {
        double[] sorted = IntStream.range(0, outcomes.size())
                .mapToDouble(row -> outcomes.number(row, attribute))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        Order pinned = pins.orders().get(attribute);
        if (pinned != null && pins.lowerIsBetter(domain, attribute).isEmpty()) {
            all.add(Maxim.of(
                    new LocalPreference(domain.question(attribute), pinned), Maxim.Kind.NUMBER, 1.0 / among, answers));
            return;
        }
        Spelling spelling = domain.get(attribute).numbers().spelling();
        double lower =
                afterReasons(attribute, spelling.sign().isEmpty() || spelling.isPercent() ? 0.5 : LOWER_FOR_MONEY);

        Map<LocalPreference, Double> limits = new LinkedHashMap<>();
        double[] marks = marks(attribute, sorted, Math.max(FEWEST_EACH, MOST / among) / 2);
        for (int i = 1; i < marks.length; i++) {
            double below = (double) Ranges.countBelow(sorted, marks[i]) / sorted.length;
            double middle = marks[i - 1] / 2 + marks[i] / 2;
            double most =
                    Ranges.roundest(Math.nextDown(marks[i - 1]), Math.nextDown(marks[i]), middle, spelling.notation());
            double least = Ranges.roundest(marks[i - 1], marks[i], middle, spelling.notation());
            double central = 0.05 + below * (1 - below);
            limits.put(NumberRule.AT_MOST.at(attribute, most), lower * central * roundness(most));
            limits.put(NumberRule.AT_LEAST.at(attribute, least), (1 - lower) * central * roundness(least));
        }
        add(Maxim.Kind.LIMIT, limits, among);
        Map<LocalPreference, Double> ends = new LinkedHashMap<>();
        ends.put(LocalPreference.byNumber(attribute, true), lower);
        ends.put(LocalPreference.byNumber(attribute, false), 1 - lower);
        add(Maxim.Kind.NUMBER, ends, among);
    }

    /** The chance that lower is better, once the answers that name this attribute as their reason are taken in. */
    private double afterReasons(int attribute, double lower) {
        double votes = IntStream.range(0, answers.size())
                .filter(answers::isStrict)
                .mapToObj(answers::get)
                .filter(answer -> answer.reason() == attribute)
                .mapToDouble(answer -> Math.signum(
                        answer.loser().number(attribute) - answer.winner().number(attribute)))
                .filter(Double::isFinite)
                .sum();
        double odds = lower / (1 - lower) * Math.pow(STEADY, Math.signum(votes));
        return odds / (1 + odds);
    }

    /** The numbers between which a limit may lie: some quantiles, and those that were asked about. */
    private double[] marks(int attribute, double[] sorted, int most) {
        double[] marks = DoubleStream.concat(
                        IntStream.rangeClosed(0, sorted.length == 0 ? -1 : QUANTILES)
                                .mapToDouble(i -> sorted[i * (sorted.length - 1) / QUANTILES]),
                        answers.outcomes().mapToDouble(outcome -> outcome.number(attribute)))
                .filter(Double::isFinite)
                .map(number -> number + 0.0)
                .distinct()
                .sorted()
                .toArray();
        return marks.length <= most + 1
                ? marks
                : IntStream.rangeClosed(0, most)
                        .mapToDouble(i -> marks[i * (marks.length - 1) / most])
                        .toArray();
    }

    private static double roundness(double limit) {
        return Math.pow(
                PER_DIGIT,
                Math.min(4, BigDecimal.valueOf(limit).stripTrailingZeros().precision()));
    }

    /** Sets of wanted values: one to three, all but so many, and those that have won. */
    private void addValues(int attribute, int among) {
        int size = domain.get(attribute).size();
        int[] rows = new int[size];
        int[] asked = new int[size];
        int[] lead = new int[size];
        IntStream.range(0, outcomes.size())
                .map(row -> outcomes.value(row, attribute))
                .filter(value -> value >= 0)
                .forEach(value -> rows[value]++);
        answers.explicable(answers.decided(answers.all(), attribute), attribute).stream()
                .mapToObj(answers::get)
                .forEach(answer -> {
                    lead[answer.winner().get(attribute)]++;
                    lead[answer.loser().get(attribute)]--;
                });
        answers.outcomes()
                .mapToInt(outcome -> outcome.get(attribute))
                .filter(value -> value >= 0)
                .forEach(value -> asked[value]++);
        List<Integer> values = IntStream.range(0, size)
                .filter(value -> rows[value] > 0
                        && !domain.get(attribute).values().get(value).isEmpty())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(value -> -asked[value])
                        .thenComparingInt(value -> -rows[value]))
                .toList();
        Set<Set<Integer>> sets = new LinkedHashSet<>();
        for (int least = 0; least <= 1; least++) {
            int needed = least;
            sets.add(values.stream().filter(value -> lead[value] >= needed).collect(Collectors.toSet()));
        }
        int most = Math.max(FEWEST_EACH, MOST / among * 3 / 4);
        for (int members = 1; members <= Math.min(3, values.size() / 2); members++) {
            for (Iterator<int[]> picks = new Combinations(values.size(), members).iterator();
                    picks.hasNext() && sets.size() < most; ) {
                addBothWays(
                        Arrays.stream(picks.next()).mapToObj(values::get).collect(Collectors.toSet()), values, sets);
            }
        }
        Map<LocalPreference, Double> wanted = new LinkedHashMap<>();
        sets.stream()
                .filter(set -> !set.isEmpty() && set.size() < values.size())
                .forEach(set -> wanted.put(
                        LocalPreference.ranking(
                                attribute, Outcomes.NO_NUMBERS, size, value -> set.contains(value) ? 0 : 1),
                        share(set.size(), values.size())));
        add(Maxim.Kind.VALUES, wanted, among);
    }

    private static void addBothWays(Set<Integer> some, List<Integer> values, Set<Set<Integer>> sets) {
        sets.add(some);
        sets.add(values.stream().filter(value -> !some.contains(value)).collect(Collectors.toSet()));
    }

    /** One or two favourites are commonest, and then three, or one value that is ruled out. */
    private static double share(int wanted, int values) {
        double often = wanted <= 2 ? 1 : wanted == 3 || wanted == values - 1 ? 0.5 : 0.2;
        return often
                / CombinatoricsUtils.binomialCoefficientDouble(values, Math.min(3, Math.min(wanted, values - wanted)));
    }

    /** Each of so many attributes gets the same share, which its maxims divide by their weights. */
    private void add(Maxim.Kind kind, Map<LocalPreference, Double> weights, int among) {
        weights.keySet().removeIf(preference -> !pins.allow(domain, preference));
        double total = weights.values().stream().mapToDouble(weight -> weight).sum();
        weights.forEach((preference, weight) -> all.add(Maxim.of(preference, kind, weight / total / among, answers)));
    }
}
