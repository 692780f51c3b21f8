package org.plpexplorer.ui.view.people;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import org.plpexplorer.explain.people.Segment;
import org.plpexplorer.learn.people.CrowdLearner;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.PeopleController;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** The segments, and a way to ask for another number of them. */
final class SegmentsView extends TableauView {
    private final MenuButton count = Ui.withId(new MenuButton(), "segment-count");
    private final Consumer<List<Integer>> openMembers;
    private final PeopleController people;

    /** @param openMembers offers some people to open */
    SegmentsView(Context context, Controllers controllers, Consumer<List<Integer>> openMembers) {
        super(context, controllers.export(), "Segments");
        this.openMembers = openMembers;
        this.people = controllers.people();
    }

    @Override
    List<Node> tools() {
        return List.of(count);
    }

    @Override
    void show(Survey survey) {
        List<Segment> segments = survey.summary().segments();
        count.setText(Words.count(segments.size(), "segment"));
        count.getItems()
                .setAll(IntStream.rangeClosed(CrowdLearner.AUTO, Crowd.MAX_SEGMENTS)
                        .mapToObj(wanted -> Ui.item(
                                wanted == CrowdLearner.AUTO
                                        ? "As many as held-out answers bear out"
                                        : String.valueOf(wanted),
                                () -> people.divide(survey.item(), wanted)))
                        .toList());
        draw(survey.segments(), tile -> openMembers.accept(segments.get(tile).members()));
    }
}
