package org.plpexplorer.learn.forest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.plpexplorer.learn.forest.Offers.ADDITIVE;
import static org.plpexplorer.learn.forest.Offers.BOOSTED;
import static org.plpexplorer.learn.forest.Offers.DOMAIN;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.ForestFixtures;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

/** The additive and the boosted learner, judged on rows that they have not seen. */
class ScoredForestsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    /** A slope, a peak, a colour, and a blank that differs from "ask". */
    private static double sum(Outcome offer) {
        double z = offer.get(2) == 0 ? 1 : Double.isNaN(offer.number(2)) ? -1 : offer.number(2) / 2;
        return 2 * offer.number(0) - 4 * Math.abs(offer.number(1) - 0.5) + z + (offer.get(3) == 2 ? 1 : 0);
    }

    /** No attribute is good or bad on its own. */
    private static double crossed(Outcome offer) {
        return (offer.number(0) - 0.5) * (offer.get(4) == 0 ? 1 : -1);
    }

    @Test
    void bothFindASumFromRatingsGroupsOrPairs() {
        Examples train = Offers.rated(random, 600, ScoredForestsTest::sum);
        Examples test = Offers.rated(random, 500, ScoredForestsTest::sum);
        for (Settings settings : List.of(ADDITIVE, BOOSTED)) {
            assertThat(Offers.accuracy(train, settings, test)).isGreaterThan(0.96);
            assertThat(Offers.accuracy(Offers.grouped(train, 6), settings, test))
                    .isGreaterThan(0.93);
            assertThat(Offers.accuracy(Offers.listed(Offers.grouped(train, 6)), settings, test))
                    .isGreaterThan(0.93);
        }
    }

    @Test
    void onlyBoostingFindsWhatDependsOnAnotherAttribute() {
        Examples train = Offers.rated(random, 600, ScoredForestsTest::crossed);
        Examples test = Offers.rated(random, 500, ScoredForestsTest::crossed);
        assertThat(Offers.accuracy(train, ADDITIVE, test)).isLessThan(0.6);
        assertThat(Offers.accuracy(train, BOOSTED, test)).isGreaterThan(0.95);
        assertThat(Offers.accuracy(Offers.listed(Offers.grouped(train, 6)), BOOSTED, test))
                .isGreaterThan(0.9);
    }

    @Test
    void theAdditiveModelHasOneNodeForEachAttributeTheStrongestFirst() {
        Forest forest = Offers.learn(Offers.rated(random, 600, offer -> 3 * offer.number(1) + offer.get(4)), ADDITIVE);
        assertThat(forest.trees()).allMatch(tree -> tree.size() == 1);
        assertThat(forest.trees().stream().map(tree -> ((Node.Branch) tree.root()).attribute()))
                .doesNotHaveDuplicates()
                .startsWith(1, 4);
    }

    @Test
    void aGroupsOwnLevelIsNoEvidence() {
        // The harsh raters have the new offers, and yet every rater likes a new one better.
        Outcomes outcomes = Offers.outcomes(random, DOMAIN, 600);
        int[] raters = IntStream.range(0, 600)
                .map(row -> random.nextInt(5) == 0 ? 1 - outcomes.value(row, 4) : outcomes.value(row, 4))
                .toArray();
        int[] levels = IntStream.range(0, 600)
                .map(row -> outcomes.value(row, 4) + 3 * (1 - raters[row]))
                .toArray();
        Outcome offer = Offers.one(random);
        for (Settings settings : List.of(ADDITIVE, BOOSTED)) {
            assertThat(Offers.learn(Examples.rated(outcomes, Ratings.of(levels, raters)), settings)
                            .verdict(offer.with(4, 0), offer.with(4, 1)))
                    .isEqualTo(Verdict.BETTER);
            assertThat(Offers.learn(Examples.rated(outcomes, Ratings.of(levels)), settings)
                            .verdict(offer.with(4, 0), offer.with(4, 1)))
                    .isEqualTo(Verdict.WORSE);
        }
    }

    @Test
    void aLargeTableIsLearnedAlikeOnAnyNumberOfThreadsAndASmallerForestIsTheStartOfALarger() {
        Examples train = Offers.rated(random, 90_000, offer -> sum(offer) + 4 * crossed(offer));
        Forest whole = ForestFixtures.onThreads(4, () -> Offers.learn(train, BOOSTED));
        assertThat(ForestFixtures.onThreads(
                        1, () -> Offers.learn(train, BOOSTED.asForest(Settings.Ensemble.BOOSTED, 31))))
                .isEqualTo(ForestFixtures.first(whole, 31));
        assertThat(ForestFixtures.onThreads(1, () -> Offers.learn(train, ADDITIVE)))
                .isEqualTo(ForestFixtures.onThreads(4, () -> Offers.learn(train, ADDITIVE)));
        Examples test = Offers.rated(random, 1_000, offer -> sum(offer) + 4 * crossed(offer));
        List<Double> curve =
                Accuracy.ofPrefixes(whole, new int[] {1, 5, 30, whole.members().size()}, test, Progress.NONE).stream()
                        .map(Tally::accuracy)
                        .toList();
        assertThat(curve).isSorted();
        assertThat(curve.get(3)).isGreaterThan(0.985);
    }

    @Test
    void cutsThatTheUserChoseAreTheOnlyOnes() {
        for (Settings settings : List.of(ADDITIVE, BOOSTED)) {
            assertThat(cutsOfX(Quantity.Binding.CUTS, settings)).containsExactly(0.3, 0.6);
            assertThat(cutsOfX(Quantity.Binding.COUNT, settings)).hasSize(2);
            assertThat(cutsOfX(Quantity.Binding.NONE, settings)).hasSizeGreaterThan(50);
        }
    }

    private double[] cutsOfX(Quantity.Binding binding, Settings settings) {
        return Offers.learn(
                        Offers.rated(Offers.outcomes(random, Offers.domain(binding), 300), ScoredForestsTest::sum),
                        settings)
                .trees()
                .stream()
                .flatMap(tree -> tree.questions().stream())
                .filter(question -> question.attribute() == 0)
                .flatMapToDouble(question -> Arrays.stream(((Groups) question).cuts()))
                .distinct()
                .sorted()
                .toArray();
    }

    @Property(seed = "2", tries = 150)
    void pinsBindEveryTreeAndTheWhole(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double noise = random.nextDouble();
        Examples rated = Offers.rated(
                random,
                random.nextInt(1, 120),
                offer -> Math.rint(sum(offer) + 4 * crossed(offer) + noise * random.nextGaussian()));
        Examples examples = random.nextBoolean() ? rated : Offers.listed(Offers.grouped(rated, 5));
        boolean lower = random.nextBoolean();
        Order colours = Fixtures.order(random, DOMAIN, 3);
        int root = random.nextBoolean() ? Pins.NO_ROOT : random.nextInt(DOMAIN.size());
        int excluded = random.nextInt(DOMAIN.size() + 1);
        Pins pins = new Pins(
                Map.of(0, lower ? Order.of(0, 1, 2) : Order.of(2, 1, 0), 1, Order.of(1, 2, 0), 3, colours),
                root,
                excluded == root ? Set.of() : Set.of(excluded),
                random.nextInt(1, 6));
        Settings kind = random.nextInt(4) == 0 ? ADDITIVE : BOOSTED.asForest(Settings.Ensemble.BOOSTED, 25);
        Forest forest = Offers.learn(examples, kind.withPins(pins));
        assertThat(forest.members().size()).isLessThanOrEqualTo(25);
        forest.trees().forEach(tree -> keeps(Validity.check(tree).root(), pins, pins.maxDepth()));
        for (int i = 0; i < 20; i++) {
            Outcome offer = Offers.one(random);
            int rank = random.nextInt(3);
            assertThat(forest.verdict(offer.with(3, colours.valueAt(rank)), offer.with(3, colours.valueAt(rank + 1))))
                    .isNotEqualTo(Verdict.WORSE);
            assertThat(forest.verdict(offer, withX(offer, offer.number(0) + (lower ? 0.2 : -0.2))))
                    .isNotEqualTo(Verdict.WORSE);
            if (root != Pins.NO_ROOT) {
                Tree first = forest.trees().get(0);
                assertThat(((Node.Branch) first.root()).attribute()).isEqualTo(root);
                Outcome other = Offers.one(random);
                assertThat(first.verdict(offer, other)).isIn(Verdict.EQUIVALENT, forest.verdict(offer, other));
            }
        }
    }

    private static Outcome withX(Outcome offer, double x) {
        return Outcome.of(
                IntStream.range(0, DOMAIN.size()).map(offer::get).toArray(),
                IntStream.range(0, DOMAIN.size())
                        .mapToDouble(a -> a == 0 ? x : offer.number(a))
                        .toArray());
    }

    private static void keeps(Node node, Pins pins, int depthLeft) {
        if (node instanceof Node.Branch branch) {
            assertThat(depthLeft).isPositive();
            assertThat(pins.excluded()).doesNotContain(branch.attribute());
            assertThat(pins.allow(DOMAIN, branch.preference())).isTrue();
            branch.children().forEach(child -> keeps(child, pins, depthLeft - 1));
        }
    }

    @Test
    void aTruePinCostsLittle() {
        ToDoubleFunction<Outcome> worth = offer -> offer.number(0) * (1 + 3 * offer.get(4)) + offer.number(1);
        Pins rising = Pins.NONE.withOnlyOrders(Map.of(0, Order.of(2, 1, 0), 1, Order.of(2, 1, 0)));
        Examples train = Offers.rated(random, 1_000, worth);
        Examples test = Offers.rated(random, 500, worth);
        assertThat(Offers.accuracy(train, BOOSTED.withPins(rising), test))
                .isGreaterThan(Offers.accuracy(train, ADDITIVE, test) + 0.03)
                .isGreaterThan(Offers.accuracy(train, BOOSTED, test) - 0.02);
    }

    @Property(seed = "3", tries = 100)
    void theTwoTreesOfARegressionTreeAddUpToIt(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Examples examples = Offers.rated(random, 200, offer -> random.nextGaussian());
        Runs runs = Runs.of(examples, new SplittableRandom(seed));
        Training training = Training.of(
                examples, new int[] {0, 1, 2, 3, 4}, Pins.NONE, false, new SplittableRandom(seed), Progress.NONE);
        training.residuals().update(0, 200);
        Sketch sketch = new Grower(training, 200, Boldness.of(1_000_000), 6, random).grow(0, Progress.NONE);
        double[] summed = new Forest(DOMAIN, Members.of(DOMAIN, sketch), Rule.SCORES)
                .scores(examples.outcomes().select(runs.rows()), Progress.NONE);
        double[] stepped = new double[200];
        new Increment(List.of(sketch, new Sketch(0))).addTo(stepped);
        for (int row = 0; row < 200; row++) {
            assertThat(stepped[row]).isEqualTo(walk(sketch, row));
            assertThat(summed[row] - summed[0]).isCloseTo(walk(sketch, row) - walk(sketch, 0), within(1e-3));
        }
    }

    private static double walk(Sketch sketch, int row) {
        Sketch.Fork fork = sketch.fork;
        return fork == null
                ? sketch.score
                : walk(fork.toBetter()[fork.bins().codes[row]] == 1 ? fork.better() : fork.worse(), row);
    }

    @Test
    void withNothingToLearnTheForestPrefersNothing() {
        Outcomes same = Outcomes.of(DOMAIN, Collections.nCopies(9, Offers.one(random)));
        for (Examples examples : List.of(
                Offers.rated(random, 9, offer -> 1),
                Offers.rated(same, offer -> random.nextInt(3)),
                Offers.rated(random, 0, offer -> 1))) {
            assertThat(Offers.learn(examples, ADDITIVE).size()).isZero();
            assertThat(Offers.learn(examples, BOOSTED).size()).isZero();
            assertThat(Offers.learn(examples, BOOSTED.asForest(Settings.Ensemble.BOOSTED, 3))
                            .members())
                    .hasSize(3);
        }
    }

    @Test
    void numbersOfAnySizeAreTold() {
        Domain domain = Domain.of(Attribute.number("X", Quantity.UNKNOWN));
        double[] numbers = {
            -Double.MAX_VALUE, -1e300, -0.0, Double.MIN_VALUE, 1e-300, 0.1, Math.nextUp(0.1), 1e18, Double.MAX_VALUE
        };
        List<Outcome> rows = IntStream.range(0, 90)
                .mapToObj(row -> Outcome.of(new int[] {-1}, new double[] {numbers[row % 9]}))
                .toList();
        Examples examples = Offers.rated(Outcomes.of(domain, rows), row -> row.number(0));
        assertThat(Offers.accuracy(examples, ADDITIVE, examples)).isEqualTo(1);
        assertThat(Offers.accuracy(examples, BOOSTED, examples)).isEqualTo(1);
    }

    @Test
    void cancellingStopsTheAdditiveLearner() {
        Examples examples = Offers.rated(random, 50, ScoredForestsTest::sum);
        assertThatThrownBy(() -> Learners.learn(examples, ADDITIVE, 1, Fixtures.CANCELLED))
                .isInstanceOf(CancellationException.class);
    }
}
