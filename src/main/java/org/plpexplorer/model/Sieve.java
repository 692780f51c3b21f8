package org.plpexplorer.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.task.Progress;

/**
 * Sums the leaf scores of many trees over many rows without walking down any tree. Each leaf is a bit. Each value or band
 * of an attribute rules some leaves out, and what all of a row's rule out leaves it one leaf in each tree. So a row costs
 * one look-up for each attribute and 64 leaves. The sums are exactly those that {@link Points} would give.
 */
final class Sieve {
    private static final int FEWEST_ROWS = 100;
    private static final int MOST_LEAVES_PER_TREE = 600;
    private static final int TREES_AT_ONCE = 500;
    private static final int ROWS_AT_ONCE = 2_048;

    private final Outcomes outcomes;

    /** By attribute, all places at which the trees cut it. */
    private final Map<Integer, double[]> cuts = new HashMap<>();

    private final List<Word> words = new ArrayList<>();
    private int leaves;
    private int scoresUsed;

    /** Up to 64 leaves. */
    private static final class Word {
        final double[] points = new double[Long.SIZE];

        /** By attribute, and then by {@link #code}. */
        final Map<Integer, long[]> ruledOut = new HashMap<>();

        long used;
    }

    private Sieve(List<Forest.Member> members, Outcomes outcomes) {
        this.outcomes = outcomes;
        Map<Integer, List<double[]>> asked = new HashMap<>();
        for (Forest.Member member : members) {
            for (Question question : member.tree().questions()) {
                if (question instanceof Groups groups) {
                    asked.computeIfAbsent(groups.attribute(), any -> new ArrayList<>())
                            .add(groups.cuts());
                }
            }
        }
        asked.forEach((attribute, all) -> cuts.put(
                attribute,
                all.stream().flatMapToDouble(Arrays::stream).distinct().sorted().toArray()));
        for (Forest.Member member : members) {
            // Start a new word sooner than split a tree over two. Every row then has the same number of leaves left in
            // a word, which keeps the loop over them predictable for the processor.
            if (leaves % Long.SIZE + member.scores().size() > Long.SIZE) {
                leaves = words.size() * Long.SIZE;
            }
            scoresUsed = 0;
            enter(member.tree().root(), member);
        }
    }

    /** Whether making the tables pays. */
    static boolean suits(List<Forest.Member> members, Outcomes outcomes) {
        return outcomes.size() >= FEWEST_ROWS
                && members.stream().mapToLong(member -> member.scores().size()).sum()
                        <= (long) MOST_LEAVES_PER_TREE * members.size();
    }

    /** Adds each member's weighted score to each row's sum, on all cores. */
    static void add(List<Forest.Member> members, Outcomes outcomes, double[] sums, Progress progress) {
        for (int from = 0; from < members.size(); from += TREES_AT_ONCE) {
            progress.advance((double) from / members.size(), Forest.ASKING);
            Sieve sieve = new Sieve(members.subList(from, Math.min(members.size(), from + TREES_AT_ONCE)), outcomes);
            IntStream.rangeClosed(0, sums.length / ROWS_AT_ONCE).parallel().forEach(part -> {
                progress.check();
                sieve.add(sums, part * ROWS_AT_ONCE, Math.min(sums.length, (part + 1) * ROWS_AT_ONCE));
            });
        }
    }

    private void enter(Node node, Forest.Member member) {
        if (!(node.opened() instanceof Node.Branch branch)) {
            addLeaf(member, scoresUsed++);
            return;
        }
        Order order = branch.order();
        int[] starts = new int[order.size() + 2];
        for (int rank = 0; rank < order.size(); rank++) {
            starts[rank] = leaves;
            enter(branch.child(order.valueAt(rank)), member);
        }
        starts[order.size()] = leaves;
        if (branch.question() instanceof Groups groups) {
            int[] ranks = ranksOfCodes(groups, order);
            if (Arrays.stream(ranks).anyMatch(rank -> rank == order.size())) {
                // A value that is in no group scores as the node's last leaf does. It gets an extra leaf, because the
                // questions on the way to that last leaf must not rule it out.
                addLeaf(member, scoresUsed - 1);
            }
            starts[order.size() + 1] = leaves;
            ruleOut(groups.attribute(), ranks, starts);
        }
    }

