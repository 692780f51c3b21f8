package org.plpexplorer.learn.compact;

import java.util.Arrays;

/**
 * One attribute in the rows that are learned from, as small whole numbers. Nobody changes the arrays.
 *
 * @param cuts between its bands; none unless it is a number
 * @param codeOfMember for the bands and then the values, as in a question
 * @param size how many codes there are. The next one is for blanks, and for values too rare to judge.
 * @param codes by row
 * @param numbers by row, if the learner is free to use them as it likes; otherwise none
 */
record Encoded(int attribute, Kind kind, double[] cuts, int[] codeOfMember, int size, short[] codes, double[] numbers) {
    /** With up to so many values, each is judged however rare it is, and a node may put them in an order of its own. */
    static final int FEW_VALUES = 8;

    /** What the order of the codes means. */
    enum Kind {
        /** Nothing. */
        NAMES,
        /** They are words on a scale, such as low, medium and high. */
        WORDS,
        /** They are the bands of a number. */
        BANDS,
        /** The user has pinned it: the first is the best. */
        PINNED
    }

    /** The band of each number, and for NaN the code after the last band's. */
    static short[] bands(double[] numbers, double[] cuts) {
        short[] bands = new short[numbers.length];
        for (int row = 0; row < bands.length; row++) {
            int band = Arrays.binarySearch(cuts, numbers[row] + 0.0);
            bands[row] = (short) (Double.isNaN(numbers[row]) ? cuts.length + 1 : band < 0 ? -band - 1 : band + 1);
        }
        return bands;
    }

    /** With one cut moved, but not past its neighbours. */
    Encoded withCut(int index, double cut) {
        double[] moved = cuts.clone();
        moved[index] = cut;
        short[] recoded = bands(numbers, moved);
        for (int row = 0; row < recoded.length; row++) {
            recoded[row] = recoded[row] > cuts.length ? (short) size : (short) codeOfMember[recoded[row]];
        }
        return new Encoded(attribute, kind, moved, codeOfMember, size, recoded, numbers);
    }
}
