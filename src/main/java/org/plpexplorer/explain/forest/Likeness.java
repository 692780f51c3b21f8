package org.plpexplorer.explain.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

/**
 * How alike a forest's trees are. Two models agree on a pair of outcomes if their verdicts are the same, "equivalent"
 * included. Counting each pair's three verdicts gives the mean over all pairs of trees in time linear in the trees.
 *
 * @param betweenTrees the share of pairs on which two trees agree, averaged over all pairs of trees; 1 for one tree
 * @param withForest for each tree, the share of pairs on which it agrees with the forest
 * @param pairs how many pairs of outcomes were compared
 */
public record Likeness(double betweenTrees, List<Double> withForest, int pairs) {
    public static final int MOST_PAIRS = 2_000;
    private static final int MOST_OUTCOMES = 1_000;

    /** Measured on pairs of the given outcomes, or of the domain's if fewer than two different ones are given. */
    public static Likeness of(Forest forest, Outcomes outcomes, Progress progress) {
        Probe probe = Probe.orOfDomain(outcomes, MOST_OUTCOMES, MOST_PAIRS, progress);
        int pairs = probe.pairs().size();
        double[] ofForest = Margins.ofForest(forest, probe.outcomes(), probe.pairs(), progress.part(0, 0.5));
        double trees = forest.members().size();
        int[] verdicts = new int[3 * pairs];
        List<Double> withForest = new ArrayList<>();
        for (Forest.Member member : forest.members()) {
            progress.advance(0.5 + withForest.size() / trees / 2, "Comparing the trees");
            double[] leads = Margins.ofTree(member.tree(), probe.outcomes(), probe.pairs());
            int agreeing = 0;
            for (int pair = 0; pair < pairs; pair++) {
                verdicts[3 * pair + 1 + (int) Math.signum(leads[pair])]++;
                agreeing += Math.signum(leads[pair]) == Math.signum(ofForest[pair]) ? 1 : 0;
            }
            withForest.add(share(agreeing, pairs));
        }
        double agreeing = Arrays.stream(verdicts)
                .mapToDouble(count -> count * (count - 1.0))
                .sum();
        return new Likeness(share(agreeing, pairs * trees * (trees - 1)), List.copyOf(withForest), pairs);
    }

    private static double share(double agreeing, double all) {
        return all == 0 ? 1 : agreeing / all;
    }
}
