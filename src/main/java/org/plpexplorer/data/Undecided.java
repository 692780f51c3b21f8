package org.plpexplorer.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.RankSort;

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

    /** Where each run of equal ratings starts, and then where the last ends: found once for all attributes. */
    private final int[] runStarts;

    private final long ratedPairs;

    private Undecided(Outcomes outcomes, Ratings rated, Pairs listed) {
        this.outcomes = outcomes;
        this.rated = rated;
        this.listed = listed;
        int[] starts = new int[rated.rows().length + 1];
        int[] runs = {0};
        long[] pairs = {0};
        rated.forEachRun((from, to, groupEnd) -> {
            starts[++runs[0]] = to;
            pairs[0] += (long) (to - from) * (groupEnd - to);
        });
        this.runStarts = Arrays.copyOf(starts, runs[0] + 1);
        this.ratedPairs = pairs[0];
    }

    private Undecided(Undecided same, Outcomes outcomes) {
        this.outcomes = outcomes;
        this.rated = same.rated;
        this.listed = same.listed;
        this.runStarts = same.runStarts;
        this.ratedPairs = same.ratedPairs;
    }

    /** All strict examples. To count by attribute, their outcomes must be those of a {@link Discretisation}. */
    public static Undecided of(Examples examples) {
        return new Undecided(examples.outcomes(), examples.ratings(), examples.strict());
    }

    /**
     * All equivalence examples, each read as a strict pair in some direction, so that they can be followed down a tree
     * in the same way. Those that stay undecided are the ones that the tree satisfies.
     */
    public static Undecided ofEquivalences(Examples examples) {
        Runs groups = new Runs();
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

    /** The same examples about other outcomes, row for row. */
    public Undecided over(Outcomes others) {
        return new Undecided(this, others);
    }

    /** The examples whose rows are in one tier, as a node that goes by a number leaves them. */
    public Undecided agreeingIn(int[] tiers) {
        Runs groups = new Runs();
        for (int group = 0; group < rated.groups(); group++) {
            int start = rated.starts()[group];
            long[] sorted = new long[rated.starts()[group + 1] - start];
            Arrays.setAll(sorted, i -> (long) tiers[rated.rows()[start + i]] << Integer.SIZE | (start + i));
            Arrays.sort(sorted);
            int[] rows = Arrays.stream(sorted)
                    .mapToInt(key -> rated.rows()[(int) key])
                    .toArray();
            for (int from = 0, to = 1; to <= rows.length; to++) {
                if (to == rows.length || tiers[rows[to]] != tiers[rows[from]]) {
                    if (rated.levels()[rows[from]] != rated.levels()[rows[to - 1]]) {
                        groups.add(rows, from, to);
                    }
                    from = to;
                }
            }
        }
        return new Undecided(
                outcomes,
                groups.build(rated.levels()),
                listed.filter(i -> tiers[listed.first()[i]] == tiers[listed.second()[i]]));
    }

    public boolean isEmpty() {
        return work() == 0;
    }

    /** The number of examples, by weight. */
    public double count() {
        return (double) ratedPairs + listed.weight();
    }

    /** How many rows and listed pairs one pass over these examples reads. */
    public int work() {
        return rated.rows().length + listed.size();
    }

    /** The same for counting an attribute with so many values, which costs more where many ratings differ. */
    public long work(int values) {
        return work()
                + Math.min(ratedPairs, values * Math.min(rated.rows().length, (long) values * runStarts.length)) / 2;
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
        Wins wins = new Wins(size, values, blankOf(outcomes.domain().get(attribute)));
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

    private static int blankOf(Attribute attribute) {
        return attribute.isNumeric() ? attribute.values().indexOf("") : Attribute.UNSEEN;
    }

    /** Each run of equal ratings beats all rows after it in its group, so two histograms give its counts. */
    private void countRated(Wins wins, short[] column, int[] slotOf) {
        int[] rows = rated.rows();
        Histogram worse = new Histogram(wins.slots());
        Histogram run = new Histogram(wins.slots());
        int next = runStarts.length - 1;
        for (int group = rated.groups() - 1; group >= 0; group--) {
            for (; runStarts[next] > rated.starts()[group]; next--) {
                int from = runStarts[next - 1];
                if (from + 1 == runStarts[next]) {
                    int slot = slotOf[column[rows[from]]];
                    worse.loseTo(slot, 1, wins);
                    worse.add(slot, 1);
                } else {
                    for (int i = from; i < runStarts[next]; i++) {
                        run.add(slotOf[column[rows[i]]], 1);
                    }
                    for (int i = 0; i < run.used; i++) {
                        worse.loseTo(run.slots[i], run.counts[run.slots[i]], wins);
                    }
                    for (int i = 0; i < run.used; i++) {
                        worse.add(run.slots[i], run.counts[run.slots[i]]);
                    }
                    run.clear();
                }
            }
            worse.clear();
        }
    }

    /** The examples that an attribute leaves undecided, whatever its order: what follows a chain node. */
    public Undecided agreeingOn(int attribute) {
        short[] column = outcomes.column(attribute);
        Runs groups = new Runs();
        regroup(attribute, value -> groups);
        int[] agreeing = agreeing(column);
        Pairs.Builder pairs = new Pairs.Builder(agreeing.length);
        for (int i : agreeing) {
            pairs.add(listed.first()[i], listed.second()[i], listed.weights()[i]);
        }
        return new Undecided(outcomes, groups.build(rated.levels()), pairs.build());
    }

    /** The listed pairs whose rows have one value. The loop has no branch, since none could be predicted. */
    private int[] agreeing(short[] column) {
        int[] first = listed.first();
        int[] second = listed.second();
        int[] indices = new int[first.length];
        int count = 0;
        for (int i = 0; i < first.length; i++) {
            indices[count] = i;
            count += ((column[first[i]] ^ column[second[i]]) - 1) >>> 31;
        }
        return Arrays.copyOf(indices, count);
    }

    /** The same examples apart, by the value that they agree on: what the children of a branching node get. */
    public List<Undecided> splitBy(int attribute) {
        short[] column = outcomes.column(attribute);
        int size = outcomes.domain().get(attribute).size();
        Runs[] groups = new Runs[size];
        regroup(attribute, value -> {
            if (groups[value] == null) {
                groups[value] = new Runs();
            }
            return groups[value];
        });
        int[] agreeing = agreeing(column);
        int[] counts = new int[size];
        for (int i : agreeing) {
            counts[column[listed.first()[i]]]++;
        }
        Pairs.Builder[] pairs = new Pairs.Builder[size];
        for (int i : agreeing) {
            int value = column[listed.first()[i]];
            if (pairs[value] == null) {
                pairs[value] = new Pairs.Builder(counts[value]);
            }
            pairs[value].add(listed.first()[i], listed.second()[i], listed.weights()[i]);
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
        List<Runs> groups = Stream.generate(Runs::new).limit(count).toList();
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
        Runs groups = new Runs();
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
    private void regroup(int attribute, IntFunction<Runs> target) {
        if (rated.rows().length == 0) {
            return;
        }
        short[] column = outcomes.column(attribute);
        int[] rows = rated.rows().clone();
        RankSort sort = new RankSort(outcomes, rows);
        for (int group = 0; group < rated.groups(); group++) {
            int end = rated.starts()[group + 1];
            sort.sortByValue(rated.starts()[group], end, attribute);
            for (int from = rated.starts()[group], to; from < end; from = to) {
                to = sort.endOfRun(from, end);
                if (rated.levels()[rows[from]] != rated.levels()[rows[to - 1]]) {
                    target.apply(column[rows[from]]).add(rows, from, to);
                }
            }
        }
    }

    /** Collects groups of rated rows. */
    private static final class Runs {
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

        /** Adds the wins of so many rows with one value over all rows counted here. */
        void loseTo(int winner, double rows, Wins wins) {
            for (int i = 0; i < used; i++) {
                wins.add(winner, slots[i], rows * counts[slots[i]]);
            }
        }

        void clear() {
            while (used > 0) {
                counts[slots[--used]] = 0;
            }
        }
    }
}
