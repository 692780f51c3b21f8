package org.plpexplorer.io.read.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.io.read.study.StudyHints.Layout;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Words;

/**
 * Settles what each column of a study is for, and writes out what its file only implies: the tasks' numbers, and
 * "none of these" as an alternative that has no values.
 */
final class Neatening {
    private static final String NONE_HEADING = "none of these";

    /** Fewer tasks without a choice than this share are slips, and no sign that people could decline. */
    private static final double SELDOM = 0.01;

    /** Numbered alternatives are more than places if one is chosen so many times as often as another. */
    private static final int UNEVEN = 3;

    private static final int ENOUGH_CHOICES = 100;

    private final Sheet sheet;
    private final Partition tasks;
    private final Picks picks;
    private final int chosen;
    private final int task;
    private final int person;
    private final Map<Integer, Role> roles = new HashMap<>();

    /** The task's and the person's column may be -1. */
    Neatening(Sheet sheet, Partition tasks, Picks picks, int chosen, int task, int person) {
        this.sheet = sheet;
        this.tasks = tasks;
        this.picks = picks;
        this.chosen = chosen;
        this.task = task;
        this.person = person;
    }

    Study study(Layout layout) {
        roles.put(task, Role.GROUP);
        roles.put(person, Role.PERSON);
        roles.put(chosen, Role.CHOSEN);
        roles.remove(-1);
        Partition people = person < 0 ? tasks : Partition.by(sheet.column(person));
        List<Integer> naming = new ArrayList<>();
        List<Integer> describing = new ArrayList<>();
        for (int column = 0; column < sheet.width(); column++) {
            Column cells = sheet.column(column);
            if (roles.containsKey(column)) {
                continue;
            }
            if (Jargon.AVAILABLE.heads(cells)
                    && Picks.holdsMarks(cells)
                    && !roles.containsValue(Role.AVAILABLE)
                    && offersTheChosen(cells)) {
                roles.put(column, Role.AVAILABLE);
            } else if (Jargon.ROW_NUMBER.heads(cells)
                    && (tasks.settles(cells) || Partition.by(cells).count() == cells.size())) {
                roles.put(column, Role.IGNORED);
            } else if (tasks.settles(cells)) {
                // What all alternatives of a task share cannot decide between them.
                roles.put(
                        column,
                        person >= 0 && cells.entries() > 1 && people.settles(cells) && !Jargon.TASK.heads(cells)
                                ? Role.TRAIT
                                : Role.IGNORED);
            } else {
                (Jargon.ALTERNATIVE.heads(cells) || countsPlaces(cells) ? naming : describing).add(column);
            }
        }
        BitSet none = noneRows(naming, describing);
        for (int column : naming) {
            roles.put(column, meansSomething(sheet.column(column), none, describing) ? Role.ATTRIBUTE : Role.IGNORED);
        }
        boolean declines = none.isEmpty() && picks.count(Picks.DECLINED) > Math.max(1, SELDOM * tasks.count());
        Sheet neat = task >= 0 && none.isEmpty() && !declines ? sheet : rewritten(none, declines, naming, describing);
        return new Study.Found(layout, neat, Map.copyOf(roles));
    }

    /** Whether the chosen rows are nearly all marked as available. If not, the column is an ordinary attribute. */
    private boolean offersTheChosen(Column available) {
        IntPredicate withheld = Picks.where(available, Jargon.NO::fits);
        return Arrays.stream(picks.ofTask())
                        .filter(row -> row >= 0 && withheld.test(row))
                        .count()
                <= AlternativeRows.SLIPS * tasks.count();
    }

    private boolean countsPlaces(Column cells) {
        return IntStream.range(0, tasks.count()).allMatch(part -> {
            int[] rows = tasks.rowsOf(part);
            return IntStream.range(0, rows.length)
                    .allMatch(place -> cells.text(rows[place]).equals(String.valueOf(place + 1)));
        });
    }

    /**
     * Whether the names of alternatives are worth learning from. "Dannon" is a brand, but "2" or "B" is only a place,
     * unless some places win far more often.
     */
    private boolean meansSomething(Column names, BitSet none, List<Integer> describing) {
        Partition byName = Partition.by(names);
        if (byName.count() > tasks.count()) {
            return false;
        }
        int[] real = IntStream.range(0, byName.count())
                .filter(name -> !none.get(byName.first(name)))
                .toArray();
        if (!Arrays.stream(real).allMatch(name -> Jargon.PLACE.fits(names.text(byName.first(name))))) {
            return !names.isNumeric();
        }
        boolean spelledOut = describing.stream()
                .map(sheet::column)
                .anyMatch(cells -> cells.entries() == byName.count() && byName.settles(cells));
        if (spelledOut || byName.count() > tasks.largest()) {
            return false;
        }
        int[] wins = new int[byName.count()];
        Arrays.stream(picks.ofTask()).filter(row -> row >= 0).forEach(row -> wins[byName.ofRow()[row]]++);
        DoubleSummaryStatistics shares = Arrays.stream(real)
                .filter(name -> byName.rowsOf(name).length >= ENOUGH_CHOICES)
                .mapToDouble(name -> (double) wins[name] / byName.rowsOf(name).length)
                .summaryStatistics();
        return shares.getMax() > UNEVEN * shares.getMin();
    }

