package org.plpexplorer.learn.compact;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Scale;

/** One preference of a {@link Lineup}: groups of a criterion's slots, or its number. Two links are never equal. */
final class Link {
    /** Steps beyond so many from the middle row's count as one during the search. */
    private static final int STEPS_EACH_WAY = 31;

    /** The criterion's index. */
    final int criterion;

    /** By slot its group, from 0 for the best. Empty if the link goes by the number. */
    final int[] groupOfSlot;

    /** If it goes by the number, the width of its steps; otherwise 0. */
    final double step;

    /** Whether it goes against the criterion's trend. */
    final boolean contrary;

    /** The rows for which an exception holds; null if the link holds for all. */
    final @Nullable Among among;

    final int groups;

    /** By row its group, or -1 if the row skips the link. */
    final short[] groupOfRow;

    /** The rows in one group of an earlier link. */
    record Among(Link link, int group) {
        boolean holds(int row) {
            return link.groupOfRow[row] == group;
        }
    }

    private Link(
            int criterion,
            int[] groupOfSlot,
            double step,
            boolean contrary,
            @Nullable Among among,
            int groups,
            short[] groupOfRow) {
        this.criterion = criterion;
        this.groupOfSlot = groupOfSlot;
        this.step = step;
        this.contrary = contrary;
        this.among = among;
        this.groups = groups;
        this.groupOfRow = groupOfRow;
    }

    static Link grouping(int index, Criterion criterion, int[] groupOfSlot, boolean contrary, @Nullable Among among) {
        byte[] slots = criterion.slots();
        short[] groupOfRow = new short[slots.length];
        for (int row = 0; row < slots.length; row++) {
            groupOfRow[row] = (short) (among == null || among.holds(row) ? groupOfSlot[slots[row]] : -1);
        }
        return new Link(
                index,
                groupOfSlot,
                0,
                contrary,
                among,
                Arrays.stream(groupOfSlot).max().orElse(0) + 1,
                groupOfRow);
    }

    static Link sorting(int index, Criterion criterion) {
        return new Link(index, new int[0], 0, false, null, Criterion.PLACES, criterion.places());
    }

    static Link stepping(int index, Criterion criterion, double step, double middle) {
        Scale scale = new Scale(criterion.attribute(), criterion.lowerFirst(), step);
        double centre = scale.rankOf(middle);
        double[] numbers = criterion.numbers();
        short[] groupOfRow = new short[numbers.length];
        for (int row = 0; row < numbers.length; row++) {
            double away = Math.max(-STEPS_EACH_WAY, Math.min(STEPS_EACH_WAY, scale.rankOf(numbers[row]) - centre));
            groupOfRow[row] = (short) (STEPS_EACH_WAY + (Double.isNaN(numbers[row]) ? STEPS_EACH_WAY + 1 : away));
        }
        return new Link(index, new int[0], step, false, null, 2 * STEPS_EACH_WAY + 2, groupOfRow);
    }

    boolean isScale() {
        return groupOfSlot.length == 0;
    }

    /** Whether it goes by the number itself, which leaves nothing for a later link. */
    boolean isSort() {
        return isScale() && step == 0;
    }

    /** How many choices were made for it. */
    int cuts() {
        return isSort() ? 1 : isScale() ? 2 : groups - 1;
    }

    int bits() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(groups - 1);
    }
}
