package org.plpexplorer.learn.forest;

/**
 * How boldly to boost. Few observations call for many timid, random trees, whose mistakes cancel. Many bear fewer and
 * greedier ones. Between the two, each figure moves with the logarithm of the observations.
 *
 * @param rounds each of which grows two regression trees
 * @param rate the share of Newton's step that is taken where the evidence is beyond doubt
 * @param halving the squared z-score at which a step is halved, so that noisy data is fitted more slowly than clean data
 * @param least the squared z-score that a question below the root needs
 * @param attributes the share of them that a node tries
 * @param cuts how many a node tries of each number
 */
record Boldness(int rounds, int leaves, double rate, double halving, double least, double attributes, double cuts) {
    private static final double FEW = 1_200;
    private static final double MANY = 12_000;

    static Boldness of(int observations) {
        double many = Math.max(0, Math.min(1, StrictMath.log(observations / FEW) / StrictMath.log(MANY / FEW)));
        return new Boldness(
                (int) between(100, 45, many),
                (int) Math.round(between(24, 32, many)),
                between(0.7, 0.24, many),
                between(150, 4, many),
                between(1.6, 4, many),
                between(0.6, 1, many),
                between(2, 24, many));
    }

    private static double between(double ofFew, double ofMany, double many) {
        return ofFew * StrictMath.pow(ofMany / ofFew, many);
    }
}
