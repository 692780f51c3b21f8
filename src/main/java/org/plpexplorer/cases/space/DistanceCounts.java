package org.plpexplorer.cases.space;

import java.util.Arrays;

/** Weights by value. Distances take few values, so sums over many preferences shrink to sums over a few bins. */
public final class DistanceCounts {
    /** Values are rounded to this, so that differences that are equal on paper are equal here. */
    private static final double GRAIN = 0x1p-40;

    private double[] values = new double[16];
    private double[] weights = new double[16];
    private int[] slots = new int[32];
    private int size;

    public void add(double value, double weight) {
        double rounded = Math.rint(value / GRAIN) * GRAIN + 0.0;
        int slot = slotOf(rounded);
        if (slots[slot] == 0) {
            values[size] = rounded;
            slots[slot] = ++size;
        }
        weights[slots[slot] - 1] += weight;
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
            weights = Arrays.copyOf(weights, 2 * size);
            slots = new int[4 * size];
            for (int bin = 0; bin < size; bin++) {
                slots[slotOf(values[bin])] = bin + 1;
            }
        }
    }

    private int slotOf(double value) {
        int slot = (int) ((Double.doubleToRawLongBits(value) * 0x9E3779B97F4A7C15L) >>> 33);
        for (; ; slot++) {
            int bin = slots[slot & (slots.length - 1)];
            if (bin == 0 || values[bin - 1] == value) {
                return slot & (slots.length - 1);
            }
        }
    }

    /** The histogram in which {@code i / scale} has the weight {@code counts[i]}. */
    static DistanceCounts of(double[] counts, double scale) {
        DistanceCounts histogram = new DistanceCounts();
        for (int i = 0; i < counts.length; i++) {
            histogram.add(i / scale, counts[i]);
        }
        return histogram;
    }

    public int size() {
        return size;
    }

    public double value(int bin) {
        return values[bin];
    }

    public double weight(int bin) {
        return weights[bin];
    }
}
