package org.plpexplorer.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.RowSort;

/**
 * The strict examples that reach a node: those whose outcomes agree on every attribute above it. Rated rows are kept
 * as groups of rows that agree, so all work here is linear in the rows, however many pairs they imply.
 */
public final class Undecided {
    /** An attribute with up to this many values gets a slot for each, which saves a pass to see which occur. */
    private static final int FEW_VALUES = 8;

    private static final int[][] NATURAL = IntStream.rangeClosed(0, FEW_VALUES)
            .mapToObj(size -> IntStream.range(0, size).toArray())
            .toArray(int[][]::new);

    private final Outcomes outcomes;
    private final Ratings rated;
    private final Pairs listed;

    private Undecided(Outcomes outcomes, Ratings rated, Pairs listed) {
        this.outcomes = outcomes;
        this.rated = rated;
        this.listed = listed;
    }

    /** All strict examples. The outcomes must have no value that their domain does not list. */
    public static Undecided of(Examples examples) {
        return new Undecided(examples.outcomes(), examples.ratings(), examples.strict());
    }

    /**
     * All equivalence examples, each read as a strict pair in some direction, so that they can be followed down a tree
     * in the same way. Those that stay undecided are the ones that the tree satisfies.
     */
    public static Undecided ofEquivalences(Examples examples) {
        Groups groups = new Groups();
        examples.ratings().forEachRun((from, to, groupEnd) -> {
            if (to - from > 1) {
                groups.add(examples.ratings().rows(), from, to);
            }
        });
        int[] allDifferent =
                IntStream.range(0, examples.ratings().levels().length).toArray();
        return new Undecided(examples.outcomes(), groups.build(allDifferent), examples.equivalent());
    }

    /** These examples on their own, as for learning just a subtree. */
    public Examples examples() {
        return new Examples(outcomes, rated, listed, Pairs.NONE);
    }

    public boolean isEmpty() {
        return work() == 0;
    }

    /** The number of examples, by weight. */
    public double count() {
        return (double) rated.strictCount() + listed.weight();
    }

    /** How many rows and listed pairs one pass over these examples reads. */
    public int work() {
        return rated.rows().length + listed.size();
    }

    public Wins wins(int attribute) {
        short[] column = outcomes.column(attribute);
        int size = outcomes.domain().get(attribute).size();
        int[] slotOf;
        int[] values;
        if (size <= FEW_VALUES) {
            slotOf = NATURAL[size];
            values = slotOf;
        } else {
            BitSet present = new BitSet(size);
            for (int[] rows : List.of(rated.rows(), listed.first(), listed.second())) {
                for (int row : rows) {
                    present.set(column[row]);
                }
            }
            values = present.stream().toArray();
            slotOf = new int[size];
            for (int slot = 0; slot < values.length; slot++) {
                slotOf[values[slot]] = slot;
            }
        }
        Wins wins = new Wins(size, values);
        int[] first = listed.first();
        int[] second = listed.second();
        double[] weights = listed.weights();
        for (int i = 0; i < first.length; i++) {
            wins.add(slotOf[column[first[i]]], slotOf[column[second[i]]], weights[i]);
        }
        if (rated.rows().length > 0) {
            countRated(wins, column, slotOf);
        }
        return wins;
    }

    /** Each run of equal ratings loses to all rows before it in its group, so two histograms give its counts. */
    private void countRated(Wins wins, short[] column, int[] slotOf) {
        int[] rows = rated.rows();
        Histogram better = new Histogram(wins.slots());
        Histogram run = new Histogram(wins.slots());
        rated.forEachRun((from, to, groupEnd) -> {
            for (int i = from; i < to; i++) {
                run.add(slotOf[column[rows[i]]], 1);
            }
            for (int b = 0; b < better.used; b++) {
                int winner = better.slots[b];
                for (int w = 0; w < run.used; w++) {
                    wins.add(winner, run.slots[w], (double) better.counts[winner] * run.counts[run.slots[w]]);
                }
            }
            if (to == groupEnd) {
                better.clear();
            } else {
                for (int w = 0; w < run.used; w++) {
                    better.add(run.slots[w], run.counts[run.slots[w]]);
                }
            }
            run.clear();
        });
    }

    /** The examples that an attribute leaves undecided, whatever its order: what follows a chain node. */
    public Undecided agreeingOn(int attribute) {
        short[] column = outcomes.column(attribute);
        Groups groups = new Groups();
        regroup(attribute, value -> groups);
        Pairs agreeing = listed.filter(i -> column[listed.first()[i]] == column[listed.second()[i]]);
        return new Undecided(outcomes, groups.build(rated.levels()), agreeing);
    }

