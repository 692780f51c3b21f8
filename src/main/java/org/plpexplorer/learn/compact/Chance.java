package org.plpexplorer.learn.compact;

import java.util.Arrays;

/**
 * What the examples could show by chance.
 *
 * @param attributes how many there were to choose from. The best of many shows more by chance than the best of few.
 */
record Chance(Testimony testimony, int attributes) {
    /** Below so many observations the bar is lowered in proportion: nothing would pass it, and a guess beats no tree. */
    private static final double ENOUGH_OBSERVATIONS = 50;

    /** A link needs so many standard errors more than an attribute, because its place and cuts were searched for too. */
    private static final double FOR_THE_SEARCH = 1;

    /** A gain's variance is capped at so many times what it would be if every observation were an independent pair. */
    private static final double MOST_VARIANCE = 4;

    /** What each cut must add to the log-likelihood before a lineup is taken for the rule behind the examples. */
    private static final double NATS_PER_CUT = 6;

    /** About the most standard errors that any of the attributes shows if none matters. */
    private double bestOfNothing() {
        return Math.sqrt(2 * Math.log(attributes));
    }

    private double strictness() {
        return Math.min(1, testimony.observations() / ENOUGH_OBSERVATIONS);
    }

    boolean explains(Trends.Trend trend) {
        return trend.beyondChance() < Pulls.standardised(Math.pow(bestOfNothing() * strictness(), 2), 1);
    }

    /** Whether a lineup orders so many more pairs rightly than another that it cannot be luck. */
    boolean isRule(Lineup lineup, Lineup other) {
        double observations = testimony.observations();
        double error = testimony.pairs().error(lineup.keys);
        double halfAnError = 0.5 / observations;
        double ratio = (testimony.pairs().error(other.keys) + halfAnError) / (error + halfAnError);
        return observations * Math.log(ratio) > NATS_PER_CUT * lineup.cuts();
    }

    /** Of a lineup that was fitted to the examples, what is beyond chance. One that is never wrong stays whole. */
    Lineup proved(Lineup lineup, int firstPlace) {
        return isEverWrong(lineup) ? pruned(lineup, firstPlace, bestOfNothing() + FOR_THE_SEARCH) : lineup;
    }

    /** Of a lineup that a teacher speaks for, the links that gain something on the real examples too. */
    Lineup borneOut(Lineup lineup, int firstPlace) {
        return pruned(lineup, firstPlace, 0);
    }

    /** Without the links that gain no more standard errors than a bar, the weakest first. */
    private Lineup pruned(Lineup start, int firstPlace, double bar) {
        Lineup lineup = start;
        while (lineup.size() > 1) {
            int weakest = -1;
            double least = bar * strictness();
            double[] standardErrors = standardErrors(lineup);
            for (int place = firstPlace; place < lineup.size(); place++) {
                if (standardErrors[place] <= least && !lineup.hasExceptions(lineup.links.get(place))) {
                    least = standardErrors[place];
                    weakest = place;
                }
            }
            if (weakest < 0) {
                break;
            }
            lineup = lineup.without(weakest);
        }
        return lineup;
    }

    private boolean isEverWrong(Lineup lineup) {
        for (int i = 0; i < testimony.pairs().size(); i++) {
            if (testimony.pairs().verdict(i, lineup.keys) < 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * For each link, by how many standard errors the lineup is ahead of the one without it. Only the pairs that the link
     * decides change, so one pass serves all links. Pairs that share a row vary together.
     */
    private double[] standardErrors(Lineup lineup) {
        Contests pairs = testimony.pairs();
        int[] placeByZeros = lineup.placeByZeros();
        long[] later = new long[lineup.size() + 1];
        Arrays.setAll(later, place -> (1L << lineup.bitsFrom(place + 1)) - 1);
        double[][] byRow = new double[later.length][pairs.rows()];
        double[] gains = new double[later.length];
        double[] squares = new double[later.length];
        for (int i = 0; i < pairs.size(); i++) {
            long better = lineup.keys[pairs.better()[i]];
            long worse = lineup.keys[pairs.worse()[i]];
            int place = placeByZeros[Long.numberOfLeadingZeros(better ^ worse)];
            int change = Long.signum(worse - better) - Long.signum((worse & later[place]) - (better & later[place]));
            double weighted = (double) change * pairs.weights()[i] / Contests.TOTAL;
            gains[place] += weighted;
            squares[place] += weighted * change;
            byRow[place][pairs.better()[i]] += weighted;
            byRow[place][pairs.worse()[i]] += weighted;
        }
        for (int place = 0; place < lineup.size(); place++) {
            double variance = 0;
            for (double sum : byRow[place]) {
                variance += sum * sum;
            }
            gains[place] /= Math.sqrt(
                    Math.min(variance, MOST_VARIANCE * squares[place] / testimony.observations()) + Double.MIN_NORMAL);
        }
        return gains;
    }
}
