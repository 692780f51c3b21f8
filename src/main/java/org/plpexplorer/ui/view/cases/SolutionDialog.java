package org.plpexplorer.ui.view.cases;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import org.controlsfx.control.CheckListView;
import org.plpexplorer.cases.space.Catalogue;
import org.plpexplorer.cases.space.Combinations;
import org.plpexplorer.cases.space.Rankings;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.view.parts.Chooser;

/** Asks for any solution, whether it is recommended or not, in the way that suits its kind. */
final class SolutionDialog {
    private static final String CONFIRM = "Compare";

    private SolutionDialog() {}

    static void show(Window owner, String title, SolutionSpace space, Solution start, Consumer<Solution> done) {
        if (space instanceof Catalogue
                || (space instanceof Combinations && space.domain().size() == 1)) {
            Chooser.show(owner, title, space.all(), space::describe, done);
        } else if (space instanceof Subsets sets) {
            CheckListView<String> items = Ui.named(
                    new CheckListView<>(
                            FXCollections.observableArrayList(sets.domain().names())),
                    "Items");
            items.getCheckModel()
                    .checkIndices(
                            IntStream.range(0, sets.traits()).filter(start::has).toArray());
            items.setStyle("-fx-min-height: %1$sem; -fx-pref-height: %1$sem;"
                    .formatted(Math.min(20, 2.1 * sets.traits() + 0.5)));
            Dialogs.form(
                    owner,
                    title,
                    Ui.field("Tick the items that it holds", items),
                    CONFIRM,
                    () -> done.accept(sets.of(items.getCheckModel().getCheckedIndices().stream()
                            .mapToInt(Integer::intValue)
                            .toArray())));
        } else {
            TextField text = Ui.named(new TextField(space.describe(start)), title);
            String hint = space instanceof Rankings ? "Every item once, best first" : "A value for each attribute";
            Dialogs.form(owner, title, Ui.field(hint, text), CONFIRM, () -> done.accept(space.parse(text.getText())));
        }
    }
}
