package org.plpexplorer.data;

import java.util.random.RandomGenerator;

/** Random orders of numbers. */
public final class Shuffle {
    private Shuffle() {}

    /** The numbers from 0 up to but not including {@code size}, in random order. */
    public static int[] permutation(int size, RandomGenerator random) {
        int[] numbers = new int[size];
        for (int i = 1; i < size; i++) {
            int other = random.nextInt(i + 1);
            numbers[i] = numbers[other];
            numbers[other] = i;
        }
        return numbers;
    }
}
