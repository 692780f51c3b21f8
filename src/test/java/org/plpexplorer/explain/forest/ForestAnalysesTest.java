package org.plpexplorer.explain.forest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.ForestFixtures;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

class ForestAnalysesTest {
    private static final Outcomes ALL_CARS = Outcomes.all(Fixtures.CARS);

    private static Forest forest(SplittableRandom random, int trees) {
        return ForestFixtures.forest(random, Fixtures.domain(random, 3, 3), trees, ForestFixtures.rule(random));
    }

    @Property(seed = "1")
    void theVoteAccountsForEveryTree(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Forest forest = forest(random, 9);
        Outcomes both = Fixtures.outcomes(random, forest.domain(), 2);
        Vote vote = Vote.of(forest, both.get(0), both.get(1));
        List<Integer> heard = new ArrayList<>(vote.abstaining());
        for (Vote.Group group : vote.groups()) {
            Map.of(Verdict.BETTER, group.forFirst(), Verdict.WORSE, group.forSecond())
                    .forEach((side, ballots) -> ballots.forEach(ballot -> {
                        Comparison comparison =
                                forest.members().get(ballot.member()).tree().compare(both.get(0), both.get(1));
                        assertThat(comparison.verdict()).isEqualTo(side);
                        assertThat(comparison.divergence().orElseThrow().attribute())
                                .isEqualTo(group.attribute());
                        heard.add(ballot.member());
                    }));
        }
        assertThat(heard).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8);
        double[] scores = forest.scores(both, Progress.NONE);
        assertThat(vote.firstTotal() - vote.secondTotal())
                .isCloseTo(
                        forest.rule().sumsPoints()
                                ? scores[0] - scores[1]
                                : ForestFixtures.margin(forest, both.get(0), both.get(1)),
                        within(1e-6));
    }

    @Property(seed = "2")
    void aShortestCycleIsFoundExactlyWhenThereIsOne(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Forest forest = forest(random, random.nextInt(2, 6));
        Outcomes outcomes = Fixtures.outcomes(random, forest.domain(), 12);
        int none = 99;
        int[][] steps = new int[12][12];
        for (int pair = 0; pair < 144; pair++) {
            steps[pair / 12][pair % 12] =
                    ForestFixtures.margin(forest, outcomes.get(pair / 12), outcomes.get(pair % 12)) > 0 ? 1 : none;
        }
        for (int via = 0; via < 12; via++) {
            for (int[] from : steps) {
                for (int to = 0; to < 12; to++) {
                    from[to] = Math.min(from[to], from[via] + steps[via][to]);
                }
            }
        }
        MajorityCycle cycle = MajorityCycle.find(forest, outcomes, Progress.NONE);
        List<Integer> rows = cycle.rows();
        assertThat(cycle.exhaustive()).isTrue();
        assertThat(cycle.found() ? rows.size() : none)
                .isEqualTo(IntStream.range(0, 12).map(i -> steps[i][i]).min().orElseThrow());
        for (int i = 0; i < rows.size(); i++) {
            assertThat(cycle.margins().get(i))
                    .isPositive()
                    .isEqualTo(ForestFixtures.margin(
                            forest, outcomes.get(rows.get(i)), outcomes.get(rows.get((i + 1) % rows.size()))));
        }
    }

    @Test
    void threePeopleMakeCondorcetsParadox() {
        Forest people = Forest.of(
                Fixtures.CARS,
                Stream.of(Order.of(0, 1, 2), Order.of(1, 2, 0), Order.of(2, 0, 1))
                        .map(order -> new Tree(Fixtures.CARS, Fixtures.branch(0, order)))
                        .toList());
        assertThat(MajorityCycle.find(people, ALL_CARS, Progress.NONE).margins())
                .containsExactly(1.0, 1.0, 1.0);
        assertThat(people.tiers(ALL_CARS)).containsOnly(0);
    }

    @Property(seed = "3", tries = 40)
    void likenessEqualsComparingEveryTwoTrees(@ForAll long seed) {
        Forest forest = forest(new SplittableRandom(seed), 4);
        List<Outcome> all = ForestFixtures.list(Outcomes.all(forest.domain()));
        List<Tree> trees = forest.members().stream().map(Forest.Member::tree).toList();
        double between = 0;
        for (int one = 0; one < 4; one++) {
            for (int other = 0; other < one; other++) {
                between += agreement(trees.get(one), trees.get(other), all) / 6;
            }
        }
        Likeness likeness = Likeness.of(forest, Outcomes.of(forest.domain(), List.of()), Progress.NONE);
        assertThat(likeness.betweenTrees()).isCloseTo(between, within(1e-9));
        assertThat(likeness.withForest().get(2)).isCloseTo(agreement(trees.get(2), forest, all), within(1e-9));
    }

    private static double agreement(Model one, Model other, List<Outcome> all) {
        return IntStream.range(0, all.size())
                .boxed()
                .flatMapToInt(a -> IntStream.range(0, a)
                        .map(b -> one.verdict(all.get(a), all.get(b)) == other.verdict(all.get(a), all.get(b)) ? 1 : 0))
                .average()
                .orElseThrow();
    }

    @Test
    void importanceFindsTheAttributesThatMatter() {
        Examples examples = Fixtures.ratedBy(Tree.chain(
                Fixtures.CARS,
                List.of(Fixtures.preference(2, Order.of(1, 0, 2)), Fixtures.preference(1, Order.of(1, 0)))));
        for (Settings.Ensemble kind : List.of(Settings.Ensemble.BAGGED, Settings.Ensemble.BOOSTED)) {
            Settings settings = Settings.of(Shape.CICP, Settings.Method.GREEDY).asForest(kind, 200);
            Forest forest = (Forest)
                    Learners.learn(examples, settings, 1, Progress.NONE).model();
            List<AttributeImportance> found = AttributeImportance.of(forest, examples, Progress.NONE);
            assertThat(found).extracting(AttributeImportance::attribute).startsWith(2, 1);
            assertThat(found.get(2).accuracyLost()).isCloseTo(0, within(0.005));
            assertThat(found.stream().mapToInt(AttributeImportance::roots).sum())
                    .isEqualTo(200);
            assertThat(AttributeImportance.of(forest, Examples.listed(ALL_CARS, Pairs.NONE), Progress.NONE))
                    .allMatch(importance -> importance.accuracyLost() == 0);
        }
    }

    @Test
    void aForestOfOneTreeIsImitatedByThatTree() {
        for (Rule rule : List.of(Rule.MAJORITY, Rule.BORDA)) {
            Forest forest = Forest.of(Fixtures.CARS, List.of(Fixtures.FIGURE_1)).withRule(rule);
            Imitation imitation = Imitation.of(forest, ALL_CARS, Pins.NONE, Progress.NONE);
            assertThat(imitation.seen().accuracy()).isEqualTo(1);
            assertThat(Accuracy.of(imitation.tree(), Fixtures.ratedBy(Fixtures.FIGURE_1))
                            .accuracy())
                    .isEqualTo(1);
            assertThat(imitation.unseen().total())
                    .isBetween(1.0, imitation.seen().total() / 3);
        }
    }
}
