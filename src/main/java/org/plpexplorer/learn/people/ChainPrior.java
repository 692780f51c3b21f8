package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Weights;

/** How likely each step is at each depth, and each rate of slips, as counted from where some people's chains are now. */
final class ChainPrior {
    /** The chances of choosing blindly, and not by one's chain. */
    static final double[] SLIPS = {0.01, 0.08, 0.25, 0.55, 0.95};

    /** The chances before any answer ({@link Aspects#usual}) weigh as much as so many people. */
    private static final double USUAL = 10;

    /** Having no step counts as so many more people at each further depth, so that short chains are the usual. */
    private static final double ENDING = 2;

    /** For a segment the whole crowd counts as so many people. */
    private static final double CROWD = 10;

    /** Stands for a person's current step where they are not among those counted. */
    static final int UNCOUNTED = -1;

    private final double[][] steps;
    private final double[] totals;
    private final double people;
    private final double[] slips = new double[SLIPS.length];

    /** Of the whole crowd. With a pinned root, only steps on that attribute can come first. */
    ChainPrior(List<ChainWalker> people, Aspects aspects, int depth, int root) {
        steps = new double[depth][aspects.size()];
        for (int at = 0; at < depth; at++) {
            Arrays.setAll(steps[at], step -> USUAL * aspects.usual(step));
            steps[at][Aspects.NONE] += ENDING * at;
        }
        if (root != Pins.NO_ROOT) {
            Arrays.setAll(
                    steps[0], step -> step != Aspects.NONE && aspects.attribute(step) == root ? steps[0][step] : 0);
        }
        totals = new double[depth];
        this.people = people.size();
        count(people);
    }

    /** Of one segment. */
    ChainPrior(List<ChainWalker> members, ChainPrior crowd) {
        steps = new double[crowd.steps.length][crowd.steps[0].length];
        for (int depth = 0; depth < steps.length; depth++) {
            for (int step = 0; step < steps[depth].length; step++) {
                steps[depth][step] = CROWD * crowd.steps[depth][step] / crowd.totals[depth];
            }
        }
        totals = new double[steps.length];
        people = members.size();
        count(members);
    }

    private void count(List<ChainWalker> people) {
        Arrays.fill(slips, 1);
        for (ChainWalker person : people) {
            for (int depth = 0; depth < steps.length; depth++) {
                steps[depth][person.step(depth)]++;
            }
            slips[person.slips()]++;
        }
        Arrays.setAll(totals, depth -> Arrays.stream(steps[depth]).sum());
    }

    /** The chance of a step at a depth, for one of the people who were counted, whose own step is left out. */
    double chance(int depth, int step, int own) {
        return Math.max(0, steps[depth][step] - (step == own ? 1 : 0)) / (totals[depth] - (own == UNCOUNTED ? 0 : 1));
    }

    /** A step by those chances. */
    int draw(int depth, int own, RandomGenerator random) {
        while (true) {
            int step = Weights.at(steps[depth], random.nextDouble() * totals[depth]);
            if (step != own || random.nextDouble() * steps[depth][own] >= 1) {
                return step;
            }
        }
    }

    double chanceOfSlips(int level) {
        return slips[level] / (people + SLIPS.length);
    }

    /** The number of its people, and one more so that a segment never dies out. */
    double size() {
        return people + 1;
    }

    /** The chance of a whole chain. */
    double chance(int[] chain, int[] own) {
        double chance = 1;
        for (int depth = 0; depth < chain.length; depth++) {
            chance *= chance(depth, chain[depth], own[depth]);
        }
        return chance;
    }
}
