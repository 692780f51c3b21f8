package org.plpexplorer.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.plpexplorer.analysis.Coverage;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;

/** The cheap learners' part of {@code MarginBench}. A margin that is too wide fails as one that is too narrow does. */
class MarginCoverageTest {

    @ParameterizedTest
    @EnumSource(names = {"COIN_FLIPS", "FIVE_STARS"})
    void crossValidationHoldsTheTruth(Coverage.Design design) {
        assertThat(Coverage.of(design, 100, Settings.of(Shape.UIUP, Settings.Method.GREEDY), Protocol.CV, 500)
                        .share())
                .isBetween(0.92, 0.98);
    }

    /** Student's t alone holds it in about two thirds of these tables, and with Nadeau and Bengio's whole correction a difference in all. */
    @ParameterizedTest
    @EnumSource(names = {"COIN_FLIPS", "FIVE_STARS"})
    void anExperimentsMeansAndDifferencesHoldTheTruth(Coverage.Design design) {
        Experiment plan = new Experiment(
                Experiment.Kind.TRAINING_SIZE,
                Contender.all("greedy-uiup", "greedy-cicp"),
                Protocol.OUTCOMES,
                new Sizes(List.of(100), 0, 0, false),
                10,
                0);

        ExperimentCoverage coverage = ExperimentCoverage.of(design, 100, plan, 500);

        assertThat(coverage.ofMeans()).allSatisfy(share -> assertThat(share).isBetween(0.92, 0.98));
        assertThat(coverage.ofDifferences())
                .allSatisfy(share -> assertThat(share).isBetween(0.92, 0.98));
    }
}
