package org.plpexplorer.data;

import java.util.Arrays;
import org.plpexplorer.model.Order;

/**
 * For one attribute: how often the better outcome of an example has one value and the worse another. An attribute with
 * many values gets counts only for those that occur, so a count is found by slot, not by value.
 */
public final class Wins {
    private final int attributeSize;
    private final int[] values;
    private final int blank;
    private final double[] counts;

    /** Counts of zero for the given ascending values of an attribute that has {@code attributeSize} in all. */
    public Wins(int attributeSize, int[] values, int blank) {
        this.blank = blank;
        this.attributeSize = attributeSize;
        this.values = values;
        this.counts = new double[values.length * values.length];
    }

    public int attributeSize() {
        return attributeSize;
    }

    /** The value that stands for a missing number, which no learner puts before a number; or {@link Attribute#UNSEEN}. */
    public int blank() {
        return blank;
    }

    /** These counts without the wins of the {@link #blank}, so that an order loses nothing by putting it last. */
    public Wins withoutBlankWins() {
        Wins rest = copy();
        int slot = slotOf(blank);
        for (int worse = 0; slot >= 0 && worse < slots(); worse++) {
            rest.add(slot, worse, -get(slot, worse));
        }
        return rest;
    }

    public int slots() {
        return values.length;
    }

    public int valueIn(int slot) {
        return values[slot];
    }

    /** The slot of a value, or a negative number if it has none. */
    public int slotOf(int value) {
        return values.length == attributeSize ? value : Arrays.binarySearch(values, value);
    }

    public double get(int betterSlot, int worseSlot) {
        return counts[betterSlot * values.length + worseSlot];
    }

    /** Only for whoever made these counts, before handing them on. */
    public void add(int betterSlot, int worseSlot, double weight) {
        counts[betterSlot * values.length + worseSlot] += weight;
    }

    /** Adds other counts of the same attribute, all of whose values must have a slot here. */
    public void addAll(Wins other) {
        int[] slots = Arrays.stream(other.values).map(this::slotOf).toArray();
        for (int better = 0; better < slots.length; better++) {
            for (int worse = 0; worse < slots.length; worse++) {
                add(slots[better], slots[worse], other.get(better, worse));
            }
        }
    }

    public Wins copy() {
        Wins copy = new Wins(attributeSize, values, blank);
        System.arraycopy(counts, 0, copy.counts, 0, counts.length);
        return copy;
    }

    /** How many examples the attribute decides, rightly or wrongly: those whose outcomes differ in it. */
    public double decided() {
        double decided = 0;
        for (int better = 0; better < values.length; better++) {
            for (int worse = 0; worse < values.length; worse++) {
                decided += better == worse ? 0 : get(better, worse);
            }
        }
        return decided;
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
