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

    /** The rows in the order of one criterion's slots, and for each slot where its rows end. */
    private record Lined(int[] rows, int[] ends) {
        static Lined of(Criterion criterion) {
            byte[] slots = criterion.slots();
            int[] ends = new int[criterion.size() + 2];
            for (byte slot : slots) {
                ends[slot + 1]++;
            }
            for (int slot = 1; slot < ends.length; slot++) {
                ends[slot] += ends[slot - 1];
            }
            int[] rows = new int[slots.length];
            for (int row = 0; row < rows.length; row++) {
                rows[ends[slots[row]]++] = row;
            }
            return new Lined(rows, ends);
        }
    }

    Teacher(List<Criterion> criteria, Testimony testimony, RandomGenerator random, Budget budget) {
        List<Lined> lined = criteria.stream().map(Lined::of).toList();
        double[] scores = scores(criteria);
        Slopes slopes = Slopes.inBatches(testimony);
        double rounds = Math.min(MOST_ROUNDS, ROUNDS_PER_ROOT * Math.sqrt(testimony.observations()));
        while (tables.size() < rounds && !budget.isOver()) {
            slopes.measure(scores);
            byte[] cells = new byte[scores.length];
            Table table = grow(criteria, lined, slopes, cells, random);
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

    private static Table grow(
            List<Criterion> criteria, List<Lined> lined, Slopes slopes, byte[] cells, RandomGenerator random) {
        Table table = new Table(new int[CUTS], new int[CUTS], new double[1 << CUTS]);
        double[] totals = sums(cells, lined.get(0).rows, 0, cells.length, slopes);
        for (int cut = 0; cut < CUTS; cut++) {
            double[] whole = totals;
            double most = -1;
            for (int attempt = 0; attempt < TRIES; attempt++) {
                int tried = random.nextInt(criteria.size());
                Criterion criterion = criteria.get(tried);
                // The cut after the last slot sets only blanks apart, so it is drawn less often.
                int slot =
                        Math.max(0, random.nextInt(criterion.size()) - (criterion.size() == 2 ? 1 : random.nextInt(2)));
                double[] sums = halved(whole, cells, lined.get(tried), slot, slopes);
                double gain = 0;
                for (int at = 0; at < sums.length; at += 2) {
                    gain += sums[at] * sums[at] / (sums[at + 1] + RIDGE);
                }
                if (gain > most) {
                    most = gain;
                    totals = sums;
                    table.criteria[cut] = tried;
                    table.slots[cut] = slot;
                    Arrays.setAll(table.scores, cell -> RATE * sums[2 * cell] / (sums[2 * cell + 1] + RIDGE));
                }
            }
            split(cells, criteria.get(table.criteria[cut]).slots(), table.slots[cut]);
        }
        return table;
    }

    /** The {@link #sums} of the cells that one more cut would make. Only the rows on its smaller side are read. */
    private static double[] halved(double[] whole, byte[] cells, Lined lined, int slot, Slopes slopes) {
        int edge = lined.ends[slot];
        int side = 2 * edge < cells.length ? 0 : 1;
        double[] part = sums(cells, lined.rows, side == 0 ? 0 : edge, side == 0 ? edge : cells.length, slopes);
        double[] halves = new double[whole.length];
        for (int at = 0; at < whole.length / 2; at++) {
            int first = 4 * (at / 2) + at % 2;
            halves[first + 2 * side] = part[at];
            halves[first + 2 - 2 * side] = whole[at] - part[at];
        }
        return halves;
    }

    /** For each cell, the slope and then the curvature of its rows in a stretch. */
    private static double[] sums(byte[] cells, int[] rows, int from, int to, Slopes slopes) {
        double[] sums = new double[2 << CUTS];
        for (int i = from; i < to; i++) {
            int row = rows[i];
            sums[2 * cells[row]] += slopes.slope[row];
            sums[2 * cells[row] + 1] += slopes.curvature[row];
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
