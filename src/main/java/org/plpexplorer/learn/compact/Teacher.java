package org.plpexplorer.learn.compact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.plpexplorer.task.Budget;

/**
 * A smooth score that a tree learns from in place of noisy examples. It starts from the trends, and is boosted with
 * small tables of three random cuts each. It is made for speed, and for rows that lie between the real ones.
 */
final class Teacher {
    private static final int CUTS = 3;

    /** Each cut is the best of so many random ones. */
    private static final int TRIES = 6;

    private static final int MOST_ROUNDS = 120;
    private static final double ROUNDS_PER_ROOT = 5;
    private static final double RATE = 0.15;
    private static final double RIDGE = 5;

    /** Half of each trend is left for the tables to bend. */
    private static final double TREND_SHARE = 0.5;

    private final List<Table> tables = new ArrayList<>();

    /** A score for each way to fall on the sides of some cuts, each of which follows a slot of a criterion. */
    private record Table(int[] criteria, int[] slots, double[] scores) {}

    Teacher(List<Criterion> criteria, Testimony testimony, RandomGenerator random, Budget budget) {
        double[] scores = scores(criteria);
        Slopes slopes = Slopes.inBatches(testimony);
        double rounds = Math.min(MOST_ROUNDS, ROUNDS_PER_ROOT * Math.sqrt(testimony.observations()));
        while (tables.size() < rounds && !budget.isOver()) {
            slopes.measure(scores);
            byte[] cells = new byte[scores.length];
            Table table = grow(criteria, slopes, cells, random);
            add(table, cells, scores);
            tables.add(table);
            budget.spend((long) CUTS * TRIES * scores.length);
        }
    }

    /** The score of each row, given the same criteria in any rows. */
    double[] scores(List<Criterion> criteria) {
        double[] scores = new double[criteria.get(0).slots().length];
        for (Criterion criterion : criteria) {
            for (int row = 0; row < scores.length; row++) {
                scores[row] += TREND_SHARE * criterion.effects()[criterion.slots()[row]];
            }
        }
        for (Table table : tables) {
            byte[] first = criteria.get(table.criteria[0]).slots();
            byte[] second = criteria.get(table.criteria[1]).slots();
            byte[] third = criteria.get(table.criteria[2]).slots();
            int[] at = table.slots;
            for (int row = 0; row < scores.length; row++) {
                scores[row] +=
                        table.scores[cell(cell(cell(0, first[row], at[0]), second[row], at[1]), third[row], at[2])];
            }
        }
        return scores;
    }

    private static Table grow(List<Criterion> criteria, Slopes slopes, byte[] cells, RandomGenerator random) {
        Table table = new Table(new int[CUTS], new int[CUTS], new double[1 << CUTS]);
        for (int cut = 0; cut < CUTS; cut++) {
            double most = -1;
            for (int attempt = 0; attempt < TRIES; attempt++) {
                int tried = random.nextInt(criteria.size());
                Criterion criterion = criteria.get(tried);
                // The cut after the last slot sets only blanks apart, so it is drawn less often.
                int slot =
                        Math.max(0, random.nextInt(criterion.size()) - (criterion.size() == 2 ? 1 : random.nextInt(2)));
                double[] sums = sums(cells, criterion.slots(), slot, slopes);
                double gain = 0;
                for (int at = 0; at < sums.length; at += 2) {
                    gain += sums[at] * sums[at] / (sums[at + 1] + RIDGE);
                }
                if (gain > most) {
                    most = gain;
                    table.criteria[cut] = tried;
                    table.slots[cut] = slot;
                    Arrays.setAll(table.scores, cell -> RATE * sums[2 * cell] / (sums[2 * cell + 1] + RIDGE));
                }
            }
            split(cells, criteria.get(table.criteria[cut]).slots(), table.slots[cut]);
        }
        return table;
    }

    /** For each cell that one more cut would make, its slope and then its curvature. */
    private static double[] sums(byte[] cells, byte[] slots, int slot, Slopes slopes) {
        double[] sums = new double[2 << CUTS];
        for (int row = 0; row < cells.length; row++) {
            int at = 2 * cell(cells[row], slots[row], slot);
            sums[at] += slopes.slope[row];
            sums[at + 1] += slopes.curvature[row];
        }
        return sums;
    }

    private static void split(byte[] cells, byte[] slots, int slot) {
        for (int row = 0; row < cells.length; row++) {
            cells[row] = (byte) cell(cells[row], slots[row], slot);
        }
    }

    private static int cell(int before, int slot, int lastOfFirstSide) {
        return 2 * before + ((lastOfFirstSide - slot) >>> 31);
    }

    private static void add(Table table, byte[] cells, double[] scores) {
        for (int row = 0; row < cells.length; row++) {
            scores[row] += table.scores[cells[row]];
        }
    }
}
