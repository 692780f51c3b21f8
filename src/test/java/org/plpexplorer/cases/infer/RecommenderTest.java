package org.plpexplorer.cases.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plpexplorer.Fixtures;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.Spaces;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.io.cases.PackingSample;
import org.plpexplorer.task.Progress;

class RecommenderTest {
    private static final CaseBase TRIPS = PackingSample.create();
    private static final Method TUNED = MethodChoice.TUNED.fit(TRIPS, Progress.NONE);
    private static final Problem BEACH = new Problem("Next trip", 1, 29, 3, 0);

    private static Recommendation recommend(CaseBase base, Problem problem) {
        return new Recommender(base, MethodChoice.TUNED.fit(base, Progress.NONE)).recommend(problem, Progress.NONE);
    }

    private static Solution bag(String words) {
        return TRIPS.space().parse(words);
    }

    @Test
    void aBeachTripGetsBeachThingsWithReasons() {
        Recommendation result = new Recommender(TRIPS, TUNED).recommend(BEACH, Progress.NONE);
        assertThat(result.best()).isEqualTo(bag("swimsuit, sunscreen"));
        assertThat(result.doubt()).isEmpty();
        assertThat(result.neighbours()).isSortedAccordingTo(Comparator.comparingDouble(Neighbour::distance));
        assertThat(result.neighbours().get(0).stored().problem().describe(TRIPS.features()))
                .contains("Purpose=beach");
        Duel duel = result.compare(result.best(), bag("boots"));
        assertThat(duel.supporting()).isGreaterThan(3 * duel.contradicting());
        double chance = result.compare(result.best(), bag("boots")).chance();
        assertThat(chance).isGreaterThan(0.9);
        assertThat(result.compare(bag("boots"), result.best()).chance()).isCloseTo(1 - chance, within(1e-9));
    }

    @Test
    void answersChangeTheRecommendationButNotTheOldCaseBase() {
        Solution wanted = bag("swimsuit, sunscreen, laptop");
        Preference answer = new Preference(wanted, bag("swimsuit, sunscreen"));
        CaseBase answered = TRIPS.withAnswer(BEACH, answer).withAnswer(BEACH, answer);
        assertThat(answered.size()).isEqualTo(TRIPS.size() + 1);
        assertThat(TRIPS.indexOf(BEACH)).isNegative();
        Recommendation result = new Recommender(answered, TUNED).recommend(BEACH, Progress.NONE);
        assertThat(result.neighbours().get(0).own()).isTrue();
        assertThat(result.best()).isEqualTo(wanted);
    }

    @ParameterizedTest
    @MethodSource("org.plpexplorer.cases.Spaces#small")
    void tuningFindsTheFeatureThatMattersInEverySpace(SolutionSpace space) {
        CaseBase solved = Spaces.clusters(space, 160, 8, 4);
        CaseBase train = solved.withCases(solved.cases().subList(0, 120));
        for (CaseBase base : List.of(train, new Simulation(15, 10, 1).applyTo(train))) {
            TunedMethod method = (TunedMethod) MethodChoice.TUNED.fit(base, Progress.NONE);
            assertThat(method.featureWeights(base.features()).get(0)).isEqualTo(1);
            assertThat(method.featureWeights(base.features()).subList(1, 8)).allMatch(weight -> weight < 0.5);
            Recommender recommender = new Recommender(base, method);
            assertThat(solved.cases().subList(120, 160).stream()
                            .filter(held -> held.known()
                                    .orElseThrow()
                                    .equals(recommender
                                            .recommend(held.problem(), Progress.NONE)
                                            .best()))
                            .count())
                    .isGreaterThanOrEqualTo(32);
        }
    }

    @Test
    void tuningIsBlindToTheTrueSolutions() {
        assertThat(recommend(TRIPS.withCases(TRIPS.cases()), BEACH).top(5))
                .isEqualTo(recommend(TRIPS, BEACH).top(5));
    }

    @Test
    void weakEvidenceIsCalledWeak() {
        assertThat(recommend(TRIPS.withCases(List.of()), BEACH).doubt().orElseThrow())
                .contains("No case");
        assertThat(recommend(TRIPS.withCases(TRIPS.cases().subList(0, 1)), BEACH)
                        .doubt()
                        .orElseThrow())
                .contains("too few");
        assertThat(recommend(new Simulation(10, 0, 1).applyTo(TRIPS), BEACH)
                        .doubt()
                        .orElseThrow())
                .contains("chance");
        assertThat(recommend(TRIPS, new Problem("", 1, 29, 400, 0)).doubt().orElseThrow())
                .contains("No stored problem");
        double none = Problem.UNKNOWN;
        assertThat(recommend(TRIPS, new Problem("", none, none, none, none))
                        .doubt()
                        .orElseThrow())
                .contains("Nothing is known");
    }

    @Test
    void aPartlyKnownProblemIsComparedOnWhatIsKnown() {
        double none = Problem.UNKNOWN;
        assertThat(TRIPS.space()
                        .describe(recommend(TRIPS, new Problem("", 2, none, none, none))
                                .best()))
                .contains("boots")
                .doesNotContain("laptop");
    }

    @Test
    void retrievalEqualsSortingEverything() {
        CaseBase base = Spaces.clusters(TRIPS.space(), 500, 1, 9);
        Problem query = new Problem("", 1.1);
        List<Integer> sorted = IntStream.range(0, 500)
                .filter(i -> i % 3 > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> Math.abs(base.cases().get(i).problem().get(0) - 1.1)))
                .limit(9)
                .toList();
        assertThat(new Retrieval(base.features(), base.cases(), Retrieval.Scaling.RANGE)
                        .nearest(query, 9, i -> i % 3 > 0))
                .map(Retrieval.Hit::index)
                .isEqualTo(sorted);
    }

    @Test
    void fittingCanBeCancelled() {

        assertThatThrownBy(() -> MethodChoice.TUNED.fit(TRIPS, Fixtures.CANCELLED))
                .isInstanceOf(CancellationException.class);
    }
}
