package org.plpexplorer.io.revise;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Words;

/**
 * Finds the rows of a table again in its newer version, in whatever order.
 *
 * <p>An id decides if there is one: any unused column of different texts, such as a link, that stays with its rows. Otherwise
 * names decide, and where rows share a name or have none, the most alike are paired.
 *
 * @param by the headings that decided; none if rows were matched by all their cells
 */
record RowMatch(RowMap rows, List<String> by) {
    /** The share of the rows in which an id may have changed, as when something is listed again. */
    private static final double RELISTED = 0.25;

    private static final Set<Role> IDENTIFYING = EnumSet.of(Role.NAME, Role.GROUP, Role.PERSON);

    /** @param roles what each of the columns is for in the old table */
    static RowMatch of(List<SharedColumn> columns, List<Role> roles) {
        List<SharedColumn> used = having(columns, roles, role -> role != Role.IGNORED);
        List<SharedColumn> key = having(columns, roles, IDENTIFYING::contains);
        List<SharedColumn> names = having(columns, roles, role -> role == Role.NAME);
        for (SharedColumn id : having(columns, roles, role -> role == Role.IGNORED || role == Role.NAME)) {
            boolean name = names.contains(id);
            if ((name && !id.before().isNumeric())
                    || Words.key(id.before().name()).matches(Sheet.REMARKS_HEADING)
                    || !id.isUnique()) {
                continue;
            }
            List<SharedColumn> others = used.stream().filter(one -> one != id).toList();
            if (staysWithItsRows(id, others)) {
                Pairing pairing = new Pairing(columns);
                pairing.same(List.of(id), true);
                pairing.same(others, false);
                pairing.alike(name ? List.of() : key, !name && !names.isEmpty(), id);
                return new RowMatch(pairing.map(), List.of(id.before().name()));
            }
            if (name) {
                return of(
                        columns,
                        roles.stream()
                                .map(role -> role == Role.NAME ? Role.IGNORED : role)
                                .toList());
            }
        }
        Pairing pairing = new Pairing(columns);
        pairing.same(columns, false);
        pairing.same(used, false);
        pairing.alike(key, !names.isEmpty(), null);
        return new RowMatch(
                pairing.map(),
                key.stream().map(column -> column.before().name()).toList());
    }

    private static List<SharedColumn> having(List<SharedColumn> columns, List<Role> roles, Predicate<Role> test) {
        return IntStream.range(0, columns.size())
                .filter(column -> test.test(roles.get(column)))
                .mapToObj(columns::get)
                .toList();
    }

    /** A column that only counts the rows looks like an id, until a row that is otherwise the same has another number. */
    private static boolean staysWithItsRows(SharedColumn id, List<SharedColumn> others) {
        List<SharedColumn> all = Stream.concat(others.stream(), Stream.of(id)).toList();
        Pairing trial = new Pairing(all);
        int stayed = trial.same(all, false);
        int moved = trial.same(others, false);
        Column cells = id.after();
        boolean counts = cells.isNumeric()
                && IntStream.range(0, cells.size()).allMatch(row -> cells.number(row) == cells.number(0) + row);
        return id.overlap() > 0 && moved <= (counts ? 0 : RELISTED * (stayed + moved));
    }
}