    /** The same examples apart, by the value that they agree on: what the children of a branching node get. */
    public List<Undecided> splitBy(int attribute) {
        short[] column = outcomes.column(attribute);
        int size = outcomes.domain().get(attribute).size();
        Groups[] groups = new Groups[size];
        regroup(attribute, value -> {
            if (groups[value] == null) {
                groups[value] = new Groups();
            }
            return groups[value];
        });
        Pairs.Builder[] pairs = new Pairs.Builder[size];
        for (int i = 0; i < listed.size(); i++) {
            int value = column[listed.first()[i]];
            if (value == column[listed.second()[i]]) {
                if (pairs[value] == null) {
                    pairs[value] = new Pairs.Builder();
                }
                pairs[value].add(listed.first()[i], listed.second()[i], listed.weights()[i]);
            }
        }
        List<Undecided> parts = new ArrayList<>(size);
        for (int value = 0; value < size; value++) {
            parts.add(new Undecided(
                    outcomes,
                    groups[value] == null ? Ratings.NONE : groups[value].build(rated.levels()),
                    pairs[value] == null ? Pairs.NONE : pairs[value].build()));
        }
        return parts;
    }

    /**
     * Sorts the examples into parts by a function of one of their rows. The function must depend only on attributes
     * on which the examples agree, and give a part from 0 up to but not including {@code count}.
     */
    public List<Undecided> partition(int count, IntUnaryOperator partOfRow) {
        List<Groups> groups = Stream.generate(Groups::new).limit(count).toList();
        List<Pairs.Builder> pairs =
                Stream.generate(Pairs.Builder::new).limit(count).toList();
        for (int group = 0; group < rated.groups(); group++) {
            int from = rated.starts()[group];
            groups.get(partOfRow.applyAsInt(rated.rows()[from])).add(rated.rows(), from, rated.starts()[group + 1]);
        }
        for (int i = 0; i < listed.size(); i++) {
            pairs.get(partOfRow.applyAsInt(listed.first()[i]))
                    .add(listed.first()[i], listed.second()[i], listed.weights()[i]);
        }
        return IntStream.range(0, count)
                .mapToObj(part -> new Undecided(
                        outcomes,
                        groups.get(part).build(rated.levels()),
                        pairs.get(part).build()))
                .toList();
    }

    /** These examples and others that have no row in common with them. */
    public static Undecided union(Examples of, List<Undecided> parts) {
        Groups groups = new Groups();
        Pairs.Builder pairs = new Pairs.Builder();
        for (Undecided part : parts) {
            for (int group = 0; group < part.rated.groups(); group++) {
                groups.add(
                        part.rated.rows(),
                        part.rated.starts()[group],
                        part.rated.starts()[group + 1]);
            }
            pairs.addAll(part.listed);
        }
        return new Undecided(of.outcomes(), groups.build(of.ratings().levels()), pairs.build());
    }

    /** Divides each group by an attribute, and hands on those of the new groups that still hold two ratings. */
    private void regroup(int attribute, IntFunction<Groups> target) {
        if (rated.rows().length == 0) {
            return;
        }
        short[] column = outcomes.column(attribute);
        Order natural = Order.natural(outcomes.domain().get(attribute).size());
        int[] rows = rated.rows().clone();
        int[] scratch = new int[rows.length];
        for (int group = 0; group < rated.groups(); group++) {
            int end = rated.starts()[group + 1];
            RowSort.byRank(rows, rated.starts()[group], end, column, natural, scratch);
            for (int from = rated.starts()[group], to; from < end; from = to) {
                to = RowSort.endOfRun(rows, from, end, column);
                if (rated.levels()[rows[from]] != rated.levels()[rows[to - 1]]) {
                    target.apply(column[rows[from]]).add(rows, from, to);
                }
            }
        }
    }

    /** Collects groups of rated rows. */
    private static final class Groups {
        private int[] rows = new int[0];
        private int[] starts = new int[2];
        private int count;

        void add(int[] source, int from, int to) {
            int end = starts[count] + to - from;
            if (end > rows.length) {
                rows = Arrays.copyOf(rows, Math.max(end, 2 * rows.length));
            }
            if (count + 2 > starts.length) {
                starts = Arrays.copyOf(starts, 2 * starts.length);
            }
            System.arraycopy(source, from, rows, starts[count], to - from);
            starts[++count] = end;
        }

        Ratings build(int[] levels) {
            return count == 0
                    ? Ratings.NONE
                    : new Ratings(Arrays.copyOf(rows, starts[count]), Arrays.copyOf(starts, count + 1), levels);
        }
    }

    /** Counts by slot that are read and cleared in the time of the slots used, not of all slots. */
    private static final class Histogram {
        final int[] counts;
        final int[] slots;
        int used;

        Histogram(int size) {
            counts = new int[size];
            slots = new int[size];
        }

        void add(int slot, int count) {
            if (counts[slot] == 0) {
                slots[used++] = slot;
            }
            counts[slot] += count;
        }

        void clear() {
            while (used > 0) {
                counts[slots[--used]] = 0;
            }
        }
    }
}
