package org.plpexplorer.cases.space;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Outcome;

/**
 * One solution of a {@link SolutionSpace}, which makes it and puts it into words. It has a value for each attribute of
 * the space's domain, and the set of <i>traits</i> that follow from them, such as "holds the tent" or "A is before B".
 */
public final class Solution implements Comparable<Solution> {
    private final Outcome values;
    private final long[] traits;
    private final int traitCount;

    Solution(Outcome values, BitSet traits) {
        this.values = values;
        this.traits = traits.toLongArray();
        this.traitCount = traits.cardinality();
    }

    public Outcome values() {
        return values;
    }

    public int traitCount() {
        return traitCount;
    }

    public boolean has(int trait) {
        return trait >> 6 < traits.length && (traits[trait >> 6] >>> trait & 1) != 0;
    }

    /** The sum of one number for each trait that it has. */
    public double sum(double[] byTrait) {
        double sum = 0;
        for (int word = 0; word < traits.length; word++) {
            for (long left = traits[word]; left != 0; left &= left - 1) {
                sum += byTrait[64 * word + Long.numberOfTrailingZeros(left)];
            }
        }
        return sum;
    }

    int shared(Solution other) {
        int shared = 0;
        for (int word = Math.min(traits.length, other.traits.length) - 1; word >= 0; word--) {
            shared += Long.bitCount(traits[word] & other.traits[word]);
        }
        return shared;
    }

    /** A fixed order that settles ties: fewer traits first. */
    @Override
    public int compareTo(Solution other) {
        return traitCount != other.traitCount ? traitCount - other.traitCount : Arrays.compare(traits, other.traits);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Solution solution && Arrays.equals(traits, solution.traits);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(traits);
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
