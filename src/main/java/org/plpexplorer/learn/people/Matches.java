package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.model.Outcomes;

/**
 * One person's choices as chains see them: a bit for each rival, set where a step decides between it and the row that
 * was chosen. A chain is then judged in a few operations on words.
 */
final class Matches {
    private static final double TINY = 1e-200;
    private static final double[] SHARED = IntStream.rangeClosed(1, ChoiceSets.MOST_RIVALS + 1)
            .mapToDouble(tied -> 1.0 / tied)
            .toArray();

    /** By word and step, the rivals that the step decides about, and those that it prefers. */
    private final long[][] decided;

    private final long[][] lost;

    /** By set, its rivals' bits. No set runs over the end of a word. */
    private final long[] masks;

    /** By word, where its sets end. */
    private final int[] ends;

    /** By set, the chance of the answer if the person slips, and chooses blindly. */
    private final double[] otherwise;

    Matches(ChoiceSets choices, Outcomes outcomes, Aspects aspects) {
        otherwise = Arrays.stream(choices.sets())
                .mapToDouble(set -> 1.0 / set.length)
                .toArray();
        masks = new long[choices.size()];
        IntStream.Builder wordEnds = IntStream.builder();
        for (int set = 0, used = 0; set < masks.length; set++) {
            int rivals = choices.sets()[set].length - 1;
            if (used + rivals > Long.SIZE) {
                wordEnds.add(set);
                used = 0;
            }
            masks[set] = ((1L << rivals) - 1) << used;
            used += rivals;
        }
        ends = wordEnds.add(masks.length).build().toArray();
        decided = new long[ends.length][aspects.size()];
        lost = new long[ends.length][aspects.size()];
        for (int set = 0, word = 0; set < masks.length; set++) {
            word += set == ends[word] ? 1 : 0;
            int[] rows = choices.sets()[set];
            for (int step = 1; step < aspects.size(); step++) {
                double chosen = aspects.get(step).rankOf(outcomes, rows[0]);
                for (int i = 1; i < rows.length; i++) {
                    long bit = Long.lowestOneBit(masks[set]) << (i - 1);
                    double rival = aspects.get(step).rankOf(outcomes, rows[i]);
                    decided[word][step] |= rival != chosen ? bit : 0;
                    lost[word][step] |= rival < chosen ? bit : 0;
                }
            }
        }
    }

    int sets() {
        return masks.length;
    }

    /** Leaves in an array the chance of each answer if the person follows a chain, and picks blindly among ties. */
    void follow(int[] chain, double[] chances) {
        for (int word = 0, set = 0; word < ends.length; word++) {
            long open = -1;
            long beaten = 0;
            for (int step : chain) {
                beaten |= open & lost[word][step];
                open &= ~decided[word][step];
            }
            for (; set < ends[word]; set++) {
                chances[set] = (beaten & masks[set]) == 0 ? SHARED[Long.bitCount(open & masks[set])] : 0;
            }
        }
    }

    /** Of the rivals that a chain leaves tied, how many more a further step decides rightly than wrongly. */
    int gain(List<Integer> chain, int step) {
        int gain = 0;
        for (int word = 0; word < ends.length; word++) {
            long open = -1;
            for (int earlier : chain) {
                open &= ~decided[word][earlier];
            }
            gain += Long.bitCount(open & decided[word][step]) - 2 * Long.bitCount(open & lost[word][step]);
        }
        return gain;
    }

    /** The chance of an answer for somebody who slips so often, from its chance if they follow their chain. */
    double chance(int set, double following, double slips) {
        return (1 - slips) * following + slips * otherwise[set];
    }

    /** The logarithm of the same for all answers. */
    double likelihood(double[] following, double slips) {
        double log = 0;
        double product = 1;
        for (int set = 0; set < masks.length; set++) {
            product *= chance(set, following[set], slips);
            if (product < TINY) {
                log += Math.log(product);
                product = 1;
            }
        }
        return log + Math.log(product);
    }

    /** Whether one step alone picks the chosen row in every set, and chance would do so less often than a logarithm says. */
    boolean isAlwaysDecidedBy(int step, double beyondChance) {
        double[] chances = new double[masks.length];
        follow(new int[] {step}, chances);
        return Arrays.stream(chances).allMatch(chance -> chance == 1)
                && -Arrays.stream(otherwise).map(Math::log).sum() > beyondChance;
    }
}
