package org.plpexplorer.ui.view.model;

import java.util.List;
import java.util.Set;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.plpexplorer.explain.TreeSearch;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.ShownTree;
import org.plpexplorer.ui.state.TreeDisplay;

/** Finds cards by attribute or value. Enter goes to the next. */
final class SearchBox extends HBox {
    private final TreeDisplay display;
    private final TextField field = Ui.ems(Inputs.search("Find in the tree"), 13);
    private final Label count = Ui.fixed("", "muted", "fine");
    private final Latest searching = new Latest();
    private List<NodeAddress> found = List.of();
    private int place;

    SearchBox(TreeDisplay display) {
        super(Ui.GAP);
        this.display = display;
        setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(field, count);
        field.textProperty().subscribe((before, now) -> search(true));
        field.setOnAction(event -> go(place + 1));
        display.shown().map(shown -> shown.map(now -> now.picture().tree())).subscribe((before, now) -> search(false));
        display.shown().map(shown -> shown.map(ShownTree::collapsed)).subscribe((before, now) -> search(false));
    }

    void focusField() {
        field.requestFocus();
        field.selectAll();
    }

    private void search(boolean jump) {
        String query = field.getText();
        display.shown()
                .getValue()
                .ifPresent(shown -> searching.run(
                        progress -> TreeSearch.find(shown.picture().tree(), shown.collapsed(), query), spots -> {
                            found = spots;
                            place = -1;
                            display.emphasisedProperty().set(Set.copyOf(spots));
                            count.setText(query.isBlank() ? "" : spots.isEmpty() ? "None" : total() + " found");
                            if (jump) {
                                go(0);
                            }
                        }));
    }

    private String total() {
        return found.size() + (found.size() >= TreeSearch.MOST_FOUND ? "+" : "");
    }

    private void go(int to) {
        if (!found.isEmpty()) {
            place = to % found.size();
            count.setText((place + 1) + " of " + total());
            display.reveal(List.of(found.get(place)));
            display.select(found.get(place));
        }
    }
}
