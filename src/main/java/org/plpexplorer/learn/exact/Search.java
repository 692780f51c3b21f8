package org.plpexplorer.learn.exact;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.task.Budget;

/**
 * Finds the tree with the best score, and proves how far from the best it can be if stopped early.
 *
 * <p>What reaches a node depends only on its {@link Route}, not on the order of the nodes above or on their
 * preferences. So each route is solved once, by depth-first branch and bound with a memo, as in DL8.5 (Aglin, Nijssen
 * and Schaus, AAAI 2020). A subtree can score at most the strict examples that reach it. At worst that is one pass over
 * the examples for each set of attributes and each attribute outside it.
 *
 * <p>Where that is too much, plain depth-first search would spend its time on the last levels, which decide little. So
 * it runs in rounds with a shrinking tolerance. A round tries a step other than the most promising only if it could
 * gain more than the tolerance, which grows with each such detour. The last round has none, and is exhaustive.
 */
final class Search {
    static final long ANY_WORK = Long.MAX_VALUE / 2;

    /** A search that is sure to take less work than this needs no rounds. */
    private static final long QUICK_WORK = 60_000_000;

    /** Up to this much work, a search also follows steps that can only tie, in case they give a smaller tree. */
    private static final long TIDY_WORK = 2_000_000;

    private static final int ROUND_FACTOR = 6;

    /** The room in the memo, in turns of routes. An entry with its plan takes as much again as {@link #ENTRY}. */
    private static final int ROOM = 24_000_000;

    private static final int ENTRY = 100;

    /** The most steps that may wait on the way down. Only a thousand attributes and hundreds of levels reach it. */
    private static final int MOST_WAITING = 300_000;

    private final Goal goal;
    private final Subproblem root;
    private final Budget budget;
    private final RandomGenerator random;
    private final Steps steps;
    private final @Nullable Search wider;
    private final double slack;
    private final Map<Route, Known> memo = new HashMap<>();
    private final int room;
    private int filled;
    private int waiting;
    private long tidyUntil;
    private long stopAt;

    /** The best tree found, and a score that no tree passes. The two are equal if the tree is proved best. */
    record Result(Plan plan, double bound) {}

    /** What is known of the best subtree for a route, and how hard it has been looked for. */
    private static final class Known {
        Plan best;
        double bound;
        double need = Double.POSITIVE_INFINITY;
        double tolerance = Double.POSITIVE_INFINITY;
        boolean stored;

        Known(Plan best, double bound) {
            this.best = best;
            this.bound = bound;
        }
    }

    Search(Goal goal, Subproblem root, Budget budget, RandomGenerator random) {
        this(goal, root, budget, random, null);
    }

    private Search(Goal goal, Subproblem root, Budget budget, RandomGenerator random, @Nullable Search wider) {
        this.goal = goal;
        this.root = root;
        this.budget = budget;
        this.random = random;
        this.wider = wider;
        this.steps = new Steps(goal, budget, random);
        this.slack = wider == null ? slack(root.strict().count()) : wider.slack;
        this.room = wider == null ? ROOM : wider.room - wider.filled;
    }

    /** Scores that differ by less than this are equal: sums of fractional weights depend on their order. */
    static double slack(double examples) {
        return Math.max(examples * 1e-13, Double.MIN_NORMAL);
    }

    /** A search among some of this one's trees, with the same scores. It starts from what this one has found. */
    Search narrowedTo(Goal narrower) {
        if (room - filled < ROOM / 4) {
            forget();
        }
        return new Search(narrower, root, budget, random, this);
    }

    /** Searches until the best tree is proved, the budget is over, or about so much work is done. */
    Result run(long work) {
        return run(work, Double.NEGATIVE_INFINITY);
    }

    /** The same, but it also ends once no tree can reach the needed score. */
    Result run(long work, double need) {
        stopAt = budget.work() + work;
        tidyUntil = wider == null ? budget.work() + TIDY_WORK : 0;
        double count = root.strict().count();
        Known known = new Known(Plan.leaf(goal.atLeaf(root)), count);
        int width = goal.domain.size() - goal.pins.excluded().size();
        boolean quick = Math.scalb(width * (root.work() / 2.0), width) < (double) Math.min(work, QUICK_WORK);
        double tolerance = quick ? 0 : count;
        while (true) {
            solve(root, known, need, tolerance);
            if (tolerance == 0 || isStopped() || !isOpen(known, need, 0)) {
                return new Result(
                        known.best, known.bound <= known.best.score() + slack ? known.best.score() : known.bound);
            }
            tolerance = tolerance * root.work() * root.work() < count ? 0 : tolerance / ROUND_FACTOR;
        }
    }

