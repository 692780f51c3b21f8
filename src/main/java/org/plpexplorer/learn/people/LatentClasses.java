package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.learn.Weights;
import org.plpexplorer.task.Progress;

/** A few logit models, each for a share of the people. One class is the pooled additive model. */
record LatentClasses(double[][] weights, double[] shares) {
    private static final int ROUNDS = 10;
    private static final int POWERS = 20;

    /** The precision of each weight's prior. */
    private static final double RIDGE = 0.25;

    /** A class whose chance for a person is below this does not learn from them. */
    private static final double NEGLIGIBLE = 0.03;

    /** Newton's method overshoots far from the answer, so no weight moves further in one round. */
    private static final double LONGEST_STEP = 1.5;

    static LatentClasses pooled(List<Tradeoffs> people, int terms, Progress progress) {
        double[][] all = new double[people.size()][];
        Arrays.fill(all, new double[] {1});
        return new LatentClasses(new double[1][terms], new double[] {1}).fitted(people, all, progress);
    }

    int size() {
        return shares.length;
    }

    /** The log-likelihood of a person's answers, whose class is not known. */
    double likelihood(Tradeoffs person) {
        return new Weights(joint(person)).logTotal();
    }

    int classOf(Tradeoffs person) {
        return Weights.heaviest(joint(person));
    }

    private double[] joint(Tradeoffs person) {
        double[] joint = new double[size()];
        Arrays.setAll(joint, k -> Math.log(shares[k]) + person.likelihood(weights[k]));
        return joint;
    }

    private double[][] memberships(List<Tradeoffs> people) {
        return people.stream()
                .map(person -> new Weights(joint(person)).shares())
                .toArray(double[][]::new);
    }

    /** With one more: the class whose members pull hardest in opposite directions is parted by which way they pull. */
    LatentClasses split(List<Tradeoffs> people, Progress progress) {
        double[][] member = memberships(people);
        double[][] pulls = IntStream.range(0, size())
                .mapToObj(k -> pulls(people, member, k))
                .toArray(double[][]::new);
        int parted = Weights.heaviest(IntStream.range(0, size())
                .mapToDouble(k -> (Triangles.dot(pulls[k], pulls[k], people.size()) - 1) * shares[k])
                .toArray());
        for (int person = 0; person < member.length; person++) {
            member[person] = Arrays.copyOf(member[person], size() + 1);
            if (pulls[parted][person] > 0) {
                member[person][size()] = member[person][parted];
                member[person][parted] = 0;
            }
        }
        double[][] more = Arrays.copyOf(weights, size() + 1);
        more[size()] = weights[parted];
        return new LatentClasses(more, new double[size() + 1]).fitted(people, member, progress);
    }

    /** Each person's gradient along the first principal component of all. If the members are all alike, the squares add up to
     * about 1. */
    private double[] pulls(List<Tradeoffs> people, double[][] member, int k) {
        int terms = weights[k].length;
        double[][] curvature = Triangles.diagonal(terms, RIDGE);
        double[][] slopes = new double[people.size()][];
        Arrays.setAll(
                slopes,
                i -> member[i][k] < NEGLIGIBLE
                        ? new double[terms]
                        : people.get(i).slopes(weights[k], member[i][k], curvature));
        double[][] root = Triangles.root(curvature);
        Arrays.setAll(slopes, i -> Triangles.solve(root, slopes[i]));
        double[] direction =
                IntStream.range(0, terms).mapToDouble(term -> 1.0 / (1 + term)).toArray();
        double[] pulls = new double[slopes.length];
        for (int power = 0; power < POWERS; power++) {
            double length = Math.max(Double.MIN_NORMAL, Math.sqrt(Triangles.dot(direction, direction, terms)));
            double[] next = new double[terms];
            for (int i = 0; i < slopes.length; i++) {
                pulls[i] = Math.sqrt(member[i][k]) * Triangles.dot(slopes[i], direction, terms) / length;
                Triangles.add(next, slopes[i], Math.sqrt(member[i][k]) * pulls[i]);
            }
            direction = next;
        }
        return pulls;
    }

    /** Expectation and maximisation, with one Newton step a round. */
    private LatentClasses fitted(List<Tradeoffs> people, double[][] start, Progress progress) {
        LatentClasses now = this;
        for (int round = 0; round < ROUNDS; round++) {
            progress.check();
            double[][] member = round == 0 || size() == 1 ? start : now.memberships(people);
            double[][] before = now.weights;
            now = new LatentClasses(
                    IntStream.range(0, size())
                            .mapToObj(k -> stepped(before[k], people, member, k))
                            .toArray(double[][]::new),
                    IntStream.range(0, size())
                            .mapToDouble(k -> (1
                                            + Arrays.stream(member)
                                                    .mapToDouble(own -> own[k])
                                                    .sum())
                                    / (member.length + size()))
                            .toArray());
        }
        return now;
    }

    private static double[] stepped(double[] weights, List<Tradeoffs> people, double[][] member, int k) {
        double[][] curvature = Triangles.diagonal(weights.length, RIDGE);
        double[] gradient =
                Arrays.stream(weights).map(weight -> -RIDGE * weight).toArray();
        for (int i = 0; i < member.length; i++) {
            if (member[i][k] >= NEGLIGIBLE) {
                Triangles.add(gradient, people.get(i).slopes(weights, member[i][k], curvature), member[i][k]);
            }
        }
        double[][] root = Triangles.root(curvature);
        double[] step = Triangles.solveTransposed(root, Triangles.solve(root, gradient));
        double longest = Arrays.stream(step).map(Math::abs).max().orElse(0);
        double[] next = weights.clone();
        Triangles.add(next, step, LONGEST_STEP / Math.max(LONGEST_STEP, longest));
        return next;
    }
}
