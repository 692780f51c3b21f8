package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

/** Somebody who chooses among generated car listings, by a rule or by adding up points, and slips now and then. */
public record Buyer(Dataset listings, Comparator<Integer> taste, IntBinaryOperator reason, Set<Integer> cares) {
    private static final double SLIPS = 0.05;
    private static final List<String> NUMBERS = List.of("Price", "Mileage", "Year");
    private static final Map<String, List<String>> VALUES = new TreeMap<>(Map.of(
            "Make", List.of("Honda", "Toyota", "Ford", "VW", "Mazda", "Skoda"),
            "Fuel", List.of("Petrol", "Diesel", "Hybrid"),
            "Gearbox", List.of("Manual", "Automatic"),
            "Colour", List.of("Black", "White", "Grey", "Silver", "Blue", "Red", "Green")));

    /** Newer cars have run less and cost more. The table goes through the reader, as a user's would. */
    public static Dataset listings(int rows, RandomGenerator random) {
        StringBuilder text =
                new StringBuilder("Name," + String.join(",", NUMBERS) + "," + String.join(",", VALUES.keySet()) + "\n");
        for (int row = 0; row < rows; row++) {
            int age = random.nextInt(1, 11);
            long mileage = 100 * Math.round(age * random.nextDouble(50, 150));
            long price = 5 * Math.round((4_400 - 230 * age - mileage / 200.0) * random.nextDouble(0.75, 1.25));
            text.append("Car %d,$%d,%d,%d".formatted(row + 1, price, mileage, 2024 - age));
            VALUES.values().forEach(values -> text.append(',').append(values.get(random.nextInt(values.size()))));
            text.append('\n');
        }
        return Draft.of(Sheet.read(Input.of("listings.csv", text.toString()), Dialect.GUESS, Progress.NONE))
                .build(Progress.NONE)
                .dataset();
    }

    /**
     * One or two limits, then two values that tie for the best, then a number. A limit is a round number that lets 40% to
     * 80% of the rows pass or, one time in three, a value that is ruled out. It is worked out here, with no tree.
     */
    public static Buyer byRule(Dataset listings, RandomGenerator random) {
        Domain domain = listings.domain();
        Outcomes rows = listings.outcomes();
        List<String> numbers = shuffled(NUMBERS, random);
        List<String> words = shuffled(List.of("Make", "Fuel", "Colour"), random);
        List<Map.Entry<Integer, IntToDoubleFunction>> steps = new ArrayList<>();
        for (int limit = random.nextInt(1, 3); limit > 0; limit--) {
            if (random.nextInt(3) == 0) {
                int attribute = domain.indexOf(words.get(limit));
                int vetoed = random.nextInt(domain.get(attribute).size());
                steps.add(Map.entry(attribute, row -> rows.value(row, attribute) == vetoed ? 1 : 0));
            } else {
                int attribute = domain.indexOf(numbers.get(limit));
                IntToDoubleFunction cost = cost(rows, attribute);
                double grain = new double[] {500, 5_000, 1}[NUMBERS.indexOf(numbers.get(limit))];
                double[] sorted = IntStream.range(0, rows.size())
                        .mapToDouble(cost)
                        .sorted()
                        .toArray();
                double most = grain * Math.rint(sorted[(int) (random.nextDouble(0.4, 0.8) * sorted.length)] / grain);
                steps.add(Map.entry(attribute, row -> cost.applyAsDouble(row) <= most ? 0 : 1));
            }
        }
        int tied = domain.indexOf(words.get(0));
        int[] favourites = Shuffle.permutation(domain.get(tied).size(), random);
        steps.add(Map.entry(
                tied, row -> rows.value(row, tied) == favourites[0] || rows.value(row, tied) == favourites[1] ? 0 : 1));
        int last = domain.indexOf(NUMBERS.get(random.nextInt(NUMBERS.size())));
        steps.add(Map.entry(last, cost(rows, last)));
        return new Buyer(
                listings,
                steps.stream()
                        .map(step -> Comparator.<Integer>comparingDouble(step.getValue()::applyAsDouble))
                        .reduce(Comparator::thenComparing)
                        .orElseThrow(),
                (one, other) -> steps.stream()
                        .filter(step -> step.getValue().applyAsDouble(one)
                                != step.getValue().applyAsDouble(other))
                        .findFirst()
                        .orElseThrow()
                        .getKey(),
                steps.stream().map(Map.Entry::getKey).collect(Collectors.toSet()));
    }

