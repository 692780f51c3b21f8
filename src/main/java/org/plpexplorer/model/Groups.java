package org.plpexplorer.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Words;

/**
 * A question that sorts an attribute's values, or the bands between some cuts of a number, into groups.
 *
 * <p>What a group holds are its <em>members</em>: the bands from 0 up, then the attribute's values, and {@link #REST}.
 * Groups are numbered as their first members come, so two questions that sort alike are equal. A member may also be in
 * no group, as unknown values are in the paper's trees: then its group is {@link Attribute#UNSEEN}.
 */
public final class Groups implements Question {
    /** The member that stands for anything else: a blank, an error cell, or a value that the question was not given. */
    public static final int REST = -1;

    public static final int MAX_CUTS = 1_000;

    /** Up to so many cuts, reading them all is quicker than a binary search. */
    private static final int FEW_CUTS = 8;

    private final int attribute;
    private final double[] cuts;
    private final int bands;

    /**
     * Trailing values that share the group of {@link #REST} are left off, so a question stays equal when its attribute
     * gains values.
     */
    private final short[] groupOfMember;

    private final int rest;
    private final int size;
    private final int hash;

    private Groups(int attribute, double[] cuts, short[] groupOfMember, int rest, int size) {
        this.attribute = attribute;
        this.cuts = cuts;
        this.bands = bandsOf(cuts);
        this.groupOfMember = groupOfMember;
        this.rest = rest;
        this.size = size;
        this.hash = ((attribute * 8191 + rest) * 8191 + Arrays.hashCode(cuts)) * 8191 + Arrays.hashCode(groupOfMember);
    }

    /**
     * The question in which members with the same key share a group.
     *
     * @param values how many values the attribute has
     * @param keyOfMember the key of each member and of {@link #REST}. A member whose key is NaN goes with the rest, and
     *     if the key of that is NaN too, they are in no group.
     */
    public static Groups of(int attribute, double[] cuts, int values, IntToDoubleFunction keyOfMember) {
        checkCuts(cuts);
        Map<Double, Integer> numbers = new HashMap<>();
        IntUnaryOperator group = member -> {
            double own = keyOfMember.applyAsDouble(member);
            double key = Double.isNaN(own) ? keyOfMember.applyAsDouble(REST) : own;
            return Double.isNaN(key) ? Attribute.UNSEEN : numbers.computeIfAbsent(key + 0.0, any -> numbers.size());
        };
        short[] groups = new short[bandsOf(cuts) + values];
        for (int member = 0; member < groups.length; member++) {
            groups[member] = (short) group.applyAsInt(member);
        }
        int rest = numbers.isEmpty() ? 0 : group.applyAsInt(REST);
        int length = groups.length;
        while (length > bandsOf(cuts) && groups[length - 1] == rest) {
            length--;
        }
        return new Groups(attribute, cuts.clone(), Arrays.copyOf(groups, length), rest, Math.max(1, numbers.size()));
    }

    /** A group for each band and each value, with the same number. Anything else comes after them. */
    public static Groups each(int attribute, double[] cuts, int values) {
        return of(attribute, cuts, values, member -> member == REST ? Double.NaN : member);
    }

    static void checkCuts(double[] cuts) {
        if (cuts.length > MAX_CUTS) {
            throw new BadInputException("A number can be cut in at most " + Words.number(MAX_CUTS) + " places.");
        }
        for (int i = 0; i < cuts.length; i++) {
            if (!Double.isFinite(cuts[i]) || (i > 0 && cuts[i] <= cuts[i - 1])) {
                throw new BadInputException("The cuts must rise, each above the one before.");
            }
        }
    }

    private static int bandsOf(double[] cuts) {
        return cuts.length == 0 ? 0 : cuts.length + 1;
    }

    @Override
    public int attribute() {
        return attribute;
    }

    @Override
    public int size() {
        return size;
    }

    /** Where the second and later bands start. */
    public double[] cuts() {
        return cuts.clone();
    }

    /** The {@linkplain Cuts#limit limits} that the cuts stand for. */
    public List<Double> limits() {
        return Arrays.stream(cuts).map(Cuts::limit).boxed().toList();
    }

    public int bands() {
        return bands;
    }

