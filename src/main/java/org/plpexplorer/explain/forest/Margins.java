package org.plpexplorer.explain.forest;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.model.Duels;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** By how much a forest, or one of its trees, puts the first row of each pair ahead of the second. */
final class Margins {
    private Margins() {}

    /** A tree's votes: 1, 0 or -1. */
    static double[] ofTree(Tree tree, Outcomes outcomes, Pairs pairs) {
        int[] tiers = tree.tiers(outcomes);
        return each(pairs, pair -> Integer.signum(tiers[pairs.second(pair)] - tiers[pairs.first(pair)]));
    }

    /** The forest's margins or differences in score, whose signs are its verdicts. */
    static double[] ofForest(Forest forest, Outcomes outcomes, Pairs pairs, Progress progress) {

        if (!forest.rule().equals(Rule.MAJORITY)) {
            return differences(forest.scores(outcomes, progress), pairs);
        }
        Duels duels =
                new Duels(outcomes, pairs.firsts().toArray(), pairs.seconds().toArray());
        duels.add(forest.members(), progress);
        return each(pairs, duels::margin);
    }

    private static double[] differences(double[] scores, Pairs pairs) {
        return each(pairs, pair -> scores[pairs.first(pair)] - scores[pairs.second(pair)]);
    }

    private static double[] each(Pairs pairs, IntToDoubleFunction lead) {
        double[] leads = new double[pairs.size()];
        Arrays.setAll(leads, lead);
        return leads;
    }
}
