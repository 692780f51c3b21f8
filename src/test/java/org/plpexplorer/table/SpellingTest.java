package org.plpexplorer.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SpellingTest {
    @Test
    void numbersAreReadAsPeopleWriteThem() {
        for (String text :
                List.of("1234.5", "$1,234.50", "1 234.5 €", "USD 1'234.5", "+1234.5%", "1.2345E3", "１２３４．５")) {
            assertThat(Notation.POINT.parse(text)).as(text).isEqualTo(1234.5);
        }
        for (String text : List.of("-1.234,5", "−1234,50 €", "(1.234,5)", "-€1.234,5")) {
            assertThat(Notation.COMMA.parse(text)).as(text).isEqualTo(-1234.5);
        }
        for (String text :
                List.of("", "-", ".", "1,5", "0,123", "007", "5more", "1.2.3", "1e999", "NaN", "--1", "1-2", "12 3")) {
            assertThat(Notation.POINT.parse(text)).as(text).isNaN();
        }
    }

    @Test
    void datesAreReadAsPeopleWriteThem() {
        for (String text : List.of(
                "2024-03-01",
                "2024/3/1",
                "1.3.2024",
                "01/03/24",
                "1 Mar 2024",
                "March 1st, 2024",
                "1-Mar-24",
                "2024-03-01T00:00:00Z")) {
            assertThat(Notation.DAY_FIRST.plain(Notation.DAY_FIRST.parse(text)))
                    .as(text)
                    .isEqualTo("2024-03-01");
        }
        assertThat(Notation.MONTH_FIRST.plain(Notation.MONTH_FIRST.parse("3/1/2024 1:30 PM")))
                .isEqualTo("2024-03-01 13:30");
        assertThat(Notation.DAY_FIRST.parse("30/02/2024")).isNaN();
    }

    @Property(tries = 500, seed = "1")
    void aPlainNumberIsReadExactlyAsJavaReadsIt(@ForAll long digits, @ForAll @IntRange(max = 20) int decimals) {
        String text = BigDecimal.valueOf(digits, decimals).toPlainString();
        assertThat(Notation.POINT.parse(text)).isEqualTo(Double.parseDouble(text));
        assertThat(Notation.POINT.parse(Notation.POINT.plain(Double.parseDouble(text))))
                .isEqualTo(Double.parseDouble(text));
    }

    @Test
    void aColumnHasOneUnitAndMayHaveGaps() {
        Column mileage = Column.of("Mileage", List.of("45,000 km", "n/a", "1,200,000 km", "800km"));
        assertThat(IntStream.range(0, 4).mapToDouble(mileage::number).toArray())
                .isEqualTo(new double[] {45_000, Double.NaN, 1_200_000, 800});
        assertThat(Column.of("Disk", List.of("512 GB", "1 TB")).number(1)).isEqualTo(1_000);
        assertThat(Column.of("Size", List.of("512 GB", "1 kg")).isNumeric()).isFalse();
        assertThat(Column.of("Doors", List.of("2", "3", "4", "5more"))
                        .spelling()
                        .unit())
                .isEmpty();
    }

    @Test
    void aColumnKeepsEveryCellHoweverManyDiffer() {
        List<String> cells =
                IntStream.range(0, 60_000).mapToObj(row -> row % 25_000 + ".5").toList();
        Column column = Column.of("Many", cells);
        assertThat(IntStream.range(0, column.size()).mapToObj(column::text).toList())
                .isEqualTo(cells);
        assertThat(column.number(59_999)).isEqualTo(9_999.5);
    }
}
