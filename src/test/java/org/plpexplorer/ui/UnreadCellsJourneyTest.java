package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.ui.state.Page;

class UnreadCellsJourneyTest extends AppTest {
    private static List<String> marked(Node table) {
        return table.lookupAll(".table-cell").stream()
                .filter(cell -> cell.getPseudoClassStates().contains(PseudoClass.getPseudoClass("unread")))
                .map(cell -> ((TableCell<?, ?>) cell).getText())
                .toList();
    }

    @Test
    void textAmongNumbersIsMarkedUntilItIsCorrected() {
        String flats =
                "Name\tRent\tNotes\nElm\t£1,250\tnice\nQuay\t£1,275 + bills\t\nMill\t£950\t\nPark\tn/a\t\nAsh\t£1,100\t\n";
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, flats)));
        push(KeyCode.SHORTCUT, KeyCode.V);
        awaitText("5 outcomes, 1 attribute");
        click("#import-open");
        await("the table opens", () -> workspace.focus().dataset().isPresent());
        show(Page.DATA);
        click("£1,275 + bills");
        Node table = find("Outcomes");
        assertThat(read(() -> marked(table))).containsExactly("£1,275 + bills");
        write("1400").push(KeyCode.ENTER);
        awaitText("£1,400");
        assertThat(read(() -> marked(table))).isEmpty();
    }
}
