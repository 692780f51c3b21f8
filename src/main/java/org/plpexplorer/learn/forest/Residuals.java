package org.plpexplorer.learn.forest;

/**
 * Each row's score so far, and how the logistic loss of its sampled pairs would change with that score.
 *
 * @param pull by row, minus the loss's first derivative
 * @param stiffness its second derivative
 * @param noise the variance that chance alone would give the pull
 */
record Residuals(double[] score, double[] pull, double[] stiffness, double[] noise) {
    Residuals(int rows) {
        this(new double[rows], new double[rows], new double[rows], new double[rows]);
    }

    void clear(int row) {
        pull[row] = 0;
        stiffness[row] = 0;
        noise[row] = 0;
    }

    /**
     * The probability that the scores give the wrong verdict on a pair. A power stands in for the exponential: it is
     * several times as quick, and the same on every platform.
     */
    double doubt(int better, int worse) {
        double lead = score[better] - score[worse];
        double odds = 1 + Math.abs(lead) / 32;
        for (int squarings = 0; squarings < 5; squarings++) {
            odds *= odds;
        }
        return 0.5 - Math.copySign(0.5 - 1 / (1 + odds), lead);
    }
}
