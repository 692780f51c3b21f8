package org.plpexplorer.learn.forest;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.plpexplorer.data.Discretisation;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;

/**
 * One attribute of the training rows as small codes: a number's narrow bands, the named values, and last anything else.
 * The first codes form a <em>ladder</em>, which a question only ever cuts in two. It holds the bands, or whatever has a
 * pinned order, and then the higher code is the better.
 */
final class Bins {
    private static final int MOST_BANDS = 255;
    private static final int SAMPLE = 10_000;

    final int attribute;

    /** By training row. */
    final short[] codes;

    final int size;
    final int ladder;
    final boolean pinned;

    /** For each code on the ladder a number that it holds, or none if the ladder does not follow the numbers. */
    final double[] numbers;

    private final Groups members;
    private final int values;
    private final short[] codeOfMember;

    /**
     * Codes some rows, of which the first must be a fair sample.
     *
     * @param usual whether to keep to a number's usual ranges even if the user has not asked for that
     */
    Bins(Outcomes outcomes, int attribute, int[] rows, Pins pins, boolean usual) {
        Domain domain = outcomes.domain();
        Order order = pins.orders().get(attribute);
        Optional<Boolean> lowerIsBetter = pins.lowerIsBetter(domain, attribute);
        boolean freeOrder = order != null && lowerIsBetter.isEmpty();
        double[] sample = sample(outcomes, attribute, rows);
        Quantity.Binding binding = domain.get(attribute).numbers().binding();
        double[] cuts = freeOrder || sample.length == 0
                ? domain.question(attribute).cuts()
                : usual || binding != Quantity.Binding.NONE
                        ? Discretisation.cuts(outcomes, attribute, rows)
                        : narrow(sample);
        this.attribute = attribute;
        this.values = domain.get(attribute).size();
        this.members = Groups.each(attribute, cuts, values);
        this.size = members.bands() + values + 1;
        this.pinned = order != null;
        this.ladder = freeOrder ? size - 1 : members.bands();
        this.codeOfMember = new short[size];
        this.numbers = new double[freeOrder || sample.length == 0 ? 0 : ladder];
        for (int member = 0; member < size; member++) {
            int rung = member >= ladder
                    ? member
                    : order != null && freeOrder
                            ? ladder - 1 - order.rankOf(member)
                            : lowerIsBetter.orElse(false) ? ladder - 1 - member : member;
            codeOfMember[member] = (short) rung;
        }
        for (int band = 0, from = 0, to = 0; band < numbers.length; band++, from = to) {
            while (to < sample.length && sample[to] < members.startOf(band + 1)) {
                to++;
            }
            double middle = sample[Math.min((from + to) / 2, sample.length - 1)];
            numbers[codeOfMember[band]] = lowerIsBetter.orElse(false) ? -middle : middle;
        }
        this.codes = coded(outcomes, rows);
    }

    private static double[] sample(Outcomes outcomes, int attribute, int[] rows) {
        double[] sample = new double[outcomes.domain().get(attribute).isNumeric() ? Math.min(SAMPLE, rows.length) : 0];
        int count = 0;
        for (int i = 0; i < sample.length; i++) {
            sample[count] = outcomes.number(rows[i], attribute) + 0.0;
            count += Double.isFinite(sample[count]) ? 1 : 0;
        }
        Arrays.sort(sample, 0, count);
        return Arrays.copyOf(sample, count);
    }

    /**
     * A band for each of the ascending numbers if they are few, and otherwise bands of about as many rows each, in which a
     * frequent number stands alone. A lone number gets a cut too, to tell it from a blank.
     */
    private static double[] narrow(double[] sorted) {
        int[] starts = IntStream.rangeClosed(0, sorted.length)
                .filter(i -> i == 0 || i == sorted.length || sorted[i] != sorted[i - 1])
                .toArray();
        double[] cuts = new double[MOST_BANDS - 1];
        int count = 0;
        for (int next = 1, from = 0; next < starts.length - 1 && count < cuts.length; next++) {
            int left = MOST_BANDS - count;
            int most = Math.max(starts[next] - from, starts[next + 1] - starts[next]);
            if (starts.length - next <= left || most * left >= sorted.length - from) {
                from = starts[next];
                cuts[count++] = between(sorted[from - 1], sorted[from]);
            }
        }
        return count == 0 ? new double[] {sorted[0]} : Arrays.copyOf(cuts, count);
    }

    /** A short decimal near the middle. The roundest number would lie off centre, and takes far longer to find. */
    private static double between(double low, double high) {
        double digits = -Math.floor(StrictMath.log10(high - low));
        double power = StrictMath.pow(10, Math.abs(digits));
        double middle = low / 2 + high / 2;
        double cut = digits > 0 ? Math.rint(middle * power) / power : Math.rint(middle / power) * power;
        return cut > low && cut <= high ? cut + 0.0 : high;
    }

    private short[] coded(Outcomes outcomes, int[] rows) {
        short[] coded = new short[rows.length];
        for (int i = 0; i < rows.length; i++) {
            coded[i] = code(members.memberOf(outcomes.value(rows[i], attribute), outcomes.number(rows[i], attribute)));
        }
        return coded;
    }

    private short code(int member) {
        return codeOfMember[member == Groups.REST ? size - 1 : member];
    }

    /** Whether the rows differ in it. */
    boolean varies() {
        return IntStream.range(1, codes.length).anyMatch(row -> codes[row] != codes[0]);
    }

    /** The preference for the codes with the higher scores, without the cuts that change nothing. */
    LocalPreference preference(IntToDoubleFunction scoreOfCode) {
        int bands = members.bands();
        double[] cuts = new double[bands];
        int[] firstBands = new int[bands];
        int count = 0;
        for (int band = 1; band < bands; band++) {
            if (scoreOfCode.applyAsDouble(code(band)) != scoreOfCode.applyAsDouble(code(band - 1))) {
                cuts[count++] = members.startOf(band);
                firstBands[count] = band;
            }
        }
        if (count == 0 && bands > 0) {
            // Without a cut, numbers would go with the blanks.
            cuts[count++] = members.startOf(1);
        }
        int kept = count == 0 ? 0 : count + 1;
        return LocalPreference.ranking(
                attribute,
                Arrays.copyOf(cuts, count),
                values,
                member -> -scoreOfCode.applyAsDouble(code(
                        member == Groups.REST ? member : member < kept ? firstBands[member] : member - kept + bands)));
    }
}
