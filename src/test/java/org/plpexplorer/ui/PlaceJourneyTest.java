package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.cases.PackingSample;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.TreeForm;
import org.plpexplorer.ui.state.UserSettings;

/** The window keeps the user's place: what is highlighted, and how it was being looked at. */
class PlaceJourneyTest extends AppTest {
    private void addTwoTrees() {
        add(new Dataset("Cars", Source.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1)));
        interact(() -> {
            int data = workspace.focus().data().orElseThrow().id();
            for (String name : List.of("First", "Second")) {
                workspace.add("Add", id -> new ModelItem(id, data, name, Fixtures.FIGURE_1, null));
            }
        });
    }

    private String highlighted() {
        ListView<Item> list = find("#project");
        return read(() -> list.getSelectionModel().getSelectedItem().name());
    }

    @Test
    void theSidebarHighlightsWhatThePageShows() {
        interact(() -> workspace.add(
                "Open", id -> new CasesItem(id, PackingSample.create().named("Trips"))));
        addTwoTrees();
        click("First");
        show(Page.DATA);
        assertThat(highlighted()).isEqualTo("Cars");
        show(Page.CASES);
        assertThat(highlighted()).isEqualTo("Trips");
        show(Page.COMPARE);
        assertThat(highlighted()).isEqualTo("First");

        Matchup before = read(() -> workspace.matchupProperty().get().orElseThrow());
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.X);
        await(
                "A and B change places",
                () -> workspace.matchupProperty().get().orElseThrow().first().equals(before.second()));
        menu("_Model", "Weights of case features");
        awaitText("How much each feature counts");
    }

    @Test
    void theViewOfATreeOutlastsTheTreeAndTheWindow() {
        addTwoTrees();
        click("Top-down");
        click("First");
        ToggleButton view = find("Top-down");
        await("the other tree is in focus", () -> workspace.focus().title().equals("First"));
        assertThat(read(view::isSelected)).isTrue();
        interact(() -> context.settings().save());
        assertThat(new UserSettings(folder.resolve("user/settings.properties"))
                        .choice("view.branching", List.of(TreeForm.values()), TreeForm.TREE))
                .isEqualTo(TreeForm.TOP_DOWN);
    }
}
