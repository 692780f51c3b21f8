package org.plpexplorer.io.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

    @Test
    void aLargeTableGoesOnInFurtherBlocksAndFloatsWithEveryCellOnce() {
        List<String> headings = IntStream.range(0, 21)
                .mapToObj(column -> column == 0 ? "Dataset" : TextTable.heading("Learner " + (column - 1) / 2, "Mean"))
                .toList();
        List<List<String>> rows = IntStream.range(0, 60)
                .mapToObj(row -> IntStream.range(0, 21)
                        .mapToObj(column -> column == 0 ? "shop" : (10 + row) + "." + (10 + column))
                        .toList())
                .toList();

        String text = new LatexTable(new TextTable("Large", "", headings, rows)).text();

        assertThat(Pattern.compile("\\d\\d\\.\\d\\d").matcher(text).results().map(MatchResult::group))
                .hasSize(60 * 20)
                .doesNotHaveDuplicates();
        // In the small type of the article class, a line holds twelve such numbers and a page 48 lines.
        assertThat(text.lines()).allMatch(line -> line.split("&", -1).length <= 12);
        assertThat(text.split("begin\\{table", -1))
                .allMatch(
                        one -> one.lines().filter(line -> line.endsWith("\\\\")).count() <= 40);
    }
}
