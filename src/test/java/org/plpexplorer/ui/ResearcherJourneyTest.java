package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.plpexplorer.cli.Run;
import org.plpexplorer.cli.SummedTables;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.ui.state.Page;

/** From a folder of tables to what goes into a paper. */
class ResearcherJourneyTest extends AppTest {
    private static final int TABLES = 6;

    @Test
    void ranksLearnersOverManyDatasetsAndExportsForAPaper() throws IOException {
        List<Path> tables = new ArrayList<>();
        for (int n = 1; n <= TABLES; n++) {
            tables.add(SummedTables.write(folder, n));
            chosenFiles.add(tables.get(n - 1));
            click(n == 1 ? "Open a file…" : "Open");
            menu("Higher is better", "#import-open");
            int opened = n;
            await(
                    "the table opens",
                    () -> workspace.project().all(DatasetItem.class).size() == opened);
        }
        show(Page.EXPERIMENTS);
        menu("#include-all", "Additive model");
        ComboBox<Experiment.Kind> kind = find("Kind of experiment");
        Spinner<Integer> repeats = find("#repeats");
        interact(() -> {
            kind.setValue(Experiment.Kind.TABLE);
            repeats.getValueFactory().setValue(3);
        });
        click("#run");
        await("the result", () -> !workspace.project().all(ResultItem.class).isEmpty());
        awaitText("Means of 3 repeats");
        awaitText("Wilcoxon's p");

        Stream.of("window.tex", "ranks.pdf").map(folder::resolve).forEach(chosenFiles::add);
        menu("#export-result", "Table as LaTeX…");
        awaitText("Exported window.tex");
        click("Figure");
        awaitText("ranks over 6 datasets");
        Node ranks = find("#ranks");
        await("the diagram", () -> ranks.getAccessibleText().contains("Additive model: average rank 1.00"));
        menu("#export-result", "Figure as PNG, SVG or PDF…", "PDF", "Column");
        fill("#figure-caption", "");
        click("Save…");
        awaitText("Exported ranks.pdf");
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("ranks.pdf").toFile())) {
            assertThat(pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(240);
        }

        ComboBox<String> dataset = find("Dataset shown");
        interact(() -> dataset.setValue("shop-3"));
        awaitText("Test accuracy (%) on shop-3");

        Run.plp(Stream.of(
                                Stream.of("curve", "table"),
                                tables.stream(),
                                Stream.of("compact", "greedy-uiup", "greedy-cicp", "additive")
                                        .map(key -> "--learner=" + key),
                                Stream.of("--best=highest", "--repeats=3", "-o", folder.resolve("command.tex")))
                        .flatMap(words -> words)
                        .toArray())
                .ok();
        assertThat(folder.resolve("command.tex")).hasSameTextualContentAs(folder.resolve("window.tex"));

        click("#include-all");
        interact(() -> workspace.choose(
                workspace.project().all(DatasetItem.class).get(0).id()));
        interact(() -> workspace.choose(
                workspace.project().all(ResultItem.class).get(0).id()));
        for (DatasetItem item : read(() -> workspace.project().all(DatasetItem.class))) {
            CheckBox box = find("#include-" + item.id());
            assertThat(read(box::isSelected))
                    .as("a chosen result ticks its datasets")
                    .isTrue();
        }
    }

    @Test
    void theLearnPageOffersTheClassesThatTheCommandLineTakes() {
        openSample("Wine");
        show(Page.LEARN);
        click("The paper's forest");
        awaitText("Learn: Greedy CICP forest");
        click("Provably best");
        awaitText("Learn: Exact UIUP forest");

        ComboBox<Shape> shape = find("Class");
        interact(() -> shape.setValue(Shape.UICP));
        click("Greedy");
        awaitText("Learn: Greedy UICP-1 forest");
    }
}
