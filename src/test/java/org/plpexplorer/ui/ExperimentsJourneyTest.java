package org.plpexplorer.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.Spinner;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.plpexplorer.Fixtures;
import org.plpexplorer.cli.Run;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Source;
import org.plpexplorer.experiment.Curves;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.paper.PaperData;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.chart.ChartView;

class ExperimentsJourneyTest extends AppTest {
    private static final String AWKWARD = "-Bob's $HOME `cars`; \"x\"";

    private void openCars() {
        Judgment judgment = new Judgment(Fixtures.HONDA_SEDAN, Fixtures.FORD_SEDAN, Verdict.BETTER);
        add(new Dataset(AWKWARD, Source.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1)).withJudgments(List.of(judgment)));
        interact(() -> workspace.add("New tree", id -> new ModelItem(id, 1, "My tree", Fixtures.FIGURE_1, null)));
        show(Page.EXPERIMENTS);
        click("My tree, as a line");
    }

    private Readings awaitResult() {
        await(
                "the result is kept",
                () -> !workspace.project().all(ResultItem.class).isEmpty());
        return (Readings)
                read(() -> workspace.project().all(ResultItem.class).get(0).result());
    }

    private void clickLastPoint(Readings readings) {
        ChartView chart = find("#chart");
        Figure figure = Curves.of(readings, 0, Measure.ACCURACY);
        Figure.Point point = figure.series().get(1).points().get(19);
        await("the figure is drawn", () -> chart.isShowing(figure));
        Point2D place = read(() -> chart.localToScreen(chart.placeOf(point)));
        moveTo(place);
        awaitText("Test accuracy (%): " + Figure.digits(point.mean()));
        clickOn(place);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theCopiedCommandGivesTheWindowsNumbersThroughAShell() throws IOException {
        openCars();
        click("#run");
        Readings readings = awaitResult();
        assertThat(readings.complete()).isTrue();
        Path saved = folder.resolve("my cars.plp");
        chosenFiles.add(saved);
        click("Copy as command");
        click("Save and copy");
        awaitText("The command is on the clipboard");
        String line = read(() -> Clipboard.getSystemClipboard().getString());

        Process shell = new ProcessBuilder("sh", "-c", "plp() { printf '%s\\n' \"$@\"; }; " + line).start();
        List<String> words = new ArrayList<>(
                new String(shell.getInputStream().readAllBytes(), UTF_8).lines().toList());
        assertThat(words).contains("--dataset=" + AWKWARD, "--line=My tree");
        Path byCommand = folder.resolve("command.csv");
        words.set(words.size() - 1, byCommand.toString());
        Run.plp(words.toArray()).ok();

        Path byWindow = folder.resolve("window.csv");
        chosenFiles.add(byWindow);
        click("#export-result");
        click("Points as CSV…");
        awaitText("Exported window.csv");
        assertThat(Files.readAllLines(byCommand)).hasSize(1 + 3 * 20 + 1).isEqualTo(Files.readAllLines(byWindow));
        assertThat(ProjectFile.read(saved).all(ResultItem.class).get(0).result())
                .isEqualTo(readings);
    }

    @Test
    void aPointOpensItsModelUntilTheDataIsGone() {
        openCars();
        click("#run");
        Readings readings = awaitResult();
        clickLastPoint(readings);
        await("the model opens", () -> workspace.pageProperty().get() == Page.MODEL);
        assertThat(read(() -> workspace.focus().title())).matches("Greedy UIUP from \\d+ examples");

        interact(() -> workspace.commit("Delete", workspace.project().without(1)));
        show(Page.EXPERIMENTS);
        clickLastPoint(readings);
        awaitText("is no longer in the project");
    }

    @Test
    void stoppingKeepsThePointsAndTheFigureExports() {
        openCars();
        click("Boosted forest (200 trees)");
        Spinner<Integer> repeats = find("#repeats");
        interact(() -> repeats.getValueFactory().setValue(1000));
        click("#run");
        ChartView chart = find("#chart");
        await(
                "points appear",
                () -> chart.figure()
                        .filter(figure -> !figure.series().get(0).points().isEmpty())
                        .isPresent());
        click("Stop and keep what is done");
        assertThat(awaitResult().complete()).isFalse();

        Path pdf = folder.resolve("curve.pdf");
        chosenFiles.add(pdf);
        click("#export-result");
        click("Figure as PNG, SVG or PDF…");
        click("PDF");
        click("Save…");
        awaitText("Exported curve.pdf");
        assertThat(pdf).binaryContent().startsWith("%PDF".getBytes(UTF_8));
    }

    @Test
    void thePaperIsReproducedFromTheMenuAndItsPageIsWritten() throws IOException {
        Path wine = Files.createDirectories(folder.resolve("clone/Original/UCI/" + PaperData.WN.folder()));
        Files.write(
                wine.resolve(PaperData.WN.folder() + ".csv"),
                IntStream.range(0, 36)
                        .mapToObj(i ->
                                "a" + i % 3 + ",b" + i / 3 % 3 + ",c" + i / 9 + "," + (i % 3 == 0 ? "good" : "bad"))
                        .toList());
        Files.write(wine.resolve("label_ranks.csv"), List.of("good,1", "bad,2"));
        menu("_Model", "Reproduce the paper…");
        fill("#clone", folder.resolve("clone").toString());
        click("Quick");
        click("Reproduce");
        chosenFiles.add(folder);
        click("Save page and CSVs…");
        awaitText("Wrote ");
        assertThat(folder.resolve("reproduction/table-4.csv")).content().contains("WN,100.0,95.5,+4.5");

        Project project = read(workspace::project);
        ProjectFile.write(project, folder.resolve("paper.plp"));
        assertThat(ProjectFile.read(folder.resolve("paper.plp"))).isEqualTo(project);
    }
}
