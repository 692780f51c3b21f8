package org.plpexplorer.learn.compact;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.task.Budget;

/**
 * Which way each attribute points when the others are allowed for, and how sure that is. It is a cautious additive fit
 * by backfitting: a straight line over ordered codes, and an effect for each other value.
 */
final class Trends {
    /** Of a wide table, only so many attributes that show most on their own are fitted. */
    private static final int MOST_FITTED = 48;

    private static final int CYCLES = 8;

    /** The first cycles take small steps, so that attributes which say the same share the credit. */
    private static final int SHARING_CYCLES = 2;

    private static final double SHARING_RATE = 0.25;
    private static final double RATE = 0.6;

    /** The precision of the belief that a value has no effect, and that a standard deviation of a number has none. */
    private static final double VALUE_RIDGE = 3;

    private static final double LINE_RIDGE = 6;
    private static final double LEAST_VARIANCE = 1e-4;

    /**
     * @param effects by code
     * @param beyondChance in standard errors, alone or beside the others, whichever is more
     */
    record Trend(Encoded encoded, double[] effects, double beyondChance) {}

    private Trends() {}

    /** The surest first. The attribute {@code kept} is among them whatever it shows. */
    static List<Trend> fit(List<Encoded> attributes, int kept, Testimony testimony, Budget budget) {
        double[] scores = new double[testimony.pairs().rows()];
        Slopes exact = Slopes.exact(testimony);
        exact.measure(scores);
        List<Trend> alone = tested(
                attributes.stream()
                        .map(encoded -> new Trend(encoded, new double[encoded.size() + 1], Double.NEGATIVE_INFINITY))
                        .toList(),
                exact);
        List<Trend> trends = IntStream.range(0, alone.size())
                .filter(i -> i < MOST_FITTED || alone.get(i).encoded.attribute() == kept)
                .mapToObj(alone::get)
                .toList();
        Slopes slopes = Slopes.inBatches(testimony);
        for (int cycle = 0; cycle < CYCLES && (cycle == 0 || !budget.isOver()); cycle++) {
            for (Trend trend : trends) {
                slopes.measure(scores);
                step(trend, slopes, cycle < SHARING_CYCLES ? SHARING_RATE : RATE, scores);
                budget.spend(4L * scores.length);
            }
        }
        exact.measure(scores);
        return tested(trends, exact);
    }

    private static List<Trend> tested(List<Trend> trends, Slopes slopes) {
        double dispersion = slopes.dispersion();
        return trends.stream()
                .map(trend -> new Trend(
                        trend.encoded,
                        trend.effects,
                        Math.max(
                                trend.beyondChance,
                                Pulls.of(trend.encoded, trend.effects, slopes)
                                        .beyondChance(trend.encoded.kind() != Encoded.Kind.NAMES, dispersion))))
                .sorted(Comparator.comparingDouble(trend -> -trend.beyondChance))
                .toList();
    }

    private static void step(Trend trend, Slopes slopes, double rate, double[] scores) {
        double[] change = wanted(trend.encoded, Pulls.of(trend.encoded, trend.effects, slopes));
        for (int code = 0; code < change.length; code++) {
            change[code] = rate * (change[code] - trend.effects[code]);
            trend.effects[code] += change[code];
        }
        short[] codes = trend.encoded.codes();
        for (int row = 0; row < codes.length; row++) {
            scores[row] += change[codes[row]];
        }
    }

    /** The effects that a Newton step leads to. */
    private static double[] wanted(Encoded encoded, Pulls pulls) {
        double[] effects = new double[encoded.size() + 1];
        if (encoded.kind() != Encoded.Kind.NAMES) {
            Pulls.Line line = pulls.line();
            double tilt = line.pull() / (line.mass() + LINE_RIDGE * line.codeVariance());
            for (int code = 0; code < encoded.size(); code++) {
                effects[code] = tilt * (code - line.centre());
            }
        }
        Pulls rest = pulls.less(effects);
        boolean names = encoded.kind() == Encoded.Kind.NAMES;
        boolean words = encoded.kind() == Encoded.Kind.WORDS;
        // Of the spread between many values, or around the line of a scale, only what exceeds chance is believed.
        double ridge = words || (names && encoded.size() > Encoded.FEW_VALUES)
                ? 1 / Math.min(1, Math.max(LEAST_VARIANCE, rest.excessVariance()))
                : VALUE_RIDGE;
        for (int code = names || words ? 0 : encoded.size(); code < effects.length; code++) {
            effects[code] += rest.pull()[code] / (rest.mass()[code] + ridge);
        }
        return effects;
    }
}
