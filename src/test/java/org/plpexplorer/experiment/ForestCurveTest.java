package org.plpexplorer.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Coverage;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.data.Tally;
import org.plpexplorer.task.Progress;

class ForestCurveTest {
    private static final Subject RATED = Subject.of("", Coverage.Design.FIVE_STARS.draw(600, new SplittableRandom(1)));

    private static Readings run(Experiment.Kind kind, String... learners) {
        Experiment experiment = new Experiment(
                kind, Contender.all(learners), Protocol.OUTCOMES, new Sizes(List.of(1, 51), 0, 0, false), 2, 1);
        return new Runner(experiment, List.of(RATED)).run(Progress.NONE);
    }

    @Test
    void aForestThatIsCompleteEarlyIsMeasuredWholeAndCutsNoOtherShort() {
        Readings curve = run(Experiment.Kind.FOREST_SIZE, "bagged-greedy-uiup", "additive");

        assertThat(curve.lastSize(0)).isEqualTo(51);
        assertThat(Measure.ACCURACY.of(curve.last(0, 1)))
                .isEqualTo(Measure.ACCURACY.of(
                        run(Experiment.Kind.TABLE, "additive").last(0, 0)));
    }

    @Test
    void trainingAccuracyFromASampleIsCloseToThatOnAllPairs() {
        Readings curve = run(Experiment.Kind.FOREST_SIZE, "bagged-greedy-cicp");

        for (Reading reading : curve.last(0, 0)) {
            Tally all = Runner.modelOf(curve.experiment(), RATED, reading, Progress.NONE)
                    .provenance()
                    .train();
            assertThat(all.total()).isGreaterThan(2.0 * Accuracy.SAMPLED_PAIRS);
            assertThat(reading.train()).isCloseTo(all.accuracy(), within(0.01));
        }
    }
}
