package org.plpexplorer.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plpexplorer.figure.RankFigure;

class RankTestsTest {
    /** Five learners on eight datasets, with ties. The expected figures are R's. */
    private static final List<double[]> COSTS = List.of(
            new double[] {1, 2, 3, 4, 5},
            new double[] {2, 1, 3, 5, 4},
            new double[] {1, 1, 4, 3, 5},
            new double[] {3, 2, 2, 2, 9},
            new double[] {1, 5, 2, 7, 6},
            new double[] {4, 4, 4, 4, 4},
            new double[] {0, 3, 1, 8, 2},
            new double[] {2, 3, 9, 4, 7});

    @Test
    void friedmansTestIsThatOfR() {
        RankTests.Friedman test = RankTests.friedman(COSTS);

        assertThat(test.ranks()).containsExactly(1.8125, 2.3125, 3.0000, 3.7500, 4.1250);
        assertThat(test.chiSquared()).isCloseTo(14.0740741, within(1e-6));
        assertThat(test.p()).isCloseTo(0.007062356, within(1e-8));
        assertThat(RankTests.friedman(List.of(new double[] {0.3, 0.1 + 0.2}, new double[] {0.0, -0.0}))
                        .p())
                .isOne();
    }

    /** By R's qtukey(0.95, learners, Inf) / sqrt(2). */
    @ParameterizedTest
    @CsvSource({"2, 1.959964", "3, 2.343701", "4, 2.569032", "10, 3.163684", "40, 3.887627"})
    void theCriticalDifferenceIsNemenyis(int learners, double q) {
        assertThat(RankTests.criticalDifference(learners, 14))
                .isCloseTo(q * Math.sqrt(learners * (learners + 1) / (6.0 * 14)), within(1e-4));
    }

    @Test
    void wilcoxonsTestAndHolmsAdjustmentAreThoseOfR() {
        assertThat(RankTests.wilcoxon(1.5, -0.2, 3, 0.7, 2.2, -1.1, 4, 0.9, 2.5, 0.4, 1.8, -0.1))
                .isCloseTo(0.0161132813, within(1e-9));
        double[] all = {0.04, 0.01, 0.03, 0.03, 0.6};
        assertThat(Arrays.stream(all).map(p -> RankTests.holm(p, all)).toArray())
                .containsExactly(new double[] {0.12, 0.05, 0.12, 0.12, 0.6}, within(1e-12));
    }

    @Property(tries = 100, seed = "1")
    void wilcoxonsTestWithTiesAndZerosCountsEveryChoiceOfSigns(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] all =
                random.ints(random.nextInt(1, 11), -3, 5).asDoubleStream().toArray();
        double[] signed = Arrays.stream(all).filter(one -> one != 0).toArray();
        double[] ranks = Arrays.stream(signed)
                .map(one -> 0.5
                        + Arrays.stream(signed)
                                .map(other -> (1 + Math.signum(Math.abs(one) - Math.abs(other))) / 2)
                                .sum())
                .toArray();
        double seen = Math.abs(IntStream.range(0, ranks.length)
                .mapToDouble(i -> Math.signum(signed[i]) * ranks[i])
                .sum());
        long asFar = IntStream.range(0, 1 << ranks.length)
                .filter(signs -> Math.abs(IntStream.range(0, ranks.length)
                                .mapToDouble(i -> (signs >> i & 1) == 0 ? ranks[i] : -ranks[i])
                                .sum())
                        >= seen)
                .count();

        assertThat(RankTests.wilcoxon(all)).isCloseTo((double) asFar / (1 << ranks.length), within(1e-12));
    }

    @Test
    void barsJoinTheLongestRunsThatAreNotToldApart() {
        List<RankFigure.Placed> placed = DoubleStream.of(4.9, 1, 1.5, 2.1, 2.4)
                .mapToObj(rank -> new RankFigure.Placed("", 0, rank))
                .toList();

        assertThat(new RankFigure("", "", placed, 1, true).cliques())
                .containsExactly(new RankFigure.Clique(0, 1), new RankFigure.Clique(1, 3));
        assertThat(new RankFigure("", "", placed, 1, false).cliques()).containsExactly(new RankFigure.Clique(0, 4));
    }
}
