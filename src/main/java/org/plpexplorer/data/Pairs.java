package org.plpexplorer.data;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Listed pairs of rows with weights. In a strict pair the first row is the better. */
public final class Pairs {
    public static final Pairs NONE = new Pairs(new int[0], new int[0], new double[0]);

    private final int[] first;
    private final int[] second;
    private final double[] weights;

    /** Takes over the arrays, which the caller must not change afterwards. */
    public Pairs(int[] first, int[] second, double[] weights) {
        this.first = first;
        this.second = second;
        this.weights = weights;
    }

    public int first(int pair) {
        return first[pair];
    }

    public int second(int pair) {
        return second[pair];
    }

    public double weight(int pair) {
        return weights[pair];
    }

    public IntStream firsts() {
        return Arrays.stream(first);
    }

    public IntStream seconds() {
        return Arrays.stream(second);
    }

    public DoubleStream weights() {
        return Arrays.stream(weights);
    }

    public int size() {
        return first.length;
    }

    /** The sum of all weights. */
    public double weight() {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        return sum;
    }

    /** The pairs whose index passes a test. */
    public Pairs filter(IntPredicate keep) {
        Builder kept = new Builder();
        for (int i = 0; i < size(); i++) {
            if (keep.test(i)) {
                kept.add(first[i], second[i], weights[i]);
            }
        }
        return kept.build();
    }

    /** Judges strict pairs by each row's tier, where lower is better. */
    Tally tally(int[] tiers) {
        double[] sums = new double[3];
        for (int i = 0; i < size(); i++) {
            sums[1 + Integer.signum(tiers[second[i]] - tiers[first[i]])] += weights[i];
        }
        return new Tally(sums[2], sums[0], sums[1]);
    }

    /** Collects pairs. */
    public static final class Builder {
        private int[] first;
        private int[] second;
        private double[] weights;
        private int size;

        public Builder() {
            this(8);
        }

        public Builder(int capacity) {
            first = new int[capacity];
            second = new int[capacity];
            weights = new double[capacity];
        }

        public Builder add(int firstRow, int secondRow, double weight) {
            if (size == first.length) {
                resize(2 * size + 1);
            }
            first[size] = firstRow;
            second[size] = secondRow;
            weights[size++] = weight;
            return this;
        }

        Builder addAll(Pairs pairs) {
            for (int i = 0; i < pairs.size(); i++) {
                add(pairs.first[i], pairs.second[i], pairs.weights[i]);
            }
            return this;
        }

        public Pairs build() {
            if (size == 0) {
                return NONE;
            }
            if (size < first.length) {
                resize(size);
            }
            return new Pairs(first, second, weights);
        }

        private void resize(int capacity) {
            first = Arrays.copyOf(first, capacity);
            second = Arrays.copyOf(second, capacity);
            weights = Arrays.copyOf(weights, capacity);
        }
    }
}
