package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.learn.Weights;

/** Draws one person's chain and how often they slip, by Metropolis steps under their segment's prior. */
final class ChainWalker implements Sweeps.Walker<List<ChainPrior>> {
    private static final int STEPS = 12;

    private final Matches choices;
    private int segment;
    private final RandomGenerator random;
    private final int[] chain;
    private final int[] tried;
    private final double[] following;
    private final double[] triedFollowing;

    /** By set, sums over the draws of 1 / chance, and of the chain's own chance / chance. */
    private final double[] surprise;

    private final double[] support;
    private final short[] drawn;
    private final BitSet blind = new BitSet();
    private int draws;
    private int slips = 2;

    ChainWalker(Matches choices, int segment, int[] start, int rounds, RandomGenerator random) {
        this.choices = choices;
        this.segment = segment;
        this.random = random;
        chain = start.clone();
        tried = new int[chain.length];
        drawn = new short[rounds * chain.length];
        following = new double[choices.sets()];
        triedFollowing = new double[choices.sets()];
        surprise = new double[choices.sets()];
        support = new double[choices.sets()];
        choices.follow(chain, following);
    }

    int step(int depth) {
        return chain[depth];
    }

    Matches choices() {
        return choices;
    }

    int slips() {
        return slips;
    }

    int segment() {
        return segment;
    }

    @Override
    public void walk(List<ChainPrior> priors, boolean kept) {
        int[] counted = changeSegment(priors);
        ChainPrior prior = priors.get(segment);
        double likelihood = choices.likelihood(following, ChainPrior.SLIPS[slips]);
        for (int step = 0; step < STEPS; step++) {
            double odds = propose(prior, counted);
            if (odds > 0 && !Arrays.equals(chain, tried)) {
                likelihood = accept(odds, likelihood);
            }
        }
        double[] logs = new double[ChainPrior.SLIPS.length];
        Arrays.setAll(logs, level -> choices.likelihood(following, ChainPrior.SLIPS[level]));
        double[] chances = new Weights(logs).shares();
        Arrays.setAll(chances, level -> chances[level] * prior.chanceOfSlips(level));
        slips = Weights.draw(chances, random);
        if (kept) {
            keep();
        }
    }

    /**
     * Tries a new chain from any segment, and then draws the segment that fits the chain.
     *
     * @return the steps by which this person is counted in that segment's prior
     */
    private int[] changeSegment(List<ChainPrior> priors) {
        int[][] counted = new int[priors.size()][chain.length];
        for (int[] none : counted) {
            Arrays.fill(none, ChainPrior.UNCOUNTED);
        }
        counted[segment] = chain.clone();
        double[] weights = new double[priors.size()];
        Arrays.setAll(weights, k -> priors.get(k).size() * priors.get(k).chanceOfSlips(slips));
        int other = Weights.draw(weights, random);
        Arrays.setAll(tried, depth -> priors.get(other).draw(depth, counted[other][depth], random));
        accept(1, choices.likelihood(following, ChainPrior.SLIPS[slips]));
        Arrays.setAll(weights, k -> weights[k] * priors.get(k).chance(chain, counted[k]));
        segment = Weights.draw(weights, random);
        return counted[segment];
    }

    /** Moves to the chain that is tried, or stays, and returns the log-likelihood there. */
    private double accept(double odds, double likelihood) {
        choices.follow(tried, triedFollowing);
        double found = choices.likelihood(triedFollowing, ChainPrior.SLIPS[slips]);
        if (!(random.nextDouble() < odds * Math.exp(found - likelihood))) {
            return likelihood;
        }
        System.arraycopy(tried, 0, chain, 0, chain.length);
        System.arraycopy(triedFollowing, 0, following, 0, following.length);
        return found;
    }

    /**
     * Takes a step out, and puts it or a new one in anywhere. Every such move can be undone by another.
     *
     * @return the ratio of the priors, times that of the chances of the move back and this move
     */
    private double propose(ChainPrior prior, int[] counted) {
        int from = random.nextInt(chain.length);
        int kind = random.nextInt(3);
        int to = kind == 0 ? from : random.nextInt(chain.length);
        System.arraycopy(chain, 0, tried, 0, chain.length);
        if (from < to) {
            System.arraycopy(chain, from + 1, tried, from, to - from);
        } else {
            System.arraycopy(chain, to, tried, to + 1, from - to);
        }
        tried[to] = kind == 1 ? chain[from] : prior.draw(to, counted[to], random);
        double odds = kind == 1
                ? 1
                : prior.chance(from, chain[from], counted[from]) / prior.chance(to, tried[to], counted[to]);
        for (int depth = Math.min(from, to); depth <= Math.max(from, to); depth++) {
            odds *= prior.chance(depth, tried[depth], counted[depth])
                    / prior.chance(depth, chain[depth], counted[depth]);
        }
        return odds;
    }

    private void keep() {
        for (int depth = 0; depth < chain.length; depth++) {
            drawn[draws * chain.length + depth] = (short) chain[depth];
        }
        blind.set(draws++, slips == ChainPrior.SLIPS.length - 1);
        for (int set = 0; set < following.length; set++) {
            double chance = choices.chance(set, following[set], ChainPrior.SLIPS[slips]);
            surprise[set] += 1 / chance;
            support[set] += following[set] / chance;
        }
    }

    /** At most so many of the chains that were drawn, evenly spread. */
    Stream<int[]> draws(int most) {
        return places(most).mapToObj(this::drawn);
    }

    /** The same with no steps where the person hardly ever followed the chain, which then says nothing about them. */
    Stream<int[]> followed(int most) {
        return places(most).mapToObj(draw -> blind.get(draw) ? new int[0] : drawn(draw));
    }

    private IntStream places(int most) {
        int count = Math.min(most, draws);
        return IntStream.range(0, count).map(i -> i * draws / count);
    }

    private int[] drawn(int draw) {
        int[] steps = new int[chain.length];
        Arrays.setAll(steps, depth -> drawn[draw * chain.length + depth]);
        return steps;
    }

    /** The chance of each answer if it had been left out: the harmonic mean of its chances under the draws. */
    double[] heldOut() {
        return Arrays.stream(surprise).map(total -> draws / total).toArray();
    }

    /** The share of the chains' votes that each answer would have got if it had been left out. */
    double[] heldOutVotes() {
        return IntStream.range(0, support.length)
                .mapToDouble(set -> support[set] / surprise[set])
                .toArray();
    }
}
