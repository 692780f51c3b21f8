package org.plpexplorer.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

class ExamplesTest {
    @Property(seed = "1")
    void countsFromRatedRowsEqualCountsFromListedPairs(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Fixtures.domain(random, 4, 12);
        Examples rated = Fixtures.rated(random, domain, 60);
        Examples listed = Examples.listed(rated.outcomes(), rated.listStrict());
        int[] tiers = Fixtures.fullTree(random, domain, true).tiers(rated.outcomes());
        assertThat(rated.tally(tiers)).isEqualTo(listed.tally(tiers));

        Undecided fromRows = Undecided.of(rated);
        Undecided fromPairs = Undecided.of(listed);
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            Order order = Fixtures.order(random, domain, attribute);
            assertThat(fromRows.wins(attribute).tally(order))
                    .isEqualTo(fromPairs.wins(attribute).tally(order));
            assertThat(fromRows.splitBy(attribute).stream()
                            .map(Undecided::count)
                            .toList())
                    .isEqualTo(fromPairs.splitBy(attribute).stream()
                            .map(Undecided::count)
                            .toList());
            fromRows = fromRows.agreeingOn(attribute);
            fromPairs = fromPairs.agreeingOn(attribute);
        }
    }

    @Test
    void ratingsImplyPairsOnlyWithinTheirGroup() {
        Ratings ratings = Ratings.of(new int[] {0, 1, 1, Ratings.UNRATED, 0, 2}, new int[] {0, 0, 0, 0, 1, 1});
        assertThat(ratings.strictCount()).isEqualTo(3);
        assertThat(ratings.equivalentCount()).isEqualTo(1);
        assertThat(ratings.tally(new int[] {1, 0, 1, 0, 0, 1})).isEqualTo(new Tally(1, 1, 1));
        assertThat(ratings.equivalentsKept(new int[] {0, 1, 1, 1, 0, 0})).isEqualTo(1);
    }

    @Property(seed = "2")
    void noTestOutcomeReachesTraining(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Examples rated = Fixtures.rated(random, Fixtures.domain(random, 4, 3), 60);
        Examples examples = random.nextBoolean() ? rated : Examples.listed(rated.outcomes(), rated.listStrict());
        List<Split> splits =
                new ArrayList<>(Split.folds(examples, Items.of(examples, Items.UNNAMED, Progress.NONE), 5, random));
        splits.add(Split.ofOutcomes(examples, Items.of(examples, Items.UNNAMED, Progress.NONE), random));
        for (Split split : splits) {
            assertThat(Collections.disjoint(outcomesIn(split.train()), outcomesIn(split.test())))
                    .isTrue();
        }
    }

    @Test
    void splittingPairsLosesNone() {
        Examples examples = Fixtures.ratedBy(Fixtures.FIGURE_1);
        Split split = Split.ofPairs(examples, new SplittableRandom(1));
        assertThat(split.train().strictCount()).isEqualTo(Math.round(0.7 * examples.strictCount()));
        assertThat(split.train().strictCount() + split.test().strictCount()).isEqualTo(examples.strictCount());
    }

    @Test
    void everyStrictPairIsDrawnAboutEquallyOften() {
        Examples examples = Examples.rated(
                Outcomes.all(Domain.of(Attribute.of("A", "a", "b", "c", "d"))), Ratings.of(new int[] {0, 1, 1, 2}));
        Map<List<Integer>, Integer> counts = new HashMap<>();
        new PairSampler(examples)
                .draw(50_000, new SplittableRandom(1))
                .forEachStrict((a, b, weight) -> counts.merge(List.of(a, b), 1, Integer::sum));
        assertThat(counts)
                .containsOnlyKeys(List.of(List.of(0, 1), List.of(0, 2), List.of(0, 3), List.of(1, 3), List.of(2, 3)));
        assertThat(counts.values()).allMatch(count -> Math.abs(count - 10_000) < 400);
    }

    private static Set<Outcome> outcomesIn(Examples examples) {
        Set<Outcome> outcomes = new HashSet<>();
        examples.forEachStrict((a, b, weight) -> Collections.addAll(
                outcomes, examples.outcomes().get(a), examples.outcomes().get(b)));
        return outcomes;
    }
}
