package org.plpexplorer.learn.compact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Questions;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Synthetic;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.task.Progress;

class CompactLearnerTest {
    private static Tree learn(Examples examples, Pins pins, Progress progress) {
        return Validity.check(
                Learners.ofTrees(examples, Settings.DEFAULT.withPins(pins).withTimeLimit(600))
                        .learn(examples, 1, progress)
                        .model());
    }

    private static Tree learn(Examples examples) {
        return learn(examples, Pins.NONE, Progress.NONE);
    }

    private static double accuracy(Tree tree, Examples examples) {
        return examples.tally(tree.tiers(examples.outcomes())).accuracy();
    }

    private static List<LocalPreference> preferences(Tree tree) {
        return tree.tables().stream().map(table -> table.preference(0)).toList();
    }

    /** Rows rated by a worth, the highest first. */
    private static Examples rated(Outcomes outcomes, IntToDoubleFunction worth) {
        double[] worths = IntStream.range(0, outcomes.size())
                .mapToDouble(row -> -worth.applyAsDouble(row))
                .toArray();
        double[] sorted = Arrays.stream(worths).sorted().toArray();
        return Examples.rated(
                outcomes,
                Ratings.of(Arrays.stream(worths)
                        .mapToInt(one -> Arrays.binarySearch(sorted, one))
                        .toArray()));
    }

    /** A noisy sum, in which lower N0 and higher N2 are better. */
    private static Examples tradeOff(RandomGenerator random, Outcomes outcomes) {
        return rated(
                outcomes,
                row -> (outcomes.number(row, 2) - 2 * outcomes.number(row, 0)) / 5_000 + random.nextGaussian());
    }

    @Test
    void findsAPlantedRuleFrom300Rows() {
        DoubleSummaryStatistics accuracy = new DoubleSummaryStatistics();
        for (int seed = 1; seed <= 10; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            PlantedRule rule = PlantedRule.drawn(random);
            Tree tree = learn(rule.rated(random, 300));

            assertThat(tree.size()).isLessThanOrEqualTo(6);
            assertThat(preferences(tree))
                    .contains(
                            preferences(rule.tree()).get(2),
                            preferences(rule.tree()).get(3));
            accuracy.accept(accuracy(tree, rule.rated(random, 2_000)));
        }
        assertThat(accuracy.getAverage()).isGreaterThan(0.985);
    }

    @Test
    void findsItInSmallGroupsAndInListedPairsToo() {
        SplittableRandom random = new SplittableRandom(1);
        PlantedRule rule = PlantedRule.drawn(random);
        Examples all = rule.rated(random, 1_500);
        Examples grouped = Examples.rated(
                all.outcomes(),
                Ratings.of(
                        all.ratings().levels().toArray(),
                        IntStream.range(0, 1_500).map(row -> row / 3).toArray()));
        Examples unseen = rule.rated(random, 2_000);

        assertThat(accuracy(learn(grouped), unseen)).isGreaterThan(0.985);
        assertThat(accuracy(learn(Examples.listed(all.outcomes(), grouped.listStrict())), unseen))
                .isGreaterThan(0.985);
    }

    @Test
    void findsTheBranchesOfThePapersExample() {
        Examples examples = Fixtures.ratedBy(Fixtures.FIGURE_1);
        Tree tree = learn(examples);

        assertThat(accuracy(tree, examples)).isEqualTo(1);
        assertThat(tree.size()).isLessThanOrEqualTo(Fixtures.FIGURE_1.size());
    }

    @Test
    void seldomUsesWhatDoesNotMatter() {
        long used = 0;
        for (int seed = 1; seed <= 10; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Tree tree = learn(tradeOff(random, PlantedRule.outcomes(random, 400)));
            used += tree.questions().stream()
                    .map(Question::attribute)
                    .distinct()
                    .filter(a -> a != 0 && a != 2)
                    .count();
        }
        assertThat(used).as("of 80 chances").isLessThanOrEqualTo(4);
    }

