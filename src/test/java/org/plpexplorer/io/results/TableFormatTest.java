package org.plpexplorer.io.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plpexplorer.figure.TextTable;

class TableFormatTest {
    private static final TextTable TABLE = new TextTable(
            "Accuracy (%)",
            "", List.of("Learner", "a_b: Mean", "a_b: ±"), List.of(List.of("x|<b>\\input{f} & $1", "-1.5", "0.2")));

    @Test
    void namesStayTextInMarkdownAndLatex() {
        assertThat(TableFormat.markdown(TABLE))
                .contains("|---|---:|---:|\n| x\\|\\<b\\>\\\\input{f} \\& \\$1 | -1.5 | 0.2 |");
        assertThat(new LatexTable(TABLE).text())
                .contains(
                        "\\multicolumn{2}{c}{a\\_b}",
                        "{lrr}", "Accuracy (\\%)", "\\textbackslash{}input\\{f\\} \\& \\$1 & $-1.5$ & 0.2 \\\\");
    }
}
