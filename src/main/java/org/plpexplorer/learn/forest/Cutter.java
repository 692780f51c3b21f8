package org.plpexplorer.learn.forest;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Finds the best of some random questions with two answers, from a node's {@link Sums}. It is not thread-safe. */
final class Cutter {
    /** Even on pure noise, sorting named values by their means gains about so much squared z-score for each value. */
    private static final double LUCK_OF_A_VALUE = 0.7;

    private static final double LEAST_RIDGE = 0.01;
    private static final int CODE_BITS = Short.SIZE;

    private final Bins[] attributes;
    private final int[] untried;
    private final Boldness boldness;
    private final SplittableRandom random;

    /** The codes that the node's rows have, in the order that is being cut, and their sums up to each. */
    private int[] present;

    private int[] bestPresent;
    private final long[] running;

    private Sums sums = new Sums(new long[0][], 1, 1);
    private double ridge;
    private double dispersion;
    private double bestGain;
    private int bestAttribute;
    private int bestCount;
    private int bestPlace;
    private int bestSign;
    private long bestFirst;

    /**
     * A question for a node.
     *
     * @param gain twice the loss that a full step would save
     * @param up the step of the better side
     * @param down that of the worse, which is negative
     */
    record Cut(Bins bins, byte[] toBetter, double gain, double up, double down) {}

    Cutter(Bins[] attributes, Boldness boldness, SplittableRandom random) {
        this.attributes = attributes;
        this.boldness = boldness;
        this.random = random;
        this.untried = new int[attributes.length];
        Arrays.setAll(untried, a -> a);
        int most = Arrays.stream(attributes).mapToInt(bins -> bins.size).max().orElse(0);
        this.present = new int[most + 1];
        this.bestPresent = new int[most + 1];
        this.running = new long[most + 1];
    }

    /** Null if no question that is tried reaches the least squared z-score, after trying twice the usual attributes. */
    @Nullable
    Cut best(Sums node, double usualDispersion, double least) {
        sums = node;
        ridge = usualDispersion + LEAST_RIDGE;
        dispersion = (node.noise + usualDispersion) / (node.stiffness(node.total) + 1);
        bestGain = least * dispersion;
        bestAttribute = -1;
        int tries = Math.max(1, (int) (attributes.length * boldness.attributes() + random.nextDouble()));
        for (int tried = 0; tried < Math.min(attributes.length, bestAttribute < 0 ? 2 * tries : tries); tried++) {
            int pick = tried + random.nextInt(attributes.length - tried);
            int attribute = untried[pick];
            untried[pick] = untried[tried];
            untried[tried] = attribute;
            if (attributes[attribute].ladder == 0) {
                tryValues(attribute);
            } else {
                tryLadder(attribute);
            }
        }
        return bestAttribute < 0 ? null : cut();
    }

    /** Lists those of the first so many codes that have rows. */
    private int gather(long[] byCode, int codes) {
        int count = 0;
        long sum = 0;
        for (int code = 0; code < codes; code++) {
            sum += byCode[code];
            present[count] = code;
            running[count] = sum;
            count += Sums.any(byCode[code]);
        }
        return count;
    }

    /** The best parts of named values are the two ends of their order by mean. */
    private void tryValues(int attribute) {
        long[] byCode = sums.byCode[attribute];
        int count = gather(byCode, byCode.length);
        if (count > 2) {
            for (int i = 0; i < count; i++) {
                long own = byCode[present[i]];
                double mean = sums.excess(own) / (sums.stiffness(own) + 1);
                running[i] = (long) (mean * 0x1p24) << CODE_BITS | present[i];
            }
            Arrays.sort(running, 0, count);
            long sum = 0;
            for (int i = 0; i < count; i++) {
                present[i] = (short) running[i];
                sum += byCode[present[i]];
                running[i] = sum;
            }
        }
        double luck = LUCK_OF_A_VALUE * Math.max(0, count - 2) * dispersion;
        boolean improved = false;
        for (int place = 0; place < count - 1; place++) {
            improved |= consider(running[place], luck, place, 0, false);
        }
        keepIf(improved, attribute, count);
    }

    /** Blanks and named values go with the side that their own rows resemble. */
    private void tryLadder(int attribute) {
        Bins bins = attributes[attribute];
        long[] byCode = sums.byCode[attribute];
        int count = gather(byCode, bins.ladder);
        long good = 0;
        long bad = 0;
        for (int code = bins.ladder; code < byCode.length; code++) {
            if (sums.excess(byCode[code]) > 0) {
                good += byCode[code];
            } else {
                bad += byCode[code];
            }
        }
        boolean loose = good != 0 || bad != 0;
        int places = loose ? count : count - 1;
        double stride = bins.numbers.length == 0 ? 1 : Math.max(1, places / boldness.cuts());
        boolean improved = false;
        for (double at = random.nextDouble() * stride; at < places; at += stride) {
            int place = (int) at;
            improved |= consider(running[place] + bad, 0, place, -1, bins.pinned);
            if (loose) {
                improved |= consider(running[place] + good, 0, place, 1, bins.pinned);
            }
        }
        keepIf(improved, attribute, count);
    }

    private boolean consider(long first, double luck, int place, int sign, boolean pinned) {
        double excess = sums.excess(first);
        double one = sums.stiffness(first) + ridge;
        double other = sums.stiffness(sums.total - first) + ridge;
        double gain = excess * excess * (one + other) / (one * other) - luck;
        if (gain <= bestGain || (pinned && excess > 0) || first == sums.total) {
            return false;
        }
        bestGain = gain;
        bestPlace = place;
        bestSign = sign;
        bestFirst = first;
        return true;
    }

    private void keepIf(boolean improved, int attribute, int count) {
        if (improved) {
            int[] spare = bestPresent;
            bestPresent = present;
            present = spare;
            bestAttribute = attribute;
            bestCount = count;
        }
    }

    /** Codes without rows go with the larger side, and a gap on the ladder is cut anywhere. */
    private Cut cut() {
        Bins bins = attributes[bestAttribute];
        long[] byCode = sums.byCode[bestAttribute];
        double excess = sums.excess(bestFirst);
        double one = sums.stiffness(bestFirst) + ridge;
        double other = sums.stiffness(sums.total - bestFirst) + ridge;
        byte first = (byte) (excess > 0 ? 1 : 0);
        byte second = (byte) (1 - first);
        byte[] toBetter = new byte[bins.size];
        Arrays.fill(toBetter, one > other ? first : second);
        if (bins.ladder == 0) {
            for (int i = 0; i < bestCount; i++) {
                toBetter[bestPresent[i]] = i <= bestPlace ? first : second;
            }
        } else {
            int end = bestPlace + 1 == bestCount
                    ? bins.ladder
                    : random.nextInt(bestPresent[bestPlace], bestPresent[bestPlace + 1]) + 1;
            Arrays.fill(toBetter, 0, end, first);
            Arrays.fill(toBetter, end, bins.ladder, second);
            for (int code = bins.ladder; code < bins.size; code++) {
                if (byCode[code] != 0) {
                    toBetter[code] = (sums.excess(byCode[code]) > 0) == (bestSign > 0) ? first : second;
                }
            }
        }
        double step = boldness.rate() * Math.abs(excess) * bestGain / (bestGain + boldness.halving() * dispersion);
        return new Cut(bins, toBetter, bestGain, step / (first == 1 ? one : other), -step / (first == 1 ? other : one));
    }
}
