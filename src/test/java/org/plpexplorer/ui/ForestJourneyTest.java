package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.Spinner;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Party;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Condition;
import org.plpexplorer.ui.state.Page;

class ForestJourneyTest extends AppTest {
    @Test
    void aForestsTreesAreExplored() {
        openSample("Wine");
        show(Page.LEARN);
        click("The paper's forest");
        Spinner<Integer> trees = find("Trees");
        interact(() -> trees.getEditor().setText("101"));
        click("#learn");
        click("Its trees");
        awaitText("Two trees give the same verdict on");
        awaitText("like the forest");
        click("Tree 2");
        awaitText("Greedy CICP forest, tree 2");
        click("Back to the forest");
        press("Find the compact tree closest to it");
        awaitText("agrees with the forest on");
        press("Look for a cycle");
        awaitText("Most trees prefer each of these to the next");
    }

    @Test
    void peopleGetATreeEachAndVote() {
        Examples usual = Fixtures.ratedBy(Fixtures.FIGURE_1);
        Examples sporty = Fixtures.ratedBy(Fixtures.reordered(Condition.ALWAYS, 2, 1, 0));
        Examples other = Examples.rated(usual.outcomes(), sporty.ratings());
        add(new Dataset(
                "Family",
                Source.NONE,
                usual,
                List.of(new Person("Person 1", usual), new Person("Person 2", usual), new Person("Person 3", other)),
                Party.ALONE));
        show(Page.PEOPLE);
        click("Learn each person");
        awaitText("1 segment");
        show(Page.MODEL);
        awaitText(
                "BodyType matters most to 3 of 3, and plays a part for 3. Those 3 differ: 2 want \"minivan\" and 1 wants \"sport\".");
        click("Its trees");
        click("Person 3");
        assertThat(tree().best().group(0)).isEqualTo(2);
    }
}
