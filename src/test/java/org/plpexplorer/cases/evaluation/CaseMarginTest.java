package org.plpexplorer.cases.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.task.Progress;

class CaseMarginTest {

    /** Student's t over the cases holds the true loss in under 90% of these case bases. */
    @Test
    void marginsHoldTheTruth() {
        CaseCoverage coverage = CaseCoverage.of(true, 100, MethodChoice.SLIDES, 200, 0);

        assertThat(coverage.ofLoss()).isBetween(0.92, 0.98);
        assertThat(coverage.ofAgreement()).isBetween(0.92, 0.98);
    }

    @Test
    void aFaultlessFewAreNotCertain() {
        Subsets sets = new Subsets(List.of("a", "b"), Distance.HAMMING);
        CaseBase alike = new CaseBase(
                "",
                List.of(Feature.numeric("x")),
                sets,
                IntStream.range(0, 30)
                        .mapToObj(x -> Case.solved(new Problem("", x), sets.of(0)))
                        .toList());

        assertThat(CaseLoss.of(alike, MethodChoice.TUNED, 1, Progress.NONE).method())
                .isEqualTo(new CaseLoss.Loss(0, 0.1));
    }
}
