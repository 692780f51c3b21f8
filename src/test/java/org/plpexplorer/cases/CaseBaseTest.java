package org.plpexplorer.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Rankings;

class CaseBaseTest {
    private static final Rankings ORDERS = new Rankings(List.of("a", "b", "c"), Distance.KENDALL);
    private static final Preference ANSWER = new Preference(ORDERS.parse("a > b > c"), ORDERS.parse("c > a > b"));
    private static final CaseBase EMPTY = new CaseBase("Orders", List.of(Feature.numeric("x")), ORDERS, List.of());

    @Test
    void anEnteredProblemTakesNoOthersNameAndFindsItsOwnCaseAgain() {
        CaseBase base = EMPTY.withAnswer(EMPTY.problem("Mine", new double[] {1}), ANSWER);
        base = base.withAnswer(base.problem("Mine", new double[] {2}), ANSWER);
        assertThat(base.cases()).map(stored -> stored.problem().name()).containsExactly("Mine", "Mine 2");
        assertThat(base.indexOf(base.problem("Mine", new double[] {2}))).isEqualTo(1);
        assertThat(base.problem("Mine", new double[] {3}).name()).isEqualTo("Mine 3");
    }

    @Test
    void anotherDistanceKeepsTheSolutionsAndMeasuresThemAnew() {
        CaseBase base = EMPTY.withAnswer(new Problem("Mine", 1), ANSWER).under(Distance.FOOTRULE);
        Preference kept = base.cases().get(0).preferences().get(0);
        assertThat(base.space().describe(kept.worse())).isEqualTo("c > a > b");
        assertThat(base.space().distance(kept.better(), kept.worse())).isEqualTo(1);
        assertThat(base.under(Distance.KENDALL).cases().get(0).preferences()).containsExactly(ANSWER);
        assertThatThrownBy(() -> base.under(Distance.JACCARD)).hasMessageContaining("does not apply");
    }
}
