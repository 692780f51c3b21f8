package org.plpexplorer.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.analysis.Coverage;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.task.Progress;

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
        Experiment plan = curve(Contender.all("greedy-uiup", "greedy-cicp"), 100, 10);

        ExperimentCoverage coverage = ExperimentCoverage.of(design, 100, plan, 500);

        assertThat(coverage.ofMeans()).allSatisfy(share -> assertThat(share).isBetween(0.92, 0.98));
        assertThat(coverage.ofDifferences())
                .allSatisfy(share -> assertThat(share).isBetween(0.92, 0.98));
    }

    /** Most of this spread is from the drawing of the pairs, which more repeats do average away. */
    @Test
    void aFewPairsFromALargeTableGetNoWiderBandThanItTakes() {
        ExperimentCoverage coverage = ExperimentCoverage.of(
                Coverage.Design.FIVE_STARS, 600, curve(Contender.all("greedy-uiup"), 30, 10), 300);

        assertThat(coverage.ofMeans().get(0)).isBetween(0.92, 0.98);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 5})
    void fewRepeatsGiveNoMarginOrOneThatAnAccuracyCanHave(int repeats) {
        for (int seed = 0; seed < 20; seed++) {
            Subject tiny = Subject.of("", Coverage.Design.RANKED.draw(10, new SplittableRandom(seed)));
            Readings readings = new Runner(
                            curve(Contender.all("greedy-uiup", "greedy-cicp"), 10, repeats), List.of(tiny))
                    .run(Progress.NONE);
            TextTable table = ReadingTables.ofDataset(readings, 0, Measure.ACCURACY, 0);
            List<String> row = table.rows().get(1);
            Figure.Point point = Curves.of(readings, 0, Measure.ACCURACY)
                    .series()
                    .get(1)
                    .points()
                    .get(0);

            if (repeats < 5) {
                assertThat(List.of(row.get(2), row.get(5))).containsOnly("");
                assertThat(table.note()).endsWith("need at least 5 repeats.");
                assertThat(point.low()).isEqualTo(point.high());
            } else {
                assertThat(Double.parseDouble(row.get(2)))
                        .isPositive()
                        .isLessThan(Math.max(point.mean(), 100 - point.mean()) + 0.01);
                assertThat(Double.parseDouble(row.get(5))).isPositive().isLessThanOrEqualTo(100);
            }
        }
    }

    private static Experiment curve(List<Contender> learners, int pairs, int repeats) {
        return new Experiment(
                Experiment.Kind.TRAINING_SIZE,
                learners,
                Protocol.OUTCOMES,
                new Sizes(List.of(pairs), 0, 0, false),
                repeats,
                0);
    }
}
