package org.plpexplorer.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.ForestFixtures;
import org.plpexplorer.data.EquivalenceSampler;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.task.Progress;

class ForestAccuracyTest {
    private static Tally pairByPair(Forest forest, Outcomes outcomes, Pairs pairs) {
        double[] sums = new double[3];
        int[] tiers = forest.tiers(outcomes);
        for (int i = 0; i < pairs.size(); i++) {
            int first = pairs.first(i);
            int second = pairs.second(i);
            double lead = forest.rule().equals(Rule.MAJORITY)
                    ? ForestFixtures.margin(forest, outcomes.get(first), outcomes.get(second))
                    : tiers[second] - tiers[first];
            sums[1 + (int) Math.signum(lead)] += pairs.weight(i);
        }
        return new Tally(sums[2], sums[0], sums[1]);
    }

    @Property(seed = "1", tries = 60)
    void everyPrefixEqualsItsOwnForestJudgedPairByPair(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Fixtures.domain(random, 3, 4);
        Forest forest = ForestFixtures.forest(random, domain, 140, ForestFixtures.rule(random));
        Examples examples = Fixtures.rated(random, domain, 25);
        int[] sizes = {1, 2, random.nextInt(3, 140), 140};
        assertThat(Accuracy.ofPrefixes(forest, sizes, examples, Progress.NONE))
                .isEqualTo(Arrays.stream(sizes)
                        .mapToObj(size -> pairByPair(
                                ForestFixtures.first(forest, size), examples.outcomes(), examples.listStrict()))
                        .toList());
        assertThat(Accuracy.equivalentsKept(forest, examples, Progress.NONE))
                .isEqualTo(pairByPair(forest, examples.outcomes(), new EquivalenceSampler(examples).all())
                        .undecided());
        assertThat(Accuracy.isEstimate(forest, examples)).isFalse();
    }

    @Test
    void aMajorityOnManyRowsIsEstimatedAndSaysSo() {
        Examples examples = Fixtures.rated(new SplittableRandom(2), Fixtures.CARS, 100_000);
        Forest forest = Forest.of(Fixtures.CARS, List.of(Fixtures.FIGURE_1));
        Tally exact = Accuracy.of(Fixtures.FIGURE_1, examples);
        Tally estimate = Accuracy.of(forest, examples);
        assertThat(Accuracy.isEstimate(forest, examples)).isTrue();
        assertThat(estimate.total()).isEqualTo(exact.total());
        assertThat(estimate.accuracy()).isCloseTo(exact.accuracy(), within(0.015));
        assertThat(Accuracy.isEstimateOfEquivalents(forest, examples)).isTrue();
        assertThat(Accuracy.equivalentsKept(forest, examples, Progress.NONE)
                        / Accuracy.equivalentsKept(Fixtures.FIGURE_1, examples, Progress.NONE))
                .isCloseTo(1, within(0.06));
        for (Rule rule : List.of(Rule.BORDA, Rule.COPELAND)) {
            assertThat(Accuracy.isEstimate(forest.withRule(rule), examples)).isFalse();
            assertThat(Accuracy.of(forest.withRule(rule), examples)).isEqualTo(exact);
        }
    }

    @Test
    void sizesMustRiseWithinTheForest() {
        Forest forest = Forest.of(Fixtures.CARS, List.of(Fixtures.FIGURE_1, Fixtures.FIGURE_1));
        for (int[] sizes : List.of(new int[] {0}, new int[] {2, 1}, new int[] {3})) {
            assertThatThrownBy(() ->
                            Accuracy.ofPrefixes(forest, sizes, Fixtures.ratedBy(Fixtures.FIGURE_1), Progress.NONE))
                    .isInstanceOf(BadInputException.class);
        }
    }
}
