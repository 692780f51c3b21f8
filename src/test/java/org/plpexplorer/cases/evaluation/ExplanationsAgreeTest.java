package org.plpexplorer.cases.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.Spaces;
import org.plpexplorer.cases.infer.Duel;
import org.plpexplorer.cases.infer.Inference;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.io.cases.PackingSample;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

/** What is shown as the reason for a recommendation must be what the recommendation rests on. */
class ExplanationsAgreeTest {
    /** Both methods, on preferences and on known solutions, for a stored problem and a new one. */
    private static List<Recommendation> recommendations(SolutionSpace space) {
        CaseBase solved = Spaces.clusters(space, 40, 2, 3);
        List<Recommendation> all = new ArrayList<>();
        for (CaseBase base : List.of(solved, new Simulation(6, 8, 1).applyTo(solved))) {
            for (MethodChoice choice : List.of(MethodChoice.TUNED, MethodChoice.SLIDES)) {
                Recommender recommender = new Recommender(base, choice.fit(base, Progress.NONE));
                all.add(recommender.recommend(base.cases().get(5).problem(), Progress.NONE));
                all.add(recommender.recommend(new Problem("New", 1.6, 0.5), Progress.NONE));
            }
        }
        return all;
    }

    @ParameterizedTest
    @MethodSource("org.plpexplorer.cases.Spaces#small")
    void thePointsAddUpToTheRatioOfTheChances(SolutionSpace space) {
        for (Recommendation result : recommendations(space)) {
            double best = result.top(1).get(0).probability();
            for (Inference.Ranked other : result.top(8)) {
                Duel duel = result.compare(result.best(), other.solution());
                assertThat(duel.points())
                        .isCloseTo(10 * Math.log(best / other.probability()) / Math.log(2), within(1e-3));
                assertThat(duel.voices()).map(Duel.Voice::neighbour).isEqualTo(result.neighbours());
            }
        }
    }

    @Test
    void aPreferenceCountsForTheSolutionThatItLeansTo() {
        CaseBase trips = PackingSample.create();
        SolutionSpace space = trips.space();
        Recommendation result = new Recommender(trips, MethodChoice.TUNED.fit(trips, Progress.NONE))
                .recommend(trips.cases().get(149).problem(), Progress.NONE);
        Solution first = result.best();
        Solution second = result.runnerUp();
        List<Duel.Statement> statements = result.compare(first, second).voices().stream()
                .flatMap(voice -> voice.statements().stream())
                .toList();
        assertThat(statements).hasSize(12 * result.neighbours().size()).allSatisfy(statement -> {
            Preference pair = statement.preference().orElseThrow();
            assertThat(Math.signum(Math.rint(1e9 * statement.points())) + 0.0)
                    .isEqualTo(Math.signum(pair.margin(space, first) - pair.margin(space, second)));
        });
    }

    @ParameterizedTest
    @MethodSource("org.plpexplorer.cases.Spaces#small")
    void theTreePrefersTheRecommendedSolutionToEveryOther(SolutionSpace space) {
        for (Recommendation result : recommendations(space)) {
            Tree tree = TreeExplanation.of(result).tree();
            assertThat(space.all())
                    .filteredOn(other -> !other.equals(result.best()))
                    .allMatch(other -> tree.verdict(result.best().values(), other.values()) == Verdict.BETTER);
        }
    }

    @Test
    void theTreeBeginsWithWhatToPackAndAgreesWithTheList() {
        CaseBase trips = PackingSample.create();
        Recommendation cold = new Recommender(trips, MethodChoice.TUNED.fit(trips, Progress.NONE))
                .recommend(
                        Problem.parse("", "Purpose=city,Temperature=-5,Nights=9,Forecast=rain", trips.features()),
                        Progress.NONE);
        TreeExplanation explained = TreeExplanation.of(cold);

        assertThat(cold.surestItems()).matches("Surest first: umbrella \\d+%, warm coat \\d+% and laundry bag \\d+%.");
        assertThat(explained.tree().tables().stream().filter(node -> cold.holds(node.attribute())))
                .map(node -> node.question().name(explained.tree().domain()))
                .containsExactly("umbrella", "warm coat", "laundry bag");
        assertThat(cold.holds(explained.tree().tables().get(0).attribute())).isTrue();
        assertThat(Accuracy.of(explained.tree(), explained.dataset().examples()).accuracy())
                .isGreaterThan(0.8);
        Evidence evidence = new Evidence(explained.tree(), explained.dataset().examples());
        assertThat(IntStream.range(0, explained.tree().tables().size()).mapToObj(evidence::ofTable))
                .allMatch(tally -> tally.correct() > 0);
    }

    @Test
    void anIgnoredFeatureChangesNothing() {
        CaseBase trips = PackingSample.create();
        List<Feature> features = new ArrayList<>(trips.features());
        features.set(0, features.get(0).withWeight(OptionalDouble.of(0)));
        CaseBase base = trips.withFeatures(features);
        for (MethodChoice choice : List.of(MethodChoice.TUNED, MethodChoice.SLIDES)) {
            Recommender recommender = new Recommender(base, choice.fit(base, Progress.NONE));
            assertThat(recommender
                            .recommend(new Problem("", 0, 25, 3, 0), Progress.NONE)
                            .top(5))
                    .isEqualTo(recommender
                            .recommend(new Problem("", 2, 25, 3, 0), Progress.NONE)
                            .top(5));
        }
    }
}
