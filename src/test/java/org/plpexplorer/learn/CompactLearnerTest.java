package org.plpexplorer.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Split;
import org.plpexplorer.data.Subsample;
import org.plpexplorer.learn.exact.ExactLearner;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Validity;
import org.plpexplorer.task.Progress;

class CompactLearnerTest {
    private static Tree learn(Examples examples, Pins pins) {
        Learned<Tree> learned = Fixtures.learner(Settings.DEFAULT.withPins(pins).withTimeLimit(600))
                .learn(examples, 1, Progress.NONE);
        assertThat(learned.gap()).isEmpty();
        return Validity.check(learned.model());
    }

    private static Tree learn(Examples examples) {
        return learn(examples, Pins.NONE);
    }

    private static double accuracy(Tree tree, Examples examples) {
        return examples.tally(tree.tiers(examples.outcomes())).accuracy();
    }

    private static List<LocalPreference> natural(Domain domain, int... attributes) {
        return Arrays.stream(attributes)
                .mapToObj(
                        a -> Fixtures.preference(a, Order.natural(domain.get(a).size())))
                .toList();
    }

    private static Examples ratedBy(Tree tree, Outcomes outcomes) {
        return Examples.rated(outcomes, Ratings.of(tree.tiers(outcomes)));
    }

    @Test
    void findsAnExceptionInFrontOfAPlainOrder() {
        Domain domain = Synthetic.uniform(5, 3);
        Node exception = Fixtures.branch(0, Order.natural(3)).withChild(1, Fixtures.branch(4, Order.of(2, 0, 1)));
        Tree planted = Tree.withExceptions(domain, exception, natural(domain, 1, 2, 3, 4));
        assertThat(learn(Fixtures.ratedBy(planted))).isEqualTo(planted);
    }

    @Test
    void needsNoExceptionsForOnePlainOrderAmong200Attributes() {
        Domain domain = Synthetic.uniform(200, 3);
        Tree planted = Tree.chain(domain, natural(domain, 150, 7, 99, 31));
        assertThat(learn(ratedBy(planted, Fixtures.outcomes(new SplittableRandom(1), domain, 5_000))))
                .isEqualTo(planted);
    }

    @Property(seed = "1", tries = 200)
    void isAtLeastAsGoodAsTheBestChainAndHonoursPins(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Synthetic.domain(3, 2, 4, 3, 2, 3);
        Examples examples = Fixtures.rated(random, domain, 80);
        Order order = Fixtures.order(random, domain, 2);
        Pins pins =
                new Pins(Map.of(2, order), random.nextBoolean() ? 0 : Pins.NO_ROOT, Set.of(1), random.nextInt(1, 7));
        Tree tree = learn(examples, pins);
        Tree chain = new ExactLearner(Shape.UIUP, pins, false, 600)
                .learn(examples, 1, Progress.NONE)
                .model();
        assertThat(accuracy(tree, examples)).isGreaterThanOrEqualTo(accuracy(chain, examples));
        for (int row = 0; row < examples.outcomes().size(); row++) {
            List<Turn> path = tree.path(examples.outcomes().get(row));
            assertThat(path)
                    .hasSizeLessThanOrEqualTo(pins.maxDepth())
                    .noneMatch(turn -> turn.attribute() == 1
                            || (turn.attribute() == 2
                                    && !turn.preference().order().equals(order)));
            assertThat(pins.root()).isIn(Pins.NO_ROOT, path.get(0).attribute());
        }
    }

    @Test
    void isNotFooledByAColumnOfManyValuesThatMeansNothing() {
        for (int[] rowsAndValues : new int[][] {{40, 14}, {40, 40}, {600, 200}, {3_000, 1_000}}) {
            Domain domain = Synthetic.domain(3, 3, 3, 3, 3, 3, 3, 3, 3, rowsAndValues[1]);
            SplittableRandom random = new SplittableRandom(2);
            Examples train = Synthetic.scored(random, domain, rowsAndValues[0], 5);
            Examples test = Synthetic.scored(random, domain, 1_000, 5);
            Tree blind = learn(train, new Pins(Map.of(), Pins.NO_ROOT, Set.of(9), Pins.ANY_DEPTH));
            assertThat(accuracy(learn(train), test)).isGreaterThan(accuracy(blind, test) - 0.03);
        }
    }

    @Test
    void usesAColumnOfManyValuesThatDecides() {
        Domain domain = Synthetic.domain(3, 1_000, 3);
        SplittableRandom random = new SplittableRandom(3);
        Tree planted = Tree.chain(domain, List.of(Fixtures.preference(1, Fixtures.order(random, domain, 1))));
        assertThat(learn(ratedBy(planted, Fixtures.outcomes(random, domain, 20_000))))
                .isEqualTo(planted);
    }

    @Test
    void ordersOutcomesThatHaveOnlyNames() {
        Domain domain = Synthetic.domain(30);
        Tree planted =
                Tree.chain(domain, List.of(Fixtures.preference(0, Fixtures.order(new SplittableRandom(4), domain, 0))));
        assertThat(learn(Fixtures.ratedBy(planted))).isEqualTo(planted);
    }

    @Test
    void goesOnThroughManySparseAttributesAndGivesTheSameTreeEachTime() {
        SplittableRandom random = new SplittableRandom(5);
        Examples examples = Synthetic.scored(random, Synthetic.sparse(random, 300, 500, 0.004), 0.995, 2);
        Tree tree = learn(examples);
        assertThat(accuracy(tree, examples)).isGreaterThan(0.7);
        assertThat(learn(examples)).isEqualTo(tree);
    }

    @Test
    void aSampleOfManySmallGroupsOrOfListedPairsKeepsThePreferences() {
        Domain domain = Synthetic.uniform(40, 2);
        Tree planted = Tree.chain(domain, natural(domain, 30, 3, 17));
        SplittableRandom random = new SplittableRandom(6);
        Outcomes outcomes = Fixtures.outcomes(random, domain, 60_000);
        Examples grouped = Examples.rated(
                outcomes,
                Ratings.of(
                        planted.tiers(outcomes),
                        IntStream.range(0, outcomes.size()).map(row -> row / 2).toArray()));
        assertThat(Subsample.of(grouped, 0.1, random).strictCount() / grouped.strictCount())
                .isBetween(0.09, 0.11);
        assertThat(learn(grouped)).isEqualTo(planted);
        assertThat(learn(Examples.listed(outcomes, grouped.listStrict()))).isEqualTo(planted);
    }

    @Test
    void isAccurateAndSmallOnUnseenOutcomesOfTheReferenceTables() {
        DoubleSummaryStatistics accuracy = new DoubleSummaryStatistics();
        LongSummaryStatistics size = new LongSummaryStatistics();
        for (String table : Reference.TABLES) {
            Examples examples = Reference.table(table);
            for (int seed = 1; seed <= 20; seed++) {
                Split split = Split.ofOutcomes(examples, new SplittableRandom(seed), Progress.NONE);
                Tree tree = learn(split.train());
                accuracy.accept(Trained.test(tree, split, Progress.NONE).accuracy());
                size.accept(tree.size());
            }
        }
        assertThat(accuracy.getAverage()).isGreaterThanOrEqualTo(0.84);
        assertThat(size.getAverage()).isLessThanOrEqualTo(15);
    }
}
