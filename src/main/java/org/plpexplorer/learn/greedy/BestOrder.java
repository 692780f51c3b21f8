package org.plpexplorer.learn.greedy;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.data.Wins;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Order;

/**
 * The order of one attribute's values that decides the most examples correctly: a linear ordering problem.
 *
 * <p>Sorting by net wins usually agrees with every pairwise majority, which proves it best. Otherwise a dynamic
 * programme over subsets is exact up to {@value #EXACT_VALUES} values, and local search takes over beyond that.
 *
 * @param correct how many examples the order decides correctly
 * @param bound no order decides more; equal to {@code correct} when the order is proved best
 */
public record BestOrder(Order order, double correct, double bound) {
    public static final int EXACT_VALUES = 16;
    private static final int MOST_PASSES = 20;
    private static final int PASS_CELLS = 3_000_000;

    /** A large table of counts is read in strips this wide, whose columns stay in the cache. */
    private static final int STRIP = 32;

    /** The pinned order with its score, or if there is none the best order. */
    public static BestOrder of(Wins wins, @Nullable Order pinned, RandomGenerator random) {
        if (pinned == null) {
            if (wins.blank() == Attribute.UNSEEN) {
                return search(wins, random);
            }
            Wins rest = wins.withoutBlankWins();
            BestOrder free = search(rest, random);
            Order order = free.order.moved(wins.blank(), wins.attributeSize() - 1);
            double correct = rest.tally(order).correct();
            return new BestOrder(order, correct, Math.max(correct, free.bound));
        }
        double correct = wins.tally(pinned).correct();
        return new BestOrder(pinned, correct, correct);
    }

    /** Ties are broken at random. */
    private static BestOrder search(Wins wins, RandomGenerator random) {
        int[] slots = Shuffle.permutation(wins.slots(), random);
        sortByNetWins(wins, slots);
        boolean proved = followsMajorities(wins, slots);
        if (!proved && slots.length <= EXACT_VALUES) {
            slots = bySubsets(wins, slots);
            proved = true;
        } else if (!proved) {
            improveByMoves(wins, slots);
            proved = followsMajorities(wins, slots);
        }
        double correct = 0;
        int[] values = new int[slots.length];
        for (int i = 0; i < slots.length; i++) {
            values[i] = wins.valueIn(slots[i]);
            for (int j = i + 1; j < slots.length; j++) {
                correct += wins.get(slots[i], slots[j]);
            }
        }
        return new BestOrder(completed(values, wins.attributeSize(), random), correct, proved ? correct : bound(wins));
    }

    /** Values that do not occur come last, at random: a table sorted by its label lists them in an order that gives it away. */
    private static Order completed(int[] bestFirst, int size, RandomGenerator random) {
        if (bestFirst.length == size) {
            return Order.of(bestFirst);
        }
        boolean[] placed = new boolean[size];
        Arrays.stream(bestFirst).forEach(value -> placed[value] = true);
        int[] all = Arrays.copyOf(bestFirst, size);
        int next = bestFirst.length;
        for (int value : Shuffle.permutation(size, random)) {
            if (!placed[value]) {
                all[next++] = value;
            }
        }
        return Order.of(all);
    }

    /** What no order can beat: every pair of values decided by its majority. */
    static double bound(Wins wins) {
        double bound = 0;
        for (int from = 0; from < wins.slots(); from += STRIP) {
            for (int one = from + 1; one < wins.slots(); one++) {
                for (int other = from; other < Math.min(one, from + STRIP); other++) {
                    bound += Math.max(wins.get(one, other), wins.get(other, one));
                }
            }
        }
        return bound;
    }

    /** The same for several orders together. */
    public static double bound(Wins[] parts) {
        double bound = 0;
        for (Wins part : parts) {
            bound += bound(part);
        }
        return bound;
    }

    /** Roughly what finding an order costs, in the units of a {@link org.plpexplorer.task.Budget}. */
    public static long work(Wins wins) {
        long slots = wins.slots();
        return slots <= EXACT_VALUES
                ? 2 * slots * slots + slots * (1L << slots) / 2
                : (4L + 2L * passes(wins.slots())) * slots * slots;
    }

