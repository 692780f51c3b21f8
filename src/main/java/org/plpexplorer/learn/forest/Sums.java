package org.plpexplorer.learn.forest;

import java.util.Arrays;

/**
 * The pull and stiffness of a node's rows, summed by attribute and code. Both are whole numbers of small units in one
 * {@code long}, so a row costs one addition for each attribute, and a node's sums less one child's are exactly the other's.
 */
final class Sums {
    /** The sum of all rows' pull or stiffness is about so many units, which leaves room for rounding. */
    static final double UNITS = 0x1p29;

    final long[][] byCode;
    long total;
    double noise;

    private double pullUnit;
    private double stiffnessUnit;
    private double mean;

    Sums(long[][] byCode, double pullUnit, double stiffnessUnit) {
        this.byCode = byCode;
        this.pullUnit = pullUnit;
        this.stiffnessUnit = stiffnessUnit;
    }

    /** One row. Its stiffness is rounded up, so that no row goes unnoticed. */
    static long packed(double pullUnits, double stiffnessUnits) {
        return ((long) (int) pullUnits << Integer.SIZE) + (int) stiffnessUnits + 1;
    }

    /** 1 if a sum has any rows, and otherwise 0. */
    static int any(long sum) {
        return -(int) sum >>> (Integer.SIZE - 1);
    }

    /** Becomes the sums of a stretch of rows, each with its packed figures at the same place. */
    void count(Bins[] attributes, int[] rows, long[] packed, int from, int to, double ofPull, double ofStiffness) {
        pullUnit = ofPull;
        stiffnessUnit = ofStiffness;
        for (long[] sums : byCode) {
            Arrays.fill(sums, 0);
        }
        int a = 0;
        for (; a + 1 < attributes.length; a += 2) {
            add(attributes[a].codes, byCode[a], attributes[a + 1].codes, byCode[a + 1], rows, packed, from, to);
        }
        if (a < attributes.length) {
            add(attributes[a].codes, byCode[a], rows, packed, from, to);
        }
        long sum = 0;
        for (long part : byCode[0]) {
            sum += part;
        }
        setTotal(sum);
    }

    private static void add(short[] codes, long[] sums, int[] rows, long[] packed, int from, int to) {
        for (int i = from; i < to; i++) {
            sums[codes[rows[i]]] += packed[i];
        }
    }

    /** Two attributes at once share the reading of the rows. */
    private static void add(
            short[] codes, long[] sums, short[] more, long[] moreSums, int[] rows, long[] packed, int from, int to) {
        for (int i = from; i < to; i++) {
            int row = rows[i];
            long own = packed[i];
            sums[codes[row]] += own;
            moreSums[more[row]] += own;
        }
    }

    void subtract(Sums part) {
        for (int a = 0; a < byCode.length; a++) {
            long[] own = byCode[a];
            long[] theirs = part.byCode[a];
            for (int code = 0; code < own.length; code++) {
                own[code] -= theirs[code];
            }
        }
        noise = Math.max(0, noise - part.noise);
        setTotal(total - part.total);
    }

    private void setTotal(long sum) {
        total = sum;
        mean = sum == 0 ? 0 : (int) (sum >> Integer.SIZE) * pullUnit / stiffness(sum);
    }

    double stiffness(long sum) {
        return (int) sum * stiffnessUnit;
    }

    /** The pull of some of the rows beyond their share of the node's. */
    double excess(long sum) {
        return (int) (sum >> Integer.SIZE) * pullUnit - mean * stiffness(sum);
    }
}
