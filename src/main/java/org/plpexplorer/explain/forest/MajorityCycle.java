package org.plpexplorer.explain.forest;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.task.Progress;

/**
 * The result of a search for outcomes of which the majority prefers each to the next, and the last to the first.
 *
 * <p>All pairs are voted on, and a breadth-first search from each outcome finds a shortest cycle. That has three
 * outcomes unless votes tie. Where cycles exist they are usually common, so a few outcomes are tried first.
 *
 * @param rows the cycle, as rows of the given outcomes; empty if none was found
 * @param margins for each of the rows, the weight of votes by which it beats the next
 * @param searched how many different outcomes were searched
 * @param distinct how many there are
 */
public record MajorityCycle(List<Integer> rows, List<Double> margins, int searched, int distinct) {
    /** Of more different outcomes than this, a random sample is searched. */
    public static final int MOST_OUTCOMES = 2_000;

    private static final int FIRST_TRY = 200;

    /** Searches the majority of the forest's trees, whatever its rule. */
    public static MajorityCycle find(Forest forest, Outcomes outcomes, Progress progress) {
        Forest majority = forest.withRule(Rule.MAJORITY);
        MajorityCycle quick =
                among(majority, Probe.of(outcomes, FIRST_TRY, Integer.MAX_VALUE, progress), progress.part(0, 0.05));
        return quick.rows.size() == 3 || quick.exhaustive()
                ? quick
                : among(
                        majority,
                        Probe.of(outcomes, MOST_OUTCOMES, Integer.MAX_VALUE, progress),
                        progress.part(0.05, 1));
    }

    public boolean found() {
        return !rows.isEmpty();
    }

    /** Whether every outcome was searched, so that finding no cycle proves that there is none among them. */
    public boolean exhaustive() {
        return searched == distinct;
    }

    private static MajorityCycle among(Forest forest, Probe probe, Progress progress) {
        Pairs pairs = probe.pairs();
        double[] leads = Margins.ofForest(forest, probe.outcomes(), pairs, progress);
        BitSet[] beaten =
                Stream.generate(BitSet::new).limit(probe.rows().length).toArray(BitSet[]::new);
        for (int pair = 0; pair < leads.length; pair++) {
            beaten[pairs.first(pair)].set(pairs.second(pair), leads[pair] > 0);
            beaten[pairs.second(pair)].set(pairs.first(pair), leads[pair] < 0);
        }
        List<Integer> shortest = List.of();
        for (int start = 0; start < beaten.length && shortest.size() != 3; start++) {
            progress.check();
            List<Integer> cycle = shortestThrough(start, beaten);
            if (shortest.isEmpty() || (!cycle.isEmpty() && cycle.size() < shortest.size())) {
                shortest = cycle;
            }
        }
        Pairs.Builder links = new Pairs.Builder();
        for (int i = 0; i < shortest.size(); i++) {
            links.add(i, (i + 1) % shortest.size(), 1);
        }
        Outcomes inCycle = probe.outcomes()
                .select(shortest.stream().mapToInt(Integer::intValue).toArray());
        return new MajorityCycle(
                shortest.stream().map(i -> probe.rows()[i]).toList(),
                Arrays.stream(Margins.ofForest(forest, inCycle, links.build(), progress.silent()))
                        .boxed()
                        .toList(),
                beaten.length,
                probe.distinct());
    }

    private static List<Integer> shortestThrough(int start, BitSet[] beaten) {
        int[] reachedFrom = new int[beaten.length];
        BitSet reached = new BitSet();
        BitSet fresh = new BitSet();
        Deque<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int outcome = queue.remove();
            if (beaten[outcome].get(start)) {
                Deque<Integer> cycle = new ArrayDeque<>();
                for (int at = outcome; at != start; at = reachedFrom[at]) {
                    cycle.addFirst(at);
                }
                cycle.addFirst(start);
                return List.copyOf(cycle);
            }
            fresh.clear();
            fresh.or(beaten[outcome]);
            fresh.andNot(reached);
            reached.or(fresh);
            for (int next = fresh.nextSetBit(0); next >= 0; next = fresh.nextSetBit(next + 1)) {
                reachedFrom[next] = outcome;
                queue.add(next);
            }
        }
        return List.of();
    }
}
