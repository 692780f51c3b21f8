package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.plpexplorer.data.EquivalenceSampler;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Words;

/**
 * How well each attribute orders the examples on its own: a number from one end, and values by the share of their pairs
 * that they win. It looks at a fixed number of pairs, however many there are.
 */
public final class SingleColumns {

    /** On fewer rated rows than this, a column may follow the label by chance. */
    private static final int FEWEST_ROWS = 20;

    private static final double ALL = 0.99;
    /** A copy of the label with a few slips gets this many pairs right, and keeps nearly as many ties. */
    private static final double NEARLY_ALL = 0.95;

    private static final double TIES_KEPT = 0.9;

    private final Examples examples;
    private final Outcomes outcomes;
    private final int[] attributes;
    private final Pairs pairs;

    SingleColumns(Examples examples, Pins pins) {
        this.examples = examples;
        this.outcomes = examples.outcomes();
        this.attributes = IntStream.range(0, examples.domain().size())
                .filter(attribute -> !pins.excluded().contains(attribute))
                .toArray();
        this.pairs = Accuracy.sampleOf(examples).listStrict();
    }

    /** A sentence if some attributes that may be learned from say what the label says, which makes any accuracy meaningless. */
    public static Optional<String> repeatingTheLabel(Examples examples, Pins pins) {
        if (examples.ratings().size() < FEWEST_ROWS) {
            return Optional.empty();
        }
        SingleColumns columns = new SingleColumns(examples, pins);
        List<String> names = Arrays.stream(columns.attributes)
                .filter(columns::repeatsLabel)
                .mapToObj(attribute -> examples.domain().get(attribute).name())
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Words.list(names)
                                + (names.size() == 1
                                        ? " repeats the label: it alone orders the rows as they are rated. If it comes from the rating, leave it out."
                                        : " repeat the label: each alone orders the rows as they are rated. Leave out any that comes from the rating."));
    }

    /** The preference on the attribute that decides most pairs rightly. */
    LocalPreference best() {
        double[] accuracy = Arrays.stream(attributes)
                .mapToDouble(a -> tested(a, pairs).accuracy())
                .toArray();
        int best = 0;
        for (int i = 1; i < accuracy.length; i++) {
            best = accuracy[i] > accuracy[best] || Double.isNaN(accuracy[best]) ? i : best;
        }
        int attribute = attributes[best];
        if (outcomes.domain().get(attribute).isNumeric()) {
            return LocalPreference.byNumber(
                    attribute,
                    judged(pairs, byNumber(attribute, 1)).correct()
                            < judged(pairs, byNumber(attribute, -1)).correct());
        }
        double[] shares = shares(attribute, pairs);
        return LocalPreference.ranking(
                attribute, new double[0], shares.length - 1, value -> -shares[value == Groups.REST ? 0 : value + 1]);
    }

    private boolean repeatsLabel(int attribute) {
        Pairs filled = pairs.filter(i -> isFilled(pairs.first(i), attribute) && isFilled(pairs.second(i), attribute));
        double accuracy =
                2 * filled.size() < pairs.size() ? 0 : tested(attribute, filled).accuracy();
        if (!(accuracy >= NEARLY_ALL) || accuracy >= ALL || examples.equivalentCount() == 0) {
            return accuracy >= ALL;
        }
        Pairs ties = new EquivalenceSampler(examples).draw(Accuracy.SAMPLED_PAIRS, Accuracy.sampling());
        return ties.filter(i -> Items.agree(outcomes, attribute, ties.first(i), ties.second(i)))
                        .size()
                >= TIES_KEPT * ties.size();
    }

    private boolean isFilled(int row, int attribute) {
        Attribute column = outcomes.domain().get(attribute);
        int value = outcomes.value(row, attribute);
        return column.isNumeric()
                ? !Double.isNaN(outcomes.number(row, attribute))
                : value != Attribute.UNSEEN && !column.values().get(value).isEmpty();
    }

    /** Values are ordered on half of the rows and tested on the others, or a column of names would always be best. */
    private Tally tested(int attribute, Pairs on) {
        if (outcomes.domain().get(attribute).isNumeric()) {
            Tally higher = judged(on, byNumber(attribute, 1));
            Tally lower = judged(on, byNumber(attribute, -1));
            return higher.correct() < lower.correct() ? lower : higher;
        }
        Pairs one = on.filter(i -> half(on.first(i)) + half(on.second(i)) == 0);
        Pairs other = on.filter(i -> half(on.first(i)) + half(on.second(i)) == 2);
        return judged(one, byValue(attribute, other)).plus(judged(other, byValue(attribute, one)));
    }

    /** The top bit of a multiplicative hash, since a table's rows may alternate between its labels. */
    private static int half(int row) {
        return (row * 0x9E3779B9) >>> 31;
    }

    private IntToDoubleFunction byNumber(int attribute, int sign) {
        double[] numbers = outcomes.copyOfNumbers(attribute);
        return row -> Double.isNaN(numbers[row]) ? Double.NEGATIVE_INFINITY : sign * numbers[row];
    }

    private IntToDoubleFunction byValue(int attribute, Pairs from) {
        double[] shares = shares(attribute, from);
        return row -> shares[outcomes.value(row, attribute) + 1];
    }

    /** By value, after the unseen one: its wins less its losses, as a share of its pairs. */
    private double[] shares(int attribute, Pairs from) {
        short[] values = outcomes.copyOfValues(attribute);
        double[] lead = new double[outcomes.domain().get(attribute).size() + 1];
        double[] met = new double[lead.length];
        for (int i = 0; i < from.size(); i++) {
            int better = values[from.first(i)] + 1;
            int worse = values[from.second(i)] + 1;
            lead[better] += from.weight(i);
            lead[worse] -= from.weight(i);
            met[better] += from.weight(i);
            met[worse] += from.weight(i);
        }
        Arrays.setAll(lead, value -> met[value] == 0 ? 0 : lead[value] / met[value]);
        return lead;
    }

    private static Tally judged(Pairs on, IntToDoubleFunction score) {
        double[] sums = new double[3];
        for (int i = 0; i < on.size(); i++) {
            double first = score.applyAsDouble(on.first(i));
            double second = score.applyAsDouble(on.second(i));
            sums[first > second ? 0 : first < second ? 1 : 2] += on.weight(i);
        }
        return new Tally(sums[0], sums[1], sums[2]);
    }
}
