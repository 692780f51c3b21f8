package org.plpexplorer.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.RankSort;

/**
 * The strict examples that reach a node: those whose outcomes agree on every attribute above it. Rated rows are kept
 * as groups of rows that agree, so all work here is linear in the rows, however many pairs they imply.
 */
public final class Undecided {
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
        int[] starts = new int[rated.size() + 1];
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
        RatedGroups groups = new RatedGroups();
        examples.ratings().forEachRun((from, to, groupEnd) -> {
            if (to - from > 1) {
                groups.add(examples.ratings().rows, from, to);
            }
        });
        Ratings allDifferent = Ratings.levelsOnly(
                IntStream.range(0, examples.outcomes().size()).toArray());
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

    /** The examples whose two rows share a tier: those that a node which goes by a number leaves undecided. */
    public Undecided agreeingIn(int[] tiers) {
        RatedGroups groups = new RatedGroups();
        for (int group = 0; group < rated.groups(); group++) {
            int start = rated.start(group);
            long[] sorted = new long[rated.start(group + 1) - start];
            Arrays.setAll(sorted, i -> (long) tiers[rated.row(start + i)] << Integer.SIZE | (start + i));
            Arrays.sort(sorted);
            int[] rows =
                    Arrays.stream(sorted).mapToInt(key -> rated.row((int) key)).toArray();
            for (int from = 0, to = 1; to <= rows.length; to++) {
                if (to == rows.length || tiers[rows[to]] != tiers[rows[from]]) {
                    if (rated.level(rows[from]) != rated.level(rows[to - 1])) {
                        groups.add(rows, from, to);
                    }
                    from = to;
                }
            }
        }
        return new Undecided(
                outcomes, groups.build(rated), listed.filter(i -> tiers[listed.first(i)] == tiers[listed.second(i)]));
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
        return rated.size() + listed.size();
    }

    /**
     * The work of counting {@link #wins} for an attribute with so many values. It grows with the number of different
     * ratings.
     */
    public long work(int values) {
        return work() + Math.min(ratedPairs, values * Math.min(rated.size(), (long) values * runStarts.length)) / 2;
    }

    public Wins wins(int attribute) {
        return new WinCounter(outcomes, attribute, rated, listed).count(runStarts);
    }

    /** The examples that an attribute leaves undecided, whatever its order: what follows a chain node. */
    public Undecided agreeingOn(int attribute) {
        RatedGroups groups = new RatedGroups();
        regroup(attribute, value -> groups);
        int[] agreeing = agreeing(attribute);
        Pairs.Builder pairs = new Pairs.Builder(agreeing.length);
        for (int i : agreeing) {
            pairs.add(listed.first(i), listed.second(i), listed.weight(i));
        }
        return new Undecided(outcomes, groups.build(rated), pairs.build());
    }

    /** The listed pairs whose rows have one value. It counts by arithmetic, because the processor could not predict an "if". */
    private int[] agreeing(int attribute) {
        int[] indices = new int[listed.size()];
        int count = 0;
        for (int i = 0; i < indices.length; i++) {
            indices[count] = i;
            int difference = outcomes.value(listed.first(i), attribute) ^ outcomes.value(listed.second(i), attribute);
            count += (difference - 1) >>> 31;
        }
        return Arrays.copyOf(indices, count);
    }

    /** The same examples apart, by the value that they agree on: what the children of a branching node get. */
    public List<Undecided> splitBy(int attribute) {
        int size = outcomes.domain().get(attribute).size();
        RatedGroups[] groups = new RatedGroups[size];
        regroup(attribute, value -> {
            if (groups[value] == null) {
                groups[value] = new RatedGroups();
            }
            return groups[value];
        });
        int[] agreeing = agreeing(attribute);
        int[] counts = new int[size];
        for (int i : agreeing) {
            counts[outcomes.value(listed.first(i), attribute)]++;
        }
        Pairs.Builder[] pairs = new Pairs.Builder[size];
        for (int i : agreeing) {
            int value = outcomes.value(listed.first(i), attribute);
            if (pairs[value] == null) {
                pairs[value] = new Pairs.Builder(counts[value]);
            }
            pairs[value].add(listed.first(i), listed.second(i), listed.weight(i));
        }
        List<Undecided> parts = new ArrayList<>(size);
        for (int value = 0; value < size; value++) {
            parts.add(new Undecided(
                    outcomes,
                    groups[value] == null ? Ratings.NONE : groups[value].build(rated),
                    pairs[value] == null ? Pairs.NONE : pairs[value].build()));
        }
        return parts;
    }

    /**
     * Sorts the examples into parts by a function of one of their rows. The function must depend only on attributes
     * on which the examples agree, and give a part from 0 up to but not including {@code count}.
     */
    public List<Undecided> partition(int count, IntUnaryOperator partOfRow) {
        List<RatedGroups> groups =
                Stream.generate(RatedGroups::new).limit(count).toList();
        List<Pairs.Builder> pairs =
                Stream.generate(Pairs.Builder::new).limit(count).toList();
        for (int group = 0; group < rated.groups(); group++) {
            int from = rated.start(group);
            groups.get(partOfRow.applyAsInt(rated.row(from))).add(rated.rows, from, rated.start(group + 1));
        }
        for (int i = 0; i < listed.size(); i++) {
            pairs.get(partOfRow.applyAsInt(listed.first(i))).add(listed.first(i), listed.second(i), listed.weight(i));
        }
        return IntStream.range(0, count)
                .mapToObj(part -> new Undecided(
                        outcomes, groups.get(part).build(rated), pairs.get(part).build()))
                .toList();
    }

    /** These examples and others that have no row in common with them. */
    public static Undecided union(Examples of, List<Undecided> parts) {
        RatedGroups groups = new RatedGroups();
        Pairs.Builder pairs = new Pairs.Builder();
        for (Undecided part : parts) {
            for (int group = 0; group < part.rated.groups(); group++) {
                groups.add(part.rated.rows, part.rated.start(group), part.rated.start(group + 1));
            }
            pairs.addAll(part.listed);
        }
        return new Undecided(of.outcomes(), groups.build(of.ratings()), pairs.build());
    }

    /** Divides each group of rated rows by an attribute. A new group is kept only if its rows still differ in rating. */
    private void regroup(int attribute, IntFunction<RatedGroups> target) {
        if (rated.size() == 0) {
            return;
        }
        int[] rows = rated.rows.clone();
        RankSort sort = new RankSort(outcomes, rows);
        for (int group = 0; group < rated.groups(); group++) {
            int end = rated.start(group + 1);
            sort.sortByValue(rated.start(group), end, attribute);
            for (int from = rated.start(group), to; from < end; from = to) {
                to = sort.endOfRun(from, end);
                if (rated.level(rows[from]) != rated.level(rows[to - 1])) {
                    target.apply(outcomes.value(rows[from], attribute)).add(rows, from, to);
                }
            }
        }
    }
}
