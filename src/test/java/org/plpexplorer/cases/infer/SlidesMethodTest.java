package org.plpexplorer.cases.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.Spaces;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.task.Progress;

class SlidesMethodTest {
    @ParameterizedTest
    @MethodSource("org.plpexplorer.cases.Spaces#small")
    void maximumLikelihoodEqualsBruteForce(SolutionSpace space) {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < 9; trial++) {
            Solution ideal = space.random(random);
            List<Preference> pairs = new ArrayList<>();
            for (int i = random.nextInt(25); i >= 0; i--) {
                new Simulation(1, 6, 0)
                        .judge(space, ideal, space.random(random), space.random(random), random)
                        .ifPresent(pairs::add);
            }
            Case stored = new Case(
                    new Problem("", 0), pairs, trial % 3 == 0 ? Optional.of(space.random(random)) : Optional.empty());
            Inference estimate = estimate(space, stored);
            double most = space.all().stream()
                    .mapToDouble(candidate -> bestOverBeta(logLikelihood(space, stored, candidate)))
                    .max()
                    .orElseThrow();
            assertThat(logLikelihood(space, stored, estimate.best()).applyAsDouble(Math.min(estimate.beta(), 1e4)))
                    .isCloseTo(most, within(1e-6));
            assertThat(estimate.ranking().stream()
                            .mapToDouble(Inference.Ranked::probability)
                            .sum())
                    .isCloseTo(1, within(1e-9));
        }
    }

    /** The slides' formulas for comparison and selection, term by term. */
    private static DoubleUnaryOperator logLikelihood(SolutionSpace space, Case stored, Solution ideal) {
        double[] margins = stored.preferences().stream()
                .mapToDouble(p -> Spaces.distance(space, p.worse(), ideal) - Spaces.distance(space, p.better(), ideal))
                .toArray();
        double[] all = space.all().stream()
                .mapToDouble(other -> Spaces.distance(space, other, ideal))
                .toArray();
        return beta -> -Arrays.stream(margins)
                        .map(m -> Math.max(0, -beta * m) + Math.log1p(Math.exp(-Math.abs(beta * m))))
                        .sum()
                - stored.known()
                        .map(known -> beta * Spaces.distance(space, known, ideal)
                                + Math.log(Arrays.stream(all)
                                        .map(d -> Math.exp(-beta * d))
                                        .sum()))
                        .orElse(0.0);
    }

    private static double bestOverBeta(DoubleUnaryOperator concave) {
        double low = 0;
        double high = 1e4;
        while (high - low > 1e-8) {
            double third = (high - low) / 3;
            if (concave.applyAsDouble(low + third) < concave.applyAsDouble(high - third)) {
                low += third;
            } else {
                high -= third;
            }
        }
        return concave.applyAsDouble(low);
    }

    private static Inference estimate(SolutionSpace space, Case stored) {
        return new MaximumLikelihood(space, List.of(new Neighbour(0, stored, 0, 1, false)), Progress.NONE);
    }

    @Test
    void betaIsInfiniteWhenNothingIsContradictedAndOnePreferenceIsTooLittle() {
        Subsets space = new Subsets(Spaces.items(3), Distance.HAMMING);
        Inference estimate =
                estimate(space, Case.of(new Problem("", 0), List.of(new Preference(space.of(1), space.of()))));
        assertThat(estimate.beta()).isInfinite();
        assertThat(estimate.best()).isEqualTo(space.of(1));
        assertThat(estimate.doubt()).isPresent();
        assertThat(estimate.chance(space.of(1), space.of())).isBetween(0.6, 0.9);
    }

    @Test
    void climbingRecoversTheIdealOfALargeSpace() {
        CaseBase solved = Spaces.clusters(new Subsets(Spaces.items(20), Distance.HAMMING), 1, 1, 3);
        Case stored = new Simulation(400, 30, 1).applyTo(solved).cases().get(0);
        Inference estimate = estimate(solved.space(), stored);
        assertThat(solved.cases().get(0).known()).contains(estimate.best());
        assertThat(estimate.beta()).isBetween(22.0, 40.0);
        assertThat(estimate.doubt()).isEmpty();
    }
}
