package org.plpexplorer.table;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelReadingTest {
    private static Column column(String cells) {
        return Column.of("X", List.of(cells.split(";", -1)));
    }

    private static double[] numbers(Column column) {
        return IntStream.range(0, column.size()).mapToDouble(column::number).toArray();
    }

    private static double[] read(String learned, String fresh) {
        Spelling model = column(learned).spelling();
        assertThat(column(fresh).conflictWith(model)).isEmpty();
        return numbers(column(fresh).readAs(model));
    }

    @Test
    void newCellsAreNumbersInTheModelsUnit() {
        assertThat(read("4;8", "64;32 GB;call us;ask;n/a;#DIV/0!"))
                .isEqualTo(new double[] {64, 32, NaN, NaN, NaN, NaN});
        assertThat(read("256;512", "128;256;512;1 TB")).isEqualTo(new double[] {128, 256, 512, NaN});
        assertThat(read("256 GB;512 GB", "1 TB;2 TB;128")).containsExactly(1_000, 2_000, 128);
        assertThat(read("$5;$7", "USD 9;12;US$3")).containsExactly(9, 12, 3);
        assertThat(read("5%;7%", "60;0;0.5%")).containsExactly(60, 0, 0.5);
        assertThat(read("1,5;2,25", "1,234")).containsExactly(1.234);
        assertThat(read("1,5;2,25", "1.5")).containsExactly(1.5);
        assertThat(read("59:30;1:02:10", "58:00;45 min")).containsExactly(3_480, 2_700);
    }

    @Test
    void theModelsOrderOfDatesSettlesOnlyADoubt() {
        double december = (double) LocalDate.of(2024, 12, 1).toEpochDay();
        assertThat(read("30/04/2024", "01/12/2024")).containsExactly(december);
        assertThat(read("04/30/2024", "12/01/2024")).containsExactly(december);
        assertThat(read("30/04/2024", "12/01/2024;12/31/2024")).containsExactly(december, december + 30);
        assertThat(column("01/12/2024")
                        .readAs(column("2024-04-30").spelling())
                        .spelling()
                        .doubtful())
                .isEqualTo("01/12/2024");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            21%;33%    | 0.6;0.1    | percentages
            0.2;0.3    | 60%        | plain numbers
            $5;$7      | $5;¥900    | amounts in $
            $5;$7      | 900 yen    | amounts in $
            5 €;7 €    | CHF 9      | amounts in €
            SEK 5      | NOK 9      | amounts in SEK
            5 kg;7 kg  | 9 km       | numbers in kg
            2024-01-05 | 45370      | dates
            2019;2020  | 2024-01-05 | plain numbers
            1:05       | 65         | times
            """)
    void whatCannotBeComparedIsNamed(String learned, String fresh, String expected) {
        assertThat(column(fresh).conflictWith(column(learned).spelling()).orElseThrow())
                .contains("the model expects " + expected);
    }

    @Test
    void timesAreSeconds() {
        assertThat(numbers(column("1:05;26:10;-0:30"))).containsExactly(3_900, 94_200, -1_800);
        assertThat(numbers(column("59:30;1:02:10"))).containsExactly(3_570, 3_730);
        assertThat(numbers(column("09:30;09:30:15"))).containsExactly(34_200, 34_215);
        assertThat(numbers(column("1:05.3;1:06"))).containsExactly(65.3, 66);
        assertThat(numbers(column("12:15 AM;9 pm;13:00"))).containsExactly(900, 75_600, 46_800);
        assertThat(numbers(column("1h 30m;45m;2 hours;PT1H5M"))).containsExactly(5_400, 2_700, 7_200, 3_900);
        assertThat(column("16:9;4:3;21:9").isNumeric()).isFalse();
    }

    @Property(tries = 300, seed = "1")
    void aTimeIsReadBackAsItIsShown(@ForAll @IntRange(min = -400_000, max = 400_000) int count) {
        for (Notation notation : List.of(Notation.HOURS, Notation.MINUTES)) {
            for (double seconds : new double[] {count / 100.0, count, count * 60.0}) {
                assertThat(notation.parse(Spelling.PLAIN.in(notation).show(seconds)))
                        .isEqualTo(seconds);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $1200.5     | $1,200.50
            -CHF 1'200  | -CHF 1,200
            1 200 zł    | 1,200 zł
            R$ 1200     | R$1,200
            1200円      | 1,200円
            12.5 %      | 12.5%
            1:05:00     | 1:05
            0:03:25     | 3:25
            2024年3月1日 | 2024-03-01
            Friday, March 1, 2024 | 2024-03-01
            """)
    void aNumberIsShownWithItsSign(String cell, String shown) {
        Column column = column(cell);
        assertThat(column.spelling().show(column.number(0))).isEqualTo(shown);
    }

    @Test
    void numbersStayNumbersAmongErrorsAndAFewWords() {
        assertThat(column("1;#DIV/0!;#WERT!;#N/A;2").isNumeric()).isTrue();
        assertThat(column("1;2;3;4;5;6;7;8;9;ask;ask;ask;sold;sold").isNumeric())
                .isTrue();
        assertThat(column("2;4;more;2;4;more").isNumeric()).isFalse();
    }
}
