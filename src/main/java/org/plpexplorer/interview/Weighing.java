package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.moment.StandardDeviation;
import org.hipparchus.util.Combinations;
import org.hipparchus.util.CombinatoricsUtils;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Weights;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;

/**
 * The rival to the trees: a person who adds up points, for all attributes or for a few.
 *
 * @param evidence the log-probability of the answers
 * @param attributes the names of those that most likely count, the heaviest first
 * @param pins what keeps a learner to these, and to the direction of each number
 */
record Weighing(double evidence, PointSums best, List<String> attributes, Pins pins) {
    /** Any two or more of so many heaviest attributes are tried on their own. */
    private static final int HEAVIEST = 5;

    private static final double WEIGHS_ALL = 0.2;

    static Weighing of(Answers answers, Outcomes pool, Pins given) {
        Domain domain = answers.domain();
        double[] spreads = IntStream.range(0, domain.size())
                .mapToDouble(attribute -> spread(pool, attribute))
                .toArray();
        List<Integer> free = IntStream.range(0, domain.size())
                .filter(attribute -> !given.excluded().contains(attribute))
                .boxed()
                .toList();
        List<PointSums> fits = new ArrayList<>(List.of(new PointSums(answers, spreads, free)));
        List<Double> logs =
                new ArrayList<>(List.of(Math.log(WEIGHS_ALL) + fits.get(0).evidence()));
        List<Integer> heaviest =
                fits.get(0).heaviestFirst().stream().limit(HEAVIEST).toList();
        for (int size = 2; size <= heaviest.size(); size++) {
            double prior = Math.log((1 - WEIGHS_ALL) / (HEAVIEST - 1))
                    - CombinatoricsUtils.binomialCoefficientLog(free.size(), size);
            for (int[] picks : new Combinations(heaviest.size(), size)) {
                PointSums fit = new PointSums(
                        answers,
                        spreads,
                        Arrays.stream(picks).mapToObj(heaviest::get).toList());
                fits.add(fit);
                logs.add(prior + fit.evidence());
            }
        }
        Weights weights = new Weights(logs.stream().mapToDouble(log -> log).toArray());
        PointSums best = fits.get(weights.heaviest());
        List<Integer> counting = best.heaviestFirst();
        Pins pins = Pins.NONE.withExcluded(free.stream()
                .filter(attribute -> !counting.isEmpty() && !counting.contains(attribute))
                .collect(Collectors.toSet()));
        for (int attribute : counting) {
            pins = domain.question(attribute).bands() > 0 && !given.orders().containsKey(attribute)
                    ? pins.withBetterEnd(domain, attribute, best.wantsLower(attribute))
                    : pins;
        }
        return new Weighing(
                weights.logTotal(),
                best,
                counting.stream().map(attribute -> domain.get(attribute).name()).toList(),
                pins);
    }

    private static double spread(Outcomes pool, int attribute) {
        return new StandardDeviation()
                .evaluate(IntStream.range(0, pool.size())
                        .mapToDouble(row -> pool.number(row, attribute))
                        .filter(Double::isFinite)
                        .toArray());
    }
}
