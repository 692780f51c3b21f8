package org.plpexplorer.io.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

class ReportTest {
    @TempDir
    Path folder;

    @Test
    void aForestThatTiesAllRowsIsReportedWithoutATree() throws IOException {
        Outcomes sedans = Outcomes.of(Fixtures.CARS, List.of(Fixtures.FORD_SEDAN, Fixtures.FORD_SEDAN.with(1, 0)));
        Dataset dataset = new Dataset("Sedans", Source.NONE, Examples.rated(sedans, Ratings.of(new int[] {0, 1})));
        Forest forest = Forest.of(Fixtures.CARS, List.of(Fixtures.FIGURE_1));
        Path page = folder.resolve("report.html");
        new Report("Forest", forest, null, dataset, ReportRows.ALL, List.of(), List.of(), Optional.empty())
                .write(page, Optional.empty(), Progress.NONE);
        assertThat(Files.readString(page)).contains("2 outcomes in 1 tier").doesNotContain("The tree below");
    }

    @Test
    void aBuyersReportIsNamedForTheTableAndMeasuresNothing() throws IOException {
        Dataset offers = new Dataset(
                "Offers",
                Source.NONE,
                Examples.listed(
                        Outcomes.of(Fixtures.CARS, List.of(Fixtures.FORD_SEDAN, Fixtures.HONDA_SEDAN)), Pairs.NONE));
        Path page = folder.resolve("report.html");
        new Report("My tree", Fixtures.FIGURE_1, null, offers, ReportRows.ALL, List.of(), List.of(), Optional.empty())
                .write(page, Optional.empty(), Progress.NONE);
        assertThat(Files.readString(page))
                .contains("<h1>Offers</h1>", "My tree", "2 outcomes.")
                .doesNotContain("tier", "Accuracy", "make it again");
    }
}
