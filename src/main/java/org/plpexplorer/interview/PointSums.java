package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;

/**
 * Somebody who adds up points for each number and each value. The points are normal beforehand,
 * and take in one answer after another by assumed density filtering with a probit link, which also gives the answers'
 * probability.
 */
final class PointSums {
    private static final double NOISE = 0.04;
    private static final double VALUE_SPREAD = 0.5;
    /** Drawing takes the cube of the number of features. */
    private static final int MOST_DRAWN = 150;

    private static final double SLIP = Math.exp(Answers.SLIP);
    private static final NormalDistribution NORMAL = new NormalDistribution();

    private final Domain domain;

    /** A feature is a number, as its attribute alone, or an attribute with a value. Each has a place in the arrays. */
    private final Map<List<Integer>, Integer> features = new LinkedHashMap<>();

    private final double[] mean;

    /** The covariance is the identity less the outer product of each of these with itself. No square matrix is kept. */
    private final List<double[]> learned = new ArrayList<>();

    private final double[] spreads;
    private double evidence;

    /** For some of the attributes, given the standard deviation of each number. */
    PointSums(Answers answers, double[] spreads, List<Integer> attributes) {
        domain = answers.domain();
        this.spreads = spreads;
        List<List<Map<Integer, Double>>> leads = IntStream.range(0, answers.size())
                .mapToObj(i -> attributes.stream()
                        .map(attribute -> lead(answers.get(i), attribute))
                        .toList())
                .toList();
        mean = new double[features.size()];
        for (int i = 0; i < answers.size(); i++) {
            int reason = answers.get(i).reason();
            evidence += !answers.isStrict(i)
                    ? answers.ifUnknown(i)
                    : takeIn(leads.get(i)) + (reason < 0 ? 0 : takeInReason(leads.get(i), attributes.indexOf(reason)));
        }
    }

    /** The log-probability of the answers. */
    double evidence() {
        return evidence;
    }

    /** The attributes that some answer has touched, by how much their points vary. */
    List<Integer> heaviestFirst() {
        Map<Integer, Double> weights = new TreeMap<>();
        features.forEach((feature, place) -> {
            double share = feature.size() == 1
                    ? 1
                    : VALUE_SPREAD * VALUE_SPREAD / domain.get(feature.get(0)).size();
            weights.merge(feature.get(0), share * mean[place] * mean[place], Double::sum);
        });
        return weights.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Some of the people who would have answered so, each as what every row costs them. A blank costs most. */
    List<double[]> draw(int people, Outcomes rows, RandomGenerator random) {
        if (people == 0 || mean.length == 0 || mean.length > MOST_DRAWN) {
            return List.of();
        }
        RealMatrix covariance =
                MatrixUtils.createRealIdentityMatrix(mean.length).scalarMultiply(1 + 1e-6);
        RealMatrix terms = MatrixUtils.createRealMatrix(learned.toArray(double[][]::new));
        RealMatrix root =
                new CholeskyDecomposition(covariance.subtract(terms.transposeMultiply(terms)), 1e-9, 0).getL();
        List<double[]> costs = new ArrayList<>();
        while (costs.size() < people) {
            double[] noise = root.operate(DoubleStream.generate(random::nextGaussian)
                    .limit(mean.length)
                    .toArray());
            double[] cost = new double[rows.size()];
            features.forEach((feature, place) -> {
                int attribute = feature.get(0);
                double points = mean[place] + noise[place];
                for (int row = 0; row < cost.length; row++) {
                    double has = feature.size() == 1
                            ? rows.number(row, attribute) / spreads[attribute]
                            : rows.value(row, attribute) == feature.get(1) ? VALUE_SPREAD : 0;
                    cost[row] -= Double.isNaN(has) ? Double.NEGATIVE_INFINITY : points * has;
                }
            });
            costs.add(cost);
        }
        return costs;
    }

    boolean wantsLower(int number) {
        return mean[feature(number)] < 0;
    }

    private double takeIn(List<Map<Integer, Double>> leads) {
        Map<Integer, Double> whole = new HashMap<>();
        leads.forEach(whole::putAll);
        return observe(whole);
    }

    /** An attribute that is named tends to be where the winner gains most, and is one in which it gains. */
    private double takeInReason(List<Map<Integer, Double>> leads, int named) {
        if (named < 0) {
            return Answers.SLIP;
        }
        double[] gains = leads.stream().mapToDouble(this::gain).toArray();
        observe(leads.get(named));
        return Math.log(SLIP
                + (1 - SLIP)
                        * gains[named]
                        / (Double.MIN_NORMAL + Arrays.stream(gains).sum()));
    }

    /** The expected square of a lead's points, where they are positive. */
    private double gain(Map<Integer, Double> lead) {
        double variance =
                lead.values().stream().mapToDouble(part -> part * part).sum()
                        - learned.stream()
                                .mapToDouble(earlier -> Math.pow(dot(lead, earlier), 2))
                                .sum();
        double z = variance <= 0 ? 0 : dot(lead, mean) / Math.sqrt(variance);
        return Math.max(0, variance * ((z * z + 1) * NORMAL.cumulativeProbability(z) + z * NORMAL.density(z)));
    }

    /** Learns that a lead is worth more than nothing, and returns the log-probability that this had. */
    private double observe(Map<Integer, Double> lead) {
        double[] pull = new double[mean.length];
        lead.forEach((feature, part) -> pull[feature] = part);
        learned.forEach(earlier -> add(pull, earlier, -dot(lead, earlier)));
        double spread = Math.sqrt(dot(lead, pull) + NOISE);
        double z = dot(lead, mean) / spread;
        double chance = SLIP + (1 - 2 * SLIP) * NORMAL.cumulativeProbability(z);
        double step = (1 - 2 * SLIP) * NORMAL.density(z) / chance;
        add(mean, pull, step / spread);
        double narrowing = Math.sqrt(Math.max(0, step * (step + z))) / spread;
        learned.add(Arrays.stream(pull).map(part -> part * narrowing).toArray());
        return Math.log(chance);
    }

    /** What the winner has more of than the loser. */
    private Map<Integer, Double> lead(Answers.Answer answer, int attribute) {
        if (domain.get(attribute).isNumeric()) {
            double more = (answer.winner().number(attribute) - answer.loser().number(attribute)) / spreads[attribute];
            return Double.isFinite(more) ? Map.of(feature(attribute), more) : Map.of();
        }
        return answer.winner().differsFrom(answer.loser(), attribute)
                ? new TreeMap<>(Map.of(
                        feature(attribute, answer.winner().get(attribute)),
                        VALUE_SPREAD,
                        feature(attribute, answer.loser().get(attribute)),
                        -VALUE_SPREAD))
                : Map.of();
    }

    private int feature(Integer... key) {
        return features.computeIfAbsent(List.of(key), any -> features.size());
    }

    private static void add(double[] to, double[] more, double times) {
        Arrays.setAll(to, feature -> to[feature] + times * more[feature]);
    }

    private static double dot(Map<Integer, Double> few, double[] all) {
        double sum = 0;
        for (Map.Entry<Integer, Double> part : few.entrySet()) {
            sum += part.getValue() * all[part.getKey()];
        }
        return sum;
    }
}
