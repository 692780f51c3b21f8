package org.plpexplorer.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Some outcomes of which one is to be chosen, and the chance of each that it is. For one thread. */
public final class Offer {
    /** So many people, evenly spread, stand for the crowd when a stranger chooses. */
    private static final int ASKED = 200;

    private final Crowd crowd;
    private final Outcomes outcomes;
    private final int[] rows;
    private final Axis.Blend[][] blends;

    /** By step, each row's rank, once a chain has asked for it. */
    private final double[] @Nullable [] ranks;

    /** Some rows of outcomes that have the attributes of the crowd's forest. */
    public Offer(Crowd crowd, Outcomes outcomes, int... rows) {
        this.crowd = crowd;
        this.outcomes = outcomes;
        this.rows = rows.clone();
        this.ranks = new double[crowd.steps().size()][];
        this.blends = new Axis.Blend[crowd.axes().size()][rows.length];
        for (int axis = 0; axis < blends.length; axis++) {
            for (int i = 0; i < rows.length; i++) {
                blends[axis][i] = crowd.axes().get(axis).blend(outcomes, rows[i]);
            }
        }
    }

    /** By the person's chains and scores together. */
    public double[] chances(Taste person) {
        return withChains(person, byScores(person.scores()));
    }

    /** Blends the chances by a person's scores with the vote of their chains. */
    public double[] withChains(Taste person, double[] byScores) {
        double[] votes = byChains(person);
        Arrays.setAll(votes, i -> person.strictness() * votes[i] + (1 - person.strictness()) * byScores[i]);
        return votes;
    }

    /** The chances for somebody of whom nothing is known: the mean of the predictions for known people. */
    public double[] ofStranger(Function<Taste, double[]> way) {
        List<Taste> people = crowd.people();
        int asked = Math.min(ASKED, people.size());
        double[] mean = new double[rows.length];
        for (int k = 0; k < asked; k++) {
            double[] own = way.apply(people.get((int) ((long) k * people.size() / asked)));
            Arrays.setAll(mean, i -> mean[i] + own[i] / asked);
        }
        return mean;
    }

    /** By the logit rule. */
    public double[] byScores(List<Double> scores) {
        double[] sums = new double[rows.length];
        int at = 0;
        for (int axis = 0; axis < blends.length; axis++) {
            for (int i = 0; i < sums.length; i++) {
                sums[i] += blends[axis][i].score(scores, at);
            }
            at += crowd.axes().get(axis).size();
        }
        return logit(sums);
    }

    /** Turns log odds into chances, in place. */
    public static double[] logit(double[] sums) {
        double best = Double.NEGATIVE_INFINITY;
        for (double sum : sums) {
            best = Math.max(best, sum);
        }
        double total = 0;
        for (int i = 0; i < sums.length; i++) {
            sums[i] = Math.exp(sums[i] - best);
            total += sums[i];
        }
        for (int i = 0; i < sums.length; i++) {
            sums[i] /= total;
        }
        return sums;
    }

    /** Each outcome's share of the votes of the person's chains. Outcomes that tie for first split a chain's votes. */
    public double[] byChains(Taste person) {
        double[] votes = new double[rows.length];
        int[] left = new int[rows.length];
        double total = 0;
        for (Taste.Draw draw : person.draws()) {
            Arrays.setAll(left, i -> i);
            int count = left.length;
            for (int depth = 0; depth < draw.steps().size() && count > 1; depth++) {
                count = keepBest(left, count, ranksAt(draw.steps().get(depth)));
            }
            for (int i = 0; i < count; i++) {
                votes[left[i]] += (double) draw.votes() / count;
            }
            total += draw.votes();
        }
        for (int i = 0; i < votes.length; i++) {
            votes[i] /= total;
        }
        return votes;
    }

    private static int keepBest(int[] left, int count, double[] rank) {
        int kept = 1;
        for (int i = 1; i < count; i++) {
            if (rank[left[i]] <= rank[left[0]]) {
                kept = rank[left[i]] < rank[left[0]] ? 0 : kept;
                left[kept++] = left[i];
            }
        }
        return kept;
    }

    private double[] ranksAt(int step) {
        double[] known = ranks[step];
        if (known == null) {
            known = new double[rows.length];
            Arrays.setAll(known, i -> crowd.steps().get(step).rankOf(outcomes, rows[i]));
            ranks[step] = known;
        }
        return known;
    }
}