    /** Points for the price, one more number and two other attributes. The reason is where the winner gains most. */
    public static Buyer additive(Dataset listings, RandomGenerator random) {
        Outcomes rows = listings.outcomes();
        Map<Integer, IntToDoubleFunction> costs = new TreeMap<>();
        for (String name : List.of("Price", NUMBERS.get(random.nextInt(1, 3)))) {
            int attribute = rows.domain().indexOf(name);
            double weight = random.nextDouble(0.5, 1.5) / new double[] {4_500, 33_000, 2.9}[NUMBERS.indexOf(name)];
            costs.put(attribute, row -> weight * cost(rows, attribute).applyAsDouble(row));
        }
        for (String name : shuffled(List.copyOf(VALUES.keySet()), random).subList(0, 2)) {
            int attribute = rows.domain().indexOf(name);
            double[] points = DoubleStream.generate(() -> random.nextGaussian(0, 0.5))
                    .limit(VALUES.get(name).size())
                    .toArray();
            costs.put(attribute, row -> points[rows.value(row, attribute)]);
        }
        return new Buyer(
                listings,
                Comparator.comparingDouble(row -> costs.values().stream()
                        .mapToDouble(cost -> cost.applyAsDouble(row))
                        .sum()),
                (winner, loser) -> Collections.min(
                        costs.keySet(),
                        Comparator.comparingDouble(a -> costs.get(a).applyAsDouble(winner)
                                - costs.get(a).applyAsDouble(loser))),
                costs.keySet());
    }

    private static IntToDoubleFunction cost(Outcomes rows, int attribute) {
        int sign = rows.domain().get(attribute).name().equals("Year") ? -1 : 1;
        return row -> sign * rows.number(row, attribute);
    }

    private static List<String> shuffled(List<String> names, RandomGenerator random) {
        return Arrays.stream(Shuffle.permutation(names.size(), random))
                .mapToObj(names::get)
                .toList();
    }

    /** A slip takes the worse row, and names any attribute in which the two differ. */
    public Judgment answer(Prompt question, boolean naming, RandomGenerator random) {
        int first = rowOf(question.first());
        int second = rowOf(question.second());
        int lead = taste.compare(second, first);
        boolean slips = random.nextDouble() < SLIPS;
        Judgment answer = new Judgment(
                question.first(), question.second(), Verdict.ofLead(!slips ? lead : lead == 0 ? 1 : -lead));
        if (!naming || answer.verdict() == Verdict.EQUIVALENT) {
            return answer;
        }
        int[] differing = IntStream.range(0, listings.domain().size())
                .filter(question::differsIn)
                .toArray();
        int attribute = slips
                ? differing[random.nextInt(differing.length)]
                : lead > 0 ? reason.applyAsInt(first, second) : reason.applyAsInt(second, first);
        return answer.because(listings.domain().get(attribute).name());
    }

    private int rowOf(Outcome outcome) {
        return rows().filter(row -> listings.outcomes().get(row).equals(outcome))
                .findFirst()
                .orElseThrow();
    }

    private Stream<Integer> rows() {
        return IntStream.range(0, listings.outcomes().size()).boxed();
    }

    /** Whether a model's first three are among the buyer's first five and hold their best. Equal rows share a place. */
    public boolean likesShortlistOf(Model model) {
        int[] tiers = model.tiers(listings.outcomes(), Progress.NONE);
        LongSummaryStatistics ahead = rows().sorted(Comparator.comparingInt(row -> tiers[row]))
                .limit(3)
                .mapToLong(row ->
                        rows().filter(other -> taste.compare(other, row) < 0).count())
                .summaryStatistics();
        return model.size() > 0 && ahead.getMin() == 0 && ahead.getMax() < 5;
    }

    public boolean findsIdleAttributeIn(Tree tree) {
        return tree.questions().stream().anyMatch(question -> !cares.contains(question.attribute()));
    }
}
