package org.plpexplorer.data;

import org.plpexplorer.model.Order;

/**
 * For one attribute: how often the better outcome of an example has one value and the worse another. An attribute with
 * many values gets counts only for those that occur, so a count is found by slot, not by value.
 */
public final class Wins {
    private final int attributeSize;
    private final int[] values;
    private final double[] counts;

    /** Counts of zero for the given values of an attribute that has {@code attributeSize} in all. */
    public Wins(int attributeSize, int[] values) {
        this.attributeSize = attributeSize;
        this.values = values;
        this.counts = new double[values.length * values.length];
    }

    public int attributeSize() {
        return attributeSize;
    }

    public int slots() {
        return values.length;
    }

    public int valueIn(int slot) {
        return values[slot];
    }

    public double get(int betterSlot, int worseSlot) {
        return counts[betterSlot * values.length + worseSlot];
    }

    /** Only for whoever made these counts, before handing them on. */
    public void add(int betterSlot, int worseSlot, double weight) {
        counts[betterSlot * values.length + worseSlot] += weight;
    }

    /** How an order of the attribute's values decides the examples. Those with equal values stay undecided. */
    public Tally tally(Order order) {
        double[] sums = new double[3];
        for (int better = 0; better < slots(); better++) {
            int rank = order.rankOf(values[better]);
            for (int worse = 0; worse < slots(); worse++) {
                sums[1 + Integer.signum(order.rankOf(values[worse]) - rank)] += get(better, worse);
            }
        }
        return new Tally(sums[2], sums[0], sums[1]);
    }
}
