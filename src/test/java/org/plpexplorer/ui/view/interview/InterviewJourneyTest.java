package org.plpexplorer.ui.view.interview;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.LastUpdate;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.ui.AppTest;
import org.plpexplorer.ui.state.Bookmark;
import org.plpexplorer.ui.state.Page;

class InterviewJourneyTest extends AppTest {
    private static final List<Outcome> OFFERS = List.of(
            Outcome.of(0, 0, 0, 0),
            Fixtures.FORD_SEDAN,
            Fixtures.HONDA_SEDAN,
            Outcome.of(2, 1, 2, 1),
            Outcome.of(2, 0, 1, 0));

    private static Dataset offers() {
        Table table =
                new Table(List.of(Column.of("Name", List.of("Odyssey", "Fusion", "Accord", "Mustang", "Prelude"))));
        return new Dataset(
                "Offers",
                new Source(table, List.of(Role.NAME), List.of(), List.of(), LastUpdate.NONE),
                Examples.listed(Outcomes.of(Fixtures.CARS, OFFERS), Pairs.NONE));
    }

    private List<Judgment> answers() {
        return read(() -> workspace.focus().dataset().orElseThrow().judgments());
    }

    private List<ModelItem> models() {
        return read(() -> workspace.project().all(ModelItem.class));
    }

    private String question() {
        return lookup("#card-first").query().getAccessibleText()
                + lookup("#card-second").query().getAccessibleText();
    }

    @Test
    void answersSkipsGoesBackAndKeepsAnEditedTree() {
        add(offers());
        show(Page.INTERVIEW);
        click("Start the questions");
        awaitText("Which do you prefer?");
        String opening = read(this::question);
        click("Skip");
        await("another question", () -> !question().equals(opening));
        type(KeyCode.BACK_SPACE);
        await("the skipped question", () -> question().equals(opening));

        click("#card-second");
        awaitText("1 answer");
        awaitText("See the ranking");
        Judgment answer = answers().get(0);
        assertThat(OFFERS).contains(answer.first(), answer.second());
        assertThat(tree().verdict(answer.first(), answer.second())).isEqualTo(Verdict.WORSE);
        String following = read(this::question);
        type(KeyCode.LEFT);
        awaitText("2 answers");
        assertThat(models()).extracting(ModelItem::name).containsExactly("Interview tree");
        click("Back");
        await("the second question again", () -> question().equals(following));

        interact(workspace::undo);
        awaitText("2 answers");
        interact(workspace::undo);
        interact(workspace::undo);
        awaitText("No answers yet");
        assertThat(models()).isEmpty();
        interact(workspace::redo);
        awaitText("1 answer");

        interact(() -> workspace.open(
                workspace.project(), workspace.project(), Optional.empty(), Bookmark.startOf(workspace.project())));
        show(Page.INTERVIEW);
        type(KeyCode.RIGHT);
        awaitText("2 answers");
        assertThat(models()).hasSize(1);

        ModelItem edited = models().get(0).edited(Fixtures.FIGURE_1);
        interact(() -> workspace.commit("Edit", edited));
        type(KeyCode.E);
        awaitText("3 answers");
        assertThat(answers().get(2).verdict()).isEqualTo(Verdict.EQUIVALENT);
        assertThat(models()).hasSize(2).contains(edited);
        assertThat(read(() -> workspace.focus().title())).isEqualTo("Interview tree 2");
    }

    @Test
    void namesACircleAndTakesOneAnswerBack() {
        List<Judgment> circle = IntStream.range(0, 3)
                .mapToObj(i ->
                        new Judgment(OFFERS.get(i), OFFERS.get((i + 1) % 3), Verdict.BETTER).onRows(i, (i + 1) % 3))
                .toList();
        add(offers().withJudgments(circle));
        show(Page.INTERVIEW);
        awaitText("These 3 answers go round in a circle.");
        awaitText("“Fusion” is better than “Accord”");
        click("Take back answer 2");
        awaitText("2 answers");
        assertThat(answers()).containsExactly(circle.get(0), circle.get(2));
        assertThat(lookup(".conflict").queryAll()).isEmpty();
    }
}
