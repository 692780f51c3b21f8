package org.plpexplorer.learn.compact;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.learn.compact.CutGains.Cut;
import org.plpexplorer.learn.compact.Judge.Move;

/**
 * An iterated local search for the lineup that is worth most. It first adds single cuts, and the final number only after them.
 * Otherwise no cut on that number would ever pay, although it lets other links in between.
 * Then it takes each link out and puts the
 * best one back, adds what pays, and starts again from a damaged copy.
 */
final class LineupSearch {
    private static final int FIRST_CUTS = 12;
    private static final int DAMAGE = 3;
    private static final int LATER_CUTS = 6;
    private static final int SWEEPS = 2;

    /** On fewer pairs than this a second sweep mostly fits their noise. */
    private static final int FEW_PAIRS = 5_000;

    /** So many of the best single cuts have their groups fitted, as new links and as exceptions. */
    private static final int FITTED_LINKS = 2;

    private static final int FITTED_EXCEPTIONS = 4;

    private final Judge judge;
    private final int most;
    private final CutGains gains;
    private final RandomGenerator random;

    /** @param most how many links a lineup may have */
    LineupSearch(Judge judge, int most, RandomGenerator random) {
        this.judge = judge;
        this.most = most;
        this.random = random;
        this.gains =
                new CutGains(judge.criteria(), judge.pairs(), judge.prices().contrary());
    }

    /** The best lineup that is found, with one link at least. */
    Lineup run(int restarts) {
        Lineup empty = new Lineup(judge.pairs().rows());
        Lineup best = single(empty);
        if (most == 1 || isOver()) {
            return best;
        }
        Lineup start = judge.root() < 0 ? empty : judge.made(empty, judge.fitted(empty, 0, judge.root(), null));
        best = orIfBetter(
                best, settled(grown(judge.root() < 0 ? empty : halved(empty).orElse(start), FIRST_CUTS)));
        for (int restart = 0; restart < restarts && !isOver(); restart++) {
            Lineup rest = damaged(best);
            best = orIfBetter(best, settled(grown(judge.hasRoot(rest) ? rest : start, LATER_CUTS)));
        }
        return orIfBetter(best, swept(best));
    }

    /** The better of a lineup and what becomes of the {@link Certainties}. */
    Lineup orCertain(Lineup best) {
        Lineup certain = Certainties.of(judge, most);
        return certain.size() < 2 ? best : orIfBetter(best, swept(settled(certain)));
    }

    private boolean isOver() {
        return judge.budget().isOver();
    }

    private Lineup orIfBetter(Lineup best, Lineup other) {
        return other.size() == 0 ? best : judge.better(best, other);
    }

    /** The best lineup of one link. */
    private Lineup single(Lineup empty) {
        Move best = judge.fitted(empty, 0, Math.max(0, judge.root()), null);
        for (int index = 1; index < judge.criteria().size() && judge.root() < 0; index++) {
            best = best.or(judge.fitted(empty, 0, index, null));
        }
        return orIfBetter(judge.made(empty, best), judge.ended(empty));
    }

    /** The best single cut of the root. */
    private Optional<Lineup> halved(Lineup empty) {
        return gains.best(empty, 0).stream()
                .filter(cut -> cut.criterion() == judge.root())
                .findFirst()
                .map(cut -> judge.cut(empty, cut));
    }

    private Lineup damaged(Lineup best) {
        Lineup rest = best.endsInSort() ? best.without(best.size() - 1) : best;
        for (int n = 0; n < DAMAGE && rest.size() > 0; n++) {
            rest = rest.dropping(rest.links.get(random.nextInt(rest.size())));
        }
        return rest;
    }

    private List<Cut> bestCuts(Lineup lineup) {
        judge.budget().spend(2L * judge.pairs().size());
        return gains.best(lineup, judge.firstPlace());
    }

