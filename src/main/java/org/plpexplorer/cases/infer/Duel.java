package org.plpexplorer.cases.infer;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.plpexplorer.cases.Logit;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.table.Words;

/**
 * Why a method ranks one solution above another. The parts are terms of the method's own calculation, and add up to the
 * logarithm of the ratio of the two chances. They are given in points: ten double the odds, and positive ones speak for
 * the first solution.
 *
 * @param general from what all cases prefer
 * @param correction from the way in which the problem differs from its neighbours
 * @param voices one for each neighbour, in their order
 */
public record Duel(double general, double correction, List<Voice> voices) {
    /** Fewer points than this are shown as none. */
    public static final double NEGLIGIBLE = 0.05;

    public static final String GENERAL = "What all cases prefer";
    public static final String CORRECTION = "How this problem differs from its neighbours";

    static final double POINTS_PER_NAT = 10 / Math.log(2);

    public Duel {
        voices = List.copyOf(voices);
    }

    /** What one of a case's preferences adds or, if there is no preference, its known solution. */
    public record Statement(Optional<Preference> preference, double points) {}

    /** All that one neighbour adds. */
    public record Voice(Neighbour neighbour, List<Statement> statements) {
        public Voice {
            statements = List.copyOf(statements);
        }

        public double points() {
            return statements.stream().mapToDouble(Statement::points).sum();
        }
    }

    private DoubleStream parts() {
        return DoubleStream.concat(
                DoubleStream.of(general, correction), voices.stream().mapToDouble(Voice::points));
    }

    public double supporting() {
        return parts().filter(points -> points > 0).sum();
    }

    public double contradicting() {
        return parts().filter(points -> points < 0).map(Math::abs).sum();
    }

    public double points() {
        return parts().sum();
    }

    /** The first solution's share of the two solutions' chances. */
    public double chance() {
        return Logit.chance(1 / POINTS_PER_NAT, points());
    }

    /** The result in a sentence, with what the two solutions are called. */
    public String words(String first, String second) {
        double points = points();
        if (Math.abs(points) < NEGLIGIBLE) {
            return "The cases give no reason to prefer either.";
        }
        return String.format(
                Locale.US,
                "Of the two, %s has a chance of %s: it leads by %.1f points. Every ten points double the odds.",
                points > 0 ? first : second,
                Words.percent(Math.min(0.999, Math.max(chance(), 1 - chance()))),
                Math.abs(points));
    }
}
