package org.plpexplorer.cases.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plpexplorer.cases.Spaces;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.task.Progress;

class SolutionSpaceTest {
    private static final String SMALL = "org.plpexplorer.cases.Spaces#small";

    @ParameterizedTest
    @MethodSource(SMALL)
    void distancesAndTheirCountsAreTheTextbookOnes(SolutionSpace space) {
        List<Solution> all = space.all();
        assertThat(all).doesNotHaveDuplicates().hasSize((int) space.size());
        for (Solution centre : all) {
            double partition = 0;
            for (Solution other : all) {
                assertThat(space.distance(centre, other))
                        .isCloseTo(Spaces.distance(space, centre, other), within(1e-12));
                partition += Math.exp(-3 * Spaces.distance(space, centre, other));
            }
            DistanceCounts spread = space.spread(centre);
            assertThat(IntStream.range(0, spread.size())
                            .mapToDouble(bin -> spread.weight(bin) * Math.exp(-3 * spread.value(bin)))
                            .sum())
                    .isCloseTo(partition, within(1e-9));
        }
    }

    @ParameterizedTest
    @MethodSource(SMALL)
    void everySolutionIsReadBackFromItsWords(SolutionSpace space) {
        assertThat(space.all())
                .allSatisfy(solution ->
                        assertThat(space.parse(space.describe(solution))).isEqualTo(solution));
    }

    @ParameterizedTest
    @MethodSource(SMALL)
    void theMedianEqualsBruteForce(SolutionSpace space) {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 200; trial++) {
            Map<Solution, Double> votes = new LinkedHashMap<>();
            for (int vote = random.nextInt(8); vote >= 0; vote--) {
                votes.put(space.random(random), (double) random.nextInt(-3, 4));
            }
            ToDoubleFunction<Solution> total = candidate -> votes.entrySet().stream()
                    .mapToDouble(vote -> vote.getValue() * Spaces.distance(space, candidate, vote.getKey()))
                    .sum();
            assertThat(total.applyAsDouble(LocalSearch.median(space, votes, Progress.NONE)))
                    .isCloseTo(space.all().stream().mapToDouble(total).min().orElseThrow(), within(1e-9));
        }
    }

    @Test
    void climbingFindsATargetInALargeSpace() {
        for (SolutionSpace space : List.of(
                new Subsets(Spaces.items(70), Distance.JACCARD),
                new Rankings(Spaces.items(12), Distance.FOOTRULE),
                new Combinations(new Domain(Spaces.items(10).stream()
                        .map(name -> Attribute.of(name, "a", "b", "c"))
                        .toList())))) {
            SplittableRandom random = new SplittableRandom(5);
            Solution target = space.random(random);
            assertThat(LocalSearch.exhaustive(space)).isFalse();
            assertThat(LocalSearch.run(space, () -> space.random(random), s -> space.distance(s, target), Progress.NONE)
                            .get(0)
                            .solution())
                    .isEqualTo(target);
        }
    }

    @Test
    void namesMayHoldTheUsualSeparator() {
        Subsets space = new Subsets(List.of("salt, fine", "pepper"), Distance.HAMMING);
        assertThat(space.describe(space.of(0, 1))).isEqualTo("salt, fine; pepper");
        assertThat(space.parse("PEPPER; salt, fine")).isEqualTo(space.of(0, 1));
    }

    @Test
    void wrongWordsAreRefusedWithTheChoices() {
        assertThatThrownBy(() -> new Subsets(List.of("tent", "map"), Distance.F).parse("tent, mop"))
                .hasMessageContaining("\"mop\"")
                .hasMessageContaining("tent and map");
        assertThatThrownBy(() -> new Rankings(List.of("a", "b", "c"), Distance.KENDALL).parse("a > b > b"))
                .hasMessageContaining("once");
        assertThatThrownBy(() -> new Combinations(Spaces.CARS).parse("Body=van"))
                .hasMessageContaining("Body, Fuel and Price");
        assertThatThrownBy(() -> new Rankings(List.of("a", "b"), Distance.F))
                .hasMessageContaining("kendall and footrule");
    }
}