    @Test
    void keepsEachNumberInOneDirectionWithRoundCuts() {
        SplittableRandom random = new SplittableRandom(2);
        Outcomes outcomes = PlantedRule.outcomes(random, 1_000);
        Tree tree = learn(tradeOff(random, outcomes));
        Pins truth = Pins.NONE.withBetterEnd(PlantedRule.DOMAIN, 0, true).withBetterEnd(PlantedRule.DOMAIN, 2, false);

        assertThat(preferences(tree).stream().map(LocalPreference::attribute).distinct())
                .contains(0, 2);
        assertThat(preferences(tree)).allMatch(preference -> truth.allow(PlantedRule.DOMAIN, preference));
        assertThat(tree.questions().stream()
                        .filter(Groups.class::isInstance)
                        .flatMapToDouble(question -> Arrays.stream(((Groups) question).cuts())))
                .isNotEmpty()
                .allMatch(cut -> cut % 500 == 0);
    }

    @Test
    void findsAPeakThatTheDataShowsClearly() {
        SplittableRandom random = new SplittableRandom(3);
        Outcomes outcomes = PlantedRule.outcomes(random, 600);
        Tree tree = learn(rated(
                outcomes, row -> random.nextGaussian() - Math.abs(outcomes.number(row, 0) - 14_000) / 1_000));
        Outcomes three = Outcomes.of(
                PlantedRule.DOMAIN,
                List.of(withFirst(outcomes, 5_000), withFirst(outcomes, 14_000), withFirst(outcomes, 23_000)));

        int[] tiers = tree.tiers(three);
        assertThat(tiers[1]).isLessThan(tiers[0]).isLessThan(tiers[2]);
    }

    private static Outcome withFirst(Outcomes outcomes, double number) {
        IntStream attributes = IntStream.range(0, outcomes.domain().size());
        return Outcome.of(
                attributes.map(a -> outcomes.value(0, a)).toArray(),
                IntStream.range(0, outcomes.domain().size())
                        .mapToDouble(a -> a == 0 ? number : outcomes.number(0, a))
                        .toArray());
    }

    @Test
    void mostlyMakesOneGuessAboutPureNoise() {
        long[] sizes = IntStream.rangeClosed(1, 21)
                .mapToObj(SplittableRandom::new)
                .mapToLong(random -> learn(rated(PlantedRule.outcomes(random, 300), row -> random.nextDouble()))
                        .size())
                .sorted()
                .toArray();

        assertThat(sizes[0]).isEqualTo(1);
        assertThat(sizes[10]).as("the median of %s", Arrays.toString(sizes)).isEqualTo(1);
    }

    @Test
    void keepsToCutsAndToANumberOfRangesThatTheUserHasBound() {
        SplittableRandom random = new SplittableRandom(4);
        Outcomes free = PlantedRule.outcomes(random, 500);
        Examples examples = tradeOff(random, free);
        List<Attribute> attributes = new ArrayList<>(PlantedRule.DOMAIN.attributes());
        attributes.set(0, bound("N0", Quantity.Binding.CUTS, 9_876.0, 15_432.0));
        attributes.set(2, bound("N2", Quantity.Binding.COUNT, 1.0, 2.0));
        Outcomes outcomes = new Outcomes(
                new Domain(attributes),
                IntStream.range(0, attributes.size())
                        .mapToObj(free::copyOfValues)
                        .toArray(short[][]::new),
                IntStream.range(0, attributes.size())
                        .mapToObj(free::copyOfNumbers)
                        .toArray(double[][]::new));
        Tree tree = learn(examples.over(outcomes));

        assertThat(cutsOf(tree, 0)).containsExactly(9_876, 15_432);
        assertThat(cutsOf(tree, 2)).hasSize(2);
    }

    private static Attribute bound(String name, Quantity.Binding binding, Double... cuts) {
        return Attribute.number(
                name, new Quantity(Spelling.PLAIN, Quantity.Grain.WHOLE, 0, List.of(cuts), List.of(), binding));
    }

    /** Fails if the tree goes by the number itself. */
    private static double[] cutsOf(Tree tree, int attribute) {
        return tree.questions().stream()
                .filter(question -> question.attribute() == attribute)
                .flatMapToDouble(question -> Arrays.stream(((Groups) question).cuts()))
                .distinct()
                .sorted()
                .toArray();
    }