    /**
     * The rows that stand for choosing nothing: those named so, or else rows of only zeros that come first or last in
     * most tasks.
     */
    private BitSet noneRows(List<Integer> naming, List<Integer> describing) {
        // Zeros may also stand for what was not on offer.
        IntPredicate empty = roles.entrySet().stream()
                .filter(role -> role.getValue() == Role.AVAILABLE)
                .map(role -> Picks.where(sheet.column(role.getKey()), Jargon.NO::fits)
                        .negate())
                .reduce(row -> describing.size() > 1, IntPredicate::and);
        IntPredicate called = row -> false;
        for (int column : describing) {
            Column cells = sheet.column(column);
            if (Jargon.NONE.heads(cells)) {
                return new BitSet();
            }
            empty = empty.and(Picks.where(
                    cells,
                    cell -> Spelling.isMissing(cell)
                            || Jargon.NONE.fits(cell)
                            || cells.spelling().parse(cell) == 0));
        }
        for (int column : naming) {
            called = called.or(Picks.where(sheet.column(column), Jargon.NONE::fits));
        }
        BitSet none = new BitSet();
        IntStream.range(0, sheet.rows()).filter(called).forEach(none::set);
        if (none.isEmpty()) {
            IntStream.range(0, sheet.rows()).filter(empty).forEach(none::set);
            long last = IntStream.range(0, tasks.count())
                    .filter(part -> none.get(tasks.rows()[tasks.starts()[part + 1] - 1]))
                    .count();
            long first = IntStream.range(0, tasks.count())
                    .filter(part -> none.get(tasks.first(part)))
                    .count();
            if (Math.max(first, last) < none.cardinality() || 2 * none.cardinality() < tasks.count()) {
                none.clear();
            }
        }
        return none;
    }

    /** @param declines whether each task needs a further row, for choosing nothing */
    private Sheet rewritten(BitSet written, boolean declines, List<Integer> naming, List<Integer> describing) {
        IntStream.Builder order = IntStream.builder();
        for (int part = 0; part < tasks.count(); part++) {
            Arrays.stream(tasks.rowsOf(part)).forEach(order);
            if (declines) {
                order.add(~tasks.first(part));
            }
        }
        int[] signed = order.build().toArray();
        int[] from = Arrays.stream(signed).map(row -> row < 0 ? ~row : row).toArray();
        IntPredicate none = row -> signed[row] < 0 || written.get(from[row]);
        Reshaping neat = new Reshaping(sheet, from);
        for (int column = 0; column < sheet.width(); column++) {
            Column cells = sheet.column(column);
            if (column == chosen) {
                neat.add(neat.column(cells.name(), row -> mark(signed[row], picks.ofTask()[tasks.ofRow()[from[row]]])));
            } else if (describing.contains(column)) {
                neat.copy(column, row -> none.test(row) ? "" : cells.text(from[row]));
            } else if (naming.contains(column) || roles.get(column) == Role.AVAILABLE) {
                String added = naming.contains(column) && !cells.isNumeric() ? "none" : "";
                neat.copy(column, row -> signed[row] < 0 ? added : cells.text(from[row]));
            } else {
                neat.copy(column);
            }
        }
        if (task < 0) {
            roles.put(
                    neat.add(neat.column(neat.free("task"), row -> String.valueOf(tasks.ofRow()[from[row]] + 1))),
                    Role.GROUP);
        }
        if (!declines && written.isEmpty()) {
            return neat.sheet(List.of());
        }
        if (naming.stream().noneMatch(column -> roles.get(column) == Role.ATTRIBUTE)) {
            roles.put(
                    neat.add(neat.column(neat.free(NONE_HEADING), row -> none.test(row) ? "yes" : "no")),
                    Role.ATTRIBUTE);
        }
        return neat.sheet(List.of(
                declines
                        ? Note.warning(
                                "In %s nothing was chosen, so \"none of these\" is taken to be an alternative in every task."
                                        .formatted(Words.count(picks.count(Picks.DECLINED), "task")))
                        : Note.of("%s for \"none of these\", which has no values."
                                .formatted(Words.count(written.cardinality(), "row")
                                        + (written.cardinality() == 1 ? " stands" : " stand")))));
    }

    /** @param row a row of the file, or below 0 for one that was added */
    private static String mark(int row, int pick) {
        if (pick == Picks.UNANSWERED || pick == Picks.UNCLEAR) {
            return "";
        }
        return (row < 0 ? pick == Picks.DECLINED : pick == row) ? "yes" : "no";
    }
}
