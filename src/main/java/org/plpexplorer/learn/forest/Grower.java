package org.plpexplorer.learn.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.plpexplorer.task.Progress;

/**
 * Grows regression trees on the residuals, always at the leaf that gains most. It is not thread-safe.
 *
 * <p>A question with a pinned order must never be taken back, as {@link Members} does with others. So from such a question
 * down, every better side's scores are kept above its worse side's.
 */
final class Grower {
    private static final int MOST_DEPTH = 10;

    /** Newton's method overshoots where the loss is nearly straight. */
    private static final double LONGEST_STEP = 2;

    private final Bins[] attributes;
    private final Residuals residuals;
    private final Boldness boldness;
    private final int maxDepth;
    private final SplittableRandom random;
    private final Cutter cutter;
    private final List<Sums> pool = new ArrayList<>();

    /** The rows that were drawn. Each node's are a stretch. */
    private final int[] rows;

    private final int[] scratch;
    private final long[] packedByRow;
    private final long[] packed;
    private int firstRow;
    private int sumsInUse;
    private double pullUnit;
    private double stiffnessUnit;

    /** A leaf that could ask a question. */
    private record Bud(Sketch leaf, Cutter.Cut cut, Sums sums, Reach reach) {}

    /** A node's rows, and the scores that are open to it. */
    private record Reach(int from, int to, int depth, boolean ordered, double lowest, double highest) {}

    /** For stretches of up to so many rows. */
    Grower(Training training, int stretch, Boldness boldness, int maxDepth, SplittableRandom random) {
        this.attributes = training.attributes().toArray(Bins[]::new);
        this.residuals = training.residuals();
        this.boldness = boldness;
        this.maxDepth = Math.min(maxDepth, MOST_DEPTH);
        this.random = random;
        this.cutter = new Cutter(attributes, boldness, random);
        this.rows = new int[stretch];
        this.scratch = new int[stretch];
        this.packedByRow = new long[stretch];
        this.packed = new long[stretch];
    }

    /** Fits a tree to a random three quarters of the stretch that starts at a row. */
    Sketch grow(int first, Progress progress) {
        firstRow = first;
        sumsInUse = 0;
        int drawn = draw();
        Sketch root = new Sketch(0);
        PriorityQueue<Bud> buds = new PriorityQueue<>(Comparator.comparingDouble(bud -> -bud.cut.gain()));
        offer(buds, root, counted(0, drawn), new Reach(0, drawn, 0, false, -LONGEST_STEP, LONGEST_STEP));
        for (int leaves = 2; leaves <= boldness.leaves() && !buds.isEmpty(); leaves++) {
            progress.check();
            open(buds.remove(), buds, leaves < boldness.leaves());
        }
        return root;
    }

    private int draw() {
        int drawn = 0;
        long bits = 0;
        for (int i = 0; i < rows.length; i++, bits >>>= 1) {
            if (i % Long.SIZE == 0) {
                long half = random.nextLong();
                bits = half | random.nextLong();
            }
            rows[drawn] = firstRow + i;
            drawn += (int) bits & 1;
        }
        double pull = Double.MIN_NORMAL * Sums.UNITS;
        double stiffness = pull;
        for (int i = 0; i < drawn; i++) {
            pull += Math.abs(residuals.pull[rows[i]]);
            stiffness += residuals.stiffness[rows[i]];
        }
        pullUnit = pull / Sums.UNITS;
        stiffnessUnit = stiffness / Sums.UNITS;
        double perPull = 1 / pullUnit;
        double perStiffness = 1 / stiffnessUnit;
        for (int i = 0; i < drawn; i++) {
            int row = rows[i];
            packedByRow[row - firstRow] =
                    Sums.packed(residuals.pull[row] * perPull, residuals.stiffness[row] * perStiffness);
        }
        return drawn;
    }

    private Sums counted(int from, int to) {
        if (sumsInUse == pool.size()) {
            pool.add(new Sums(
                    Arrays.stream(attributes).map(bins -> new long[bins.size]).toArray(long[][]::new), 1, 1));
        }
        Sums sums = pool.get(sumsInUse++);
        double noise = 0;
        for (int i = from; i < to; i++) {
            packed[i] = packedByRow[rows[i] - firstRow];
            noise += residuals.noise[rows[i]];
        }
        sums.count(attributes, rows, packed, from, to, pullUnit, stiffnessUnit);
        sums.noise = noise;
        return sums;
    }

    /** A root that gains nothing can still pay through what is below it. */
    private void offer(PriorityQueue<Bud> buds, Sketch leaf, Sums sums, Reach reach) {
        Cutter.Cut cut = reach.to - reach.from < 2
                ? null
                : cutter.best(sums, residuals.dispersion(), reach.depth == 0 ? 0 : boldness.least());
        if (cut != null) {
            buds.add(new Bud(leaf, cut, sums, reach));
        }
    }

    private void open(Bud bud, PriorityQueue<Bud> buds, boolean more) {
        Reach reach = bud.reach;
        Cutter.Cut cut = bud.cut;
        Sketch better = new Sketch(Math.min(reach.highest, bud.leaf.score + cut.up()));
        Sketch worse = new Sketch(Math.max(reach.lowest, bud.leaf.score + cut.down()));
        bud.leaf.fork = new Sketch.Fork(cut.bins(), cut.toBetter(), better, worse);
        int depth = reach.depth + 1;
        if (more && depth < maxDepth) {
            int middle = divide(reach.from, reach.to, cut.bins().codes, cut.toBetter());
            boolean betterIsSmaller = middle - reach.from < reach.to - middle;
            Sums smaller = betterIsSmaller ? counted(reach.from, middle) : counted(middle, reach.to);
            bud.sums.subtract(smaller);
            boolean ordered = reach.ordered || cut.bins().pinned;
            double between = (better.score + worse.score) / 2;
            offer(
                    buds,
                    better,
                    betterIsSmaller ? smaller : bud.sums,
                    new Reach(reach.from, middle, depth, ordered, ordered ? between : reach.lowest, reach.highest));
            offer(
                    buds,
                    worse,
                    betterIsSmaller ? bud.sums : smaller,
                    new Reach(middle, reach.to, depth, ordered, reach.lowest, ordered ? between : reach.highest));
        }
    }

    /** Puts the better side's rows first, without a branch that could not be predicted, and returns where they end. */
    private int divide(int from, int to, short[] codes, byte[] toBetter) {
        int middle = from;
        for (int i = from; i < to; i++) {
            int row = rows[i];
            rows[middle] = row;
            scratch[i - middle] = row;
            middle += toBetter[codes[row]];
        }
        System.arraycopy(scratch, 0, rows, middle, to - middle);
        return middle;
    }
}
