package org.plpexplorer.learn.compact;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.plpexplorer.task.Budget;

/**
 * What a {@link Teacher} says of the real rows and of variants of them, which have some values of a similar row. Each
 * pair is a real one with variants in place of its rows, so only what people compared is compared, and it weighs as
 * much as the teacher is sure of it. A tree that learns from this does not bend to single rows.
 *
 * @param criteria in the real rows, and then in the variants
 */
record Lesson(List<Criterion> criteria, Contests pairs) {
    private static final int ROWS = 3_000;
    private static final int MOST_VARIANTS = 30;
    private static final int PAIRS_PER_ROW = 10;

    /** The similar row is the nearest of so many. */
    private static final int NEIGHBOURS = 4;

    private static final double BORROWED_SHARE = 0.4;

    /** The teacher is cautious, and its leads are stretched by so much. */
    private static final double BOLDNESS = 1.5;

    /** The share of pairs that keep their real rows, from which the tree can learn what the teacher has missed. */
    private static final double REAL_SHARE = 0.3;

    /** In a pair of real rows, the weight of what was really said. */
    private static final double OWN_WEIGHT = 0.5;

    static Lesson of(List<Criterion> criteria, Testimony testimony, RandomGenerator random, Budget budget) {
        Teacher teacher = new Teacher(criteria, testimony, random, budget);
        Contests real = testimony.pairs();
        int rows = real.rows();
        int variants = Math.max(1, Math.min(MOST_VARIANTS, ROWS / rows));
        int[] similar = new int[rows * variants];
        Arrays.setAll(similar, row -> row < rows ? row : similarTo(row % rows, criteria, random));
        List<Criterion> varied = criteria.stream()
                .map(criterion -> criterion.in(donors(similar, rows, random)))
                .toList();
        double[] scores = teacher.scores(varied);
        int rounds = Math.max(1, Math.min(Testimony.USUAL_PAIRS, PAIRS_PER_ROW * scores.length) / real.size());
        int[] first = new int[rounds * real.size()];
        int[] second = new int[first.length];
        double[] shares = new double[first.length];
        for (int i = 0; i < first.length; i++) {
            int pair = i % real.size();
            int among = random.nextDouble() < REAL_SHARE ? 1 : variants;
            first[i] = real.better()[pair] + rows * random.nextInt(among);
            second[i] = real.worse()[pair] + rows * random.nextInt(among);
            double margin = Slopes.margin(BOLDNESS * (scores[first[i]] - scores[second[i]]));
            double own = first[i] < rows && second[i] < rows ? OWN_WEIGHT : 0;
            shares[i] = (own + (1 - own) * margin) * real.weights()[pair] / Contests.TOTAL / rounds;
        }
        return new Lesson(varied, Contests.of(scores.length, first, second, shares));
    }

    private static int[] donors(int[] similar, int rows, RandomGenerator random) {
        int[] donors = new int[similar.length];
        for (int row = 0; row < donors.length; row++) {
            donors[row] = random.nextDouble() < BORROWED_SHARE ? similar[row] : row % rows;
        }
        return donors;
    }

    private static int similarTo(int row, List<Criterion> criteria, RandomGenerator random) {
        int nearest = row;
        double least = Double.POSITIVE_INFINITY;
        for (int attempt = 0; attempt < NEIGHBOURS; attempt++) {
            int other = random.nextInt(criteria.get(0).slots().length);
            double distance = 0;
            for (Criterion criterion : criteria) {
                distance += Math.abs(criterion.slots()[other] - criterion.slots()[row]) / (double) criterion.size();
            }
            if (other != row && distance < least) {
                least = distance;
                nearest = other;
            }
        }
        return nearest;
    }
}
