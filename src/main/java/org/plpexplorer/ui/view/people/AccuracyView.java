package org.plpexplorer.ui.view.people;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import org.plpexplorer.analysis.CrowdCurve;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.drawing.people.CrowdTableaux;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.PeopleController;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** How well held-out choices are predicted, with the other test and the learning curves a click away. */
final class AccuracyView extends TableauView {
    private final PeopleController people;
    private final MenuButton test = Ui.withId(new MenuButton(), "people-test");
    private final MenuButton curves = new MenuButton("Learning curve");

    AccuracyView(Context context, Controllers controllers) {
        super(context, controllers.export(), "Accuracy");
        this.people = controllers.people();
    }

    @Override
    List<Node> tools() {
        return List.of(test, curves);
    }

    @Override
    void show(Survey survey) {
        Provenance learned = survey.item().provenance();
        test.getItems()
                .setAll(Stream.of(Protocol.TASKS, Protocol.PEOPLE)
                        .map(protocol -> Ui.item(
                                "Test on " + Words.key(protocol.words()), () -> people.test(survey.item(), protocol)))
                        .toList());
        curves.getItems()
                .setAll(Stream.of(CrowdCurve.By.values())
                        .map(by -> Ui.item("By " + Words.key(by.words()), () -> people.curve(survey.item(), by)))
                        .toList());
        if (learned == null || !learned.tested() || learned.choices().isEmpty()) {
            test.setText("Test");
            drawNothing("This model has not been tested on answers that it never saw.");
        } else {
            test.setText(learned.recipe().protocol().words());
            draw(
                    CrowdTableaux.accuracy(
                            learned.recipe().protocol(), learned.choices().get()),
                    tile -> {});
        }
    }
}