    @Property(seed = "1", tries = 400)
    void keepsToPinsAlsoWhenItIsHurried(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Questions.domain(random, 6);
        Outcomes outcomes = Questions.outcomes(random, domain, random.nextInt(2, 60), true);
        int[] tiers = Questions.tree(random, domain).tiers(outcomes);
        double noise = random.nextInt(3);
        Examples examples = rated(outcomes, row -> noise * random.nextGaussian() - tiers[row]);
        int pinned = random.nextInt(domain.size());
        int root = random.nextInt(-1, domain.size());
        int out = random.nextInt(domain.size());
        Pins pins = new Pins(
                Map.of(
                        pinned,
                        Order.of(Shuffle.permutation(domain.question(pinned).size(), random))),
                root,
                out == root ? Set.of() : Set.of(out),
                random.nextInt(1, 20));

        Tree tree = learn(examples, pins, hurriedAfter(random.nextInt(20)));

        assertThat(tree.size()).isLessThanOrEqualTo(pins.maxDepth());
        assertThat(preferences(tree))
                .allMatch(preference ->
                        pins.allow(domain, preference) && !pins.excluded().contains(preference.attribute()));
        if (root != Pins.NO_ROOT) {
            assertThat(tree.tables().get(0).attribute()).isEqualTo(root);
        }
    }

    private static Progress hurriedAfter(int reports) {
        AtomicInteger left = new AtomicInteger(reports);
        return new Progress() {
            @Override
            public void report(double fraction, String doing) {
                left.decrementAndGet();
            }

            @Override
            public boolean hurried() {
                return left.get() <= 0;
            }
        };
    }

    @Test
    void stopsWhenItIsCancelledHurriedOrOutOfTime() {
        SplittableRandom random = new SplittableRandom(5);
        Examples examples = tradeOff(random, PlantedRule.outcomes(random, 3_000));

        assertThatThrownBy(() -> learn(examples, Pins.NONE, Fixtures.CANCELLED))
                .isInstanceOf(CancellationException.class);
        Tree hurried = learn(examples, Pins.NONE, hurriedAfter(0));
        assertThat(preferences(hurried)).containsExactly(LocalPreference.byNumber(0, true));
        assertThat(new CompactLearner(Pins.NONE, 0)
                        .learn(examples, 1, Progress.NONE)
                        .model())
                .isEqualTo(hurried);
        assertThat(accuracy(learn(examples), examples)).isGreaterThan(accuracy(hurried, examples));
    }

    @Test
    void isNotFooledByAColumnOfManyValuesThatMeansNothing() {
        for (int[] rowsAndValues : new int[][] {{40, 14}, {40, 40}, {600, 200}, {3_000, 1_000}, {20_000, 5_000}}) {
            Domain domain = Synthetic.domain(3, 3, 3, 3, 3, 3, 3, 3, 3, rowsAndValues[1]);

            assertThat(preferences(learn(Synthetic.scored(new SplittableRandom(2), domain, rowsAndValues[0], 5))))
                    .noneMatch(preference -> preference.attribute() == 9);
        }
    }

    @Test
    void usesAColumnOfManyValuesThatDecides() {
        Domain domain = Synthetic.domain(3, 1_000, 3);
        SplittableRandom random = new SplittableRandom(3);
        Tree planted = Tree.chain(domain, List.of(Fixtures.preference(1, Fixtures.order(random, domain, 1))));
        Outcomes seen = Fixtures.outcomes(random, domain, 20_000);

        assertThat(accuracy(learn(Examples.rated(seen, Ratings.of(planted.tiers(seen)))), Fixtures.ratedBy(planted)))
                .isGreaterThan(0.93);
    }

    @Test
    void findsTheFewThatMatterAmong2000AttributesAndTheSameTreeEachTime() {
        Domain domain = Synthetic.uniform(2_000, 3);
        Tree planted = Tree.chain(
                domain,
                IntStream.of(1_500, 7, 999)
                        .mapToObj(a -> Fixtures.preference(a, Order.natural(3)))
                        .toList());
        Outcomes outcomes = Fixtures.outcomes(new SplittableRandom(1), domain, 3_000);
        Examples examples = Examples.rated(outcomes, Ratings.of(planted.tiers(outcomes)));
        Tree tree = learn(examples);

        assertThat(accuracy(tree, examples)).isEqualTo(1);
        assertThat(tree.size()).isEqualTo(3);
        assertThat(IntStream.range(0, 2).parallel().mapToObj(run -> learn(examples)))
                .containsOnly(tree);
    }

    @Test
    void ordersOutcomesThatHaveOnlyNames() {
        Domain domain = Synthetic.domain(30);
        Tree planted =
                Tree.chain(domain, List.of(Fixtures.preference(0, Fixtures.order(new SplittableRandom(4), domain, 0))));

        assertThat(learn(Fixtures.ratedBy(planted))).isEqualTo(planted);
    }
}
