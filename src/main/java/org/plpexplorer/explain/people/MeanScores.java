package org.plpexplorer.explain.people;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.plpexplorer.model.Axis;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Taste;

/** The mean of some people's additive scores. What is noise in each of them cancels. */
record MeanScores(Domain domain, Map<Integer, Axis> axes, Map<Integer, double[]> scores) {
    static MeanScores of(Crowd crowd, List<Taste> people, Domain domain) {
        MeanScores mean = new MeanScores(domain, new HashMap<>(), new TreeMap<>());
        int at = 0;
        for (Axis axis : crowd.axes()) {
            // A missing number is no level that anybody weighs.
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

    /** An attribute's share of all attributes' gaps between their highest and lowest scores. */
    double share(int attribute) {
        double all = scores.values().stream().mapToDouble(MeanScores::span).sum();
        return all == 0 ? 0 : span(scores.getOrDefault(attribute, new double[1])) / all;
    }

    private static double span(double[] scores) {
        return StatUtils.max(scores) - StatUtils.min(scores);
    }

    /** The best value, or the better end of a number, as it follows "they prefer". */
    String wish(int attribute) {
        double[] own = requireNonNull(scores.get(attribute));
        Axis axis = requireNonNull(axes.get(attribute));
        if (axis.knots().isEmpty()) {
            int best = IntStream.range(0, own.length)
                    .reduce((one, other) -> own[other] > own[one] ? other : one)
                    .orElseThrow();
            return '"' + domain.get(attribute).label(axis.values().get(best)) + '"';
        }
        return "it " + new Scale(attribute, own[0] > own[own.length - 1], 0).better(domain);
    }
}
