package org.plpexplorer.cases.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.task.Progress;

/** Tiny, constant, gappy and contradictory case bases still give a sound answer. */
class OddCaseBasesTest {
    private static final List<Feature> FEATURES = List.of(
            Feature.numeric("Size"), Feature.nominal("Colour", "red", "green", "blue"), Feature.numeric("Huge"));

    @ParameterizedTest
    @MethodSource("org.plpexplorer.cases.Spaces#small")
    void probabilitiesAreRankedAndSumToOne(SolutionSpace space) {
        SplittableRandom random = new SplittableRandom(7);
        for (int trial = 0; trial < 60; trial++) {
            CaseBase base = new CaseBase("Odd", FEATURES, space, cases(space, random));
            Problem query =
                    base.size() > 0 && trial % 2 == 0 ? base.cases().get(0).problem() : problem("New", 3, random);
            for (MethodChoice choice : List.of(MethodChoice.TUNED, MethodChoice.SLIDES)) {
                Recommendation result =
                        new Recommender(base, choice.fit(base, Progress.NONE)).recommend(query, Progress.NONE);
                double[] chances = result.estimate().ranking().stream()
                        .mapToDouble(Inference.Ranked::probability)
                        .toArray();
                assertThat(chances).hasSize((int) space.size()).isSortedAccordingTo(Comparator.reverseOrder());
                assertThat(Arrays.stream(chances).sum()).isCloseTo(1, within(1e-9));
                assertThat(result.compare(result.best(), space.random(random)).chance())
                        .isBetween(0.0, 1 + 1e-9);
                assertThat(result.neighbours())
                        .allMatch(n -> n.weight() > 0 && n.weight() <= 1 && Double.isFinite(n.distance()));
                assertThat(result.neighbours().isEmpty())
                        .isEqualTo(base.cases().stream().noneMatch(Case::informative));
            }
        }
    }

    private static List<Case> cases(SolutionSpace space, RandomGenerator random) {
        int variety = 1 + random.nextInt(3);
        int solutions = 1 + random.nextInt(4);
        int mostPairs = 1 + random.nextInt(3);
        boolean known = random.nextBoolean();
        Supplier<Solution> any = () -> space.all().get(random.nextInt(solutions));
        List<Case> cases = new ArrayList<>();
        for (int i = random.nextInt(25); i > 0; i--) {
            List<Preference> pairs = new ArrayList<>();
            for (int pair = random.nextInt(mostPairs); pair > 0; pair--) {
                Simulation.DEFAULT
                        .judge(space, any.get(), any.get(), any.get(), random)
                        .ifPresent(pairs::add);
            }
            cases.add(new Case(
                    problem("Case " + i, variety, random), pairs, known ? Optional.of(any.get()) : Optional.empty()));
        }
        return cases;
    }

    private static Problem problem(String name, int variety, RandomGenerator random) {
        double[] values = {1, Problem.UNKNOWN, 2};
        return new Problem(
                name,
                values[random.nextInt(variety)],
                values[random.nextInt(variety)],
                1e100 * values[random.nextInt(variety)]);
    }
}