    /** Where a band starts; for one beyond the last, where that ends. */
    public double startOf(int band) {
        return band == 0 ? Double.NEGATIVE_INFINITY : band == bands ? Double.POSITIVE_INFINITY : cuts[band - 1];
    }

    public boolean isBand(int member) {
        return member >= 0 && member < bands;
    }

    public int memberOf(int value, double number) {
        if (bands == 0 || Double.isNaN(number)) {
            return value == Attribute.UNSEEN ? REST : bands + value;
        }
        if (cuts.length > FEW_CUTS) {
            return Ranges.countBelow(cuts, Math.nextUp(number));
        }
        int band = 0;
        for (double cut : cuts) {
            band += number >= cut ? 1 : 0;
        }
        return band;
    }

    public int memberOf(Outcome outcome) {
        return memberOf(outcome.get(attribute), outcome.number(attribute));
    }

    public int groupOfMember(int member) {
        return member == REST || member >= groupOfMember.length ? rest : groupOfMember[member];
    }

    /** The bands and the values, without {@link #REST}. */
    public IntStream members(Domain domain) {
        return IntStream.range(0, bands + domain.get(attribute).size());
    }

    /** Those of the {@link #members} that a group holds. */
    public int[] membersOf(Domain domain, int group) {
        return members(domain).filter(member -> groupOfMember(member) == group).toArray();
    }

    /** Whether no two members share a group, as in the paper's trees. */
    public boolean isPlain(Domain domain) {
        int[] groups = members(domain)
                .map(this::groupOfMember)
                .filter(group -> group != Attribute.UNSEEN)
                .toArray();
        return Arrays.stream(groups).distinct().count() == groups.length;
    }

    @Override
    public int groupOf(int value, double number) {
        return groupOfMember(memberOf(value, number));
    }

    @Override
    public double rankOf(Order order, int value, double number) {
        return order.rankOf(groupOf(value, number));
    }

    @Override
    public int implies(int group, Question other) {
        if (other.attribute() != attribute || !(other instanceof Groups asked)) {
            return Condition.ANY;
        }
        if (equals(asked)) {
            return group;
        }
        BitSet possible = possibleIn(asked, group);
        return possible.cardinality() == 1 ? possible.nextSetBit(0) - 1 : Condition.ANY;
    }

    /** Whether some outcome is in a group of this question and in a group of another on the same attribute. */
    boolean meets(int group, Groups other, int otherGroup) {
        return possibleIn(other, group).get(otherGroup + 1);
    }

    /**
     * The groups of another question that an outcome in one of this question's groups can be in. Each is stored at its
     * number plus one, to make room for {@link Attribute#UNSEEN}.
     */
    private BitSet possibleIn(Groups other, int group) {
        BitSet possible = new BitSet();
        int values = Math.max(groupOfMember.length - bands, other.groupOfMember.length - other.bands);
        for (int value = Attribute.UNSEEN; value < values; value++) {
            if (groupOf(value, Double.NaN) == group) {
                possible.set(other.groupOf(value, Double.NaN) + 1);
            }
        }
        for (double[] numbers : List.of(new double[] {Double.NEGATIVE_INFINITY}, cuts, other.cuts)) {
            for (double number : numbers) {
                if (groupOf(Attribute.UNSEEN, number) == group) {
                    possible.set(other.groupOf(Attribute.UNSEEN, number) + 1);
                }
            }
        }
        return possible;
    }

    @Override
    public boolean settlesItsAttribute(Domain domain) {
        return bands == 0 && isPlain(domain) && !domain.get(attribute).isNumeric();
    }

    @Override
    public Groups on(int other) {
        return new Groups(other, cuts, groupOfMember, rest, size);
    }

    public String memberLabel(Domain domain, int member) {
        return new GroupWords(this, domain).member(member);
    }

    @Override
    public String label(Domain domain, int group) {
        return new GroupWords(this, domain).label(group);
    }

    @Override
    public String phrase(Domain domain, int group) {
        return new GroupWords(this, domain).phrase(group);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Groups groups
                        && hash == groups.hash
                        && attribute == groups.attribute
                        && rest == groups.rest
                        && Arrays.equals(cuts, groups.cuts)
                        && Arrays.equals(groupOfMember, groups.groupOfMember));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "Groups[" + attribute + ", " + Arrays.toString(cuts) + ", " + Arrays.toString(groupOfMember) + ", "
                + rest + "]";
    }
}
