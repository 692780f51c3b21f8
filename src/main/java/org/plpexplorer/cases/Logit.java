package org.plpexplorer.cases;

/** The logit model of choice between two solutions. */
public final class Logit {
    private Logit() {}

    /** The chance that a solution is preferred when it is nearer to the ideal by a margin. Beta may be infinite. */
    public static double chance(double beta, double margin) {
        return Math.abs(margin) < 1e-12 ? 0.5 : 1 / (1 + Math.exp(-beta * margin));
    }
}
