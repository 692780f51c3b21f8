package org.plpexplorer.learn.compact;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.learn.compact.Judge.Move;

/**
 * Grows a lineup from the top by links that are hardly ever wrong. That finds a rule with many branches, which cuts that
 * are chosen for their gain miss. Where the examples follow no rule it ends at once.
 */
final class Certainties {
    /** An undecided pair counts as this much of a right one. So a link pays if it is wrong less than once in 40 times. */
    private static final double HOPE = 0.95;

    /** A link must decide about this share of the pairs that are left. */
    private static final double LEAST_SHARE = 0.1;

    private Certainties() {}

    static Lineup of(Judge judge, int most) {
        Lineup lineup = new Lineup(judge.pairs().rows());
        for (int size = -1;
                size < lineup.size() && lineup.size() < most && !judge.budget().isOver(); ) {
            size = lineup.size();
            lineup = longer(lineup, judge);
        }
        return lineup;
    }

    private static Lineup longer(Lineup lineup, Judge judge) {
        Contests left = judge.pairs().tiedBy(lineup.keys);
        Prices prices = new Prices((long) (judge.prices().link() * (1 - HOPE)));
        double least = LEAST_SHARE * (1 - HOPE) * (double) left.weight();
        Move best = null;
        for (Link.Among among : conditions(lineup)) {
            Contests met = among == null ? left : left.where(pair -> among.holds(left.better()[pair]));
            for (int index = 0; index < judge.criteria().size() && met.size() > 0; index++) {
                if (judge.hasRoot(lineup) || index == judge.root()) {
                    Grouping.Found found = new Grouping(
                                    lineup, lineup.size(), judge.criteria().get(index), null, met, prices, HOPE)
                            .best();
                    Move move = new Move(lineup.size(), index, found, among, found.gain());
                    best = best == null ? move : best.or(move);
                    judge.budget().spend(met.size());
                }
            }
        }
        return best == null || best.net() <= least ? lineup : judge.made(lineup, best);
    }

    /** None, and then each group of each link. */
    private static List<Link.@Nullable Among> conditions(Lineup lineup) {
        List<Link.@Nullable Among> conditions = new ArrayList<>();
        conditions.add(null);
        lineup.links.forEach(
                link -> IntStream.range(0, link.groups).forEach(group -> conditions.add(new Link.Among(link, group))));
        return conditions;
    }
}
