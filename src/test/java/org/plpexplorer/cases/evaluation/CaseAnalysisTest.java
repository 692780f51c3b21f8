package org.plpexplorer.cases.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Spaces;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.io.cases.PackingSample;
import org.plpexplorer.task.Progress;

class CaseAnalysisTest {
    private static final CaseBase TRIPS = PackingSample.create();

    @ParameterizedTest
    @EnumSource(CaseCurve.Procedure.class)
    void aCurveArrivesPointByPointAndFalls(CaseCurve.Procedure procedure) {
        CaseCurve curve = new CaseCurve(List.of(2, 20), List.of(10.0), MethodChoice.TUNED, procedure, 3, 1, 1);
        CaseBase base = Spaces.clusters(new Subsets(Spaces.items(5), Distance.HAMMING), 60, 3, 2);
        List<CaseCurve.Point> heard = new ArrayList<>();
        List<CaseCurve.Point> points = curve.run(base, heard::add, Progress.NONE);
        assertThat(heard).isEqualTo(points).hasSize(9).isEqualTo(curve.run(base, point -> {}, Progress.NONE));
        assertThat(points.stream().map(CaseCurve.Point::series).distinct())
                .containsExactly(CaseCurve.BASELINE, "2 preferences, beta 10", "20 preferences, beta 10");
        assertThat(points.get(8).loss())
                .isLessThan(points.get(6).loss())
                .isLessThan(points.get(5).loss());
    }

    @Test
    void similarTripsPredictPreferencesBetterThanPopularity() {
        CaseAgreement agreement = CaseAgreement.of(TRIPS, MethodChoice.TUNED, 1, Progress.NONE);
        assertThat(agreement.method().tally().total()).isEqualTo((double) TRIPS.preferenceCount());
        assertThat(agreement.method().accuracy())
                .isGreaterThan(agreement.popular().accuracy() + 0.05);
    }

    @Test
    void aLossNeedsTrueSolutions() {
        assertThatThrownBy(() -> CaseLoss.of(TRIPS.withCases(TRIPS.cases()), MethodChoice.TUNED, 1, Progress.NONE))
                .hasMessageContaining("only preferences");
    }
}
