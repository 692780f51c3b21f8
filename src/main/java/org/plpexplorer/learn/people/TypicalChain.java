package org.plpexplorer.learn.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.model.LocalPreference;

/**
 * The chain that a person's draws have most in common. It ends where they no longer agree, so noise is not stated.
 *
 * @param sure for each node, the share of the draws that go on with its attribute, and not against its order
 */
record TypicalChain(List<LocalPreference> nodes, List<Double> sure) {
    private static final double AGREED = K.d("agreed", 0.4);

    /** A further step in the same node needs less, since it must be met exactly. */
    static TypicalChain of(List<List<Integer>> draws, Aspects aspects) {
        List<Integer> chain = new ArrayList<>();
        List<Double> sure = new ArrayList<>();
        while (true) {
            int[] votes = new int[aspects.size()];
            for (List<Integer> draw : draws) {
                votes[next(draw, chain, aspects)]++;
            }
            int[] named = IntStream.range(1, votes.length)
                    .filter(step -> votes[step] > 0)
                    .toArray();
            int best = Aspects.NONE;
            int bestSupport = 0;
            for (int step : named) {
                int support = support(step, named, votes, aspects);
                if (support > bestSupport || (support == bestSupport && votes[step] > votes[best])) {
                    best = step;
                    bestSupport = support;
                }
            }
            if (bestSupport < AGREED * draws.size()) {
                return new TypicalChain(
                        aspects.nodes(chain),
                        Arrays.stream(aspects.nodeStarts(chain))
                                .mapToObj(sure::get)
                                .toList());
            }
            chain.add(best);
            sure.add(CrowdLearner.rounded((double) bestSupport / draws.size()));
            List<Integer> tidy =
                    aspects.tidy(chain.stream().mapToInt(step -> step).toArray());
            sure.subList(tidy.size(), sure.size()).clear();
            chain = tidy;
        }
    }

    private static int next(List<Integer> draw, List<Integer> chain, Aspects aspects) {
        for (int step : draw) {
            if (aspects.isOpen(step, chain)) {
                return step;
            }
        }
        return Aspects.NONE;
    }

    private static int support(int step, int[] named, int[] votes, Aspects aspects) {
        int support = 0;
        for (int other : named) {
            support += aspects.attribute(other) == aspects.attribute(step) && !aspects.oppose(step, other)
                    ? votes[other]
                    : 0;
        }
        return support;
    }
}
