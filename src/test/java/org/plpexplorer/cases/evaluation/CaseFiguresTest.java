package org.plpexplorer.cases.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.io.cases.ReferenceCases;
import org.plpexplorer.task.Progress;

/** A few of the figures that CasesBench measures in full. */
class CaseFiguresTest {
    @Test
    void nearestNeighboursGet748LabelsOfEmotionsWrong() {
        assertThat(ReferenceCases.leaveOneOutErrors(ReferenceCases.multiLabel("emotions")))
                .isEqualTo(748);
    }

    @Test
    void thePresetEndsWhereTheSlidesPlotsDo() {
        double[] published = {.228, .358, .304};
        CaseCurve preset = CaseCurve.SLIDES;
        CaseCurve part = new CaseCurve(
                List.of(7),
                List.of(5.0, 20.0),
                preset.method(),
                preset.procedure(),
                1,
                preset.repeats(),
                preset.seed());
        double[] last = part.run(ReferenceCases.multiLabel("emotions"), point -> {}, Progress.NONE).stream()
                .filter(point -> point.cases() == 593)
                .mapToDouble(CaseCurve.Point::loss)
                .toArray();
        assertThat(last).containsExactly(published, within(0.015));
    }

    @Test
    void tuningBeatsTheSlidesAndTheTrueLabelsOnEmotions() {
        CaseBase base = Simulation.DEFAULT.applyTo(ReferenceCases.multiLabel("emotions"));
        CaseLoss tuned = CaseLoss.of(base, MethodChoice.TUNED, 1, Progress.NONE);
        assertThat(tuned.method().mean())
                .isLessThan(0.195)
                .isLessThan(tuned.baseline().mean());
        assertThat(CaseLoss.loss(base, MethodChoice.SLIDES, base.size(), 1, Progress.NONE)
                        .mean())
                .isCloseTo(0.242, within(0.015));
    }

    @Test
    void theCarStudyIsReadWithoutItsControlQuestions() {
        assertThat(ReferenceCases.carStudy().summary())
                .startsWith("60 cases with 4 features and 2,675 preferences. Solutions are 10 listed outcomes");
    }

    @Test
    void theLabelsOfMedicalComeFromItsXml() {
        CaseBase medical = ReferenceCases.multiLabel("medical");
        assertThat(medical.features()).hasSize(1_449);
        assertThat(medical.space().domain().names()).hasSize(45).allMatch(name -> name.startsWith("Class-"));
    }
}
