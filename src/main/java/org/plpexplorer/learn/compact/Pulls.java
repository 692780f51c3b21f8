package org.plpexplorer.learn.compact;

import java.util.Arrays;

/**
 * What the rows of each code say its effect on the score should be: {@code pull / mass}, with a precision of
 * {@code mass}. The last code is that of blanks.
 */
record Pulls(double[] pull, double[] mass) {
    /** A number is tested for a peak in so many bands. */
    private static final int COARSE_BANDS = 5;

    /** What a peak must show beyond a trend, for being a second test. */
    private static final double SECOND_TEST = 0.5;

    /** A straight line over the codes: its pull and mass, and the code at which it is 0. */
    record Line(double pull, double mass, double centre, double codeVariance) {}

    /** @param effects by code, what the scores hold already */
    static Pulls of(Encoded encoded, double[] effects, Slopes slopes) {
        double[] pull = new double[encoded.size() + 1];
        double[] mass = new double[pull.length];
        short[] codes = encoded.codes();
        for (int row = 0; row < codes.length; row++) {
            pull[codes[row]] += slopes.slope[row];
            mass[codes[row]] += slopes.curvature[row];
        }
        for (int code = 0; code < pull.length; code++) {
            pull[code] += mass[code] * effects[code];
        }
        return new Pulls(pull, mass);
    }

    /** What is left to explain once the codes have some effects. */
    Pulls less(double[] effects) {
        double[] left = new double[pull.length];
        Arrays.setAll(left, code -> pull[code] - mass[code] * effects[code]);
        return new Pulls(left, mass);
    }

    Line line() {
        int size = pull.length - 1;
        double total = Double.MIN_NORMAL;
        double moment = 0;
        for (int code = 0; code < size; code++) {
            total += mass[code];
            moment += mass[code] * code;
        }
        double centre = moment / total;
        double tilt = 0;
        double spread = Double.MIN_NORMAL;
        for (int code = 0; code < size; code++) {
            tilt += pull[code] * (code - centre);
            spread += mass[code] * (code - centre) * (code - centre);
        }
        return new Line(tilt, spread, centre, spread / total);
    }

    /** The variance between the codes' effects, beyond what chance gives them. */
    double excessVariance() {
        double excess = 0;
        double total = Double.MIN_NORMAL;
        for (int code = 0; code < pull.length; code++) {
            excess += mass[code] > 0 ? pull[code] * pull[code] / mass[code] - 1 : 0;
            total += mass[code];
        }
        return excess / total;
    }

    /** By about how many standard errors the effects are further apart than chance would put them. */
    double beyondChance(boolean ordered, double dispersion) {
        if (!ordered) {
            return differences(dispersion);
        }
        int size = pull.length - 1;
        Pulls coarse = new Pulls(new double[COARSE_BANDS + 1], new double[COARSE_BANDS + 1]);
        for (int code = 0; code <= size; code++) {
            int band = code == size ? COARSE_BANDS : code * COARSE_BANDS / size;
            coarse.pull[band] += pull[code];
            coarse.mass[band] += mass[code];
        }
        Line line = line();
        return Math.max(
                standardised(line.pull * line.pull / line.mass / dispersion, 1),
                coarse.differences(dispersion) - SECOND_TEST);
    }

    private double differences(double dispersion) {
        double squares = 0;
        double sum = 0;
        double total = Double.MIN_NORMAL;
        int freedom = -1;
        for (int code = 0; code < pull.length; code++) {
            if (mass[code] > 0) {
                squares += pull[code] * pull[code] / mass[code];
                sum += pull[code];
                total += mass[code];
                freedom++;
            }
        }
        return standardised((squares - sum * sum / total) / dispersion, Math.max(1, freedom));
    }

    /** Fisher's approximation of chi squared by the normal distribution. */
    static double standardised(double chiSquared, int freedom) {
        return Math.sqrt(Math.max(0, 2 * chiSquared)) - Math.sqrt(2.0 * freedom - 1);
    }
}
