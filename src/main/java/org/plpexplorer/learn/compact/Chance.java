package org.plpexplorer.learn.compact;

import java.util.Arrays;

/**
 * What the examples could show by chance.
 *
 * @param attributes how many there were to choose from. The best of many shows more by chance than the best of few.
 */
record Chance(Testimony testimony, int attributes) {
    /** With fewer observations nothing is beyond chance. A guess is then of more use than no tree, so the bar sinks. */
    private static final double ENOUGH_OBSERVATIONS = 50;

    /** The standard errors that a link needs beyond an attribute, for its choice of place and cuts. */
    private static final double FOR_THE_SEARCH = 1;

    /** By pair, a gain varies at most so many times as much as if all observations were independent pairs. */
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
            Lineup weakest = lineup;
            double least = bar * strictness();
            for (int place = firstPlace; place < lineup.size(); place++) {
                if (!lineup.hasExceptions(lineup.links.get(place))) {
                    Lineup rest = lineup.without(place);
                    double standardErrors = standardErrors(lineup, rest);
                    if (standardErrors <= least) {
                        least = standardErrors;
                        weakest = rest;
                    }
                }
            }
            if (weakest.size() == lineup.size()) {
                break;
            }
            lineup = weakest;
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

    /** By how many standard errors one lineup is ahead of another. Pairs that share a row vary together. */
    private double standardErrors(Lineup lineup, Lineup other) {
        Contests pairs = testimony.pairs();
        double[] byRow = new double[pairs.rows()];
        double gain = 0;
        double squares = 0;
        for (int i = 0; i < pairs.size(); i++) {
            int change = pairs.verdict(i, lineup.keys) - pairs.verdict(i, other.keys);
            double weighted = (double) change * pairs.weights()[i] / Contests.TOTAL;
            gain += weighted;
            squares += weighted * change;
            byRow[pairs.better()[i]] += weighted;
            byRow[pairs.worse()[i]] += weighted;
        }
        double variance = Math.min(
                Arrays.stream(byRow).map(sum -> sum * sum).sum(), MOST_VARIANCE * squares / testimony.observations());
        return gain / Math.sqrt(variance + Double.MIN_NORMAL);
    }
}
