package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.plpexplorer.cli.Run.plp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Reference;
import org.plpexplorer.experiment.paper.PaperData;
import org.plpexplorer.experiment.paper.Published;

class CurveCommandTest {
    @TempDir
    private Path folder;

    private static Run curve(String kind, Object... more) {
        return plp(Stream.concat(
                        Stream.of("curve", kind, "sample-data/cars.csv", "--best", "lowest", "--repeats", "3"),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void writesTheFigureTheTableAndTheRuns() throws IOException {
        Path figure = folder.resolve("curve.svg");
        Path raw = folder.resolve("runs.csv");
        Run run = curve(
                        "training-size",
                        "--sizes",
                        "5,20",
                        "--class",
                        "cicp",
                        "--learner",
                        "decision-tree",
                        "--line",
                        "sample-data/cars-figure-1.json",
                        "-o",
                        figure,
                        "--raw",
                        raw,
                        "--table",
                        folder.resolve("t.tex"))
                .ok();
        assertThat(run.out()).contains("Greedy CICP", "Decision tree").containsPattern("cars-figure-1 +100.00");
        assertThat(run.err()).isEmpty();
        assertThat(figure).content().contains("Unseen outcomes", "Training examples (pairs)", "cars-figure-1");
        assertThat(Files.readAllLines(raw)).hasSize(1 + 3 * (2 * 2 + 1));
        assertThat(folder.resolve("t.tex")).content().contains("\\begin{tabular}");
    }

    @Test
    void aForestsCurveHasItsSingleTree() throws IOException {
        Path points = folder.resolve("points.csv");
        curve(
                        "forest-size",
                        "--forest",
                        "bagged",
                        "--class",
                        "uiup",
                        "--trees",
                        "30",
                        "--steps",
                        "3",
                        "--test",
                        "pairs",
                        "-o",
                        points)
                .ok();
        assertThat(Files.readAllLines(points).stream().skip(1).map(line -> line.replaceFirst(",3,.*", "")))
                .containsExactly(
                        "cars,Greedy UIUP,pairs,",
                        "cars,Greedy UIUP forest,pairs,1",
                        "cars,Greedy UIUP forest,pairs,7",
                        "cars,Greedy UIUP forest,pairs,30");
    }

    @Test
    void refusesWhatMakesNoSense() {
        assertThat(curve("size").refusal()).contains("training-size");
        assertThat(curve("table", "--learner", "best").refusal()).contains("greedy-CLASS");
        assertThat(curve("table", "-o", folder.resolve("t.png")).refusal()).contains(".csv");
        assertThat(curve("table", "--test", "cv").refusal()).contains("outcomes");
        assertThat(curve("forest-size", "--learner", "compact").refusal()).contains("at least one forest");
        assertThat(plp("reproduce", folder, "-o", folder.resolve("out")).refusal())
                .contains("none of the paper's datasets");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void thePublishedNumbersAreThoseOfTheReference() {
        Map.of(
                        Published.SMALL_SAMPLES,
                        "table3 exact_uiup greedy_uiup",
                        Published.TREES,
                        "table4 uiup uicp ciup-bfs ciup-dfs cicp",
                        Published.UIUP_FORESTS,
                        "table7 greedy_tree greedy_forest exact_forest",
                        Published.FORESTS,
                        "table8 uiup uicp ciup-bfs ciup-dfs cicp")
                .forEach((table, names) -> {
                    String[] words = names.split(" ", -1);
                    for (PaperData data : PaperData.values()) {
                        Map<String, String> row = Reference.row("expected/" + words[0] + ".csv", data.name());
                        for (int column = 1; column < words.length; column++) {
                            assertThat(String.valueOf(table.value(data, column - 1)))
                                    .isEqualTo(row.get(words[column]));
                        }
                    }
                });
    }

    @Test
    void reproducesThePaperOnTheDatasetsThatAreThere() throws IOException {
        Path clone = folder.resolve("clone");
        for (String half : List.of("Original", "PrefLearnLib")) {
            String part = half + "/UCI/" + PaperData.MS.folder();
            Files.createDirectories(clone.resolve(part));
            try (Stream<Path> files = Files.list(Reference.path("preflearnlib/" + part))) {
                for (Path file : files.toList()) {
                    Files.copy(file, clone.resolve(part).resolve(file.getFileName()));
                }
            }
        }
        Path out = folder.resolve("out");
        assertThat(plp("reproduce", clone, "--quick", "-o", out).ok().out())
                .contains("Left out", "quick run", "This contradicts the paper, which finds decision trees");
        assertThat(out.resolve("table-2.csv")).content().contains("MS,10,10,0,184,184,0,8448,8448,0,8388,8388,0");
        assertThat(out.resolve("table-5.csv")).content().contains("MS,10,10,0,37,37,0,91477,91477,0");
        String[] forests = Files.readAllLines(out.resolve("table-8.csv")).get(1).split(",", -1);
        assertThat(Double.parseDouble(forests[13])).isCloseTo(91.8, within(3.0));
        assertThat(out.resolve("reproduction.html"))
                .content()
                .contains("Table 7.", "Table B.", "Figure 5, MS", "Truszczynski")
                .doesNotContain("src=\"http", "<link", "<script");
    }
}
