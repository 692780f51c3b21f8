package org.plpexplorer.explain.forest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.ForestFixtures;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

class ForestAnalysesTest {
    private static final Outcomes ALL_CARS = Outcomes.all(Fixtures.CARS);

    private static Forest forest(SplittableRandom random, int trees) {
        return ForestFixtures.forest(random, Fixtures.domain(random, 3, 3), trees, ForestFixtures.rule(random));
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
    void aForestOfOneTreeIsImitatedByThatTree() {
        for (Rule rule : List.of(Rule.MAJORITY, Rule.BORDA)) {
            Forest forest = Forest.of(Fixtures.CARS, List.of(Fixtures.FIGURE_1)).withRule(rule);
            Imitation imitation = Imitation.of(forest, ALL_CARS, Pins.NONE, Progress.NONE);
            assertThat(imitation.seen().accuracy()).isEqualTo(1);
            assertThat(Accuracy.of(imitation.tree(), Fixtures.ratedBy(Fixtures.FIGURE_1))
                            .accuracy())
                    .isEqualTo(1);
            assertThat(imitation.unseen().tally().total())
                    .isBetween(1.0, imitation.seen().total() / 3);
        }
    }
}
