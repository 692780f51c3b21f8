package org.plpexplorer.ui.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.revise.Pasted;
import org.plpexplorer.io.revise.TableEdit;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;

/** The changes to a dataset's table. */
final class TableMoves {
    private static final List<String> TEXTS =
            List.of("", "Ford", "ford", "Tesla", "$7,000", "€5", "3", "2.5", "0", "petrol", "a\tb", "p3");

    static final List<Move> ALL = List.of(
            edit("edit a cell", 5, (user, start) -> start.setting(someRows(user), heading(user), user.pick(TEXTS))),
            edit("add a row", 1, (user, start) -> start.addingRow()),
            edit("delete rows", 2, (user, start) -> start.deletingRows(someRows(user))),
            edit("add a column", 1, (user, start) -> start.addingColumn(user.word())),
            move("paste rows", 1, user -> {
                List<String> shown = headings(user);
                user.does().table().paste((text, start) -> Pasted.ofRows(text).asRows(start, shown));
            }),
            edit(
                    "paste over cells",
                    1,
                    (user, start) -> Pasted.of("4\tVW\n5\t$9,000")
                            .over(
                                    start,
                                    someRows(user),
                                    headings(user)
                                            .subList(
                                                    user.below(2),
                                                    headings(user).size()))),
            edit(
                    "paste a column",
                    1,
                    (user, start) -> Pasted.of(user.word() + "\n1\n2\n3")
                            .asColumns(
                                    start, IntStream.of(someRows(user)).limit(3).toArray())),
            move("rename a column", 1, user -> user.does().table().renameColumn(heading(user), user.word())),
            move("delete a column", 1, user -> user.does().table().deleteColumn(heading(user))),
            move("read the columns otherwise", 2, user -> {
                user.need(user.data().dataset().outcomes().size() > 0);
                user.does().table().reread(heading(user));
            }),
            move("update from a file", 5, user -> user.does().table().chooseUpdate()),
            move("clear the marks", 1, user -> {
                user.need(!user.data().dataset().source().update().isEmpty());
                user.does().table().clearMarks();
            }));

    private TableMoves() {}

    private static Move move(String name, int weight, Consumer<User> act) {
        return Move.of(name, weight, user -> {
                    user.data();
                    User.inForm(() -> act.accept(user));
                })
                .removing(Move.Loss.CELLS);
    }

    private static Move edit(String name, int weight, BiFunction<User, TableEdit, TableEdit> change) {
        return move(name, weight, user -> user.does().table().edit(start -> change.apply(user, start)));
    }

    private static List<String> headings(User user) {
        return user.data().dataset().table().columns().stream()
                .map(Column::name)
                .toList();
    }

    private static String heading(User user) {
        return user.pick(headings(user));
    }

    private static int[] someRows(User user) {
        int size = user.data().dataset().outcomes().size();
        return IntStream.range(0, 1 + user.below(4))
                .map(any -> user.below(size))
                .distinct()
                .toArray();
    }

    /** What a user may do in the preview. */
    static Draft changed(Draft draft, User user) {
        int column = user.below(draft.sheet().width());
        return switch (user.below(6)) {
            case 0 -> draft.withRole(column, Role.IGNORED);
            case 1 -> draft.withRole(column, Role.ATTRIBUTE);
            case 2 -> draft.withCoding(column, coding -> coding.withCuts(List.of()));
            case 3 -> draft.withCoding(column, coding -> coding.withKept(2));
            case 4 -> draft.sheet().table().indexOf("Other") < 0 ? draft.withHeading(column, "Other") : draft;
            default -> draft;
        };
    }

    /** Whatever becomes of the cells, everybody's answers stay, and so do the must-haves unless a column goes. */
    static void checkKept(Dataset before, Dataset after) {
        for (int member = 0; member < before.party().members().size(); member++) {
            Wishes was = before.party().members().get(member);
            Wishes now = after.party().members().get(member);
            assertThat(now.answers().stream().map(Judgment::verdict))
                    .containsExactlyElementsOf(
                            was.answers().stream().map(Judgment::verdict).toList());
            if (after.table().columns().size() >= before.table().columns().size()) {
                assertThat(now.mustHaves()).hasSameSizeAs(was.mustHaves());
            }
            if (after.domain().names().containsAll(before.domain().names())) {
                assertThat(now.pins().excluded()).hasSameSizeAs(was.pins().excluded());
                assertThat(now.pins().root() == Pins.NO_ROOT)
                        .isEqualTo(was.pins().root() == Pins.NO_ROOT);
            }
        }
    }
}