    /** The passes of local search. Each reads all counts, and the first few gain nearly all. */
    private static int passes(int slots) {
        return Math.min(MOST_PASSES, PASS_CELLS / slots / slots);
    }

    private static void sortByNetWins(Wins wins, int[] slots) {
        double[] net = new double[slots.length];
        double[] met = new double[slots.length];
        for (int better = 0; better < slots.length; better++) {
            for (int worse = 0; worse < slots.length; worse++) {
                double count = better == worse ? 0 : wins.get(better, worse);
                net[better] += count;
                net[worse] -= count;
                met[better] += count;
                met[worse] += count;
            }
        }
        // Where no exact search follows, a rare value that always wins must start at the top, not in the middle.
        for (int slot = 0; slots.length > EXACT_VALUES && slot < slots.length; slot++) {
            net[slot] /= Math.max(met[slot], Double.MIN_NORMAL);
        }
        for (int i = 1; i < slots.length; i++) {
            int slot = slots[i];
            int at = i;
            for (; at > 0 && net[slots[at - 1]] < net[slot]; at--) {
                slots[at] = slots[at - 1];
            }
            slots[at] = slot;
        }
    }

    private static boolean followsMajorities(Wins wins, int[] slots) {
        for (int i = 0; i < slots.length; i++) {
            for (int j = i + 1; j < slots.length; j++) {
                if (wins.get(slots[i], slots[j]) < wins.get(slots[j], slots[i])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The best order of a set puts some member first and the rest in their best order. */
    private static int[] bySubsets(Wins wins, int[] slots) {
        int half = slots.length / 2;
        double[][] overLow = winsOverSubsets(wins, slots, 0, half);
        double[][] overHigh = winsOverSubsets(wins, slots, half, slots.length);
        double[] best = new double[1 << slots.length];
        byte[] first = new byte[best.length];
        for (int set = 1; set < best.length; set++) {
            best[set] = Double.NEGATIVE_INFINITY;
            for (int members = set; members != 0; members &= members - 1) {
                int member = Integer.numberOfTrailingZeros(members);
                int rest = set & ~(1 << member);
                double score = best[rest] + overLow[member][rest & ((1 << half) - 1)] + overHigh[member][rest >> half];
                if (score > best[set]) {
                    best[set] = score;
                    first[set] = (byte) member;
                }
            }
        }
        int[] ordered = new int[slots.length];
        for (int i = 0, set = best.length - 1; set != 0; set &= ~(1 << first[set])) {
            ordered[i++] = slots[first[set]];
        }
        return ordered;
    }

    /** For each slot, its wins over each subset of a stretch of the slots. Two halves keep these tables small. */
    private static double[][] winsOverSubsets(Wins wins, int[] slots, int from, int to) {
        double[][] sums = new double[slots.length][1 << (to - from)];
        for (int member = 0; member < slots.length; member++) {
            for (int set = 1; set < sums[member].length; set++) {
                sums[member][set] = sums[member][set & (set - 1)]
                        + wins.get(slots[member], slots[from + Integer.numberOfTrailingZeros(set)]);
            }
        }
        return sums;
    }

    /** Moves one value at a time to its best place until no move gains. */
    private static void improveByMoves(Wins wins, int[] slots) {
        boolean moved = true;
        for (int pass = 0; moved && pass < passes(slots.length); pass++) {
            moved = false;
            for (int from = 0; from < slots.length; from++) {
                int slot = slots[from];
                int to = from;
                double bestGain = 0;
                for (int step = -1; step <= 1; step += 2) {
                    double gain = 0;
                    for (int at = from + step; at >= 0 && at < slots.length; at += step) {
                        gain += step * (wins.get(slots[at], slot) - wins.get(slot, slots[at]));
                        if (gain > bestGain) {
                            bestGain = gain;
                            to = at;
                        }
                    }
                }
                if (to < from) {
                    System.arraycopy(slots, to, slots, to + 1, from - to);
                } else {
                    System.arraycopy(slots, from + 1, slots, from, to - from);
                }
                slots[to] = slot;
                moved |= to != from;
            }
        }
    }
}
