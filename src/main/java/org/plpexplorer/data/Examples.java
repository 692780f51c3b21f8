package org.plpexplorer.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Words;

/**
 * What is known of the preferences between some outcomes: ratings, listed strict pairs and listed equivalences.
 *
 * @param tasks none, unless the strict pairs are exactly those of a choice study
 */
public record Examples(Outcomes outcomes, Ratings ratings, Pairs strict, Pairs equivalent, Tasks tasks) {
    /** The most pairs that are ever listed one by one. */
    public static final int MAX_LISTED = 20_000_000;

    /** Receives one strict example. */
    public interface PairVisitor {
        void visit(int better, int worse, double weight);
    }

    public Examples(Outcomes outcomes, Ratings ratings, Pairs strict, Pairs equivalent) {
        this(outcomes, ratings, strict, equivalent, Tasks.NONE);
    }

    /** Each task's chosen row over each other row of that task. */
    public static Examples chosen(Outcomes outcomes, Tasks tasks) {
        return new Examples(outcomes, Ratings.NONE, tasks.pairs(), Pairs.NONE, tasks);
    }

    public static Examples rated(Outcomes outcomes, Ratings ratings) {
        return new Examples(outcomes, ratings, Pairs.NONE, Pairs.NONE);
    }

    public static Examples listed(Outcomes outcomes, Pairs strict) {
        return new Examples(outcomes, Ratings.NONE, strict, Pairs.NONE);
    }

    public Domain domain() {
        return outcomes.domain();
    }

    public double strictCount() {
        return (double) ratings.strictCount() + strict.weight();
    }

    public double equivalentCount() {
        return (double) ratings.equivalentCount() + equivalent.weight();
    }

    /** The number of strict pairs, whatever their weights. */
    public long strictPairs() {
        return ratings.strictCount() + strict.size();
    }

    /** How many ratings and listed strict pairs there are, however many pairs the ratings imply. */
    public int observations() {
        return ratings.size() + strict.size();
    }

    /** The examples both of whose rows pass a test. */
    public Examples among(IntPredicate row) {
        return new Examples(outcomes, ratings.filter(row), among(strict, row), among(equivalent, row));
    }

    private static Pairs among(Pairs pairs, IntPredicate row) {
        return pairs.filter(i -> row.test(pairs.first(i)) && row.test(pairs.second(i)));
    }

    /** The same examples about other outcomes, row for row. */
    public Examples over(Outcomes others) {
        return new Examples(others, ratings, strict, equivalent, tasks);
    }

    /** The strict examples over a copy of the rows that occur, so that no work on them depends on the whole table. */
    public Examples withoutOtherRows() {
        int[] rows = mentionedRows();
        int[] place = new int[outcomes.size()];
        for (int i = 0; i < rows.length; i++) {
            place[rows[i]] = i;
        }
        Function<IntStream, int[]> renumbered =
                old -> old.map(row -> place[row]).toArray();
        int[] levels = Arrays.stream(rows).map(ratings::level).toArray();
        return new Examples(
                outcomes.select(rows),
                new Ratings(renumbered.apply(ratings.rows()), ratings.starts().toArray(), levels),
                new Pairs(
                        renumbered.apply(strict.firsts()),
                        renumbered.apply(strict.seconds()),
                        strict.weights().toArray()),
                Pairs.NONE);
    }

    /** The rows that are rated or in a strict pair, rising. */
    public int[] mentionedRows() {
        BitSet mentioned = new BitSet();
        Stream.of(ratings.rows(), strict.firsts(), strict.seconds()).forEach(rows -> rows.forEach(mentioned::set));
        return mentioned.stream().toArray();
    }

    /** Visits every strict pair, implied or listed, always in the same order. */
    public void forEachStrict(PairVisitor visitor) {
        int[] rows = ratings.rows;
        ratings.forEachRun((from, to, end) -> {
            for (int better = from; better < to; better++) {
                for (int worse = to; worse < end; worse++) {
                    visitor.visit(rows[better], rows[worse], 1);
                }
            }
        });
        for (int i = 0; i < strict.size(); i++) {
            visitor.visit(strict.first(i), strict.second(i), strict.weight(i));
        }
    }

    /** Every strict pair, listed; refused above {@link #MAX_LISTED}. */
    public Pairs listStrict() {
        Pairs.Builder all = new Pairs.Builder(listable());
        forEachStrict(all::add);
        return all.build();
    }

    /** The number of strict pairs, if it is small enough to list them. */
    int listable() {
        if (strictPairs() > MAX_LISTED) {
            throw new BadInputException(
                    "The data implies %s, and at most %s can be listed one by one. Test on unseen outcomes instead."
                            .formatted(Words.count((double) strictPairs(), "pair"), Words.number(MAX_LISTED)));
        }
        return (int) strictPairs();
    }

    /** Judges the strict examples by each row's tier, where lower is better. */
    public Tally tally(int[] tiers) {
        return ratings.tally(tiers).plus(strict.tally(tiers));
    }

    /** How many equivalence examples have both rows in one tier. */
    public double equivalentsKept(int[] tiers) {
        return (double) ratings.equivalentsKept(tiers) + equivalent.tally(tiers).undecided();
    }
}
