package org.plpexplorer.data;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Which rows are about the same thing, and so must stay on one side of a split: those with the same values, leaving
 * aside what describes the rater and not the thing, and those with the same name. In a choice study it is a task's rows that stay together.
 *
 * @param ofRow each row's item, from 0 up to the count
 * @param alike the same by values alone. No model can decide between two such rows.
 */
public record Items(int[] ofRow, int count, int[] alike) {

    /** For rows that have no names. */
    public static final int[] UNNAMED = new int[0];

    public static final Items NONE = new Items(UNNAMED, 0, UNNAMED);

    /** With fewer items than this, any figure would be chance. */
    static final int FEWEST = 8;

    private static final int SAMPLED_PAIRS = 5_000;
    /**
     * An attribute describes the rater if compared rows differ in it this many times less often than random rows do.
     * It need not be never: people have birthdays.
     */
    private static final int RARER = 5;

    /** With fewer differing random pairs than this, nothing is concluded. */
    private static final int CLEARLY = 20;

    /**
     * Names that would lump most rows together, such as "Option A" and "Option B", name no items and are passed over.
     *
     * @param names from {@link #namesOf}
     */
    public static Items of(Examples examples, int[] names, Progress progress) {
        if (!examples.tasks().isEmpty()) {
            return ofTasks(examples, task -> task);
        }
        int[] alike = withoutContext(examples).identities(progress);
        Items plain = new Items(alike, Arrays.stream(alike).max().orElse(-1) + 1, alike);
        if (names.length == 0) {
            return plain;
        }
        Items named = plain.joinedBy(names);
        return named.count >= FEWEST && 2L * named.largest() <= alike.length ? named : plain;
    }

    /** The same items for some of the rows, so some items may have none. */
    public Items select(int[] rows) {
        return new Items(
                Arrays.stream(rows).map(row -> ofRow[row]).toArray(),
                count,
                Arrays.stream(rows).map(row -> alike[row]).toArray());
    }

    /** In a choice study the rows of a person stay together. */
    public static Items ofPeople(Examples examples) {
        return ofTasks(examples, task -> examples.tasks().person(task));
    }

    /** Rows outside all tasks are in no example, so it does not matter that they fall to item 0. */
    private static Items ofTasks(Examples examples, IntUnaryOperator keyOfTask) {
        int[] ofRow = new int[examples.outcomes().size()];
        Map<Integer, Integer> items = new HashMap<>();
        for (int task = 0; task < examples.tasks().size(); task++) {
            int item = items.computeIfAbsent(keyOfTask.applyAsInt(task), key -> items.size());
            Arrays.stream(examples.tasks().rowsOf(task)).forEach(row -> ofRow[row] = item);
        }
        return new Items(ofRow, items.size(), IntStream.range(0, ofRow.length).toArray());
    }

    /** For each row of the table a number that it shares with the rows of the same name, or -1 if it has none. */
    public static int[] namesOf(Dataset dataset) {
        if (!dataset.hasNames()) {
            return UNNAMED;
        }
        Column column = dataset.source().table().columns().get(dataset.source().nameColumn());
        if (column.entries() == column.size()) {
            return UNNAMED;
        }
        Map<String, Integer> first = new HashMap<>();
        int[] ofEntry = new int[column.entries()];
        for (int entry = 0; entry < ofEntry.length; entry++) {
            String key = Words.key(column.entry(entry));
            first.putIfAbsent(key, first.size());
            ofEntry[entry] = key.isEmpty() ? -1 : first.getOrDefault(key, -1);
        }
        return IntStream.range(0, column.size())
                .map(row -> ofEntry[column.entryOf(row)])
                .toArray();
    }

    /** Without the attributes in which compared rows agree although others do not, such as the rater's age. */
    private static Outcomes withoutContext(Examples examples) {
        Outcomes all = examples.outcomes();
        if (examples.ratings().groups() <= 1 && examples.strict().size() == 0) {
            return all;
        }
        Pairs pairs = new PairSampler(examples)
                .draw(SAMPLED_PAIRS, new SplittableRandom(1))
                .strict();
        int[] own = IntStream.range(0, all.domain().size())
                .filter(attribute -> !isContext(all, attribute, pairs))
                .toArray();
        return own.length == 0 || own.length == all.domain().size()
                ? all
                : Outcomes.joined(
                        new Domain(
                                Arrays.stream(own).mapToObj(all.domain()::get).toList()),
                        Arrays.stream(own).mapToObj(all::only).toList());
    }

    private static boolean isContext(Outcomes outcomes, int attribute, Pairs pairs) {
        int compared = 0;
        int crossed = 0;
        for (int i = 1; i < pairs.size(); i++) {
            compared += agree(outcomes, attribute, pairs.first(i), pairs.second(i)) ? 0 : 1;
            crossed += agree(outcomes, attribute, pairs.first(i), pairs.second(i - 1)) ? 0 : 1;
        }
        return crossed >= CLEARLY && crossed > RARER * compared;
    }

    /** Whether two rows have the same value or number in an attribute. */
    public static boolean agree(Outcomes outcomes, int attribute, int row, int other) {
        return outcomes.value(row, attribute) == outcomes.value(other, attribute)
                && Double.compare(outcomes.number(row, attribute), outcomes.number(other, attribute)) == 0;
    }

    /**
     * Merges the items that share a name. In this union-find a parent is always the lower number, so one pass
     * renumbers them.
     */
    private Items joinedBy(int[] names) {
        int[] parent = IntStream.range(0, count).toArray();
        int[] firstRow = new int[names.length];
        Arrays.fill(firstRow, -1);
        for (int row = 0; row < names.length; row++) {
            if (names[row] >= 0) {
                firstRow[names[row]] = firstRow[names[row]] < 0 ? row : firstRow[names[row]];
                int one = root(parent, ofRow[row]);
                int other = root(parent, ofRow[firstRow[names[row]]]);
                parent[Math.max(one, other)] = Math.min(one, other);
            }
        }
        int[] number = new int[count];
        int roots = 0;
        for (int item = 0; item < count; item++) {
            number[item] = parent[item] == item ? roots++ : number[parent[item]];
        }
        return new Items(Arrays.stream(ofRow).map(item -> number[item]).toArray(), roots, alike);
    }

    private static int root(int[] parent, int item) {
        int at = item;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    private int largest() {
        int[] rows = new int[count];
        Arrays.stream(ofRow).forEach(item -> rows[item]++);
        return Arrays.stream(rows).max().orElse(0);
    }
}
