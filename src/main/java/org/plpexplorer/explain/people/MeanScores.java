package org.plpexplorer.explain.people;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Axis;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Taste;

/** The mean of some people's additive scores, in which the noise of each person's scores cancels. */
record MeanScores(Domain domain, Map<Integer, Axis> axes, Map<Integer, double[]> scores) {
    /** Scores run one way if their steps the other way add up to at most this share of their span. */
    private static final double WOBBLE = 0.1;

    static MeanScores of(Crowd crowd, List<Taste> people, Domain domain) {
        MeanScores mean = new MeanScores(domain, new HashMap<>(), new TreeMap<>());
        int at = 0;
        for (Axis axis : crowd.axes()) {
            // Leave out the score for a missing number: nobody prefers or avoids that as such.
            int points = domain.get(axis.attribute()).isNumeric() ? axis.knots().size() : axis.size();
            if (points > 0) {
                mean.axes.put(axis.attribute(), axis);
                mean.scores.put(
                        axis.attribute(),
                        IntStream.range(at, at + points)
                                .mapToDouble(point -> people.stream()
                                        .mapToDouble(person -> person.scores().get(point))
                                        .average()
                                        .orElse(0))
                                .toArray());
            }
            at += axis.size();
        }
        return mean;
    }

    private static double span(double[] scores) {
        return StatUtils.max(scores) - StatUtils.min(scores);
    }

    /** Whether lower or higher is better, if the attribute is a number whose score runs one way. */
    Optional<Scale> direction(int attribute) {
        double[] own = requireNonNull(scores.get(attribute));
        boolean falls = own[0] > own[own.length - 1];
        double against = IntStream.range(1, own.length)
                .mapToDouble(point -> Math.max(0, (own[point] - own[point - 1]) * (falls ? 1 : -1)))
                .sum();
        return knots(attribute).isEmpty()
                        || domain.get(attribute).numbers().isZeroOrOne()
                        || against > WOBBLE * span(own)
                ? Optional.empty()
                : Optional.of(new Scale(attribute, falls, 0));
    }

    /**
     * The slope at which a number's score is extrapolated past one end: the overall slope if the score runs one way,
     * and otherwise that of the outermost stretch.
     */
    double slopeBeyond(int attribute, boolean above) {
        double[] own = requireNonNull(scores.get(attribute));
        boolean whole = direction(attribute).isPresent();
        int from = whole || !above ? 0 : own.length - 2;
        int to = whole || above ? own.length - 1 : 1;
        return (own[to] - own[from])
                / (knots(attribute).get(to) - knots(attribute).get(from));
    }

    private List<Double> knots(int attribute) {
        return requireNonNull(axes.get(attribute)).knots();
    }

    /** The value or number with the highest score. */
    String best(int attribute) {
        double[] own = requireNonNull(scores.get(attribute));
        int best = IntStream.range(0, own.length)
                .reduce((one, other) -> own[other] > own[one] ? other : one)
                .orElseThrow();
        Attribute of = domain.get(attribute);
        return knots(attribute).isEmpty()
                ? of.label(requireNonNull(axes.get(attribute)).values().get(best))
                : (of.numbers().levels().isEmpty() ? "about " : "")
                        + of.numbers().show(knots(attribute).get(best));
    }

    /** The better end of a number, or else the best value, as it follows "they prefer". */
    String wish(int attribute) {
        return direction(attribute)
                .map(scale -> "it " + scale.better(domain))
                .orElseGet(() -> '"' + best(attribute) + '"');
    }

    /** Whether these people and others clearly want different things of an attribute. */
    boolean differs(int attribute, MeanScores others) {
        return !best(attribute).equals(others.best(attribute))
                && !wish(attribute).equals(others.wish(attribute));
    }
}
