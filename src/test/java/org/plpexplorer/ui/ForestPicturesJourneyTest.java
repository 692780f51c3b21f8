package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.explain.forest.Effects;
import org.plpexplorer.explain.forest.Lead;
import org.plpexplorer.explain.forest.LeadWords;
import org.plpexplorer.model.Forest;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.state.Page;

class ForestPicturesJourneyTest extends AppTest {
    @Test
    void aForestShowsWhatItPrefersAndWhyOneOutcomeLeads() throws IOException {
        openSample("Auto MPG");
        show(Page.LEARN);
        click("Boosted forest");
        click("#learn");
        Node effects = find("#effects");
        await("the pictures are there", () -> effects.getAccessibleText().contains("of what matters"));
        Focus focus = read(workspace::focus);
        Forest forest = focus.forest().orElseThrow();
        Effects expected = Effects.of(forest, focus.modelData().orElseThrow().outcomes(), Progress.NONE);
        assertThat(read(effects::getAccessibleText))
                .endsWith(expected.spoken(expected.shown().get(0)));

        type(KeyCode.F6, KeyCode.RIGHT);
        assertThat(read(effects::getAccessibleText))
                .endsWith(expected.spoken(expected.shown().get(1)));
        moveTo(read(() -> effects.localToScreen(150, 150)));
        Label reading = find("#diagram-reading");
        assertThat(read(reading::getText)).contains(" points");
        assertThat(exported("effects.svg")).contains("Weight", "Lower is better");

        show(Page.COMPARE);
        awaitText("The parts add up to the lead");
        Matchup matchup = read(() -> workspace.matchupProperty().get().orElseThrow());
        LeadWords words = LeadWords.of(forest, matchup.first(), matchup.second(), Progress.NONE);
        awaitText(words.reason());
        assertThat(words.reason())
                .contains(matchup.first().name(), matchup.second().name());
        assertThat(exported("lead.svg")).contains("Together", words.figure(words.total()));

        interact(find("#lead").getScene().getWindow()::requestFocus);
        type(KeyCode.F6, KeyCode.DOWN, KeyCode.ENTER);
        Lead.Ballot strongest = words.lead().parts().get(1).ballots().get(0);
        click("Tree " + Words.number(strongest.member() + 1) + ", for " + words.name(strongest.amount() > 0));
        awaitText("Only one tree's view");
        assertThat(tree()).isSameAs(forest.trees().get(strongest.member()));
        click("Back to the forest");
        awaitText(words.reason());
    }

    private String exported(String name) throws IOException {
        Path file = folder.resolve(name);
        chosenFiles.add(file);
        click("Export");
        click("SVG");
        click("Save…");
        await("the file is written", () -> Files.exists(file));
        return Files.readString(file);
    }
}
