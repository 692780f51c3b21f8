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

    /** A lesson has at most so many pairs times the square root of the number of real ones. More adds nothing. */
    private static final double PAIRS_PER_ROOT = 150;

    private static final int FEWEST_PAIRS_PER_ROW = 2;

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
        int wanted = (int) Math.min(Testimony.USUAL_PAIRS, PAIRS_PER_ROOT * Math.sqrt(real.size()));
        int variants = Math.max(1, Math.min(MOST_VARIANTS, Math.min(ROWS, wanted / FEWEST_PAIRS_PER_ROW) / rows));
        int[] similar = new int[rows * variants];
        float[][] positions = positions(criteria, variants == 1 ? 0 : rows);
        Arrays.setAll(similar, row -> row < rows ? row : similarTo(row % rows, positions, random));
        List<Criterion> varied = criteria.stream()
                .map(criterion -> criterion.in(donors(similar, rows, random)))
                .toList();
        double[] scores = teacher.scores(varied);
        int rounds = Math.max(1, Math.min(wanted, PAIRS_PER_ROW * scores.length) / real.size());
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

    /** By row and criterion, the slot as a share of all slots. */
    private static float[][] positions(List<Criterion> criteria, int rows) {
        float[][] positions = new float[rows][criteria.size()];
        for (int index = 0; index < criteria.size(); index++) {
            Criterion criterion = criteria.get(index);
            for (int row = 0; row < rows; row++) {
                positions[row][index] = (float) criterion.slots()[row] / criterion.size();
            }
        }
        return positions;
    }

    private static int similarTo(int row, float[][] positions, RandomGenerator random) {
        int nearest = row;
        double least = Double.POSITIVE_INFINITY;
        for (int attempt = 0; attempt < NEIGHBOURS; attempt++) {
            int other = random.nextInt(positions.length);
            float distance = 0;
            for (int index = 0; index < positions[row].length; index++) {
                distance += Math.abs(positions[other][index] - positions[row][index]);
            }
            if (other != row && distance < least) {
                least = distance;
                nearest = other;
            }
        }
        return nearest;
    }
}
