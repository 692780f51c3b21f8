package org.plpexplorer.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TypedNumberTest {
    private static final Spelling GERMAN = Spelling.guess(List.of("12.500,00 €", "950,50 €"));

    @Test
    void aLimitCanBeTypedAsTheCellsWriteIt() {
        assertThat(GERMAN.parseTyped("15.000")).isEqualTo(15_000);
        assertThat(GERMAN.parseTyped(" 12.500 €")).isEqualTo(12_500);
        assertThat(GERMAN.parseTyped("950,5")).isEqualTo(950.5);
        assertThat(GERMAN.parseTyped("0.250")).isEqualTo(0.25);
        assertThat(Spelling.PLAIN.parseTyped("15.000")).isEqualTo(15);
    }

    @Test
    void whatTheProgramWritesIsReadBack() {
        for (double number : new double[] {15_000, 1.234, 1.25, 2.5, 0.25, 1_234_567.5}) {
            assertThat(GERMAN.parseTyped(GERMAN.show(number))).isEqualTo(number);
            assertThat(GERMAN.parseTyped(GERMAN.plain(number))).isEqualTo(number);
        }
    }
}
