package org.plpexplorer.ui.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.ObjIntConsumer;
import org.plpexplorer.task.Progress;

/** What people who choose together can do. */
final class PartyMoves {
    static final List<Move> ALL = List.of(
            Move.of("add a person", 1, user -> {
                user.data();
                user.does().party().add();
            }),
            among("rename a person", 1, (user, size) -> user.does().party().rename()),
            among("turn to a person", 2, (user, size) -> user.does().party().turnTo(user.below(size))),
            among(
                    "choose a person's model",
                    1,
                    (user, size) -> user.does()
                            .party()
                            .speakFor(
                                    user.below(size),
                                    user.pick(user.workspace()
                                            .project()
                                            .modelsOf(user.data().id())))),
            among("remove a person", 1, (user, size) -> user.does().party().remove())
                    .removing(Move.Loss.PERSON),
            among(
                    "see the rankings together",
                    1,
                    (user, size) -> assertThat(user.workspace()
                                    .project()
                                    .together(user.data(), Progress.NONE)
                                    .orElseThrow()
                                    .views())
                            .hasSize(size)));

    private PartyMoves() {}

    private static Move among(String name, int weight, ObjIntConsumer<User> act) {
        return Move.of(name, weight, user -> {
            int size = user.data().dataset().party().members().size();
            user.need(size > 1);
            act.accept(user, size);
        });
    }
}
