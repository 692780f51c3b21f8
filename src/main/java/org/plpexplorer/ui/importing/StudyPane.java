package org.plpexplorer.ui.importing;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import org.plpexplorer.io.read.study.StudyHints;
import org.plpexplorer.io.read.study.StudyHints.Layout;
import org.plpexplorer.model.Role;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** How a choice study is written: what a row is, and which columns hold the choice, the task and the person. */
final class StudyPane {
    private final ImportState state;
    private final UserChanges quiet = new UserChanges();
    private final ObjectProperty<Layout> layout = new SimpleObjectProperty<>(Layout.ALTERNATIVES);
    private final Label question = Ui.withId(Ui.notice("", "warning"), "study-question");

    StudyPane(ImportState state) {
        this.state = state;
        quiet.on(layout, chosen -> state.useStudy(hints -> hints.shaped(chosen)));
        state.onPlan(plan -> quiet.show(() -> {
            layout.set(Objects.requireNonNullElse(plan.look().layout(), Layout.ALTERNATIVES));
            question.setText(plan.asks() ? plan.look().question() : "");
        }));
    }

    Node node() {
        return Ui.column(
                question,
                Ui.shownWhen(
                        Ui.text(
                                "This is a choice study. In each task, the chosen alternative is better than each of the others.",
                                "muted"),
                        question.textProperty().isEmpty()),
                Ui.field(
                        "The file has a row for each",
                        Inputs.segments(
                                layout,
                                List.of(Layout.values()),
                                shape -> shape == Layout.TASKS ? "Task" : "Alternative")),
                column("What was chosen", Role.CHOSEN, "Find it", StudyHints.GUESS),
                Ui.shownWhen(
                        column("In which task", Role.GROUP, "Find it from the rows", StudyHints.GUESS),
                        layout.isEqualTo(Layout.ALTERNATIVES)),
                column("By whom", Role.PERSON, "No column says", StudyHints.ABSENT),
                switching("Read it as a table of ratings instead", state::useRatings));
    }

    /**
     * A link that disappears when it is used. It hands the focus to the window, or it would fall to Cancel, where
     * Enter closes the preview.
     */
    static Hyperlink switching(String text, Runnable action) {
        Hyperlink link = Ui.link(text, action);
        link.addEventFilter(
                ActionEvent.ACTION, event -> link.getScene().getRoot().requestFocus());
        return link;
    }

    /** A choice among the file's headings, after one entry that stands for none of them. */
    private Node column(String title, Role role, String first, int meaning) {
        ComboBox<String> box = Ui.wide(Inputs.choice(title, List.of(), name -> name));
        quiet.on(box.valueProperty(), name -> {
            int column = box.getItems().lastIndexOf(name) - 1;
            state.useStudy(hints -> hints.with(role, column < 0 ? meaning : column));
        });
        state.onPlan(plan -> quiet.show(() -> {
            List<String> headings = plan.look().written().sheet().headings();
            List<String> choices =
                    Stream.concat(Stream.of(first), headings.stream()).toList();
            if (!box.getItems().equals(choices)) {
                box.getItems().setAll(choices);
            }
            int column = plan.draft().columnOf(role);
            int own = column < 0
                    ? -1
                    : headings.indexOf(plan.draft().sheet().column(column).name());
            box.setValue(choices.get(1
                    + Math.max(
                            -1,
                            plan.draft().isStudy() ? own : plan.look().hints().of(role))));
        }));
        return Ui.field(title, box);
    }
}
