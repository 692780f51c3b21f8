package org.plpexplorer.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.task.Progress;

/** Cells as somebody types them while comparing flats. */
class HandTypedTableTest {
    private static Imported column(String cells) {
        String text = "Name,Size\n"
                + Arrays.stream(cells.split(";", -1))
                        .map(cell -> "Flat," + cell + "\n")
                        .collect(Collectors.joining());
        return Draft.of(Sheet.read(Input.of("flats.csv", text), Dialect.GUESS.withHeader(true), Progress.NONE))
                .build(Progress.NONE);
    }

    private static double[] numbers(String cells) {
        Imported read = column(cells);
        assertThat(read.warnings()).isEmpty();
        return read.dataset().outcomes().copyOfNumbers(0);
    }

    @Test
    void areasAreNumbersHoweverTheirUnitIsTyped() {
        assertThat(numbers("54 m2;48m2;70 m²;38 sqm;61 sq m;?")).containsExactly(54, 48, 70, 38, 61, Double.NaN);
        assertThat(numbers("540 sq ft;1200 sq. ft.;700 ft2")).containsExactly(540, 1_200, 700);
    }

    @Test
    void hoursAndMinutesAmongMinutesAreMinutes() {
        assertThat(numbers("25 min;15 min;1h 10;10 mins;35 min;40 min;20 min;45 min;30 min;50 min;1 h 5 min"))
                .containsExactly(25, 15, 70, 10, 35, 40, 20, 45, 30, 50, 65);
        assertThat(numbers("1h 10;2h05;45 min;1 h 30 min")).containsExactly(4_200, 7_500, 2_700, 5_400);
    }

    @Test
    void amountsThatAreNotUnderstoodGetAWarningButRangesDoNot() {
        assertThat(column(
                                "54 square metres;48 square metres;70 square metres;38 square metres;61 square metres;52 square metres")
                        .warnings())
                .singleElement()
                .asString()
                .startsWith("Size is not read as numbers, because of cells like \"38 square metres\"");
        assertThat(column("0-9 years;10-19 years;20-29 years;30 to 39;40 to 49;50 to 59;60 or more")
                        .warnings())
                .isEmpty();
    }

    @Test
    void shortFormsBesideYesAndNoGetAWarning() {
        assertThat(column("yes;No;Y;no;N;shared").warnings())
                .containsExactly(
                        "flats.csv, row 4, column \"Size\": \"Y\" is a value of its own, although it may mean \"yes\".",
                        "flats.csv, row 6, column \"Size\": \"N\" is a value of its own, although it may mean \"No\".");
        assertThat(column("Y;N;Y;;N").warnings()).isEmpty();
    }
}
