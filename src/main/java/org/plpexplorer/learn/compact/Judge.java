package org.plpexplorer.learn.compact;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.task.Budget;

/**
 * What a search asks about lineups: their worth, and the best link for a place.
 *
 * @param root the index of the criterion that must come first, or -1
 */
record Judge(List<Criterion> criteria, Contests pairs, Prices prices, int root, Budget budget) {
    /** A link that could be put in, and what it gains beyond its price. */
    record Move(int place, int criterion, Grouping.Found found, Link.@Nullable Among among, long net) {
        Move or(Move other) {
            return other.net > net ? other : this;
        }
    }

    Judge with(List<Criterion> recut) {
        return new Judge(recut, pairs, prices, root, budget);
    }

    Judge on(Contests others) {
        return new Judge(criteria, others, prices, root, budget);
    }

    long worth(Lineup lineup) {
        budget.spend(pairs.size());
        return pairs.lead(lineup.keys) - prices.of(lineup);
    }

    /** The one that is worth more, or the first. The second must keep the root. */
    Lineup better(Lineup first, Lineup second) {
        return hasRoot(second) && worth(second) > worth(first) ? second : first;
    }

    boolean hasRoot(Lineup lineup) {
        return root < 0 || (lineup.size() > 0 && lineup.links.get(0).criterion == root);
    }

    int firstPlace() {
        return root < 0 ? 0 : 1;
    }

    Move fitted(Lineup lineup, int place, int criterion, Link.@Nullable Among among) {
        budget.spend(pairs.size());
        Grouping.Found found = new Grouping(lineup, place, criteria.get(criterion), among, pairs, prices, 0).best();
        return new Move(
                place,
                criterion,
                found,
                among,
                found.gain() - prices.link() - (among == null ? 0 : prices.exception()));
    }

    Lineup made(Lineup lineup, Move move) {
        return lineup.with(
                move.place,
                Link.grouping(
                        move.criterion,
                        criteria.get(move.criterion),
                        move.found.groupOfSlot(),
                        move.found.contrary(),
                        move.among));
    }

    Lineup madeIfItPays(Lineup lineup, Move move) {
        return move.net > 0 ? made(lineup, move) : lineup;
    }

    Lineup cut(Lineup lineup, CutGains.Cut cut) {
        Criterion criterion = criteria.get(cut.criterion());
        int[] groupOfSlot = new int[criterion.size() + 1];
        for (int slot = 0; slot < groupOfSlot.length; slot++) {
            groupOfSlot[slot] = (slot > cut.slot()) == cut.contrary() ? 0 : 1;
        }
        return lineup.with(
                cut.place(), Link.grouping(cut.criterion(), criterion, groupOfSlot, cut.contrary(), cut.among()));
    }

    /** Ending in the number that best settles the pairs that are left, if any helps. */
    Lineup ended(Lineup lineup) {
        if (lineup.endsInSort()) {
            return lineup;
        }
        Contests left = pairs.tiedBy(lineup.keys);
        budget.spend(pairs.size() + (long) left.size() * criteria.size());
        // Undecided pairs are of no use to anyone, so the last link is cheap.
        long most = prices.link() / 4;
        int best = -1;
        for (int index = 0; index < criteria.size(); index++) {
            short[] places = criteria.get(index).places();
            long gain = 0;
            for (int i = 0; i < left.size() && places.length > 0; i++) {
                gain += (long) left.weights()[i] * Integer.signum(places[left.worse()[i]] - places[left.better()[i]]);
            }
            if (gain > most && (hasRoot(lineup) || index == root)) {
                most = gain;
                best = index;
            }
        }
        return best < 0 ? lineup : lineup.with(lineup.size(), Link.sorting(best, criteria.get(best)));
    }
}
