package org.plpexplorer.ui.controller;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.Spaces;
import org.plpexplorer.project.CasesItem;

/** What a user can do with cases. */
final class CaseMoves {
    static final List<Move> ALL = List.of(
            Move.of(
                    "open cases",
                    2,
                    user -> user.does()
                            .open()
                            .add(new Simulation(2, 2.5, user.below(9))
                                    .applyTo(Spaces.clusters(
                                            user.pick(Spaces.small()).getPayload(), 4, 2, 1)))),
            consulting("answer for a case", (user, cases) -> cases.answer(user.oneIn(2))),
            consulting(
                    "weigh a feature",
                    (user, cases) -> cases.setWeight(
                            user.below(2),
                            user.oneIn(4) ? OptionalDouble.empty() : OptionalDouble.of(user.below(3) / 3.0))),
            consulting(
                    "measure solutions",
                    (user, cases) ->
                            cases.measureBy(user.pick(cases.base().space().measures()))),
            consulting(
                    "explain as a tree",
                    (user, cases) -> cases.result()
                            .getValue()
                            .ifPresent(now ->
                                    user.does().open().explain(now.advice().recommendation()))));

    private CaseMoves() {}

    private static Move consulting(String name, BiConsumer<User, Consultation> act) {
        return Move.of(name, 1, user -> {
            Consultation consultation = user.does()
                    .consultations()
                    .apply(user.pick(user.workspace().project().all(CasesItem.class)));
            user.scheduler().runAll(user.random());
            user.need(user.workspace().project().all(CasesItem.class).stream()
                    .anyMatch(now -> now.base() == consultation.base()));
            act.accept(user, consultation);
        });
    }
}
