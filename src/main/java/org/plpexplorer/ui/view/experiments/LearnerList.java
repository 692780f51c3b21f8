package org.plpexplorer.ui.view.experiments;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** The learners to tick. The common ones are listed, and a menu adds any other. */
final class LearnerList extends VBox {
    /** A curve learns hundreds of forests, so those on offer for it are small. */
    private static final String FEW_TREES = ":trees=200";

    private final boolean forests;
    private final Map<Contender, CheckBox> boxes = new LinkedHashMap<>();
    private final ObservableList<Contender> chosen = FXCollections.observableArrayList();
    private final VBox listed = new VBox(6);

    /** @param onLearnPage the settings that are chosen on the Learn page */
    LearnerList(Experiment.Kind kind, Supplier<Settings> onLearnPage) {
        super(6);
        forests = kind == Experiment.Kind.FOREST_SIZE;
        kind.usual().forEach(contender -> add(contender, true));
        (forests
                        ? Contender.all("bagged-exact-uiup", "boosted", "decision-tree")
                        : Contender.all("exact-uiup", "additive", "boosted" + FEW_TREES, "decision-tree"))
                .forEach(contender -> add(contender, false));
        MenuButton more = new MenuButton("Add a learner");
        more.getStyleClass().add(Styles.SMALL);
        String size = forests ? "" : FEW_TREES;
        if (!forests) {
            more.getItems().addAll(menu("Greedy tree", "greedy-", ""), menu("Exact tree", "exact-", ""));
        }
        more.getItems()
                .addAll(
                        menu("Forest of greedy trees", "bagged-greedy-", size),
                        menu("Forest of exact trees", "bagged-exact-", size),
                        forests
                                ? item("Compact tree", () -> Contender.of("compact"))
                                : item("Boosted forest of full size", () -> Contender.of("boosted")),
                        item("As chosen on the Learn page", () -> new Contender.Learner(onLearnPage.get())));
        getChildren().addAll(listed, more);
    }

    /** Those that are ticked, from the top. */
    ObservableList<Contender> chosen() {
        return chosen;
    }

    /** Ticks just these. */
    void choose(List<Contender> contenders) {
        boxes.values().forEach(box -> box.setSelected(false));
        contenders.forEach(contender -> add(contender, true));
    }

    private Menu menu(String name, String prefix, String options) {
        Menu menu = new Menu(name);
        Stream.of(Shape.values())
                .filter(shape -> shape != Shape.COMPACT && !(shape == Shape.CIUP_DFS && prefix.contains("exact")))
                .forEach(shape -> menu.getItems()
                        .add(item(
                                shape.words() + " (" + shape.code() + ")",
                                () -> Contender.of(prefix + shape.key() + options))));
        return menu;
    }

    private MenuItem item(String name, Supplier<Contender> contender) {
        return Ui.item(name, () -> add(contender.get(), true));
    }

    private void add(Contender given, boolean ticked) {
        Contender contender = forests && given instanceof Contender.Learner learner ? learner.withTrees(0) : given;
        boxes.computeIfAbsent(contender, this::box).setSelected(ticked);
    }

    private CheckBox box(Contender contender) {
        CheckBox box = Inputs.checkBox(contender.title());
        Ui.tip(
                box,
                contender instanceof Contender.Learner learner
                        ? contender.forest()
                                ? "Many trees that decide together"
                                : learner.settings().shape().words()
                        : "The paper's baseline: an ordinary classifier of pairs, with no priorities to read");
        box.selectedProperty()
                .subscribe(() -> chosen.setAll(boxes.entrySet().stream()
                        .filter(entry -> entry.getValue().isSelected())
                        .map(Map.Entry::getKey)
                        .toList()));
        listed.getChildren().add(box);
        return box;
    }
}
