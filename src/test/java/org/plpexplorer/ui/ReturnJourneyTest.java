package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.cases.PackingSample;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.ui.state.Bookmark;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Page;

/** Coming back to a page or a project, and which pages there are. */
class ReturnJourneyTest extends AppTest {
    private List<String> tabs() {
        TabPane pages = find(".pages");
        return read(() -> pages.getTabs().stream().map(Tab::getText).toList());
    }

    private String reason() {
        Label reason = find("#reason");
        return read(reason::getText);
    }

    @Test
    void theComparePageStillListensAfterGarbageIsCollected() {
        openSample("Four kinds of tree");
        show(Page.COMPARE);
        String before = reason();
        show(Page.MODEL);
        System.gc();
        show(Page.COMPARE);
        interact(() -> {
            Dataset rows = workspace.focus().modelData().orElseThrow();
            workspace.compare(NamedOutcome.of(rows, 0), NamedOutcome.of(rows, 1));
        });
        assertThat(reason()).isNotEqualTo(before);
    }

    @Test
    void aNewTreeOnFewerAttributesFollowsAnEmptyOne() {
        openSample("Four kinds of tree");
        click("Tree");
        click("New tree");
        awaitText("What matters most to you?");
        find("Split on Transmission");
        push(KeyCode.CONTROL, KeyCode.N);
        fill("Attribute 1", "Colour");
        fill("Values of attribute 1", "red, blue");
        click("Create");
        assertThat(this.<Button>find("Split on Colour").getText()).isEqualTo("Colour");
    }

    @Test
    void aProjectOpensWhereItWasLeft() {
        openSample("Four kinds of tree");
        chosenFiles.add(folder.resolve("four.plp"));
        click("Save");
        awaitText("Saved four.plp");
        show(Page.COMPARE);
        Bookmark left = read(workspace::place);
        assertThat(left.itemId())
                .isNotEqualTo(Bookmark.startOf(workspace.project()).itemId());
        menu("_File", "Close project");
        click("four.plp");
        await("it is open", () -> workspace.file().isPresent());
        assertThat(read(workspace::place)).isEqualTo(left);
        assertThat(workspace.unsaved()).isFalse();
    }

    @Test
    void aPageHasATabWhileItHasWorkOrIsShown() {
        openSample("Buying a used car");
        Button start = find("Start the questions");
        await("the keyboard is on the first thing to do", () -> start.getScene().getFocusOwner() == start);
        List<String> buying = List.of("Data", "Learn", "Model", "Compare", "Ranking", "Interview");
        assertThat(tabs()).isEqualTo(buying);

        push(KeyCode.CONTROL, KeyCode.DIGIT8);
        assertThat(tabs()).endsWith("Interview", "Cases");
        show(Page.DATA);
        assertThat(tabs()).isEqualTo(buying);

        interact(() -> workspace.add("Open", id -> new CasesItem(id, PackingSample.create())));
        add(new Dataset("Cars", Source.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1)));
        assertThat(tabs()).endsWith("Interview", "Experiments", "Cases");
        show(Page.CASES);
        assertThat(workspace.pageProperty().get()).isEqualTo(Page.CASES);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDialogKeepsTheUserOutOfAMaximisedWindowUntilItCloses() {
        openSample("Four kinds of tree");
        interact(() -> ((Stage) context.window()).setMaximized(true));
        menu("_Edit", "Rename…");
        Button cancel = find("Cancel");
        Runnable toData = () -> Event.fireEvent(
                context.window().getScene(),
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DIGIT1, false, true, false, false));
        interact(toData);
        assertThat(workspace.pageProperty().get()).isEqualTo(Page.MODEL);

        interact(cancel::fire);
        interact(toData);
        assertThat(workspace.pageProperty().get()).isEqualTo(Page.DATA);
        assertThat(this.<TabPane>find(".pages").getPseudoClassStates()).contains(PseudoClass.getPseudoClass("keyed"));
    }

    @Test
    void theRankingOfOneTreeLeadsBackToItsForest() {
        add(new Dataset("Cars", Source.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1)));
        show(Page.LEARN);
        click("Additive model");
        click("Learn: Additive model");
        await("it is learned", () -> workspace.focus().forest().isPresent());
        interact(() -> workspace.openMember(0));
        show(Page.RANKING);
        click("Back to the forest");
        assertThat(workspace.focus().member()).isEqualTo(Focus.NO_MEMBER);
    }
}
