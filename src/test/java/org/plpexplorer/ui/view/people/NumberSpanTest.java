package org.plpexplorer.ui.view.people;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NumberSpanTest {
    @Test
    void aSliderMovesInWholeStepsOnlyOverWholeNumbers() {
        assertThat(NumberSpan.of(new double[] {-3, Double.NaN, -2, 1}).step()).isEqualTo(1);
        assertThat(NumberSpan.of(new double[] {0.1, 0.5, 0.9}).step()).isEqualTo(0.01);
        assertThat(NumberSpan.of(new double[] {-0.9, -0.5, -0.1}).step()).isEqualTo(0.01);
    }
}
