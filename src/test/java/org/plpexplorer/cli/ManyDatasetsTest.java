package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.plpexplorer.cli.Run.plp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyDatasetsTest {
    private static final int TABLES = 6;

    @TempDir
    private Path folder;

    private final List<Path> tables = new ArrayList<>();

    @BeforeEach
    void writeTables() throws IOException {
        for (int n = 1; n <= TABLES; n++) {
            tables.add(SummedTables.write(folder, n));
        }
    }

    private Run curve(String kind, List<Path> data, Object... more) {
        return plp(Stream.of(
                        Stream.of("curve", kind),
                        data.stream(),
                        Stream.of("--best=highest", "--repeats=5", "--learner=greedy-uiup", "--learner=additive"),
                        Stream.of(more))
                .flatMap(words -> words)
                .toArray());
    }

    private List<List<String>> cells(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file)).stream()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
    }

    @Test
    void eachDatasetHasTheRowThatItHasAloneAndCountsOnce() throws IOException {
        List<Path> withOneTwice = Stream.concat(tables.stream(), Stream.of(folder.resolve("./shop-1.csv")))
                .toList();
        Run run = curve("table", withOneTwice, "-o", folder.resolve("all.csv")).ok();
        curve("table", tables.subList(2, 3), "-o", folder.resolve("one.csv")).ok();

        List<List<String>> all = cells("all.csv");
        assertThat(all.get(3).subList(3, 5)).isEqualTo(cells("one.csv").get(2).subList(1, 3));
        assertThat(Double.parseDouble(all.get(TABLES + 1).get(1)))
                .isCloseTo(
                        all.subList(1, TABLES + 1).stream()
                                .mapToDouble(row -> Double.parseDouble(row.get(1)))
                                .average()
                                .orElseThrow(),
                        within(0.01));
        // Six wins of six: two of the 64 choices of signs are as one-sided, and Friedman's statistic is the number of
        // datasets.
        assertThat(Files.readAllLines(folder.resolve("all.csv")))
                .endsWith(
                        "Average rank,2.00,,1.00,",
                        "Wins,,,6,",
                        "Losses,,,0,",
                        "Wilcoxon's p,,,0.0313,",
                        "Holm's p,,,0.0313,");
        assertThat(run.out()).contains("chi-squared(1) = 6.00, p = 0.0143");
    }

    @Test
    void noTestIsShownThatCouldNotBeSignificant() {
        assertThat(curve("table", tables.subList(0, 5)).ok().out())
                .contains("Wins", "Wilcoxon's test needs six datasets")
                .doesNotContain("Wilcoxon's p", "Holm");
    }

    @Test
    void smallerModelsRankFirstBySizeAndEqualOnesShareARank() {
        assertThat(curve("table", tables, "--measure=size", "--learner=greedy-cicp")
                        .ok()
                        .out())
                .containsPattern("Average rank +1.50 +1.50 +3.00");
    }

    @Test
    void figuresHaveTheSizeTitleAndCaptionThatAreGiven() throws IOException {
        curve("table", tables, "-o", folder.resolve("ranks.pdf"), "--size=column")
                .ok();
        curve(
                        "training-size",
                        tables.subList(0, 2),
                        "--sizes=20,50",
                        "-o",
                        folder.resolve("c.svg"),
                        "--title=Shops",
                        "--caption=")
                .ok();

        try (PDDocument pdf = Loader.loadPDF(folder.resolve("ranks.pdf").toFile())) {
            assertThat(pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(240);
        }
        assertThat(folder.resolve("c-2.svg"))
                .content()
                .contains("Shops", "Training examples")
                .doesNotContain("Unseen");
        assertThat(folder.resolve("c-ranks.svg")).content().contains("Shops", "Critical difference 1.39");
    }

    @Test
    void refusesBeforeAnyWork() throws IOException {
        String before = Files.readString(tables.get(4));

        assertThat(curve("table", tables, "-o", tables.get(4)).refusal()).contains("is an input");
        assertThat(curve("table", tables, "--size=column").refusal()).contains("for a figure");
        assertThat(curve("table", tables, "--dataset=shop-1").refusal()).contains("one saved project");
        assertThat(tables.get(4)).hasContent(before);
    }
}
