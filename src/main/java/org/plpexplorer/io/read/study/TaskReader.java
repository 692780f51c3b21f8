package org.plpexplorer.io.read.study;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;

/** Reads the tasks of a study that has a row for each alternative, by the roles of its columns. */
public final class TaskReader {
    private final Sheet sheet;
    private final List<Role> roles;
    private final Consumer<Note> notes;

    /**
     * What a study holds.
     *
     * @param people the cell that stands for each person, in the order of their numbers in the tasks */
    public record Responses(Tasks tasks, List<String> people) {}

    private TaskReader(Sheet sheet, List<Role> roles, Consumer<Note> notes) {
        this.sheet = sheet;
        this.roles = roles;
        this.notes = notes;
    }

    /**
     * Leaves out the tasks that have no usable choice, and says so.
     *
     * @param roles by column; one is {@link Role#CHOSEN} */
    public static Responses read(Sheet sheet, List<Role> roles, Consumer<Note> notes) {
        return new TaskReader(sheet, roles, notes).read();
    }

    private Responses read() {
        int chosen = roles.indexOf(Role.CHOSEN);
        Partition people = by(Role.PERSON);
        Partition tasks = people.and(by(Role.GROUP));
        Picks picks = Picks.read(sheet.table(), chosen, tasks);
        int[] picked = picks.ofTask();
        IntPredicate unclear = task -> picked[task] == Picks.UNCLEAR;
        if (picks.count(Picks.UNCLEAR) > Math.max(AlternativeRows.SLIPS * tasks.count(), Math.min(1, picks.made()))) {
            int first = IntStream.range(0, picked.length)
                    .filter(unclear)
                    .findFirst()
                    .orElseThrow();
            throw sheet.errorAt(
                    tasks.first(first),
                    chosen,
                    "this does not pick one row of the task. Say which column tells the tasks apart.",
                    Remedy.STUDY);
        }
        IntPredicate available = roles.contains(Role.AVAILABLE)
                ? Picks.where(sheet.column(roles.indexOf(Role.AVAILABLE)), Jargon.NO::fits)
                        .negate()
                : row -> true;
        int[][] offered = IntStream.range(0, picked.length)
                .mapToObj(task ->
                        Arrays.stream(tasks.rowsOf(task)).filter(available).toArray())
                .toArray(int[][]::new);
        BitSet out = new BitSet();
        leaveOut(tasks, out, unclear, "no single row is chosen");
        leaveOut(tasks, out, task -> picked[task] < 0, "nothing is chosen");
        leaveOut(tasks, out, task -> !available.test(picked[task]), "the chosen alternative was not available");
        leaveOut(tasks, out, task -> offered[task].length < 2, "there was only one alternative");
        int[] kept =
                IntStream.range(0, picked.length).filter(task -> !out.get(task)).toArray();
        int[] starts = new int[kept.length + 1];
        for (int i = 0; i < kept.length; i++) {
            starts[i + 1] = starts[i] + offered[kept[i]].length;
        }
        int person = roles.indexOf(Role.PERSON);
        int[] firstRows = IntStream.range(0, person < 0 ? 0 : people.count())
                .map(people::first)
                .toArray();
        Tasks read = new Tasks(
                Arrays.stream(kept)
                        .flatMap(task -> Arrays.stream(offered[task]))
                        .toArray(),
                starts,
                Arrays.stream(kept).map(task -> picked[task]).toArray(),
                Arrays.stream(kept)
                        .map(task -> person < 0 ? Tasks.NOBODY : people.ofRow()[tasks.first(task)])
                        .toArray(),
                traits(firstRows));
        return new Responses(
                read,
                Arrays.stream(firstRows)
                        .mapToObj(row -> sheet.column(person).text(row))
                        .toList());
    }

    private Partition by(Role role) {
        return roles.contains(role) ? Partition.by(sheet.column(roles.indexOf(role))) : Partition.whole(sheet.rows());
    }

    private void leaveOut(Partition tasks, BitSet out, IntPredicate test, String why) {
        int[] found = IntStream.range(0, tasks.count())
                .filter(task -> !out.get(task) && test.test(task))
                .toArray();
        Arrays.stream(found).forEach(out::set);
        if (found.length > 0) {
            notes.accept(Note.warning("Left out: %s in which %s, %s row %d."
                    .formatted(
                            Words.count(found.length, "task"),
                            why,
                            found.length == 1 ? "at" : "the first at",
                            sheet.fileRows()[tasks.first(found[0])])));
        }
    }

    private Table traits(int[] firstRows) {
        Reshaping people = new Reshaping(sheet, firstRows);
        IntStream.range(0, roles.size())
                .filter(column -> roles.get(column) == Role.TRAIT)
                .forEach(people::copy);
        return people.sheet(List.of()).table();
    }
}
