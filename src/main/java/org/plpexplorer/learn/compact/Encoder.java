package org.plpexplorer.learn.compact;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.plpexplorer.data.Discretisation;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.compact.Encoded.Kind;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Scales;

/** Decides where each number may be cut, and which values are judged, as far as the user has left that open. */
record Encoder(Testimony testimony, Pins pins) {
    private static final double[] NONE = {};
    private static final int MOST_SORTED = 2_000;
    private static final int STRETCHES = 20;
    private static final double TAIL = 0.015;
    private static final int FEWEST_APART = 3;

    /** Among many values, one with less support than this goes with "anything else". */
    private static final double LEAST_SUPPORT = 3;

    Encoded encode(int attribute) {
        Outcomes outcomes = testimony.outcomes();
        Domain domain = outcomes.domain();
        Order pinned = pins.orders().get(attribute);
        Optional<Boolean> lowerIsBetter = pins.lowerIsBetter(domain, attribute);
        if (pinned != null && lowerIsBetter.isEmpty()) {
            return byMember(attribute, Kind.PINNED, pinned.values().toArray());
        }
        if (domain.get(attribute).isNumeric()) {
            return number(attribute, lowerIsBetter);
        }
        return values(attribute);
    }

    private Encoded number(int attribute, Optional<Boolean> lowerIsBetter) {
        Outcomes outcomes = testimony.outcomes();
        Quantity quantity = outcomes.domain().get(attribute).numbers();
        double[] numbers = outcomes.copyOfNumbers(attribute);
        double[] cuts = quantity.binding() == Quantity.Binding.NONE
                ? roundCuts(
                        withoutOutliers(sorted(numbers)), quantity.spelling().notation())
                : Discretisation.cuts(
                        outcomes, attribute, IntStream.range(0, outcomes.size()).toArray());
        boolean free =
                quantity.binding() == Quantity.Binding.NONE || quantity.binding() == Quantity.Binding.EACH_NUMBER;
        int size = cuts.length + 1;
        int[] codeOfBand = new int[size];
        Arrays.setAll(codeOfBand, band -> lowerIsBetter.orElse(true) ? band : cuts.length - band);
        short[] codes = Encoded.bands(numbers, cuts);
        for (int row = 0; row < codes.length; row++) {
            codes[row] = codes[row] == size ? codes[row] : (short) codeOfBand[codes[row]];
        }
        Kind kind = lowerIsBetter.isPresent() ? Kind.PINNED : Kind.BANDS;
        return new Encoded(attribute, kind, cuts, codeOfBand, size, codes, free ? numbers : NONE);
    }

    private Encoded values(int attribute) {
        Attribute named = testimony.outcomes().domain().get(attribute);
        short[] column = testimony.outcomes().copyOfValues(attribute);
        double[] support = new double[named.size()];
        for (int row = 0; row < column.length; row++) {
            if (column[row] != Attribute.UNSEEN) {
                support[column[row]] += testimony.support()[row];
            }
        }
        int[] seen = IntStream.range(0, named.size())
                .filter(value -> support[value] > 0)
                .toArray();
        if (seen.length == column.length && seen.length > 2 && attribute != pins.root()) {
            // Each row has its own value. Such names would explain any examples, and say nothing of new rows.
            return byMember(attribute, Kind.NAMES, new int[0]);
        }
        if (seen.length > Encoded.FEW_VALUES) {
            return byMember(
                    attribute,
                    Kind.NAMES,
                    Arrays.stream(seen)
                            .filter(value -> support[value] >= LEAST_SUPPORT)
                            .toArray());
        }
        return onAScale(named, seen)
                .map(order -> byMember(attribute, Kind.WORDS, order))
                .orElseGet(() -> byMember(attribute, Kind.NAMES, seen));
    }

    /** The values in their known order. One that is not on the scale, such as "unknown", is left out as a blank. */
    private static Optional<int[]> onAScale(Attribute attribute, int[] values) {
        List<String> names = attribute.values();
        for (int odd = values.length; odd >= 0; odd--) {
            int left = odd < values.length ? values[odd] : Attribute.UNSEEN;
            List<Integer> kept =
                    Arrays.stream(values).filter(value -> value != left).boxed().toList();
            Optional<Comparator<String>> order = kept.size() < 3
                    ? Optional.empty()
                    : Scales.orderOf(kept.stream().map(names::get).toList());
            if (order.isPresent()) {
                return Optional.of(kept.stream()
                        .sorted(Comparator.comparing(names::get, order.get()))
                        .mapToInt(value -> value)
                        .toArray());
            }
        }
        return Optional.empty();
    }

    /** Gives some members of the attribute's usual question a code each. */
    private Encoded byMember(int attribute, Kind kind, int[] members) {
        Outcomes outcomes = testimony.outcomes();
        Groups usual = outcomes.domain().question(attribute);
        int[] codeOfMember = new int[usual.size()];
        Arrays.fill(codeOfMember, members.length);
        for (int code = 0; code < members.length; code++) {
            codeOfMember[members[code]] = code;
        }
        short[] codes = new short[outcomes.size()];
        for (int row = 0; row < codes.length; row++) {
            int member = usual.groupOf(outcomes, row);
            codes[row] = (short) (member == Attribute.UNSEEN ? members.length : codeOfMember[member]);
        }
        return new Encoded(attribute, kind, usual.cuts(), codeOfMember, members.length, codes, NONE);
    }

    /** Some of the numbers, evenly spread over the rows, in ascending order and without blanks. */
    static double[] sorted(double[] numbers) {
        int stride = 1 + numbers.length / MOST_SORTED;
        double[] known = new double[numbers.length / stride + 1];
        int count = 0;
        for (int row = 0; row < numbers.length; row += stride) {
            if (Double.isFinite(numbers[row])) {
                known[count++] = numbers[row] + 0.0;
            }
        }
        Arrays.sort(known, 0, count);
        return Arrays.copyOf(known, count);
    }

    /** So that no cut sets apart a few rows, which say nothing sure. All numbers are kept if the others are the same. */
    private static double[] withoutOutliers(double[] sorted) {
        int tail = (int) Math.min(sorted.length / 10.0, Math.max(FEWEST_APART, TAIL * sorted.length));
        return tail == 0 || sorted[tail] == sorted[sorted.length - 1 - tail]
                ? sorted
                : Arrays.copyOfRange(sorted, tail, sorted.length - tail);
    }

    /**
     * The roundest cut in each of some stretches of the numbers. The stretches are wide in the middle, which makes for
     * round cuts, and narrow at the ends, where a few outstanding rows can be set apart. No band is left empty.
     */
    private static double[] roundCuts(double[] sorted, Notation notation) {
        DoubleStream.Builder cuts = DoubleStream.builder();
        int last = sorted.length - 1;
        for (int stretch = 1, from = 0; stretch <= STRETCHES && from < last && sorted[from] < sorted[last]; stretch++) {
            double even = (double) stretch / STRETCHES;
            int end = (int) Math.round(last * (even + (1 - Math.cos(Math.PI * even)) / 2) / 2);
            if (end > from) {
                int above = Ranges.countBelow(sorted, Math.nextUp(sorted[from]));
                int to = Math.max(above, end);
                cuts.add(Ranges.roundest(sorted[from], sorted[to], sorted[(above + to) / 2], notation));
                from = to;
            }
        }
        return cuts.build().toArray();
    }
}
