package org.plpexplorer.ui.view.experiments;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.project.Subjects;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Focus;

/** The datasets to tick, each with its hand-built trees. It ticks the dataset that the user turns to, but no tree: one may come from the test examples. */
final class DatasetList extends VBox {
    private final ObservableSet<Integer> ticked = FXCollections.observableSet(new HashSet<>());

    private int inFocus;

    DatasetList() {
        super(6);
    }

    /** The ids of the ticked datasets and trees. */
    ObservableSet<Integer> ticked() {
        return ticked;
    }

    List<DatasetItem> datasets(Project project) {
        return project.all(DatasetItem.class).stream()
                .filter(item -> ticked.contains(item.id()))
                .toList();
    }

    /** Ticks just what an earlier experiment was measured on. Call {@link #follow} to show it. */
    void choose(Project project, List<Subject.Trace> earlier) {
        ticked.clear();
        for (Subject.Trace trace : earlier) {
            ticked.add(trace.id());
            Subjects.handBuilt(project, trace.id()).stream()
                    .filter(tree ->
                            trace.lines().stream().anyMatch(line -> line.name().equals(tree.name())))
                    .forEach(tree -> ticked.add(tree.id()));
        }
    }

    void follow(Project project, Focus focus) {
        List<DatasetItem> all = project.all(DatasetItem.class);
        int now = focus.data().map(DatasetItem::id).orElse(0);
        boolean onResult = focus.item().filter(ResultItem.class::isInstance).isPresent();
        if (datasets(project).isEmpty() || (!onResult && now != inFocus && !ticked.contains(now))) {
            all.forEach(item -> ticked.remove(item.id()));
            ticked.add(now);
        }
        inFocus = onResult ? inFocus : now;
        getChildren().clear();
        List<CheckBox> boxes = new ArrayList<>();
        for (DatasetItem dataset : all) {
            CheckBox box = box(dataset.name(), dataset.id());
            boxes.add(box);
            getChildren().add(box);
            for (ModelItem tree : Subjects.handBuilt(project, dataset.id())) {

                CheckBox line = Ui.shownWhen(box(tree.name() + ", as a line", tree.id()), box.selectedProperty());
                Ui.tip(line, "Tested as it is. If it was made by looking at this data, its line flatters it.");
                VBox.setMargin(line, new Insets(0, 0, 0, Ui.WIDE));
                getChildren().add(line);
            }
        }
        if (boxes.size() > 2) {
            getChildren()
                    .add(
                            0,
                            Ui.withId(
                                    Ui.link("Tick all or none", () -> {
                                        boolean some = boxes.stream().anyMatch(box -> !box.isSelected());
                                        boxes.forEach(box -> box.setSelected(some));
                                    }),
                                    "include-all"));
        }
    }

    private CheckBox box(String name, int id) {
        CheckBox box = Ui.withId(Inputs.checkBox(name), "include-" + id);
        box.setSelected(ticked.contains(id));
        box.selectedProperty().subscribe((before, now) -> {
            if (now) {
                ticked.add(id);
            } else {
                ticked.remove(id);
            }
        });
        return box;
    }
}