    private Lineup grown(Lineup start, int cuts) {
        Lineup lineup = start;
        for (int n = 0; n < Math.min(cuts, 2 * most) && !isOver(); n++) {
            List<Cut> best = bestCuts(lineup);
            if (best.isEmpty() || best.get(0).gain() <= judge.prices().link()) {
                break;
            }
            lineup = judge.cut(lineup, best.get(0));
        }
        return judge.ended(lineup);
    }

    private Lineup settled(Lineup start) {
        Lineup lineup = start;
        for (int sweep = 0; sweep < (judge.pairs().size() < FEW_PAIRS ? 1 : SWEEPS); sweep++) {
            lineup = trimmed(withExceptions(extended(swept(lineup))));
        }
        return lineup;
    }

    /** Takes each link out, and puts the best one back if any pays. A link with exceptions stays as it is. */
    private Lineup swept(Lineup start) {
        Lineup lineup = start;
        for (int index : Shuffle.permutation(start.size(), random)) {
            Link link = start.links.get(index);
            if (!lineup.hasExceptions(link) && !isOver()) {
                lineup = replaced(lineup, link);
            }
        }
        return lineup;
    }

    private Lineup replaced(Lineup lineup, Link link) {
        int place = lineup.links.indexOf(link);
        Lineup rest = lineup.without(place);
        if (link.isSort()) {
            Lineup ended = judge.ended(rest);
            return judge.hasRoot(ended) ? ended : lineup;
        }
        Move best = judge.fitted(rest, place, link.criterion, link.among);
        if (!judge.hasRoot(rest)) {
            return judge.better(lineup, judge.made(rest, best));
        }
        List<Cut> cuts = bestCuts(rest);
        for (int rank = 0; rank < cuts.size(); rank++) {
            Cut cut = cuts.get(rank);
            boolean same = cut.criterion() == link.criterion;
            if (same ? cut.place() != place || link.among != null : rank == 0) {
                best = best.or(judge.fitted(rest, cut.place(), cut.criterion(), null));
            }
        }
        return judge.madeIfItPays(rest, best);
    }

    /** Adds the links that pay, up to one too many, so that it can take the place of a weaker one. */
    private Lineup extended(Lineup start) {
        Lineup lineup = judge.ended(start);
        for (int size = -1; size < lineup.size() && lineup.size() <= most && !isOver(); ) {
            Lineup shorter = lineup;
            size = shorter.size();
            lineup = bestCuts(shorter).stream()
                    .limit(FITTED_LINKS)
                    .map(cut -> judge.fitted(shorter, cut.place(), cut.criterion(), null))
                    .reduce(Move::or)
                    .map(move -> judge.madeIfItPays(shorter, move))
                    .orElse(shorter);
        }
        return lineup;
    }

    private Lineup withExceptions(Lineup start) {
        if (isOver()) {
            return start;
        }
        Lineup lineup = start;
        for (Cut cut : gains.exceptions(start).stream().limit(FITTED_EXCEPTIONS).toList()) {
            Link.Among among = cut.among();
            if (among != null && cut.gain() > judge.prices().link()) {
                lineup = judge.madeIfItPays(
                        lineup, judge.fitted(lineup, lineup.links.indexOf(among.link()) + 1, cut.criterion(), among));
            }
        }
        return lineup;
    }

    /** Drops the links that pay least until there are few enough. */
    private Lineup trimmed(Lineup start) {
        Lineup lineup = start;
        while (lineup.size() > most) {
            Lineup best = lineup.without(lineup.size() - 1);
            long bestWorth = judge.worth(best);
            for (int place = judge.firstPlace(); place < lineup.size() - 1 && !isOver(); place++) {
                if (!lineup.hasExceptions(lineup.links.get(place))) {
                    Lineup rest = lineup.without(place);
                    long worth = judge.worth(rest);
                    if (worth > bestWorth) {
                        bestWorth = worth;
                        best = rest;
                    }
                }
            }
            lineup = best;
        }
        return lineup;
    }
}
