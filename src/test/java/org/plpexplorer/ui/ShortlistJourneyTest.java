package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.cli.Run;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.interview.Interview;
import org.plpexplorer.interview.Prompt;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.state.Page;

class ShortlistJourneyTest extends AppTest {
    @Test
    void mustHavesAreTypedUndoneSavedAndSent() throws IOException {
        Dataset cars = Draft.open(Path.of("src/test/resources/buyer/cars.csv"), Dialect.GUESS, Progress.NONE)
                .build(Progress.NONE)
                .dataset();
        add(cars);
        click("New tree");
        menu("First by Year", "Later is better");
        show(Page.RANKING);
        fill("Price at most", "cheap");
        push(KeyCode.ENTER);
        awaitText("\"cheap\" is no limit for Price");
        fill("Price at most", "13k");
        push(KeyCode.ENTER);
        awaitText("$45 more would admit 2020 Honda Jazz, which would come first.");
        awaitText("14 left out");
        click("Undo");
        awaitText("40 outcomes");
        assertThat(this.<TextField>find("Price at most").getText()).isEmpty();
        click("Redo");
        click("Shortlist");
        awaitText("1st: 2019 Mazda 3");
        assertThat(this.<TextField>find("Price at most").getText()).isEqualTo("$13,000");

        Path project = folder.resolve("cars.plp");
        ProjectFile.write(workspace.project(), project);
        Path ranked = folder.resolve("ranked.csv");
        Run.plp("rank", project, project, "-o", ranked).ok();
        assertThat(Files.readAllLines(ranked)).hasSize(1 + 26);

        chosenFiles.add(folder.resolve("cars.html"));
        click("Report");
        click("Save…");
        awaitText("Exported cars.html");
        assertThat(Files.readString(folder.resolve("cars.html")))
                .contains(
                        "<h2>Shortlist</h2>", "Price is at most $13,000. Leaves out 14", "href=\"https://cars.example")
                .doesNotContain("2022 Mazda 3", "One owner", "Dealer warranty", "New tyres");

        Dataset asked = workspace.focus().dataset().orElseThrow();
        Prompt prompt = Interview.of(asked, Progress.NONE).question().orElseThrow();
        assertThat(List.of(prompt.first(), prompt.second()))
                .allMatch(car -> car.number(asked.domain().indexOf("Price")) <= 13_000);
    }
}
