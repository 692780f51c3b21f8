package org.plpexplorer.learn.compact;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.plpexplorer.table.Ranges;

/**
 * An attribute as the search sees it: a few slots in the order of its trend, the best first, and then one for blanks.
 * Nobody changes the arrays.
 *
 * @param slotOfCode for each code, and then for blanks
 * @param size the number of slots without the blanks'
 * @param effects by slot, what the trend adds to a row's score
 * @param slots by row
 * @param numbers by row, if a tree may go by the number itself; otherwise none
 * @param places by row, the number's place among {@link #PLACES} much finer slots
 */
record Criterion(
        Encoded encoded, int[] slotOfCode, int size, double[] effects, byte[] slots, double[] numbers, short[] places) {
    static final int MOST_SLOTS = 32;
    static final int PLACES = 512;

    static Criterion of(Encoded encoded, double[] effectOfCode) {
        int codes = encoded.size();
        int[] bestFirst = switch (encoded.kind()) {
            case PINNED -> IntStream.range(0, codes).toArray();
            case BANDS ->
                IntStream.range(0, codes)
                        .map(rank -> effectOfCode[codes - 1] > effectOfCode[0] ? codes - 1 - rank : rank)
                        .toArray();
            case NAMES, WORDS ->
                IntStream.range(0, codes)
                        .boxed()
                        .sorted(Comparator.comparingDouble(code -> -effectOfCode[code]))
                        .mapToInt(code -> code)
                        .toArray();
        };
        int size = Math.min(codes, MOST_SLOTS);
        int[] slotOfCode = new int[codes + 1];
        slotOfCode[codes] = size;
        double[] effects = new double[size + 1];
        effects[size] = effectOfCode[codes];
        int[] counts = new int[size];
        for (int rank = 0; rank < codes; rank++) {
            int slot = rank * size / codes;
            slotOfCode[bestFirst[rank]] = slot;
            effects[slot] += (effectOfCode[bestFirst[rank]] - effects[slot]) / ++counts[slot];
        }
        double[] numbers = size > 2 ? encoded.numbers() : new double[0];
        boolean lowerFirst = slotOfCode[encoded.codeOfMember()[0]] == 0;
        return new Criterion(
                encoded, slotOfCode, size, effects, slots(encoded, slotOfCode), numbers, places(numbers, lowerFirst));
    }

    private static byte[] slots(Encoded encoded, int[] slotOfCode) {
        byte[] slots = new byte[encoded.codes().length];
        for (int row = 0; row < slots.length; row++) {
            slots[row] = (byte) slotOfCode[encoded.codes()[row]];
        }
        return slots;
    }

    private static short[] places(double[] numbers, boolean lowerFirst) {
        double[] sorted = Encoder.sorted(numbers);
        short[] places = new short[numbers.length];
        for (int row = 0; row < places.length; row++) {
            int place = Ranges.countBelow(sorted, numbers[row]) * (PLACES - 2) / Math.max(1, sorted.length);
            places[row] = (short) (Double.isNaN(numbers[row]) ? PLACES - 1 : lowerFirst ? place : PLACES - 2 - place);
        }
        return places;
    }

    int attribute() {
        return encoded.attribute();
    }

    boolean isPinned() {
        return encoded.kind() == Encoded.Kind.PINNED;
    }

    /** The slot of a band or value, or of anything else. */
    int slotOfMember(int member) {
        int[] codes = encoded.codeOfMember();
        return member >= 0 && member < codes.length ? slotOfCode[codes[member]] : size;
    }

    /** Of a number, whether its trend is that lower is better. */
    boolean lowerFirst() {
        return slotOfMember(0) == 0;
    }

    Criterion withCut(int index, double cut) {
        Encoded moved = encoded.withCut(index, cut);
        return new Criterion(moved, slotOfCode, size, effects, slots(moved, slotOfCode), numbers, places);
    }

    /** This criterion in new rows, each of which has the value of an old one. */
    Criterion in(int[] donors) {
        byte[] newSlots = new byte[donors.length];
        for (int row = 0; row < donors.length; row++) {
            newSlots[row] = slots[donors[row]];
        }
        short[] newPlaces = new short[numbers.length == 0 ? 0 : donors.length];
        double[] newNumbers = new double[newPlaces.length];
        for (int row = 0; row < newPlaces.length; row++) {
            newPlaces[row] = places[donors[row]];
            newNumbers[row] = numbers[donors[row]];
        }
        return new Criterion(encoded, slotOfCode, size, effects, newSlots, newNumbers, newPlaces);
    }
}
