package org.plpexplorer.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.task.Progress;

/**
 * The majority votes on many pairs of rows, counted as trees are added.
 *
 * <p>A tree maps each row to its tier. The tiers of 64 trees are stored bit by bit, one word for each binary digit, so
 * that a few word operations compare two rows in all 64 at once. The cost is the pairs times the digits for each 64
 * trees, after ranking the rows once with each tree.
 */
public final class Duels {
    private static final int STRETCH = 1 << 13;

    private final Outcomes outcomes;
    private final Lookalikes lookalikes;
    private final int[] first;
    private final int[] second;
    private final long[] margins;

    /** Pairs of rows on which no tree has voted yet. */
    public Duels(Outcomes outcomes, int[] first, int[] second) {
        this.outcomes = outcomes;
        this.lookalikes = new Lookalikes(outcomes);
        this.first = first;
        this.second = second;
        this.margins = new long[first.length];
    }

    /** How many passes over the pairs so many trees need. */
    public static int passes(int trees) {
        return (trees + Long.SIZE - 1) / Long.SIZE;
    }

    /** The weight of the trees that prefer a pair's first row, less that of those that prefer its second. */
    public double margin(int pair) {
        return (double) margins[pair] * Forest.Member.MIN_WEIGHT;
    }

    /** Adds the votes of more trees, on all cores. */
    public void add(List<Forest.Member> members, Progress progress) {
        for (int from = 0; from < members.size(); from += Long.SIZE) {
            double done = (double) from / members.size();
            List<Forest.Member> batch = members.subList(from, Math.min(from + Long.SIZE, members.size()));
            progress.advance(done, Forest.ASKING);
            Ballots ballots = ballots(batch, progress);
            IntStream.rangeClosed(0, margins.length / STRETCH).parallel().forEach(stretch -> {
                progress.check();
                count(ballots, stretch * STRETCH, Math.min(margins.length, (stretch + 1) * STRETCH));
            });
        }
    }

    /** Nearly all the time is spent here. In each tree the highest digit that differs decides, so it is read last. */
    private void count(Ballots ballots, int from, int to) {
        long[] words = ballots.words;
        int digits = ballots.digits;
        for (int pair = from; pair < to; pair++) {
            int one = first[pair] * digits;
            int other = second[pair] * digits;
            long decided = 0;
            long against = 0;
            for (int digit = 0; digit < digits; digit++) {
                long own = words[one + digit];
                long differing = own ^ words[other + digit];
                decided |= differing;
                against ^= (against ^ own) & differing;
            }
            margins[pair] += ballots.equalVotes
                    ? ballots.votes[0] * (Long.bitCount(decided) - 2 * Long.bitCount(against))
                    : ballots.sum(decided ^ against) - ballots.sum(against);
        }
    }

    private Ballots ballots(List<Forest.Member> batch, Progress progress) {
        int[][] tiers = batch.parallelStream()
                .map(member -> {
                    progress.check();
                    return lookalikes.tiers(member.tree(), progress);
                })
                .toArray(int[][]::new);
        int bitsUsed = 0;
        for (int[] ofTree : tiers) {
            for (int tier : ofTree) {
                bitsUsed |= tier;
            }
        }
        int digits = Integer.SIZE - Integer.numberOfLeadingZeros(bitsUsed);
        long[] words = new long[outcomes.size() * digits];
        for (int digit = 0; digit < digits; digit++) {
            progress.check();
            int[] low = bits(tiers, 0, digit);
            int[] high = bits(tiers, Integer.SIZE, digit);
            for (int row = 0; row < low.length; row++) {
                words[row * digits + digit] = (long) high[row] << Integer.SIZE | Integer.toUnsignedLong(low[row]);
            }
        }
        long[] votes = batch.stream().mapToLong(Forest.Member::votes).toArray();
        return new Ballots(words, digits, votes, Arrays.stream(votes).allMatch(vote -> vote == votes[0]));
    }

    /** For each row, one digit of its tier in up to 32 trees. Half a word at a time lets the JIT use vectors. */
    private int[] bits(int[][] tiers, int firstTree, int digit) {
        int[] bits = new int[outcomes.size()];
        for (int bit = 0; bit < Math.min(Integer.SIZE, tiers.length - firstTree); bit++) {
            int[] ofTree = tiers[firstTree + bit];
            for (int row = 0; row < bits.length; row++) {
                bits[row] |= (ofTree[row] >> digit & 1) << bit;
            }
        }
        return bits;
    }

    /** The tiers of up to 64 trees: for each row a word for each digit, lowest first, with a bit for each tree. */
    private record Ballots(long[] words, int digits, long[] votes, boolean equalVotes) {

        private long sum(long trees) {

            long sum = 0;
            for (long left = trees; left != 0; left &= left - 1) {
                sum += votes[Long.numberOfTrailingZeros(left)];
            }
            return sum;
        }
    }
}
