package org.plpexplorer.drawing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.plpexplorer.explain.forest.Effect;
import org.plpexplorer.table.Notation;

/** Round numbers for the axes of an effect's curve. */
final class Ticks {
    private static final int FEW = 8;
    private static final double BETWEEN = 12;

    private Ticks() {}

    /** The smallest of 1, 2 and 5 times a power of ten that is at least so large. */
    static double step(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5)
                .map(times -> times * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(10 * power);
    }

    static String signed(long tick, double step) {
        return (tick > 0 ? "+" : tick < 0 ? "−" : "")
                + times(Math.abs(tick), step).toPlainString();
    }

    private static BigDecimal times(long tick, double step) {
        return new BigDecimal(step, new MathContext(1))
                .multiply(BigDecimal.valueOf(tick))
                .stripTrailingZeros();
    }

    /** Where to label a curve: at each of a few numbers, at the ends for dates and times, or else in even steps. */
    static double[] along(Effect effect, double room) {
        if (effect.numbers().size() <= FEW) {
            return effect.numbers().stream()
                    .mapToDouble(point -> point.level().number())
                    .toArray();
        }
        if (!effect.attribute().numbers().spelling().notation().isLike(Notation.POINT)) {
            return new double[] {effect.lowest(), effect.highest()};
        }
        double range = effect.highest() - effect.lowest();
        double step = step(range / FEW);
        while (crowded(effect, step, room * step / range) && every(effect, step(1.5 * step)).length > 1) {
            step = step(1.5 * step);
        }
        return every(effect, step);
    }

    private static boolean crowded(Effect effect, double step, double apart) {
        return Arrays.stream(every(effect, step))
                .anyMatch(number ->
                        Type.SMALL.of(effect.attribute().numbers().show(number)).width() + BETWEEN > apart);
    }

    private static double[] every(Effect effect, double step) {
        return LongStream.rangeClosed(
                        (long) Math.ceil(effect.lowest() / step), (long) Math.floor(effect.highest() / step))
                .mapToDouble(tick -> times(tick, step).doubleValue())
                .toArray();
    }
}
