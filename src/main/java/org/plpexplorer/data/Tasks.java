package org.plpexplorer.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Table;

/**
 * The tasks of a choice study, in the order in which they were answered. In each, one person chose one of two or more
 * rows.
 */
public final class Tasks {
    /** The person of every task in a study that does not tell people apart. */
    public static final int NOBODY = -1;

    public static final Tasks NONE = new Tasks(new int[0], new int[] {0}, new int[0], new int[0], Table.EMPTY);

    private final int[] rows;
    private final int[] starts;
    private final int[] chosen;
    private final int[] person;
    private final Table traits;

    /**
     * Takes over the arrays, which the caller must not change afterwards.
     *
     * @param rows the alternatives that were available, task after task
     * @param starts where each task begins in {@code rows}, and one more for the end
     */
    public Tasks(int[] rows, int[] starts, int[] chosen, int[] person, Table traits) {
        this.rows = rows;
        this.starts = starts;
        this.chosen = chosen;
        this.person = person;
        this.traits = traits;
    }

    /** The alternatives that were available, task after task. */
    public IntStream rows() {
        return Arrays.stream(rows);
    }

    /** Where a task begins among the {@link #rows}, which is where the one before it ends. */
    public int start(int task) {
        return starts[task];
    }

    /** The row that was chosen in a task. */
    public int chosen(int task) {
        return chosen[task];
    }

    /** The place of a task's person in {@link Dataset#people}, or {@link #NOBODY}. */
    public int person(int task) {
        return person[task];
    }

    /** The columns that describe people, such as their age, with a row for each of {@link Dataset#people}. */
    public Table traits() {
        return traits;
    }

    public int size() {
        return chosen.length;
    }

    public boolean isEmpty() {
        return chosen.length == 0;
    }

    /** The alternatives of one task, the chosen one among them. */
    public int[] rowsOf(int task) {
        return Arrays.copyOfRange(rows, starts[task], starts[task + 1]);
    }

    /** The tasks whose index passes a test. Rows and people keep their numbers. */
    public Tasks filter(IntPredicate keep) {
        return select(IntStream.range(0, size()).filter(keep).toArray());
    }

    /** The tasks with these indices, in this order. Rows and people keep their numbers. */
    public Tasks select(int[] tasks) {
        int[] begins = new int[tasks.length + 1];
        for (int i = 0; i < tasks.length; i++) {
            begins[i + 1] = begins[i] + starts[tasks[i] + 1] - starts[tasks[i]];
        }
        int[] kept = new int[begins[tasks.length]];
        for (int i = 0; i < tasks.length; i++) {
            System.arraycopy(rows, starts[tasks[i]], kept, begins[i], begins[i + 1] - begins[i]);
        }
        return new Tasks(
                kept,
                begins,
                Arrays.stream(tasks).map(task -> chosen[task]).toArray(),
                Arrays.stream(tasks).map(task -> person[task]).toArray(),
                traits);
    }

    /** For each of so many people the indices of their tasks, rising. */
    int[][] byPerson(int people) {
        int[] counts = new int[people];
        Arrays.stream(person).filter(own -> own != NOBODY).forEach(own -> counts[own]++);
        int[][] tasks = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int task = size() - 1; task >= 0; task--) {
            if (person[task] != NOBODY) {
                tasks[person[task]][--counts[person[task]]] = task;
            }
        }
        return tasks;
    }

    /** The people with these names, each with their own tasks. */
    public List<Person> people(List<String> names, Outcomes outcomes) {
        List<Person> people = new ArrayList<>();
        for (int[] own : byPerson(names.size())) {
            people.add(new Person(names.get(people.size()), Examples.chosen(outcomes, select(own))));
        }
        return people;
    }

    /** The chosen row over each other one of its task. Nothing is known between those that were not chosen. */
    Pairs pairs() {
        Pairs.Builder pairs = new Pairs.Builder(rows.length - size());
        for (int task = 0; task < size(); task++) {
            for (int at = starts[task]; at < starts[task + 1]; at++) {
                if (rows[at] != chosen[task]) {
                    pairs.add(chosen[task], rows[at], 1);
                }
            }
        }
        return pairs.build();
    }
}
