package org.plpexplorer.learn.compact;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The best groups of one criterion at one place of a lineup, by a dynamic programme over its slots. */
final class Grouping {
    /** More bands than this are not read any more. */
    private static final int MOST_BANDS = 8;

    /** With more slots than this, one alone is a sliver that makes no sense between two other bands. */
    private static final int FINE_BANDS = 12;

    private final Criterion criterion;
    private final Prices prices;
    private final int size;

    /** By two slots, what it gains to put the first before the second rather than leave them to later links. */
    private final int[][] before;

    /**
     * Two groups or more.
     *
     * @param gain less the price of all but being a link
     */
    record Found(int[] groupOfSlot, boolean contrary, long gain) {}

    /** @param hope as how much of a right pair an undecided one counts */
    Grouping(
            Lineup lineup,
            int place,
            Criterion criterion,
            Link.@Nullable Among among,
            Contests pairs,
            Prices prices,
            double hope) {
        this.criterion = criterion;
        this.prices = prices;
        size = criterion.size();
        before = new int[size + 1][size + 1];
        int below = lineup.bitsFrom(place);
        long[] keys = lineup.keys;
        byte[] slots = criterion.slots();
        int[] better = pairs.better();
        int[] worse = pairs.worse();
        int[] weights = pairs.weights();
        // By two slots, the weight of the pairs that get here and what later links make of them. The loop has no branch
        // on the keys, which would be mispredicted.
        int width = size + 1;
        int[] sums = new int[2 * width * width];
        for (int i = 0; i < better.length; i++) {
            if (among == null || among.holds(better[i])) {
                long first = keys[better[i]];
                long second = keys[worse[i]];
                int weight = weights[i] & (int) ((((first ^ second) >>> below) - 1) >> 63);
                int at = 2 * (slots[better[i]] * width + slots[worse[i]]);
                sums[at] += weight;
                sums[at + 1] +=
                        hope > 0 && first == second ? (int) (hope * weight) : weight * Long.signum(second - first);
            }
        }
        for (int one = 0, at = 0; one < width; one++) {
            for (int other = 0; other < width; other++, at += 2) {
                before[one][other] += sums[at] - sums[at + 1];
                before[other][one] -= sums[at] + sums[at + 1];
            }
        }
    }

    Found best() {
        Found best = along(IntStream.range(0, size).toArray(), false);
        boolean bands = criterion.encoded().kind() == Encoded.Kind.BANDS;
        if (criterion.isPinned() || (!bands && size > Encoded.FEW_VALUES)) {
            return best;
        }
        Found other = along(
                bands ? IntStream.range(0, size).map(slot -> size - 1 - slot).toArray() : byRecord(), true);
        return other.gain > best.gain ? other : best;
    }

    /** The slots by their share of wins in the pairs that get here. */
    private int[] byRecord() {
        double[] records = new double[size];
        for (int slot = 0; slot < size; slot++) {
            double played = 1;
            for (int other = 0; other < size; other++) {
                if (other != slot) {
                    records[slot] += (double) before[slot][other] - before[other][slot];
                    played += Math.abs((double) before[slot][other]) + Math.abs((double) before[other][slot]);
                }
            }
            records[slot] /= played;
        }
        return IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(slot -> -records[slot]))
                .mapToInt(slot -> slot)
                .toArray();
    }

    /** The best groups of slots that are neighbours in an order. */
    private Found along(int[] order, boolean contrary) {
        long[][] across = across(order);
        int most = criterion.encoded().cuts().length > 0 ? MOST_BANDS : size;
        long price = prices.cut();
        int[] starts = starts(across, price);
        while (starts.length > most) {
            price += price / 2 + 1;
            starts = starts(across, price);
        }
        int[] groupOfSlot = new int[size + 1];
        long gain = -prices.cut() * (starts.length - 2) - (contrary ? prices.contrary() : 0);
        for (int group = 0; group < starts.length; group++) {
            int end = group + 1 < starts.length ? starts[group + 1] : size;
            gain += across[starts[group]][end];
            for (int i = starts[group]; i < end; i++) {
                groupOfSlot[order[i]] = group;
            }
        }
        return new Found(groupOfSlot, contrary, gain + placeBlanks(groupOfSlot, starts.length));
    }

    /** By where a group starts and ends in an order, what it gains to put it before all later slots. */
    private long[][] across(int[] order) {
        long[][] across = new long[size + 1][size + 1];
        long[] beforeTheRest = new long[size];
        for (int to = size - 1; to > 0; to--) {
            for (int from = to - 1; from >= 0; from--) {
                beforeTheRest[from] += before[order[from]][order[to]];
                across[from][to] = across[from + 1][to] + beforeTheRest[from];
            }
        }
        return across;
    }

    /** Where the groups start, if each cut has a price. The first cut is made even if it does not pay. */
    private int[] starts(long[][] across, long price) {
        int narrowest = criterion.encoded().kind() == Encoded.Kind.BANDS && size > FINE_BANDS ? 2 : 1;
        long[] gain = new long[size];
        int[] end = new int[size];
        for (int from = size - 1; from >= 0; from--) {
            gain[from] = from == 0 ? Long.MIN_VALUE : 0;
            end[from] = size;
            for (int to = from + (from == 0 ? 1 : narrowest); to < size; to++) {
                long with = across[from][to] - price + gain[to];
                if (with > gain[from]) {
                    gain[from] = with;
                    end[from] = to;
                }
            }
        }
        int[] starts = new int[size];
        int groups = 0;
        for (int from = 0; from < size; from = end[from]) {
            starts[groups++] = from;
        }
        return Arrays.copyOf(starts, groups);
    }

    /** Blanks join the last group, unless they clearly belong in another or after all. Returns what that gains. */
    private long placeBlanks(int[] groupOfSlot, int groups) {
        long best = Long.MIN_VALUE;
        for (int group = groups; group >= 0; group--) {
            long gain = group == groups - 1 ? 0 : -prices.link();
            for (int slot = 0; slot < size; slot++) {
                gain += groupOfSlot[slot] < group
                        ? before[slot][size]
                        : groupOfSlot[slot] > group ? before[size][slot] : 0;
            }
            if (gain > best) {
                best = gain;
                groupOfSlot[size] = group;
            }
        }
        return best;
    }
}