    private void addLeaf(Forest.Member member, int score) {
        if (leaves == words.size() * Long.SIZE) {
            words.add(new Word());
        }
        Word word = words.get(leaves / Long.SIZE);
        word.points[leaves % Long.SIZE] = member.weight() * member.scores().get(score);
        word.used |= 1L << (leaves++ % Long.SIZE);
    }

    /**
     * A row's index in an attribute's look-up tables: first the bands, then one for a blank or unseen value, and then
     * the values.
     */
    private static int code(double[] allCuts, int value, double number) {
        return Double.isNaN(number) ? allCuts.length + 2 + value : Ranges.countBelow(allCuts, Math.nextUp(number));
    }

    private int[] ranksOfCodes(Groups question, Order order) {
        double[] allCuts = cuts.getOrDefault(question.attribute(), Outcomes.NO_NUMBERS);
        int bands = allCuts.length + 1;
        int[] ranks =
                new int[bands + 1 + outcomes.domain().get(question.attribute()).size()];
        for (int code = 0; code < ranks.length; code++) {
            double number = code >= bands ? Double.NaN : code == 0 ? Double.NEGATIVE_INFINITY : allCuts[code - 1];
            ranks[code] = order.rankOf(question.groupOf(Math.max(Attribute.UNSEEN, code - bands - 1), number));
        }
        return ranks;
    }

    /**
     * Makes each code rule out all of a node's leaves except those below the code's own rank.
     *
     * @param ranks by code
     * @param starts by rank, its first leaf
     */
    private void ruleOut(int attribute, int[] ranks, int[] starts) {
        long[] byRank = new long[starts.length - 1];
        for (int word = starts[0] / Long.SIZE; word * Long.SIZE < leaves; word++) {
            long all = bits(word, starts[0], leaves);
            for (int rank = 0; rank < byRank.length; rank++) {
                byRank[rank] = all & ~bits(word, starts[rank], starts[rank + 1]);
            }
            long[] ruledOut = words.get(word).ruledOut.computeIfAbsent(attribute, any -> new long[ranks.length]);
            for (int code = 0; code < ranks.length; code++) {
                ruledOut[code] |= byRank[ranks[code]];
            }
        }
    }

    /** The bits of one word that stand for the leaves in a stretch. */
    private static long bits(int word, int from, int to) {
        int low = Math.max(0, from - word * Long.SIZE);
        int high = Math.min(Long.SIZE, to - word * Long.SIZE);
        return low < high ? (-1L << low) & (-1L >>> (Long.SIZE - high)) : 0;
    }

    private void add(double[] sums, int from, int to) {
        int[][] codes = new int[outcomes.domain().size()][];
        cuts.forEach((attribute, allCuts) -> codes[attribute] = codes(attribute, allCuts, from, to));
        long[] out = new long[to - from];
        for (Word word : words) {
            Arrays.fill(out, ~word.used);
            word.ruledOut.forEach((attribute, ruledOut) -> sift(out, codes[attribute], ruledOut));
            collect(out, word.points, sums, from);
        }
    }

    private int[] codes(int attribute, double[] allCuts, int from, int to) {
        int[] codes = new int[to - from];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = code(allCuts, outcomes.value(from + i, attribute), outcomes.number(from + i, attribute));
        }
        return codes;
    }

    private static void sift(long[] out, int[] codes, long[] ruledOut) {
        for (int i = 0; i < out.length; i++) {
            out[i] |= ruledOut[codes[i]];
        }
    }

    private static void collect(long[] out, double[] points, double[] sums, int from) {
        for (int i = 0; i < out.length; i++) {
            double sum = sums[from + i];
            for (long left = ~out[i]; left != 0; left &= left - 1) {
                sum += points[Long.numberOfTrailingZeros(left)];
            }
            sums[from + i] = sum;
        }
    }
}
