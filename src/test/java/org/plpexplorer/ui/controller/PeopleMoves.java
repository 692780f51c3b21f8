package org.plpexplorer.ui.controller;

import java.util.Collections;
import java.util.List;
import org.plpexplorer.analysis.CrowdCurve;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Domain;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.task.Progress;

/** What can be done with models of people. */
final class PeopleMoves {
    static final List<Move> ALL = List.of(
            Move.of("open a choice study", 1, PeopleMoves::openStudy),
            Move.of("change the segments", 1, user -> user.does().people().divide(crowd(user), user.below(3))),
            Move.of(
                    "test people",
                    1,
                    user -> user.does().people().test(crowd(user), user.oneIn(2) ? Protocol.TASKS : Protocol.PEOPLE)),
            Move.of("compose products", 3, PeopleMoves::compose),
            Move.of("measure a curve of people", 1, user -> {
                user.need(user.oneIn(4));
                user.does().people().curve(crowd(user), user.pick(List.of(CrowdCurve.By.values())));
            }));

    private PeopleMoves() {}

    private static ModelItem crowd(User user) {
        return user.need(user.does().people().modelOf(user.workspace().focus()));
    }

    private static void compose(User user) {
        ModelItem item = crowd(user);
        Domain domain = item.model().domain();
        Market market = Market.of(
                user.data().products().in(domain), user.data().dataset().readAs(domain));
        int place = user.below(market.products().size());
        int attribute = user.below(domain.size());
        NamedOutcome product = market.products().get(place);
        PeopleController people = user.does().people();
        if (domain.get(attribute).isNumeric()) {
            Project before = user.workspace().project();
            user.inOneStep(Collections.nCopies(
                    3,
                    () -> people.compose(
                            "Drag",
                            item.datasetId(),
                            market.with(
                                    place,
                                    product.changedTo(domain, product.outcome().withNumber(attribute, user.number()))),
                            user.workspace().project() != before)));
        } else {
            people.compose(
                    "Add or remove",
                    item.datasetId(),
                    market.products().size() > 3 ? market.without(place) : market.plusOne(),
                    false);
        }
    }

    private static void openStudy(User user) {
        user.need(user.oneIn(3));
        StringBuilder text = new StringBuilder("id,age,Make.1,Price.1,Make.2,Price.2,choice\n");
        for (int task = 0; task < 6; task++) {
            text.append("%d,%d,Honda,$%d,%s,$%d,%d\n"
                    .formatted(
                            task / 2,
                            30 + task / 2,
                            5_000 + user.below(9_000),
                            user.oneIn(2) ? "Ford" : "VW",
                            5_000 + user.below(9_000),
                            1 + task % 2));
        }
        Draft draft = Draft.of(Sheet.read(Input.of("Study", text.toString()), Dialect.GUESS, Progress.NONE));
        user.does()
                .open()
                .add(draft.recognised(Progress.NONE).build(Progress.NONE).dataset());
    }
}