    private boolean isStopped() {
        return budget.isOver() || budget.work() > stopAt || waiting > MOST_WAITING;
    }

    /** Whether another look could find a better subtree that is good enough. */
    private boolean isOpen(Known known, double need, double tolerance) {
        return known.bound > known.best.score() + slack
                && known.bound >= need - slack
                && (need < known.need || tolerance < known.tolerance);
    }

    /** Improves what is known of a place. A subtree that scores less than the need is of no use to the caller. */
    private void solve(Subproblem place, Known known, double need, double tolerance) {
        double bound = goal.atLeaf(place);
        if (known.best.size() == 0) {
            known.best = Plan.leaf(bound);
        }
        known.need = need;
        known.tolerance = tolerance;
        List<Step> options = steps.at(place);
        waiting += options.size();
        int rank = 0;
        int equals = 1;
        for (Step step : options) {
            rank++;
            Known[] below = new Known[step.values().length];
            double reach = step.bound();
            for (int i = 0; i < below.length; i++) {
                below[i] = recall(place.route().then(step.attribute(), step.values()[i]), step.left()[i]);
                reach += below[i].bound;
            }
            boolean mayTie = budget.work() < tidyUntil && step.size() < known.best.size();
            double target = Math.max(need, known.best.score() + (mayTie ? 0 : 2 * slack));
            double detour = tolerance * rank * rank;
            if (rank == 1 || tolerance == 0 || reach - known.best.score() >= detour) {
                reach = descend(place, step, below, reach, target, detour);
            }
            bound = Math.max(bound, reach);
            equals = offer(known, step, below, equals);
        }
        waiting -= options.size();
        known.bound = Math.min(known.bound, bound);
    }

    /** Solves the places below a step for as long as it can reach the target. Returns what it can still reach. */
    private double descend(Subproblem place, Step step, Known[] below, double reach, double target, double tolerance) {
        List<Subproblem> places = null;
        for (int i = 0; i < below.length && reach >= target - slack && !isStopped(); i++) {
            double others = reach - below[i].bound;
            if (isOpen(below[i], target - others, tolerance)) {
                if (places == null) {
                    budget.spend(2L * place.work());
                    places = place.below(step.attribute(), step.values());
                }
                solve(places.get(i), below[i], target - others, tolerance);
                store(places.get(i).route(), below[i]);
                reach = others + below[i].bound;
            }
        }
        return reach;
    }

    /**
     * Keeps a step with the best known subtrees if it scores more, or the same with a smaller size. Among those that are
     * equal in both, each has the same chance. Returns how many of these have been seen.
     */
    private int offer(Known known, Step step, Known[] below, int equals) {
        double score = step.gain();
        int size = step.size();
        for (Known child : below) {
            score += child.best.score();
            size += child.best.size();
        }
        double lead = score - known.best.score();
        if (lead < -slack || (lead <= slack && size > known.best.size())) {
            return equals;
        }
        int seen = lead > slack || size < known.best.size() ? 1 : equals + 1;
        if (seen == 1 || random.nextInt(seen) == 0) {
            Plan[] plans = new Plan[below.length];
            Arrays.setAll(plans, i -> below[i].best);
            known.best = new Plan(step, List.of(plans), score, size);
        }
        return seen;
    }

    private Known recall(Route route, double examples) {
        for (Search search = this; search != null; search = search.wider) {
            Known known = search.memo.get(route);
            if (known != null) {
                return search == this
                        ? known
                        : new Known(known.best.isAllowedBy(goal) ? known.best : Plan.LEAF, known.bound);
            }
        }
        return new Known(Plan.LEAF, examples);
    }

    private void store(Route route, Known known) {
        if (filled > room) {
            forget();
        }
        if (!known.stored) {
            known.stored = true;
            memo.put(route, known);
            filled += ENTRY + route.length();
        }
    }

    /** A full memo starts afresh. That costs time and nothing else: plans hold on to their parts. */
    private void forget() {
        memo.clear();
        filled = 0;
    }
}
